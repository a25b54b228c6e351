#include "cli/messages.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

#include "core/unicode.hpp"
#include "storage/files.hpp"

namespace typein::cli {
namespace {

constexpr std::size_t excerpt_width = 100;

// One character for one, so that columns stay where they are.
char32_t printable(char32_t character) {
  constexpr char32_t control_pictures = U'\u2400';
  if (character == U'\t') return U' ';
  if (character < U' ') return control_pictures + character;
  const bool is_control = character >= 0x7F && character <= 0x9F;
  const bool reorders_text =
      (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return is_control || reorders_text ? U'\uFFFD' : character;
}

std::string printable(std::u32string text) {
  for (char32_t &character : text) character = printable(character);
  return to_utf8(text);
}

std::string_view label(Severity severity) {
  switch (severity) {
  case Severity::Note: return "note: ";
  case Severity::Warning: return "warning: ";
  case Severity::Error: break;
  }
  return "";
}

} // namespace

std::string printable(std::string_view text) { return printable(from_utf8(text)); }

std::string summary(std::string_view file, const Diagnostic &diagnostic) {
  std::string place(file);
  if (diagnostic.line > 0) place += fmt::format(":{}:{}", diagnostic.line, std::max(diagnostic.column, 1));
  return printable(fmt::format("{}: {}{}", place, label(diagnostic.severity), diagnostic.message));
}

std::string excerpt(const Diagnostic &diagnostic) {
  const std::u32string &line = diagnostic.source;
  if (line.empty()) return {};
  const auto caret = std::min(static_cast<std::size_t>(std::max(diagnostic.column, 1) - 1), line.size());
  const std::size_t first = caret < excerpt_width ? 0 : caret - excerpt_width / 2;
  const std::string_view before = first > 0 ? "..." : "";
  const std::string_view after = first + excerpt_width < line.size() ? "..." : "";
  return fmt::format("  {}{}{}\n  {:>{}}\n", before, printable(line.substr(first, excerpt_width)), after, '^',
                     before.size() + caret - first + 1);
}

void print_diagnostics(std::string_view file, std::span<const Diagnostic> diagnostics) {
  for (const Diagnostic &diagnostic : diagnostics)
    print_to_stderr(summary(file, diagnostic) + '\n' + excerpt(diagnostic));
}

void print_message(std::string_view message) { print_to_stderr("typein: " + printable(message) + '\n'); }

// There is nowhere to report that standard error is closed.
void print_to_stderr(const std::string &text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

void print_output(std::string_view text) { print_output(storage::bytes_of(text)); }
void print_output(ByteView content) { storage::write_stream(stdout, "standard output", content); }

} // namespace typein::cli
