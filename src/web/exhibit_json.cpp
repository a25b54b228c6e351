#include "web/exhibit_json.hpp"

#include "core/numerals.hpp"

namespace typein {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Size, width, height)

namespace games {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Point, column, row)

template <typename Value> void to_json(web::Json &json, const Grid<Value> &grid) {
  json = {{"size", grid.size()}, {"values", grid.values()}};
}

template <typename Value> void from_json(const web::Json &json, Grid<Value> &grid) {
  grid = {json.at("size").get<Size>(), {}};
  for (std::size_t index = 0; index < grid.values().size(); ++index)
    json.at("values").at(index).get_to(grid[grid.square_at(index)]);
}

namespace alpha {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Settings, is_demo, is_practice)
} // namespace alpha

namespace minotaur {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Variant, density, is_diagonal, may_retrace, is_raw)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Settings, is_demo, is_campaign, variant)
} // namespace minotaur

namespace sightlines {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pose, square, facing)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Guard, poses)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Level, name, tip, pace, ground, start, exit, gems, guards)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Settings, is_demo, levels, first_level, beam)
} // namespace sightlines

namespace maze {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tile, code, reversed, weight)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Look, ink, paper, shows_regions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NamedPattern, name, pattern)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StudioSettings, patterns, pattern, bias, look)
} // namespace maze

} // namespace games

namespace arena {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Program, codes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fighter, name, program, team)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Showing, fighters)
} // namespace arena

namespace web {
namespace {

template <std::size_t Index = 0> Attraction attraction_from(const Json &json) {
  Attraction attraction(std::in_place_index<Index>);
  if constexpr (Index + 1 < std::variant_size_v<Attraction>)
    if (!json.contains(kind_of(attraction))) return attraction_from<Index + 1>(json);
  json.at(kind_of(attraction)).get_to(std::get<Index>(attraction));
  return attraction;
}

} // namespace

Json json_of(const Exhibit &exhibit) {
  Json json{{"title", exhibit.title}, {"disk", exhibit.disk}, {"joystick", exhibit.joystick}};
  std::visit([&](const auto &each) { json[kind_of(exhibit.attraction)] = each; }, exhibit.attraction);
  for (const auto &[name, content] : exhibit.files)
    json["files"].push_back({{"name", Bytes(name.begin(), name.end())}, {"content", content}});
  for (const auto &[time, key, state] : exhibit.script) json["script"].push_back({time.count(), key, state});
  json["speed"] = exhibit.speed ? Json(*exhibit.speed) : Json();
  if (exhibit.time_limit) json["time_limit"] = exhibit.time_limit->count();
  if (exhibit.seed) json["seed"] = std::to_string(*exhibit.seed); // JavaScript would round a number.
  return json;
}

Exhibit exhibit_from(const Json &json) {
  Exhibit exhibit{.title = json.value("title", ""),
                  .attraction = attraction_from(json),
                  .disk = json.value("disk", ""),
                  .joystick = json.value("joystick", false)};
  for (const Json &event : json.value("script", Json()))
    exhibit.script.push_back({MachineTime(event.at(0).get<std::int64_t>()), event.at(1), event.at(2)});
  for (const Json &file : json.value("files", Json())) {
    const auto name = file.at("name").get<Bytes>();
    file.at("content").get_to(exhibit.files[{name.begin(), name.end()}]);
  }
  if (const auto speed = json.find("speed"); speed != json.end())
    exhibit.speed = speed->is_null() ? std::nullopt : std::optional(speed->get<double>());
  if (json.contains("time_limit")) exhibit.time_limit = MachineTime(json.at("time_limit").get<std::int64_t>());
  if (json.contains("seed")) exhibit.seed = number_in<std::uint64_t>(json.value("seed", ""));
  return exhibit;
}

} // namespace web
} // namespace typein
