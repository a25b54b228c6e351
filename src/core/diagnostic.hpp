#pragma once

#include <stdexcept>
#include <string>

namespace typein {

enum class Severity { Note, Warning, Error };

// Something to tell the user about a place in a file.
struct Diagnostic {
  Severity severity = Severity::Error;
  int line = 0;   // Of the file, from 1; 0 for the file as a whole.
  int column = 0; // In characters, from 1.
  std::string message;
  std::u32string source; // The line as it stands in the file, to show above a caret.
};

// Far more than any of these machines' programs, and little enough to hold in memory without a thought.
inline constexpr std::size_t max_file_size = std::size_t{16} << 20U;

// A file that cannot be read at all. The text gives the cause, without the file's name.
class BadFile : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

} // namespace typein
