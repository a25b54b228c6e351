#pragma once

#include <string_view>

#include "basic/dialects/atari/errors.hpp"

namespace typein::atari {

// What Turbo-BASIC XL prints after an error's number. Empty for none.
[[nodiscard]] std::string_view word_for(Error error);

} // namespace typein::atari
