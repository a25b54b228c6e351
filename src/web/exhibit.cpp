#include "web/exhibit.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/fingerprint.hpp"
#include "core/unicode.hpp"

namespace typein::web {
namespace {

listing::Starter starter_of(const Listing &listing) {
  const listing::Input input = input_of(listing);
  const listing::Program program = listing::read_program(input.name, input.content, input.machine, input.decode);
  if (!program.start) refuse(program.diagnostics);
  return program.start;
}

listing::Starter starter_of(const games::maze::StudioSettings &settings) {
  return [settings](const Environment &environment) { return make_studio(environment, settings); };
}

listing::Starter starter_of(const arena::Showing &showing) {
  return [showing](const Environment &environment) { return make_watch(showing, arena::fight_seed(environment)); };
}

listing::Starter starter_of(const auto &settings) {
  return [settings](const Environment &environment) { return make_game(environment, settings); };
}

} // namespace

std::string_view kind_of(const Attraction &attraction) {
  constexpr std::array<std::string_view, std::variant_size_v<Attraction>> kinds{"listing",    "alpha", "minotaur",
                                                                                "sightlines", "maze",  "arena"};
  return kinds.at(attraction.index());
}

std::string disk_of(const Exhibit &exhibit) {
  if (!exhibit.disk.empty()) return exhibit.disk;
  const auto *const listing = std::get_if<Listing>(&exhibit.attraction);
  if (!listing) return std::string(kind_of(exhibit.attraction));
  return fmt::format("{}-{:016x}", listing->machine, fingerprint(listing->content));
}

listing::Starter starter_for(const Attraction &attraction) {
  return std::visit([](const auto &each) { return starter_of(each); }, attraction);
}

void refuse(std::span<const Diagnostic> diagnostics) {
  throw BadFile(std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity)->message);
}

listing::Input input_of(const Listing &listing) {
  return {listing.name, listing.content,
          listing.machine.empty() ? std::nullopt : std::optional<std::string_view>(listing.machine),
          [](ByteView bytes) { return from_utf8(std::string(bytes.begin(), bytes.end())); }};
}

} // namespace typein::web
