#include "web/browser_disk.hpp"

#include <set>

#include <fmt/core.h>

#include "core/base64.hpp"
#include "core/numerals.hpp"

namespace typein::web {
namespace {

// The first character of a piece.
constexpr char replaces = '=';
constexpr char adds = '+';
constexpr char removes = '-';

constexpr std::size_t serial_digits = 12;
// Adding to a piece writes all of it again, so past this size a new one is begun.
constexpr std::size_t longest_growing_piece = 4096;

Bytes content_of(const std::string &piece) { return from_base64(std::string_view(piece).substr(1)); }

std::size_t room_taken_by(const Store::Entries &entries) {
  std::size_t room = 0;
  for (const auto &[key, value] : entries) room += key.size() + value.size();
  return room;
}

} // namespace

BrowserDisk::BrowserDisk(Store &store, std::string_view disk, Files built_in, std::uint32_t writer)
    : store_(store), prefix_(fmt::format("typein:1:disk:{}:", disk)), built_in_(std::move(built_in)),
      writer_(fmt::format("-{:08x}", writer)) {}

std::vector<std::string> BrowserDisk::names() const {
  std::set<std::string> names;
  for (const auto &[name, content] : built_in_) names.insert(name);
  for (const auto &[key, piece] : store_.entries(prefix_)) {
    const Bytes bytes = from_base64(std::string_view(key).substr(prefix_.size()));
    const std::string name(bytes.begin(), bytes.end());
    if (piece.starts_with(removes)) names.erase(name);
    if (piece.starts_with(replaces) || piece.starts_with(adds)) names.insert(name);
  }
  return {names.begin(), names.end()};
}

std::optional<Bytes> BrowserDisk::read(const std::string &name) const {
  const auto original = built_in_.find(name);
  std::optional<Bytes> content = original == built_in_.end() ? std::nullopt : std::optional(original->second);
  for (const auto &[key, piece] : store_.entries(prefix_of(name))) {
    if (piece.starts_with(removes)) content.reset();
    if (piece.starts_with(replaces)) content = content_of(piece);
    if (piece.starts_with(adds)) typein::append(content ? *content : content.emplace(), content_of(piece));
  }
  return content;
}

std::optional<std::int64_t> BrowserDisk::size_of(const std::string &name) const {
  const auto content = read(name);
  return content ? std::optional<std::int64_t>(std::ssize(*content)) : std::nullopt;
}

void BrowserDisk::write(const std::string &name, ByteView content) { supersede(name, replaces + to_base64(content)); }

bool BrowserDisk::create(const std::string &name, ByteView content) {
  if (read(name)) return false;
  write(name, content);
  return true;
}

void BrowserDisk::append(const std::string &name, ByteView content) {
  const Store::Entries pieces = store_.entries(prefix_of(name));
  if (!pieces.empty())
    if (const auto &[key, last] = *pieces.rbegin();
        key.ends_with(writer_) && last.starts_with(adds) && last.size() < longest_growing_piece) {
      Bytes longer = content_of(last);
      typein::append(longer, content);
      return put(name, key, adds + to_base64(longer), {{key, last}});
    }
  put(name, next_key(name, pieces), adds + to_base64(content), {});
}

void BrowserDisk::remove(const std::string &name) {
  if (built_in_.contains(name)) return supersede(name, {removes});
  for (const auto &[key, piece] : store_.entries(prefix_of(name))) store_.remove(key);
}

std::string BrowserDisk::prefix_of(const std::string &name) const {
  return prefix_ + to_base64(Bytes(name.begin(), name.end())) + ':';
}

std::string BrowserDisk::next_key(const std::string &name, const Store::Entries &pieces) const {
  const std::string prefix = prefix_of(name);
  const std::string last = pieces.empty() ? "" : pieces.rbegin()->first.substr(prefix.size(), serial_digits);
  return fmt::format("{}{:0{}}{}", prefix, number_in<std::uint64_t>(last).value_or(0) + 1, serial_digits, writer_);
}

// The old pieces go only once the new one is safe.
void BrowserDisk::supersede(const std::string &name, const std::string &piece) {
  const Store::Entries old = store_.entries(prefix_of(name));
  put(name, next_key(name, old), piece, old);
  for (const auto &[key, ignored] : old) store_.remove(key);
}

void BrowserDisk::put(const std::string &name, const std::string &key, const std::string &piece,
                      const Store::Entries &outgoing) {
  if (name.empty()) throw DiskError("a file must have a name");
  if (room_taken_by(store_.entries(prefix_)) + key.size() + piece.size() > capacity + room_taken_by(outgoing))
    throw DiskError(fmt::format("{}: a program may keep only about {} kB in the browser", name, capacity * 3 / 4000));
  if (!store_.set(key, piece)) throw DiskError(name + ": the browser's storage is full");
}

} // namespace typein::web
