#include "cli/command_line.hpp"

#include <sstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "cli/commands/commands.hpp"
#include "cli/messages.hpp"
#include "cli/source.hpp"

namespace typein::cli {
namespace {

// What the command line says.
struct Request {
  Options options;
  std::string program;
  std::string machine;
  std::vector<std::string> folders;
};

CLI::Option *add_value(CLI::App &command, const char *name, const char *placeholder, const std::string &help,
                       const std::function<void(const std::string &)> &take) {
  return command.add_option_function(name, take, help)->type_name(placeholder);
}

void add_path(CLI::App &command, const char *name, const char *placeholder, const char *help,
              std::filesystem::path &path) {
  add_value(command, name, placeholder, help, [name, &path](const std::string &text) {
    if (text.empty()) throw UsageError(fmt::format("{} needs a name", name));
    path = text;
  });
}

void add_host(CLI::App &command, const char *name, Host host, const char *help, Options &options) {
  const auto choose = [host, &options] {
    if (options.host.value_or(host) != host) throw UsageError("give only one of --window, --terminal and --headless");
    options.host = host;
  };
  command.add_flag_callback(name, choose, help);
}

void add_machine_options(CLI::App &command, Options &options) {
  add_value(command, "--machine", "NAME",
            fmt::format("{}; without it, Typein recognises the machine", fmt::join(listing::machine_names(), " or ")),
            [&options](const std::string &text) { options.machine = parse_machine(text); });
  add_path(command, "--disk", "DIR", "The folder that a listing may read and write", options.disk);
}

void add_screen_options(CLI::App &command, Options &options) {
  add_host(command, "--window", Host::Window, "Play in a window (the default, if there is a display)", options);
  add_host(command, "--terminal", Host::Terminal, "Play in this terminal", options);
  add_host(command, "--headless", Host::Headless, "Run unseen at full speed, and print the final screen", options);
  add_machine_options(command, options);
  add_value(command, "--speed", "N|max", "Times the real machine's pace (default 1)",
            [&options](const std::string &text) { options.speed = parse_speed(text); });
  add_value(command, "--seconds", "S", "Stop after this much machine time (default 60 if headless)",
            [&options](const std::string &text) { options.seconds = parse_time_limit(text); });
  add_value(command, "--seed", "N", "Fix every source of chance",
            [&options](const std::string &text) { options.seed = parse_seed(text); });
  command.add_flag_callback(
      "--joystick", [&options] { options.joystick = true; }, "Plug in a joystick, even with no game pad");
  add_path(command, "--input", "FILE", "Play the keys of an input script", options.input);
  add_path(command, "--record", "FILE", "Write the keys pressed as an input script", options.record);
  add_path(command, "--screenshot", "F.png", "Write the final picture", options.screenshot);
  add_path(command, "--gif", "F.gif", "Write the run as an animation", options.gif);
  add_path(command, "--wav", "F.wav", "Write the run's sound", options.wav);
  add_value(command, "--peek", "ADDRESS:LENGTH", "Report these bytes at the end (decimal; repeatable)",
            [&options](const std::string &text) { options.peeks.push_back(parse_peek(text)); })
      ->trigger_on_parse();
  command.add_flag_callback(
      "--json", [&options] { options.json = true; }, "Print the result as JSON");
}

std::string list_of_examples() {
  std::string text = "Built-in examples, for 'typein run NAME':";
  for (const listing::Example &example : listing::examples())
    text += fmt::format("\n  {:<14}{:<10}{}", example.name, example.machine, example.description);
  return text;
}

void describe_commands(CLI::App &app, Request &request) {
  constexpr auto file_help = "A listing or program file, - for standard input, or an example's name";
  app.set_version_flag("--version", "typein " TYPEIN_VERSION, "Print the version and exit");
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.require_subcommand(0, 1);
  app.add_option("FILE", request.program, "The same as 'typein run FILE'; with none, a menu of examples")
      ->type_name("");
  add_screen_options(app, request.options);

  CLI::App &run = *app.add_subcommand("run", "Run a listing or program file")->group("Commands");
  run.add_option("FILE", request.program, file_help)->type_name("")->required();
  add_screen_options(run, request.options);
  run.footer("Example: typein run game.bas --speed 2");

  CLI::App &basic = *app.add_subcommand("basic", "Start a machine at its prompt, with no program")->group("Commands");
  basic.add_option("MACHINE", request.machine, "As for --machine")->type_name("");
  add_screen_options(basic, request.options);
  basic.footer("Example: typein basic spectrum");

  CLI::App &test = *app.add_subcommand("test", "Run cases, and compare them with their records")->group("Commands");
  test.add_option("FOLDER", request.folders, "A folder of cases, or one case's NAME.json")->type_name("")->required();
  add_machine_options(test, request.options);
  test.add_flag("--write-through", request.options.write_through, "Keep everything in machine memory at all times");
  test.footer("Example: typein test tests/conformance");

  app.footer(list_of_examples);
}

// `typein FILE` makes any mistyped command look like a file.
void refuse_unknown_command(const std::string &word) {
  std::error_code ignored;
  const bool is_like_a_file = word.find_first_of("./-") != std::string::npos || std::filesystem::exists(word, ignored);
  if (!word.empty() && !is_like_a_file && !find_example(word))
    throw UsageError(fmt::format("'{}' is not a command, a file or an example; see 'typein --help'", word));
}

ExitStatus dispatch(std::span<const char *const> arguments) {
  Request request;
  CLI::App app("Runs the BASIC listings of 1980s home computers, straight from text.", "typein");
  describe_commands(app, request);
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::Success &wish) {
    std::ostringstream answer;
    app.exit(wish, answer);
    print_output(answer.str());
    return ExitStatus::Success;
  } catch (const CLI::ParseError &fault) {
    if (app.count("FILE") > 0) refuse_unknown_command(request.program);
    throw UsageError(fmt::format("{}; see 'typein --help'", fault.what()));
  }
  const bool has_file = app.count("FILE") > 0;
  if (has_file) refuse_unknown_command(request.program);
  if (has_file && !app.get_subcommands().empty()) throw UsageError("a command comes before its file");
  if (has_file || app.got_subcommand("run")) return run_command(request.program, request.options);
  if (app.got_subcommand("basic")) return basic_command(request.machine, request.options);
  if (app.got_subcommand("test")) return test_command(request.folders, request.options);
  return menu_command(request.options);
}

} // namespace

ExitStatus run_command_line(std::span<const char *const> arguments) {
  try {
    return dispatch(arguments);
  } catch (const std::exception &fault) {
    print_message(fault.what());
    return ExitStatus::BadUsage;
  }
}

} // namespace typein::cli
