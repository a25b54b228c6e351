#pragma once

#include <span>

#include "cli/exit_status.hpp"

namespace typein::cli {

// All that the program does, given main()'s arguments. Every failure ends here, as a message and a status.
[[nodiscard]] ExitStatus run_command_line(std::span<const char *const> arguments);

} // namespace typein::cli
