#include "listing/atari/names.hpp"

#include <algorithm>
#include <set>

#include "core/characters.hpp"
#include "hardware/atari/atascii.hpp"
#include "listing/atari/saved.hpp"
#include "listing/atari/tokens.hpp"

namespace typein::listing::xl {
namespace {

using atari::Kind;
using atari::Name;

std::string suffix_of(Kind kind) { return kind == Kind::String ? "$" : kind == Kind::Array ? "(" : ""; }

bool can_be_typed(std::string_view name, Kind kind) {
  if (!name.ends_with(suffix_of(kind))) return false;
  name.remove_suffix(suffix_of(kind).size());
  return !name.empty() && !is_digit(low_byte(name.front())) &&
         std::ranges::all_of(name, [](Byte code) { return is_capital(code) || is_digit(code) || code == '_'; });
}

} // namespace

std::vector<Name> names_in(const conversion::Document &document) {
  constexpr Byte kind_bits = 0xC0;
  constexpr std::size_t most = 256; // Tokens can tell no more apart.
  const ByteView values = document.part(values_part);
  ByteView table = document.part(names_part);
  std::vector<Name> names;
  std::set<std::pair<std::string, bool>> taken; // A label may have the name of a variable.
  for (std::size_t index = 0; index < std::min(values.size() / value_size, most); ++index) {
    const auto kind = static_cast<Kind>(values[index * value_size] & kind_bits);
    std::string text;
    for (bool ended = false; !ended && !table.empty(); table = table.subspan(1)) {
      ended = table.front() >= atari::inverse_bit;
      text += static_cast<char>(table.front() % atari::inverse_bit);
    }
    for (std::size_t number = index; !can_be_typed(text, kind) || !taken.emplace(text, kind == Kind::Label).second;)
      text = 'V' + std::to_string(number++) + suffix_of(kind);
    names.push_back({{text.begin(), text.end()}, kind});
    names.back().text.back() |= atari::inverse_bit;
  }
  return names;
}

void add_names(conversion::Document &document, std::span<const Name> names) {
  Bytes &table = document.parts[std::string(names_part)];
  Bytes &values = document.parts[std::string(values_part)];
  if (table.empty()) table.push_back(0);
  for (std::size_t index = values.size() / value_size; index < names.size(); ++index) {
    table.insert(table.end() - 1, names[index].text.begin(), names[index].text.end());
    values.insert(values.end(), {static_cast<Byte>(names[index].kind), low_byte(index)});
    values.resize((index + 1) * value_size);
  }
  if (values.empty()) document.parts.erase(std::string(values_part));
}

Bytes in_memory(const conversion::Line &line) {
  Bytes bytes;
  append_word(bytes, line.number == conversion::Line::direct ? atari::direct_line : line.number);
  bytes.push_back(low_byte(line_header_size + line.tokens.size()));
  append(bytes, line.tokens);
  return bytes;
}

Bytes listed(const conversion::Line &line, atari::Dialect dialect, std::span<const Name> names) {
  Bytes text = spell_out(in_memory(line), dialect, names);
  if (!text.empty() || line.number == conversion::Line::direct) return text;
  const std::string number = std::to_string(line.number);
  return {number.begin(), number.end()};
}

bool enters_as(ByteView typed, const conversion::Line &line, atari::Dialect dialect, std::vector<Name> &names) {
  const std::size_t known = names.size();
  bool is_same = false;
  try {
    is_same = tokenise(typed, dialect, names).bytes == in_memory(line);
  } catch (const atari::Failed &) {
    is_same = false; // The machine would drop it.
  }
  names.resize(known);
  return is_same;
}

} // namespace typein::listing::xl
