#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace typein::listing {

// An index into the whole text of a file.
using Place = std::uint32_t;

// Text that remembers where in the file each character came from, however it is tidied, cut and joined.
class Passage {
public:
  [[nodiscard]] std::u32string_view text() const { return text_; }
  [[nodiscard]] std::size_t size() const { return text_.size(); }
  // At or past the end, the place after the last character. The passage must not be empty.
  [[nodiscard]] Place place_of(std::size_t index) const { return index < size() ? places_[index] : places_.back() + 1; }

  // Adds text that stands for whatever the file has at one place.
  void append(std::u32string_view text, Place place) {
    text_ += text;
    places_.resize(text_.size(), place);
  }

  void append(const Passage &other, std::size_t from = 0) {
    text_ += other.text().substr(from);
    places_.insert(places_.end(), other.places_.begin() + static_cast<std::ptrdiff_t>(from), other.places_.end());
  }

  void append_spaces(std::size_t count) { append(std::u32string(count, U' '), place_of(size())); }

  void truncate(std::size_t length) {
    text_.resize(length);
    places_.resize(length);
  }

private:
  std::u32string text_;
  std::vector<Place> places_;
};

} // namespace typein::listing
