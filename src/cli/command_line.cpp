#include "cli/command_line.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "cli/commands/commands.hpp"
#include "cli/completion.hpp"
#include "cli/man_page.hpp"
#include "cli/messages.hpp"

namespace typein::cli {
namespace {

// With the commands before the options, which are many.
class HelpLayout : public CLI::Formatter {
public:
  std::string make_help(const CLI::App *parser, std::string name, CLI::AppFormatMode mode) const override {
    return make_description(parser) + make_usage(parser, name) + make_subcommands(parser, mode) +
           make_positionals(parser) + make_groups(parser, mode) + '\n' + make_footer(parser);
  }
};

void declare(CLI::App &parser, const Argument &argument) {
  if (!argument.is_operand() && argument.placeholder.empty()) {
    parser.add_flag_callback(
        argument.name, [&argument] { argument.take(""); }, argument.help);
    return;
  }
  const auto take_all = [&argument](const CLI::results_t &texts) {
    for (const std::string &text : texts) argument.take(text);
    return true;
  };
  CLI::Option &option = *parser.add_option(argument.name, CLI::callback_t(take_all), argument.help);
  option.type_name(argument.placeholder)->required(argument.is_required);
  if (argument.repeats) option.take_all();
  if (argument.repeats && argument.is_operand()) option.expected(1, -1)->allow_extra_args();
  if (!argument.repeats && argument.is_operand()) option.trigger_on_parse(); // Its fault explains any that follow.
}

// The commands below this one are declared by name alone, for the help.
void declare(CLI::App &parser, const Command &command) {
  parser.set_help_flag("-h,--help", help_help);
  parser.set_version_flag("--version", "typein " TYPEIN_VERSION, "Print the version");
  const auto layout = std::make_shared<HelpLayout>();
  layout->label("SUBCOMMAND", "COMMAND");
  layout->label("Positionals", "Arguments");
  layout->label("REQUIRED", "");
  parser.formatter(layout);
  for (const Argument &argument : command.arguments) declare(parser, argument);
  for (const Command &below : command.commands)
    parser.add_subcommand(below.name, below.summary)->group("Commands")->preparse_callback([&below](std::size_t) {
      throw UsageError(fmt::format("the command '{}' comes before its files", below.name));
    });
  parser.footer((command.more_help.empty() ? "" : command.more_help + "\n\n") + "Example: " + command.example);
}

using Words = std::vector<const char *>;

// The first word after the program's name that is neither an option nor an option's value.
Words::const_iterator first_operand(const Command &command, const Words &words) {
  bool is_value = true;
  return std::ranges::find_if(words, [&](std::string_view word) {
    return !std::exchange(is_value, command.option_with_value(word) != nullptr) && !is_value && !word.starts_with("--");
  });
}

std::string pointer_to_help(const std::string &path) { return fmt::format("; see '{} --help'", path); }

void refuse_unknown_option(const CLI::App &parser, const std::string &path) {
  Names options;
  for (const CLI::Option *option : parser.get_options())
    for (const std::string &name : option->get_lnames()) options.push_back("--" + name);
  for (const std::string &word : parser.remaining()) {
    if (word == "--") return;
    if (word == "-" || !word.starts_with('-')) continue;
    const std::string name = word.substr(0, word.find('='));
    throw UsageError(fmt::format("there is no option {}{}", name, suggestion(name, options, pointer_to_help(path))));
  }
}

// For a command that does nothing without one of those below it.
[[noreturn]] void demand_command(const Command &command, std::string_view word = {}) {
  const std::string choice = one_of(names_of(command.commands));
  if (word.empty()) throw UsageError(fmt::format("{} needs a {}: {}", command.name, command.kind_below, choice));
  throw UsageError(
      fmt::format("'{}' is not a {}{}", word, command.kind_below, suggest_command(word, "; choose " + choice)));
}

// `path` is how the command was reached, such as "typein arena".
ExitStatus dispatch(const Command &command, const std::string &path, Words words) {
  const auto operand = first_operand(command, words);
  if (const Command *below = operand == words.end() ? nullptr : command.command_called(*operand)) {
    words.erase(operand);
    return dispatch(*below, path + ' ' + below->name, words);
  }
  if (!command.action && operand != words.end() && **operand != '-') demand_command(command, *operand);
  CLI::App parser(command.summary, path);
  declare(parser, command);
  try {
    parser.parse(static_cast<int>(words.size()), words.data());
  } catch (const CLI::Success &wish) {
    std::ostringstream answer;
    parser.exit(wish, answer);
    print_output(answer.str());
    return ExitStatus::Success;
  } catch (const CLI::ParseError &fault) {
    refuse_unknown_option(parser, path);
    if (const Argument *option = command.option_with_value(words.back()))
      throw UsageError(fmt::format("{} needs a value: {}", words.back(), option->placeholder));
    throw UsageError(fault.what() + pointer_to_help(path));
  } catch (const UsageError &) {
    if (operand != words.begin() + 1) refuse_unknown_option(parser, path); // The operand may be that option's value.
    throw;
  }
  if (!command.action) demand_command(command);
  return command.action();
}

} // namespace

ExitStatus run_command_line(std::span<const char *const> arguments) {
  try {
    const Command program = typein_command();
    const std::string_view first = arguments.size() > 1 ? arguments[1] : "";
    if (first == "--complete" || first == "--man-page") {
      print_output(first == "--complete" ? completions(program, arguments.subspan(2)) : man_page(program));
      return ExitStatus::Success;
    }
    Words words(arguments.begin(), arguments.end());
    if (first == "help" && is_name_of_no_file("help")) {
      words.erase(words.begin() + 1);
      words.push_back("--help");
    }
    return dispatch(program, program.name, words);
  } catch (const std::exception &fault) {
    print_message(fault.what());
    return ExitStatus::BadUsage;
  }
}

} // namespace typein::cli
