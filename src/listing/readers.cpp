#include "listing/sinclair/readers.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/contains.hpp"
#include "listing/atari/readers.hpp"
#include "listing/commodore/reader.hpp"
#include "listing/reader.hpp"
#include "listing/text/file_name.hpp"

namespace typein::listing {
namespace {

const Reader *find_reader(const auto &suits) {
  const auto found = std::ranges::find_if(readers(), [&](const Reader *reader) { return suits(*reader); });
  return found == readers().end() ? nullptr : *found;
}

} // namespace

Readers readers() {
  static const std::array table{
      &spectrum_reader(), &zx81_reader(), &c64_reader(), &atari_reader(), &turbo_reader(),
  };
  return table;
}

const Reader &reader_named(std::string_view machine) {
  const Reader *const reader = find_reader([machine](const Reader &each) { return each.name() == machine; });
  if (!reader) throw std::invalid_argument(fmt::format("there is no machine called {}", machine));
  return *reader;
}

const Reader *owner_of(ByteView content) {
  return find_reader([content](const Reader &each) { return each.recognises_file(content); });
}

const Reader *owner_by_name(std::string_view file_name) {
  const std::string extension = extension_of(file_name);
  return find_reader([&extension](const Reader &each) { return contains(each.file_extensions(), extension); });
}

std::vector<std::string_view> machine_names() {
  std::vector<std::string_view> names;
  for (const Reader *const reader : readers()) names.push_back(reader->name());
  return names;
}

std::string_view machine_title(std::string_view machine) { return reader_named(machine).title(); }

} // namespace typein::listing
