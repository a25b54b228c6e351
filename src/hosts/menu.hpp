#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/machine.hpp"

namespace typein::hosts {

struct MenuItem {
  std::string title;
  std::string machine;
  std::string description; // Two lines of 36 characters are shown.
};

// A screen from which to pick one of the items, of which there must be at least one. When the user does, it calls
// `choose` with the item's index and ends; BREAK ends it with no choice. Play it with PlayOptions::leave_at_end.
[[nodiscard]] std::unique_ptr<Machine> make_menu(std::vector<MenuItem> items, std::function<void(std::size_t)> choose);

} // namespace typein::hosts
