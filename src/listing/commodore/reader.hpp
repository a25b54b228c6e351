#pragma once

#include "listing/reader.hpp"

namespace typein::listing {

[[nodiscard]] const Reader &c64_reader();

} // namespace typein::listing
