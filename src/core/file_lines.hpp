#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace typein {

// Steps through the lines of a file, whichever way they are ended. It starts on the first.
class FileLines {
public:
  explicit FileLines(std::u32string_view file) : file_(file) { begin_at(file.starts_with(U'\uFEFF') ? 1 : 0); }

  [[nodiscard]] int number() const { return number_; }
  // Indices into the file, which max_file_size keeps small. The end is before the mark that ends the line.
  [[nodiscard]] std::uint32_t start() const { return static_cast<std::uint32_t>(start_); }
  [[nodiscard]] std::uint32_t end() const { return static_cast<std::uint32_t>(end_); }
  [[nodiscard]] std::u32string_view text() const { return file_.substr(start_, end_ - start_); }

  // False if there is no further line.
  bool advance() {
    if (end_ == file_.size()) return false;
    begin_at(end_ + (file_.substr(end_).starts_with(U"\r\n") ? 2 : 1));
    return true;
  }

  // Goes on to the line that has this index, or else to the last.
  void advance_to(std::size_t index) {
    while (index > end_ && advance()) {
    }
  }

private:
  void begin_at(std::size_t start) {
    const auto ends_line = [](char32_t c) {
      return c == U'\n' || c == U'\r' || c == U'\x85' || c == U'\u2028' || c == U'\u2029';
    };
    const auto rest = file_.substr(start);
    start_ = start;
    end_ = start + static_cast<std::size_t>(std::ranges::find_if(rest, ends_line) - rest.begin());
    ++number_;
  }

  std::u32string_view file_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  int number_ = 0;
};

} // namespace typein
