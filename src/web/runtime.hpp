#pragma once

#include <string_view>

namespace typein::web {

// What the WebAssembly build leaves for `typein export`.
struct Runtime {
  std::string_view player; // Whole pages, but for slots such as {{slot:title}}.
  std::string_view playground;
  std::string_view module; // In gzip and base 64.
};

// All empty if Typein was built without it.
[[nodiscard]] Runtime built_in_runtime();

} // namespace typein::web
