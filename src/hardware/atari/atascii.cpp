#include "hardware/atari/atascii.hpp"

#include <string_view>

namespace typein::atari {
namespace {

constexpr std::u32string_view characters = U"♥├▕┘┤┐╱╲◢▗◣▝▘▔▂▖♣┌─┼●▄▎┬┴▌└␛↑↓←→"
                                           U" !\"#$%&'()*+,-./0123456789:;<=>?"
                                           U"@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
                                           U"♦abcdefghijklmnopqrstuvwxyz♠│↰◀▶";
static_assert(characters.size() == inverse_bit);

constexpr char32_t private_block = 0xE000;

} // namespace

char32_t character_of(Byte atascii) { return characters[atascii % inverse_bit]; }

std::optional<Byte> atascii_for(char32_t character) {
  if ((character >= U' ' && character <= U'~') || (character & ~0xFFU) == private_block) return low_byte(character);
  const std::size_t found = characters.find(character);
  return found == std::u32string_view::npos ? std::nullopt : std::optional{low_byte(found)};
}

} // namespace typein::atari
