#include "cli/source.hpp"

#include <sstream>

#include "cli/exit_status.hpp"
#include "cli/input_file.hpp"
#include "cli/messages.hpp"
#include "storage/default_disk.hpp"
#include "storage/files.hpp"
#include "storage/text.hpp"

namespace typein::cli {

namespace fs = std::filesystem;

namespace {

listing::Program read_program(const std::string &name, ByteView content, const std::optional<std::string> &machine) {
  return naming_faults(name, [&] { return listing::read_program(name, content, machine, storage::decode_text); });
}

} // namespace

const listing::Example *find_example(std::string_view name) {
  for (const listing::Example &example : listing::examples())
    if (example.name == name) return &example;
  return nullptr;
}

Source read_file_source(const fs::path &file, const std::optional<std::string> &machine, const fs::path &disk) {
  auto [name, content] = read_input(file, disk);
  const bool is_piped = file == "-" || !fs::is_regular_file(file);
  const fs::path default_disk =
      is_piped ? storage::default_disk_for_content(content) : storage::default_disk_for_file(file);
  Source source{name, file == "-" ? "/dev/stdin" : file, default_disk, read_program(name, content, machine)};
  source.content = std::move(content);
  return source;
}

Source read_example(const listing::Example &example, const std::optional<std::string> &machine) {
  const std::string name(example.name);
  return {name,
          {},
          storage::default_disk_for_built_in("example-" + name),
          read_program(name, storage::bytes_of(example.text), machine.value_or(std::string(example.machine)))};
}

Source prompt_of(const std::string &machine) {
  return {"BASIC", {}, storage::default_disk_for_built_in("basic-" + machine), listing::empty_program(machine), true};
}

Source native_source(std::string_view name, listing::Starter start) {
  Source source;
  source.default_disk = storage::default_disk_for_built_in(std::string(name));
  source.program.machine = name;
  source.program.start = std::move(start);
  source.is_native = true;
  return source;
}

std::string refusal_of(const Source &source) {
  for (const Diagnostic &diagnostic : source.program.diagnostics)
    if (diagnostic.severity == Severity::Error) return summary(source.name, diagnostic);
  return {};
}

std::vector<std::string> faults_of(const Source &source) {
  std::vector<std::string> lines;
  for (const Diagnostic &diagnostic : source.program.diagnostics) {
    lines.push_back(summary(source.name, diagnostic));
    std::istringstream quoted(excerpt(diagnostic));
    for (std::string line; std::getline(quoted, line);) lines.push_back(line);
  }
  return lines;
}

hosts::InputScript read_script(const fs::path &file) {
  hosts::ParsedScript script = hosts::parse_input_script(storage::read_text(file));
  print_diagnostics(file.native(), script.errors);
  if (!script.errors.empty()) throw UsageError(file.string() + " is not an input script");
  return std::move(script.events);
}

} // namespace typein::cli
