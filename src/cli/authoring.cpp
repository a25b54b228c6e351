#include "cli/authoring.hpp"

#include <unistd.h>

#include "cli/messages.hpp"
#include "core/text.hpp"
#include "listing/conversion/statements.hpp"

namespace typein::cli {
namespace {

constexpr int highest_line = 65'535;
constexpr int most_statements = 255;

Spot parse_spot(std::string_view text) {
  const std::size_t colon = text.find(':');
  Spot spot{static_cast<int>(parse_whole("--break", text.substr(0, colon), 0, highest_line))};
  if (colon != std::string_view::npos)
    spot.statement =
        static_cast<int>(parse_whole("a statement in --break", text.substr(colon + 1), 1, most_statements));
  return spot;
}

void log_to_stderr(std::string_view text) {
  std::string safe;
  for (const std::string_view line : split(text, '\n')) safe += printable(line) + '\n';
  safe.pop_back();
  print_to_stderr(safe);
}

} // namespace

void add_author_options(Command &command, AuthorOptions &options) {
  command.add_flag("--watch", "Start again whenever the file is saved", options.watches);
  command.add_flag("--trace", "Write each statement, and what it changes, to standard error", options.traces);
  const auto add_breakpoint = [&options](const std::string &text) { options.breakpoints.insert(parse_spot(text)); };
  command.add_option("--break", "LINE[:N]", "Stop there, to step and see the variables (repeatable)", add_breakpoint)
      .repeats = true;
  command.add_flag("--profile", "Print the listing with each line's count and share of the time", options.profiles);
}

hosts::DebuggerOptions debugger_options(const AuthorOptions &options, Host host) {
  // There the trace would be written over the screen, so the panel has to do.
  const bool is_screen = host == Host::Terminal && isatty(STDERR_FILENO) != 0;
  return {.list = listing::conversion::list_statements,
          .log = is_screen ? [](std::string_view /*text*/) {} : log_to_stderr,
          .breakpoints = options.breakpoints,
          .traces = options.traces,
          .has_user = host != Host::Headless};
}

} // namespace typein::cli
