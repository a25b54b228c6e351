#include "listing/sinclair/spelling.hpp"

#include <fmt/core.h>

#include "hardware/spectrum/charset.hpp"
#include "hardware/zx81/charset.hpp"
#include "listing/missing_characters.hpp"
#include "listing/text/rows.hpp"

namespace typein::listing {
namespace {

constexpr std::u32string_view halves = U" '.:";
constexpr std::u32string_view blocks = U" ▝▗▐▘▀▚▜▖▞▄▟▌▛▙█"; // By left half, then right.

} // namespace

std::variant<Spelled<sinclair::Typed>, Fault> spell(sinclair::Model model, std::u32string_view text) {
  const bool zx81 = model == sinclair::Model::Zx81;
  const auto take_escape = zx81 ? take_zx81_escape : take_spectrum_escape;
  const auto code_of = zx81 ? zx81::code_of : spectrum::code_of;

  Spelled<sinclair::Typed> line;
  MissingCharacters missing(text);
  line.typed.reserve(text.size());
  line.positions.reserve(text.size());
  for (Scanner scanner(text); !scanner.at_end();) {
    const std::size_t position = scanner.position();
    Scanner ahead = scanner;
    if (const Codes codes = take_escape(ahead); !codes.empty()) {
      scanner = ahead;
      for (const int code : codes) {
        if (code != low_byte(code))
          return Fault{position, fmt::format("a character's code goes up to 255, and this is {}", code)};
        line.typed.push_back({low_byte(code), true});
      }
      if (line.typed.size() > max_line_length)
        return Fault{position, "the line is longer than the machine's whole memory"};
    } else if (const auto code = code_of(scanner.take())) {
      line.typed.push_back({*code, false});
    } else if (auto refusal = missing.refusal_at(position)) {
      return std::move(*refusal);
    } else {
      line.typed.push_back({code_of(MissingCharacters::stand_in).value_or(0), false});
    }
    line.positions.resize(line.typed.size(), position);
  }
  line.caveat = missing.caveat();
  return line;
}

std::optional<int> take_braced_code(Scanner &scanner) {
  Scanner ahead = scanner;
  if (!ahead.take(U"{")) return std::nullopt;
  const auto code = ahead.take_number(ahead.take_in_any_case(U"0X") ? 16 : 10);
  if (!code || !ahead.take(U"}")) return std::nullopt;
  scanner = ahead;
  return code;
}

std::optional<char32_t> take_drawn_block(Scanner &scanner) {
  if (scanner.at_end()) return std::nullopt;
  Scanner ahead = scanner;
  const auto left = ahead.take_one_of(halves);
  const auto right = ahead.take_one_of(halves);
  if (!left || !right) return std::nullopt;
  scanner = ahead;
  return blocks[static_cast<std::size_t>(*left) * halves.size() + static_cast<std::size_t>(*right)];
}

std::string drawing_of(char32_t block) {
  const std::size_t index = blocks.find(block);
  return {static_cast<char>(halves.at(index / halves.size())), static_cast<char>(halves[index % halves.size()])};
}

} // namespace typein::listing
