#pragma once

#include <optional>
#include <string>

#include "core/bytes.hpp"

namespace typein::atari {

// A name as DOS 2 keeps it: eight capitals and three more, padded with spaces. In a pattern `?` stands for any one.
class FileName {
public:
  // Takes a name off the front of the text, up to the first character that cannot be in one. As in DOS 2, what is
  // too long is cut, and `*` fills the rest of its part with `?`.
  [[nodiscard]] static FileName take_from(ByteView &text);
  // Nothing unless the whole of a file's name is of DOS's form, in either case.
  [[nodiscard]] static std::optional<FileName> of_file(const std::string &file);

  [[nodiscard]] bool is_empty() const { return letters_.front() == ' '; }
  [[nodiscard]] bool has_wildcard() const { return letters_.find('?') != std::string::npos; }
  [[nodiscard]] bool matches(const FileName &name) const;
  // This pattern, with its wildcards taken from the name.
  [[nodiscard]] FileName applied_to(const FileName &name) const;

  [[nodiscard]] const std::string &padded() const { return letters_; }
  // Such as "game.bas".
  [[nodiscard]] std::string file() const;

  [[nodiscard]] bool operator==(const FileName &) const = default;

private:
  static constexpr std::size_t stem_size = 8;
  static constexpr std::size_t extension_size = 3;

  std::string letters_;
};

} // namespace typein::atari
