#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "hosts/input_script.hpp"
#include "hosts/play_options.hpp"
#include "listing/examples.hpp"
#include "listing/program.hpp"

// Where a run's program and keys come from. Every function throws if a file cannot be read at all.
namespace typein::cli {

struct Source {
  std::string name;           // For messages and titles.
  std::filesystem::path file; // Empty for what is built in.
  std::filesystem::path default_disk;
  listing::Program program;
  bool is_prompt = false; // There is no program to come to an end.
  bool is_native = false; // There is no prompt to go on to.
  bool takes_paste = true;
  hosts::Watch *watch = nullptr; // On its file.
  Bytes content = {};            // Of the file, if the user has one to mend.
};

// Null if none has that name.
[[nodiscard]] const listing::Example *find_example(std::string_view name);

// The file and the folder are as for read_input().
[[nodiscard]] Source read_file_source(const std::filesystem::path &file, const std::optional<std::string> &machine,
                                      const std::filesystem::path &disk = {});
[[nodiscard]] Source read_example(const listing::Example &example, const std::optional<std::string> &machine);
[[nodiscard]] Source prompt_of(const std::string &machine);
// A game or a studio. `name` is as on the command line, and lasts.
[[nodiscard]] Source native_source(std::string_view name, listing::Starter start);

// Why a program cannot start: its first error, with file, line and column.
[[nodiscard]] std::string refusal_of(const Source &source);
// All that there is to say of it, a line at a time, as it would be printed.
[[nodiscard]] std::vector<std::string> faults_of(const Source &source);

// Prints the faults of a bad script before it throws.
[[nodiscard]] hosts::InputScript read_script(const std::filesystem::path &file);

} // namespace typein::cli
