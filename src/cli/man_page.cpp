#include "cli/man_page.hpp"

#include <map>

#include <fmt/core.h>

namespace typein::cli {
namespace {

constexpr std::string_view opening = R"(.TH TYPEIN 1 "" "Typein )" TYPEIN_VERSION R"(" "User Commands"
.nh
.ad l
.SH NAME
typein \- run, mend and convert the BASIC listings of 1980s home computers
.SH SYNOPSIS
)";

constexpr std::string_view description = R"(.SH DESCRIPTION
Typein runs ZX81, ZX Spectrum, Commodore 64, Atari BASIC and Turbo-BASIC XL programs straight from text,
with no ROM, at the real machine's pace, in a window, a terminal, a script or a web page.
Every command takes
.BR \-\-help ,
and
.B \-\-version
prints the version.
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.TP
.B 0
Success. A program may still have been running at the end.
.TP
.B 1
A BASIC error, a refused line, an error finding or a failed case.
.TP
.B 2
Bad usage, or a file that cannot be read or written.
.TP
.B 3
The program needs something that Typein lacks, such as a ROM routine.
.SH FILES
.TP
.I $XDG_DATA_HOME/typein/disks
Saved programs, printouts and high scores, in a folder for each program.
Without that variable it is under
.IR \(ti/.local/share .
.SH SEE ALSO
The whole manual starts at
.IR share/doc/typein/README.md ,
below the folder in which Typein is installed.
)";

std::string escaped(std::string_view text) {
  std::string roff;
  for (const char letter : text) {
    if (letter == '.' && (roff.empty() || roff.back() == '\n')) roff += "\\&";
    switch (letter) {
    case '-': roff += "\\-"; break;
    case '\'': roff += "\\(aq"; break;
    case '\\': roff += "\\e"; break;
    default: roff += letter;
    }
  }
  return roff;
}

std::string bold(std::string_view text) { return fmt::format("\\fB{}\\fR", escaped(text)); }
std::string italic(std::string_view text) { return fmt::format("\\fI{}\\fR", escaped(text)); }

std::string synopsis_of(const Command &command, const std::string &path) {
  std::string line = bold(path);
  if (const Argument *operand = command.operand())
    line += fmt::format(fmt::runtime(operand->is_required ? " {}{}" : " [{}{}]"), italic(operand->name),
                        operand->repeats ? "..." : "");
  return line + fmt::format(" [{}]\n", italic("OPTIONS"));
}

std::string entry_for(const Argument &argument) {
  std::string tag = argument.is_operand() ? italic(argument.name) : bold(argument.name);
  if (!argument.placeholder.empty()) tag += ' ' + italic(argument.placeholder);
  return fmt::format(".TP\n{}\n{}\n", tag, escaped(argument.help));
}

class Page {
public:
  void add(const Command &command, const std::string &path) {
    if (command.action) synopsis_ += (synopsis_.empty() ? "" : ".br\n") + synopsis_of(command, path);
    body_ += fmt::format(".SS {}\n{}\n", escaped(path), escaped(command.summary));
    add_arguments(command, path);
    if (!command.more_help.empty() && first_told_.emplace(command.more_help, path).second)
      body_ += fmt::format(".PP\n.nf\n{}\n.fi\n", escaped(command.more_help));
    body_ += fmt::format(".PP\nExample: {}\n", bold(command.example));
    for (const Command &below : command.commands) add(below, path + ' ' + below.name);
  }

  [[nodiscard]] std::string text() const {
    return fmt::format("{}{}{}.SH COMMANDS\n{}{}", opening, synopsis_, description, body_, closing);
  }

private:
  void add_arguments(const Command &command, const std::string &path) {
    std::map<std::string, std::string> shared; // By the command under which they are told.
    for (const Argument &argument : command.arguments) {
      const auto [first, is_new] = first_told_.emplace(entry_for(argument), path);
      if (is_new || argument.is_operand())
        body_ += first->first;
      else
        shared[first->second] += ' ' + bold(argument.long_name());
    }
    for (const auto &[owner, options] : shared) body_ += fmt::format(".PP\nAs for {}:{}\n", bold(owner), options);
  }

  std::string synopsis_;
  std::string body_;
  std::map<std::string, std::string> first_told_; // Each piece of help, and under which command.
};

} // namespace

std::string man_page(const Command &program) {
  Page page;
  page.add(program, program.name);
  return page.text();
}

} // namespace typein::cli
