#pragma once

#include "arena/view/watch.hpp"
#include "cli/choice.hpp"
#include "cli/options.hpp"
#include "cli/source.hpp"

// What `arena watch`, `arena edit` and `export arena` share.
namespace typein::cli {

[[nodiscard]] Source arena_source(std::string title, listing::Starter start);
[[nodiscard]] arena::Room room_for(const Options &options);
// With no robots, a demonstration.
[[nodiscard]] Choice<arena::Showing> choose_fight(std::vector<std::string> names, std::vector<int> teams);
// The robots and their teams.
[[nodiscard]] Chooser<arena::Showing> add_fight_options(Command &command);

} // namespace typein::cli
