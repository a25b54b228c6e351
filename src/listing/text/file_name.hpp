#pragma once

#include <string>
#include <string_view>

#include "core/unicode.hpp"

namespace typein::listing {

// The parts of a path, for a layer that has no file system.

[[nodiscard]] inline std::string_view base_name(std::string_view path) {
  return path.substr(path.find_last_of('/') + 1);
}

[[nodiscard]] inline std::string_view stem_of(std::string_view path) {
  return base_name(path).substr(0, base_name(path).rfind('.'));
}

// In small letters, with its dot; empty if there is none.
[[nodiscard]] inline std::string extension_of(std::string_view path) {
  return lower_case(std::string(base_name(path).substr(stem_of(path).size())));
}

} // namespace typein::listing
