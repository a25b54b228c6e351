#include "basic/system/printer.hpp"

#include <utility>

#include "core/unicode.hpp"

namespace typein::basic {
namespace {

constexpr const char *file_name = "printer.txt";
constexpr std::size_t batch_size = 1U << 16U;

} // namespace

void Printer::put(char32_t character) {
  if (column_ >= width_) new_line();
  line_.resize(static_cast<std::size_t>(width_), U' ');
  line_[static_cast<std::size_t>(column_++)] = character;
}

void Printer::new_line() {
  line_.erase(line_.find_last_not_of(U' ') + 1);
  unwritten_ += to_utf8(line_) + '\n';
  line_.clear();
  column_ = 0;
  if (unwritten_.size() >= batch_size) write();
}

void Printer::copy(const TextGrid &screen, std::size_t row_count) {
  if (!line_.empty()) new_line();
  const std::vector<std::string> rows = text_rows(screen);
  for (const std::string &row : std::span{rows}.first(row_count)) {
    line_ = from_utf8(row);
    new_line();
  }
}

void Printer::finish() {
  if (!line_.empty()) new_line();
  write();
}

void Printer::write() {
  if (unwritten_.empty()) return;
  const Bytes content(unwritten_.begin(), unwritten_.end());
  unwritten_.clear();
  try {
    disk_.append(file_name, content);
    failed_ = false;
    if (!std::exchange(announced_, true)) notices_.push_back("The printer's paper is " + disk_.path_of(file_name));
  } catch (const DiskError &error) {
    if (!std::exchange(failed_, true)) notices_.push_back(std::string{"Printing was lost: "} + error.what());
  }
}

} // namespace typein::basic
