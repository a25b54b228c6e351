#pragma once

#include <span>

#include "listing/commodore/key_names.hpp"
#include "listing/spelled.hpp"
#include "listing/text/rows.hpp"

namespace typein::listing::cbm {

// Square brackets are characters of the machine's, which some magazines also put around the names of keys.
enum class Brackets { Text, Keys, Unclear };

// What only the whole of a listing shows.
struct Habits {
  Capitals capitals = Capitals::Plain;
  Brackets brackets = Brackets::Text;
};

[[nodiscard]] Habits habits_of(std::span<const Row> rows);

// In PETSCII.
[[nodiscard]] std::variant<Spelled<Byte>, Fault> spell(Habits habits, std::u32string_view text);

} // namespace typein::listing::cbm
