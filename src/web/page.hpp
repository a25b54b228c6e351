#pragma once

#include <span>
#include <string>

#include "web/exhibit.hpp"
#include "web/runtime.hpp"

// The pages that `typein export` writes.
namespace typein::web {

// Quick to send, and to open on a phone.
inline constexpr std::size_t max_page_size = 1'500'000;

// `listing` is put on view, unless it is empty.
[[nodiscard]] std::string player_page(const Runtime &runtime, const Exhibit &exhibit, std::string_view listing);
// It offers the built-in examples, and these games.
[[nodiscard]] std::string playground_page(const Runtime &runtime, std::string_view title,
                                          std::span<const Exhibit> games);

} // namespace typein::web
