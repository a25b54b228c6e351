#pragma once

#include "core/disk.hpp"
#include "web/exhibit.hpp"

namespace typein::web {

// The browser's store of texts by key, which other tabs may be changing.
class Store {
public:
  using Entries = std::map<std::string, std::string>;

  virtual ~Store() = default;
  [[nodiscard]] virtual Entries entries(const std::string &prefix) = 0;
  // False if it is full.
  [[nodiscard]] virtual bool set(const std::string &key, const std::string &value) = 0;
  virtual void remove(const std::string &key) = 0;
};

// A Disk in a Store, over the files that came with the page. Tabs cannot lock the store, and see one another's changes
// late. So a file is a log of pieces, and each tab writes only pieces of its own. docs/sharing.md has the format.
class BrowserDisk : public Disk {
public:
  // Characters, keys included. A browser gives five million to a site, or to all local files together.
  static constexpr std::size_t capacity = 1'000'000;

  // `writer` tells this tab from the others.
  BrowserDisk(Store &store, std::string_view disk, Files built_in, std::uint32_t writer);

  [[nodiscard]] std::vector<std::string> names() const override;
  [[nodiscard]] std::optional<Bytes> read(const std::string &name) const override;
  [[nodiscard]] std::optional<std::int64_t> size_of(const std::string &name) const override;
  void write(const std::string &name, ByteView content) override;
  [[nodiscard]] bool create(const std::string &name, ByteView content) override;
  void append(const std::string &name, ByteView content) override;
  void remove(const std::string &name) override;
  [[nodiscard]] std::string path_of(const std::string &name) const override { return name; }

private:
  [[nodiscard]] std::string prefix_of(const std::string &name) const;
  [[nodiscard]] std::string next_key(const std::string &name, const Store::Entries &pieces) const;
  void supersede(const std::string &name, const std::string &piece);
  void put(const std::string &name, const std::string &key, const std::string &piece, const Store::Entries &outgoing);

  Store &store_;
  std::string prefix_;
  Files built_in_;
  std::string writer_;
};

} // namespace typein::web
