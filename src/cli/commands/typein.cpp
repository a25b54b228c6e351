#include <fmt/core.h>

#include "cli/authoring.hpp"
#include "cli/commands/commands.hpp"
#include "cli/source.hpp"

namespace typein::cli {
namespace {

std::string list_of_examples() {
  std::string text = "Built-in examples, for 'typein run NAME':";
  for (const listing::Example &example : listing::examples())
    text += fmt::format("\n  {:<14}{:<10}{}", example.name, example.machine, example.description);
  return text;
}

void add_command_lines(const Command &command, const std::string &path, Names &lines) {
  for (const Command &below : command.commands) {
    const std::string line = path + ' ' + below.name;
    lines.push_back(line);
    if (const Argument *operand = below.operand(); operand && !operand->repeats)
      for (const std::string &name : operand->names()) lines.push_back(fmt::format("{} {}", line, name));
    add_command_lines(below, line, lines);
  }
}

// `typein FILE` makes any mistyped command look like a file.
void refuse_unknown_command(const std::string &word) {
  if (is_name_of_no_file(word) && !find_example(word))
    throw UsageError(fmt::format("'{}' is not a command, a file or an example{}", word,
                                 suggest_command(word, "; see 'typein --help'")));
}

} // namespace

std::string suggest_command(std::string_view word, std::string_view otherwise) {
  Names lines{"typein --help", "typein --version"};
  add_command_lines(typein_command(), "typein", lines);
  return suggestion(word, lines, otherwise);
}

Command typein_command() {
  struct Request {
    std::optional<std::string> program;
    Options options;
  };
  const auto request = std::make_shared<Request>();
  Command command{"typein", "Run the BASIC listings of 1980s home computers, straight from text", "typein game.bas"};
  command
      .add_option("FILE", "", "The same as 'typein run FILE'; with none, a menu of games and examples",
                  [request](const std::string &word) {
                    refuse_unknown_command(word);
                    request->program = word;
                  })
      .offer_paths();
  add_screen_options(command, request->options);
  add_listing_options(command, request->options);
  add_author_options(command, request->options.author);
  command.action = [request] {
    if (request->program) return run_program(*request->program, request->options);
    if (request->options.author.watches || request->options.author.needs_debugger())
      throw UsageError("--watch, --trace, --break and --profile need a FILE");
    return show_menu(request->options);
  };
  for (const auto describe : {
           run_command,
           basic_command,
           check_command,
           convert_command,
           test_command,
           play_command,
           arena_command,
           maze_command,
           export_command,
       })
    command.commands.push_back(describe());
  command.more_help = list_of_examples();
  return command;
}

} // namespace typein::cli
