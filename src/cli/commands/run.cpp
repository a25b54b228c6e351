#include <fmt/core.h>

#include "cli/authoring.hpp"
#include "cli/commands/commands.hpp"
#include "cli/messages.hpp"
#include "cli/play.hpp"
#include "hosts/authoring/watch.hpp"
#include "storage/file_error.hpp"

namespace typein::cli {
namespace {

ExitStatus run_at_each_save(const std::string &file, const Options &options, hosts::Watch &watch) {
  ExitStatus status = ExitStatus::BadUsage;
  do {
    try {
      status = play_and_report(read_file_source(file, options.machine, options.disk), options);
    } catch (const storage::FileError &fault) {
      print_message(fault.what());
      status = ExitStatus::BadUsage;
    }
    print_message(fmt::format("waiting for {} to be saved; Ctrl+C quits", file));
  } while (watch.wait_for_save());
  return status;
}

// If the file cannot run yet, a machine with no program waits behind the fault.
Source first_version(const std::string &file, const Options &options, hosts::Watch &watch) {
  std::string machine = options.machine.value_or(std::string(listing::machine_names().front()));
  try {
    Source source = read_file_source(file, options.machine, options.disk);
    if (source.program.start) return source;
    machine = source.program.machine;
    watch.fault = faults_of(source);
  } catch (const storage::FileError &fault) {
    watch.fault = {printable(fault.what())};
  }
  Source source = prompt_of(machine);
  source.name = source.file = file;
  return source;
}

ExitStatus watch_file(const std::string &file, const Options &options) {
  if (std::error_code ignored; file == "-" || !std::filesystem::is_regular_file(file, ignored))
    throw UsageError(fmt::format("--watch needs a file to watch, and '{}' is not one", file));
  hosts::Watch watch(file); // Before it is read, so that no save is missed.
  if (choose_host(options) == Host::Headless) return run_at_each_save(file, options, watch);
  Source source = first_version(file, options, watch);
  source.watch = &watch;
  return play_and_report(source, options);
}

} // namespace

Source find_source(const std::string &program, const Options &options) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(program, ignored))
    if (const auto *example = find_example(program)) return read_example(*example, options.machine);
  if (is_name_of_no_file(program))
    throw UsageError(fmt::format("'{}' is neither a file nor an example{}", program,
                                 suggest_command(program, "; 'typein --help' lists the examples")));
  return read_file_source(program, options.machine, options.disk);
}

ExitStatus run_program(const std::string &program, const Options &options) {
  if (options.author.watches) return watch_file(program, options);
  return play_and_report(find_source(program, options), options);
}

Command run_command() {
  struct Request {
    std::string program;
    Options options;
  };
  const auto request = std::make_shared<Request>();
  Command command{"run", "Run a listing or program file", "typein run game.bas --speed 2"};
  command.add_operand("FILE", "A listing or program file, - for standard input, or an example's name", request->program)
      .offer([] { return names_of(listing::examples()); });
  add_screen_options(command, request->options);
  add_listing_options(command, request->options);
  add_author_options(command, request->options.author);
  command.action = [request] { return run_program(request->program, request->options); };
  return command;
}

} // namespace typein::cli
