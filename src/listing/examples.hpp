#pragma once

#include <span>
#include <string_view>

namespace typein::listing {

// A listing of our own from examples/, built into the program.
struct Example {
  std::string_view name; // As on the command line; the file's name without its folder and extension.
  std::string_view title;
  std::string_view machine; // One of machine_names().
  std::string_view description;
  std::string_view text; // UTF-8.
};

// The first is the one to show when nobody is there to choose.
[[nodiscard]] std::span<const Example> examples();

} // namespace typein::listing
