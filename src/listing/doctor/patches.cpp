// Edits of a file's text, carried out on its bytes or shown as lines.

#include <algorithm>

#include "core/file_lines.hpp"
#include "core/unicode.hpp"
#include "hardware/atari/atascii.hpp"
#include "listing/doctor/doctor.hpp"

namespace typein::listing::doctor {
namespace {

// In order, and with none starting inside another.
void arrange(std::vector<Edit> &edits) {
  std::ranges::stable_sort(edits, {}, [](const Edit &edit) { return std::pair(edit.place, edit.length); });
  std::size_t reached = 0;
  for (Edit &edit : edits) {
    const std::size_t end = std::max(edit.place + edit.length, reached);
    edit.place = std::max(edit.place, static_cast<Place>(reached));
    edit.length = end - edit.place;
    reached = end;
  }
}

// Steps through the bytes of a file beside the text that was decoded from them. Nothing is decoded again: it needs
// only the width of each character, and to see where lines end.
class Encoding {
public:
  Encoding(ByteView content, std::u32string_view text) : content_(content), text_(text) {
    using namespace std::string_view_literals;
    const std::string bytes(content.begin(), content.end());
    for (const auto mark : {"\xFF\xFE\0\0"sv, "\0\0\xFE\xFF"sv, "\xFF\xFE"sv, "\xFE\xFF"sv}) {
      if (!bytes.starts_with(mark)) continue;
      unit_ = mark.size();
      low_byte_ = mark.front() == '\xFF' ? 0 : unit_ - 1;
      break;
    }
    is_utf8_ = unit_ == 1 && to_utf8(from_utf8(bytes)) == bytes;
    if ((unit_ > 1 || bytes.starts_with("\xEF\xBB\xBF")) && !text.starts_with(U'\uFEFF')) step();
  }

  // Places must be asked for in order.
  std::size_t offset_of(std::size_t place) {
    for (; place_ < std::min(place, text_.size()); ++place_) {
      // The Atari's readers leave out a carriage return or a comment before the end of a line.
      while (text_[place_] == U'\n' && offset_ < content_.size() && !ends_line()) step();
      step();
    }
    return offset_;
  }

  [[nodiscard]] Bytes encode(char32_t ascii) const {
    Bytes bytes(unit_);
    bytes[low_byte_] = low_byte(ascii);
    return bytes;
  }

private:
  [[nodiscard]] Byte byte_at(std::size_t offset) const { return offset < content_.size() ? content_[offset] : 0; }

  [[nodiscard]] bool ends_line() const {
    const Byte first = byte_at(offset_);
    return unit_ > 1 || first == '\n' || (first == '\r' && byte_at(offset_ + 1) != '\n') ||
           byte_at(is_utf8_ && first == 0xC2 ? offset_ + 1 : offset_) == atari::end_of_line;
  }

  void step() {
    const bool is_pair = unit_ == 2 && (byte_at(offset_ + 1 - low_byte_) & 0xFCU) == 0xD8;
    offset_ = std::min(offset_ + (is_pair ? 2 * unit_ : unit_), content_.size());
    while (is_utf8_ && (byte_at(offset_) & 0xC0U) == 0x80) ++offset_;
  }

  ByteView content_;
  std::u32string_view text_;
  std::size_t unit_ = 1;
  std::size_t low_byte_ = 0; // Within a unit.
  bool is_utf8_ = false;
  std::size_t place_ = 0;
  std::size_t offset_ = 0;
};

// As the first line ends.
Bytes line_end(Encoding encoding, ByteView content, std::u32string_view text) {
  FileLines line(text);
  const std::size_t first = encoding.offset_of(line.end());
  if (!line.advance()) return encoding.encode(U'\n');
  const ByteView bytes = content.subspan(first, encoding.offset_of(line.start()) - first);
  return {bytes.begin(), bytes.end()};
}

std::vector<std::u32string> lines_of(std::u32string_view text) {
  std::vector<std::u32string> lines;
  FileLines line(text);
  do lines.emplace_back(line.text());
  while (line.advance());
  return lines;
}

} // namespace

Bytes patched(ByteView content, const Report &report, std::vector<Edit> edits) {
  arrange(edits);
  Encoding encoding(content, report.text);
  const Bytes newline = line_end(encoding, content, report.text);
  Bytes result;
  std::size_t copied = 0;
  for (const Edit &edit : edits) {
    append(result, content.subspan(copied, encoding.offset_of(edit.place) - copied));
    for (const char32_t character : edit.text)
      append(result, character == U'\n' ? newline : encoding.encode(character));
    copied = encoding.offset_of(edit.place + edit.length);
  }
  append(result, content.subspan(copied));
  return result;
}

std::vector<Hunk> hunks(const Report &report, std::vector<Edit> edits) {
  arrange(edits);
  const std::u32string_view text = report.text;
  FileLines line(text);
  std::vector<Hunk> result;
  for (auto edit = edits.begin(); edit != edits.end();) {
    line.advance_to(edit->place);
    const std::size_t start = line.start();
    const int number = line.number();
    std::u32string after;
    std::size_t copied = start;
    for (; edit != edits.end() && edit->place <= line.end(); ++edit) {
      after.append(text.substr(copied, edit->place - copied)).append(edit->text);
      copied = edit->place + edit->length;
      line.advance_to(copied);
    }
    after.append(text.substr(copied, line.end() - copied));
    result.push_back({number, lines_of(text.substr(start, line.end() - start)), lines_of(after)});
  }
  return result;
}

} // namespace typein::listing::doctor
