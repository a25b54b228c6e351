#pragma once

#include <map>

#include "core/disk.hpp"

namespace typein::testing {

// A disk folder that is only a map.
class MemoryDisk : public Disk {
public:
  std::map<std::string, Bytes> files;
  bool is_full = false; // Makes every write fail.

  [[nodiscard]] std::vector<std::string> names() const override {
    std::vector<std::string> all;
    all.reserve(files.size());
    for (const auto &[name, content] : files) all.push_back(name);
    return all;
  }

  [[nodiscard]] std::optional<Bytes> read(const std::string &name) const override {
    const auto file = files.find(name);
    return file == files.end() ? std::nullopt : std::optional(file->second);
  }

  [[nodiscard]] std::optional<std::int64_t> size_of(const std::string &name) const override {
    return files.contains(name) ? std::optional(std::ssize(files.at(name))) : std::nullopt;
  }

  void write(const std::string &name, ByteView content) override {
    writable(name).assign(content.begin(), content.end());
  }

  [[nodiscard]] bool create(const std::string &name, ByteView content) override {
    if (files.contains(name)) return false;
    write(name, content);
    return true;
  }

  void append(const std::string &name, ByteView content) override { typein::append(writable(name), content); }

  void remove(const std::string &name) override { files.erase(name); }

  [[nodiscard]] std::string path_of(const std::string &name) const override { return "disk/" + name; }

private:
  Bytes &writable(const std::string &name) {
    if (is_full) throw DiskError(path_of(name) + ": the disk is full");
    return files[name];
  }
};

} // namespace typein::testing
