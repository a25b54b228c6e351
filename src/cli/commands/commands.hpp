#pragma once

#include <span>
#include <string>

#include "cli/exit_status.hpp"
#include "cli/options.hpp"

// Each has a file of its own in this folder.
namespace typein::cli {

// `program` is a file, "-" for standard input, or failing those an example's name.
[[nodiscard]] ExitStatus run_command(const std::string &program, const Options &options);
[[nodiscard]] ExitStatus basic_command(const std::string &machine, const Options &options);
[[nodiscard]] ExitStatus test_command(std::span<const std::string> folders, const Options &options);
[[nodiscard]] ExitStatus menu_command(const Options &options);

} // namespace typein::cli
