#include "hosts/menu.hpp"

#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/messages.hpp"
#include "cli/play.hpp"

namespace typein::cli {
namespace {

using Examples = std::vector<listing::Example>;

Examples examples_for(const std::optional<std::string> &machine) {
  Examples examples;
  for (const listing::Example &example : listing::examples())
    if (!machine || example.machine == *machine) examples.push_back(example);
  if (examples.empty()) throw UsageError("there is no example for that machine");
  return examples;
}

std::optional<std::size_t> ask(Host host, const Examples &examples, const Options &options) {
  std::vector<hosts::MenuItem> items;
  for (const listing::Example &example : examples)
    items.push_back({std::string(example.title), std::string(example.machine), std::string(example.description)});
  std::optional<std::size_t> choice;
  hosts::SessionOptions limits;
  limits.time_limit = options.seconds;
  hosts::Session session([&](bool) { return hosts::make_menu(items, [&](std::size_t index) { choice = index; }); },
                         limits);
  show(host, session, {.title = "Examples", .leave_at_end = true});
  return choice;
}

ExitStatus show_first(const Examples &examples, const Options &options) {
  std::vector<std::string_view> names;
  for (const listing::Example &example : examples) names.push_back(example.name);
  print_message(fmt::format("with no window or terminal for a menu, here is {}; 'typein run NAME' runs any of {}",
                            names.front(), fmt::join(names, ", ")));
  return play_and_report(read_example(examples.front(), std::nullopt), options);
}

} // namespace

ExitStatus menu_command(const Options &options) {
  const Examples examples = examples_for(options.machine);
  const Host host = choose_host(options);
  if (host == Host::Headless) return show_first(examples, options);
  while (const auto choice = ask(host, examples, options))
    static_cast<void>(play_and_report(read_example(examples[*choice], std::nullopt), options));
  return ExitStatus::Success;
}

} // namespace typein::cli
