#include "cli/commands/commands.hpp"
#include "cli/play.hpp"

namespace typein::cli {
namespace {

Source find_source(const std::string &program, const Options &options) {
  if (program == "-") return read_standard_input(options.machine);
  if (std::error_code ignored; !std::filesystem::is_regular_file(program, ignored))
    if (const auto *example = find_example(program)) return read_example(*example, options.machine);
  return read_file_source(program, options.machine);
}

} // namespace

ExitStatus run_command(const std::string &program, const Options &options) {
  return play_and_report(find_source(program, options), options);
}

} // namespace typein::cli
