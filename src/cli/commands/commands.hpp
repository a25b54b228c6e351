#pragma once

#include "cli/command.hpp"
#include "cli/options.hpp"
#include "cli/source.hpp"

// Each has a file of its own in this folder, and a row in typein.cpp.
namespace typein::cli {

// The program itself, and under it all the others.
[[nodiscard]] Command typein_command();
// A suggestion from among all that there is to start: commands at any depth, games, examples and machines.
[[nodiscard]] std::string suggest_command(std::string_view word, std::string_view otherwise = {});

[[nodiscard]] Command run_command();
[[nodiscard]] Command basic_command();
[[nodiscard]] Command check_command();
[[nodiscard]] Command convert_command();
[[nodiscard]] Command test_command();
[[nodiscard]] Command export_command();
[[nodiscard]] Command play_command();
[[nodiscard]] Command arena_command();
[[nodiscard]] Command maze_command();

// `program` is a file, "-" for standard input, or failing those an example's name.
[[nodiscard]] Source find_source(const std::string &program, const Options &options);

// What `typein` does with no command.
[[nodiscard]] ExitStatus run_program(const std::string &program, const Options &options);
[[nodiscard]] ExitStatus show_menu(const Options &options);

// What the menu starts: each of those commands as it is with no arguments of its own.
[[nodiscard]] ExitStatus play_alpha(const Options &options);
[[nodiscard]] ExitStatus play_minotaur(const Options &options);
[[nodiscard]] ExitStatus play_sightlines(const Options &options);
[[nodiscard]] ExitStatus show_maze_studio(const Options &options);

} // namespace typein::cli
