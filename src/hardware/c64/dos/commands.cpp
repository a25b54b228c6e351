#include "hardware/c64/dos/commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/contains.hpp"
#include "core/text.hpp"
#include "hardware/c64/dos/request.hpp"

namespace typein::c64::dos {
namespace {

bool has_colon(ByteView text) { return contains(text, ':'); }

std::vector<ByteView> names_in(ByteView list) {
  std::vector<ByteView> names = split(list, ',');
  std::ranges::transform(names, names.begin(), after_drive);
  return names;
}

void check_has_names(ByteView command) {
  if (!has_colon(command)) throw Error(Status::NoName, "the command needs a colon and a file's name");
}

struct Transfer {
  ByteView target;
  std::vector<Entry> sources;
};

Transfer parse_transfer(const Catalogue &catalogue, ByteView command) {
  check_has_names(command);
  const auto sides = split(command, '=');
  if (sides.size() != 2) throw Error(Status::BadSyntax, "the command takes the form NEW=OLD");
  Transfer transfer{after_drive(sides[0]), {}};
  for (const ByteView name : names_in(sides[1])) transfer.sources.push_back(catalogue.get(name));
  return transfer;
}

void add_line(Bytes &program, std::size_t number, const std::string &text) {
  constexpr int any_link = 0x0101; // BASIC makes its own after loading.
  append_word(program, any_link);
  append_word(program, std::min<std::size_t>(number, 0xFFFF));
  program.insert(program.end(), text.begin(), text.end());
  program.push_back(0);
}

// Programs count their way along these, so the spaces are the drive's.
std::string line_for(const Entry &entry, std::size_t blocks) {
  constexpr std::size_t number_columns = 4;
  const std::string indent(number_columns - std::min(fmt::formatted_size("{}", blocks), number_columns), ' ');
  std::string name = '"' + std::string(entry.name.begin(), entry.name.end()) + '"';
  name.resize(std::max<std::size_t>(name.size(), 18), ' ');
  std::string line = indent + name + ' ' + std::string(name_of(entry.type));
  line.resize(std::max<std::size_t>(line.size(), 27), ' ');
  return line;
}

bool is_asked_for(const Entry &entry, ByteView command) {
  const auto sides = split(command, '=');
  if (sides.size() > 1 && !sides[1].empty() && type_with_initial(sides[1].front()) != entry.type) return false;
  return !has_colon(command) || std::ranges::any_of(names_in(sides[0]), [&](ByteView pattern) {
    return pattern.empty() || matches(pattern, entry.name);
  });
}

} // namespace

int scratch(Catalogue &catalogue, ByteView command) {
  check_has_names(command);
  int count = 0;
  for (const ByteView pattern : names_in(command))
    for (const Entry &entry : catalogue.matching(pattern)) {
      catalogue.remove(entry);
      ++count;
    }
  return count;
}

void rename(Catalogue &catalogue, ByteView command) {
  const auto [target, sources] = parse_transfer(catalogue, command);
  if (sources.size() > 1) throw Error(Status::BadSyntax, "only one file can be renamed at a time");
  catalogue.create(target, sources.front().type, catalogue.read(sources.front()));
  catalogue.remove(sources.front());
}

void copy(Catalogue &catalogue, ByteView command) {
  const auto [target, sources] = parse_transfer(catalogue, command);
  Bytes content;
  for (const Entry &source : sources) {
    append(content, catalogue.read(source));
    if (content.size() > max_file_size) throw Error(Status::DiskFull, "the copy would be larger than a whole disk");
  }
  catalogue.create(target, sources.front().type, content);
}

Bytes directory(const Catalogue &catalogue, Notices &notices, ByteView command) {
  constexpr int address = 0x0401; // Where a PET keeps its program.
  Bytes program;
  append_word(program, address);
  add_line(program, 0, "\x12\"TYPEIN          \" 00 2A");
  std::size_t free = disk_blocks;
  for (const Entry &entry : catalogue.matching(Bytes{'*'})) {
    const std::size_t blocks = std::max<std::size_t>((catalogue.size_of(entry) + block_size - 1) / block_size, 1);
    free -= std::min(free, blocks);
    if (!is_asked_for(entry, command)) continue;
    if (program.size() < max_directory_size)
      add_line(program, blocks, line_for(entry, blocks));
    else
      notices.add("The directory is cut short, to fit the C64's memory; LOAD \"$:A*\",8 lists a part of it");
  }
  add_line(program, free, "BLOCKS FREE.             ");
  append_word(program, 0);
  return program;
}

} // namespace typein::c64::dos
