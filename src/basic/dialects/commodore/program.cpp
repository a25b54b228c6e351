#include "basic/dialects/commodore/program.hpp"

#include "basic/dialects/commodore/errors.hpp"
#include "basic/dialects/commodore/locations.hpp"

namespace typein::commodore {

int statement_length(ByteView text) {
  bool quoted = false;
  const auto ends = [&](Byte byte) {
    quoted = quoted != (byte == '"');
    return byte == 0 || (byte == ':' && !quoted);
  };
  return static_cast<int>(std::ranges::find_if(text, ends) - text.begin());
}

int Program::start() const { return ram_.word(at::program); }

std::optional<int> Program::after(int line) const {
  return ram_.word(line) > line ? std::optional{ram_.word(line)} : std::nullopt;
}

Program::Found Program::find(int number, int from) const {
  Found found{.address = from};
  for (; is_line(found.address) && number_at(found.address) < number && after(found.address); ++found.lines_passed)
    found.address = *after(found.address);
  found.exact = is_line(found.address) && number_at(found.address) == number;
  return found;
}

int Program::end_of_line(int address) const {
  const ByteView rest = ram_.view(address);
  return address + static_cast<int>(std::ranges::find(rest, 0) - rest.begin());
}

void Program::store(int number, ByteView text) {
  Bytes line;
  if (!text.empty()) {
    line = {1, 1, low_byte(number), high_byte(number)};
    append(line, text);
    line.push_back(0);
  }
  const Found found = find(number, start());
  const int old_size = found.exact ? end_of_line(found.address + header_size) + 1 - found.address : 0;
  const int end = ram_.word(at::variables);
  const int new_end = end + size_of(line) - old_size;
  if (new_end >= ram_.word(at::top)) fail(Error::OutOfMemory);
  ram_.move(found.address + old_size, found.address + size_of(line), end - found.address - old_size);
  ram_.write(found.address, line);
  ram_.set_word(at::variables, new_end);
  relink(found.address);
}

void Program::erase() {
  ram_.set_word(start(), 0);
  ram_.set_word(at::variables, start() + 2);
}

void Program::relink(int from) {
  for (int line = from; line + header_size < ram_.size() && is_line(line);) {
    // The ROM does not look at a line's first byte, so some listings hide a zero there.
    const int next = end_of_line(line + header_size + 1) + 1;
    ram_.set_word(line, next);
    line = std::max(next, line + header_size);
  }
}

} // namespace typein::commodore
