#pragma once

#include <map>
#include <variant>

#include "arena/view/watch.hpp"
#include "games/alpha/alpha.hpp"
#include "games/maze/studio.hpp"
#include "games/minotaur/minotaur.hpp"
#include "games/sightlines/sightlines.hpp"
#include "hosts/input_script.hpp"
#include "listing/program.hpp"

namespace typein::web {

// A listing or a program file. Ordinary text is in UTF-8.
struct Listing {
  std::string name; // Its file's, without the folder.
  std::string machine;
  Bytes content;
};

using Attraction = std::variant<Listing, games::alpha::Settings, games::minotaur::Settings, games::sightlines::Settings,
                                games::maze::StudioSettings, arena::Showing>;

using Files = std::map<std::string, Bytes>;

// What a page plays, and how.
struct Exhibit {
  std::string title;
  Attraction attraction;
  std::string disk{};                // Whose saves it shares. If empty: those of the same game, or the same listing.
  Files files{};                     // On its disk from the start.
  std::optional<double> speed = 1.0; // None for as fast as it will go.
  std::optional<MachineTime> time_limit{};
  std::optional<std::uint64_t> seed{};
  bool joystick = false;
  hosts::InputScript script{};
};

// "listing", or its name on the command line.
[[nodiscard]] std::string_view kind_of(const Attraction &attraction);
[[nodiscard]] std::string disk_of(const Exhibit &exhibit);
// Throws BadFile, with its first error, for a listing that cannot start.
[[nodiscard]] listing::Starter starter_for(const Attraction &attraction);

// Throws the first error among them, of which there must be one, as a BadFile.
[[noreturn]] void refuse(std::span<const Diagnostic> diagnostics);
// Valid while the listing is. With no machine, that is left to be recognised.
[[nodiscard]] listing::Input input_of(const Listing &listing);

} // namespace typein::web
