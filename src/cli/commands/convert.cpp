#include "listing/conversion/convert.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "cli/commands/commands.hpp"
#include "cli/input_file.hpp"
#include "cli/messages.hpp"
#include "storage/output_file.hpp"
#include "storage/text.hpp"

namespace typein::cli {
namespace {

namespace conversion = listing::conversion;

constexpr int highest_line = 63'999; // On any of the machines.

struct Request {
  std::string input;
  std::filesystem::path output;
  std::filesystem::path disk;
  std::optional<std::string> machine;
  conversion::Request conversion;
};

Names format_names() { return names_of(conversion::format_names()); }

std::string parse_format(const std::string &text) {
  const Names names = format_names();
  return names[find_name("format", text, names)];
}

ExitStatus convert_file(Request request) {
  conversion::Request &wanted = request.conversion;
  if (wanted.expands && wanted.pack_width) throw UsageError("--expand and --pack undo each other; give one of them");
  wanted.renumbers |= wanted.numbering.first || wanted.numbering.step;
  if (request.output == "-") request.output.clear();
  wanted.output_name = request.output;

  const InputFile input = read_input(request.input, request.disk);
  const conversion::Converted result = naming_faults(input.name, [&] {
    return convert({input.name, input.content, request.machine, storage::decode_text}, wanted);
  });
  print_diagnostics(input.name, result.diagnostics);
  if (!result.content) return ExitStatus::Failure;
  if (request.output.empty()) {
    if (result.format != conversion::text_format && isatty(STDOUT_FILENO) != 0)
      throw UsageError("a program file is not text; name a file for it with -o");
    print_output(*result.content);
    return ExitStatus::Success;
  }
  if (result.is_partial && storage::is_same_file(request.input, request.output))
    throw UsageError("the input holds more than the output would, so it is not written over");
  storage::write_output(request.output, *result.content);
  return ExitStatus::Success;
}

} // namespace

Command convert_command() {
  const auto request = std::make_shared<Request>();
  conversion::Request &wanted = request->conversion;
  Command command{"convert", "Turn a listing into a machine's own file, or back",
                  "typein convert game.bas -o game.tap"};
  const auto add_number = [&command](const std::string &option, const char *placeholder, const char *help, int least,
                                     auto &value) {
    command.add_option(option, placeholder, help, [option, least, &value](const std::string &text) {
      value = static_cast<int>(parse_whole(option, text, least, highest_line));
    });
  };
  command.add_operand("FILE", "A listing or program file; - is standard input", request->input);
  command.add_path("-o,--output", "FILE",
                   "What to write: .p, .tap, .tzx, .prg, .d64, .lst, .BAS, or text. Default: standard output",
                   request->output);
  command
      .add_option("--to", "FORMAT", "Whatever the output is called: " + one_of(format_names()),
                  [&wanted](const std::string &text) { wanted.format = parse_format(text); })
      .offer(format_names);
  add_machine_option(command, request->machine);
  add_includes_option(command, request->disk);
  add_number("--start", "LINE", "Make a ZX81 or Spectrum file start itself there", 0, wanted.start);
  command.add_flag("--bare", "Leave out the #! comments that keep every byte of the file", wanted.is_bare);
  command.add_flag("--renumber", "Number the lines from 10 in tens", wanted.renumbers);
  command.add_flag("--expand", "Put each statement on its own line, and indent loops", wanted.expands);
  add_number("--pack", "WIDTH", "Abbreviate, drop remarks, and join lines up to this many characters", 1,
             wanted.pack_width);
  add_number("--first", "LINE", "The first new line number", 0, wanted.numbering.first);
  add_number("--step", "N", "The distance between new line numbers", 1, wanted.numbering.step);
  command.action = [request] { return convert_file(*request); };
  return command;
}

} // namespace typein::cli
