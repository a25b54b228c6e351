#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "core/diagnostic.hpp"

// What Typein says. A file's name or text never gets through as anything but text.
namespace typein::cli {

// With a visible stand-in for each character that a terminal would act on, and for malformed UTF-8.
[[nodiscard]] std::string printable(std::string_view text);

// "file:line:column: message". A note or a warning says that it is one.
[[nodiscard]] std::string summary(std::string_view file, const Diagnostic &diagnostic);
// The source line, or the part of a long one around the column, and below it a caret. Empty if there is no line.
[[nodiscard]] std::string excerpt(const Diagnostic &diagnostic);

void print_diagnostics(std::string_view file, std::span<const Diagnostic> diagnostics);
void print_message(std::string_view message);

// As it is.
void print_to_stderr(const std::string &text);
// To standard output, as it is. Throws if that cannot be written.
void print_output(std::string_view text);
void print_output(ByteView content);

} // namespace typein::cli
