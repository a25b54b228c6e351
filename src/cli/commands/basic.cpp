#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/play.hpp"

namespace typein::cli {

ExitStatus basic_command(const std::string &machine, const Options &options) {
  const std::string name = machine.empty() ? options.machine.value_or("") : parse_machine(machine);
  if (name.empty())
    throw UsageError(fmt::format("basic needs a machine: {}", fmt::join(listing::machine_names(), " or ")));
  if (options.machine.value_or(name) != name)
    throw UsageError(fmt::format("basic {} and --machine {} disagree", name, options.machine.value_or(name)));
  return play_and_report(prompt_of(name), options);
}

} // namespace typein::cli
