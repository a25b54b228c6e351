#pragma once

#include "listing/reader.hpp"

namespace typein::listing {

[[nodiscard]] const Reader &atari_reader();
[[nodiscard]] const Reader &turbo_reader();

} // namespace typein::listing
