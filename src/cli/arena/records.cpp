#include "cli/arena/records.hpp"

#include <sstream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/input_file.hpp"
#include "cli/json_text.hpp"
#include "storage/files.hpp"

namespace typein::cli {

namespace fs = std::filesystem;

namespace {

using Json = nlohmann::json;

constexpr int version = 1;
constexpr std::string_view shard_format = "typein arena shard";
constexpr std::string_view checkpoint_format = "typein arena checkpoint";

// The library would convert any number to any type.
template <typename Number> Number whole(const Json &json, Number least, Number most) {
  if (!json.is_number_unsigned() || std::cmp_less(json.get<std::uint64_t>(), least) ||
      std::cmp_greater(json.get<std::uint64_t>(), most))
    throw BadFile(fmt::format("a number from {} to {} is missing", least, most));
  return json.get<Number>();
}

const Json &list(const Json &json, std::size_t least, std::size_t most) {
  if (!json.is_array() || json.size() < least || json.size() > most) throw BadFile("a list has the wrong length");
  return json;
}

const Json &list(const Json &json, std::size_t size) { return list(json, size, size); }

// As text, because many readers of JSON round numbers above 2^53.
Json seed_as_json(std::uint64_t seed) { return std::to_string(seed); }
std::uint64_t seed_from(const Json &json) {
  return whole<std::uint64_t>(Json::parse(json_text(storage::bytes_of(json.get<std::string>()))), 0, UINT64_MAX);
}

Json programs_as_json(std::span<const arena::Program> programs) {
  Json json = Json::array();
  for (const arena::Program &program : programs) json.push_back(program.codes);
  return json;
}

arena::Program program_from(const Json &json) {
  arena::Program program;
  std::ranges::transform(list(json, program.codes.size()), program.codes.begin(),
                         [](const Json &code) { return whole<arena::Code>(code, 0, arena::max_code); });
  return program;
}

// Calls `take` with each of the file's records, of which there is at least one.
void read_records(const fs::path &name, ByteView content, std::string_view format,
                  const std::function<void(const Json &)> &take) {
  const auto refusal = [&](std::string_view cause) {
    return storage::FileError(name, fmt::format("not a whole {} ({})", format, cause));
  };
  try {
    std::istringstream stream(json_text(content));
    do {
      Json json;
      stream >> json;
      if (!json.contains("format") || json["format"] != format) throw BadFile("it is some other JSON");
      if (whole(json.at("version"), 1, INT32_MAX) > version)
        throw storage::FileError(name, "written by a later version of Typein");
      take(json);
    } while (!(stream >> std::ws).eof());
  } catch (const Json::parse_error &) {
    throw refusal("it is cut short, or is not JSON");
  } catch (const Json::exception &) {
    throw refusal("a field is missing, or of the wrong kind");
  } catch (const BadFile &fault) {
    throw refusal(fault.what());
  }
}

ShardRecord shard_from(const Json &json) {
  ShardRecord record;
  auto &[tournament, shard, pairings] = record;
  shard.count = whole<std::size_t>(json.at("shards"), 1, max_shards);
  shard.number = whole<std::size_t>(json.at("shard"), 1, shard.count);
  tournament.seeds = {seed_from(json.at("seed")), whole<std::int64_t>(json.at("fights"), 1, arena::max_fights)};
  for (const Json &robot : list(json.at("robots"), 2, arena::max_competitors))
    tournament.competitors.push_back({robot.at("name").get<std::string>(), program_from(robot.at("codes"))});
  pairings = arena::pairings_of(tournament, shard);
  for (auto pairing = pairings.begin(); const Json &wins : list(json.at("wins"), pairings.size())) {
    pairing->first_wins = whole<std::int64_t>(list(wins, 2).front(), 0, tournament.seeds.count);
    pairing->second_wins = whole<std::int64_t>(wins.back(), 0, tournament.seeds.count - pairing->first_wins);
    ++pairing;
  }
  return record;
}

Checkpoint checkpoint_from(const Json &json) {
  Checkpoint checkpoint;
  auto &[breeding, population] = checkpoint;
  for (const Json &codes : list(json.at("opponents"), 1, arena::max_competitors))
    breeding.opponents.push_back(program_from(codes));
  if (!json.at("ancestor").is_null()) breeding.ancestor = program_from(json.at("ancestor"));
  breeding.team_size = whole(json.at("team_size"), 1, arena::max_robots / 2);
  breeding.fights = whole<std::int64_t>(json.at("fights"), 1, arena::max_fights);
  breeding.seed = seed_from(json.at("seed"));
  population.generation = whole<std::int64_t>(json.at("generation"), 0, max_generations);
  population.champion = program_from(json.at("champion"));
  for (std::size_t tribe = 0; const Json &members : list(json.at("tribes"), arena::tribe_count))
    std::ranges::transform(list(members, arena::tribe_size), population.tribes.at(tribe++).begin(), program_from);
  return checkpoint;
}

} // namespace

std::string as_json(const ShardRecord &record) {
  const auto &[tournament, shard, pairings] = record;
  Json json{{"format", shard_format},
            {"version", version},
            {"shard", shard.number},
            {"shards", shard.count},
            {"fights", tournament.seeds.count},
            {"seed", seed_as_json(tournament.seeds.first)}};
  for (const auto &[name, program] : tournament.competitors)
    json["robots"].push_back({{"name", name}, {"codes", program.codes}});
  Json &wins = json["wins"] = Json::array();
  for (const arena::Pairing &pairing : pairings) wins.push_back({pairing.first_wins, pairing.second_wins});
  return json.dump() + '\n';
}

void read_shards(const fs::path &file, const std::function<void(const ShardRecord &)> &take) {
  const InputFile input = read_input(file);
  read_records(input.name, input.content, shard_format, [&take](const Json &json) { take(shard_from(json)); });
}

std::string as_json(const Checkpoint &checkpoint) {
  const auto &[breeding, population] = checkpoint;
  Json json{{"format", checkpoint_format},
            {"version", version},
            {"generation", population.generation},
            {"seed", seed_as_json(breeding.seed)},
            {"fights", breeding.fights},
            {"team_size", breeding.team_size},
            {"opponents", programs_as_json(breeding.opponents)},
            {"ancestor", breeding.ancestor ? Json(breeding.ancestor->codes) : Json()},
            {"champion", population.champion.codes}};
  for (const auto &tribe : population.tribes) json["tribes"].push_back(programs_as_json(tribe));
  return json.dump() + '\n';
}

Checkpoint read_checkpoint(const fs::path &file) {
  Checkpoint checkpoint;
  read_records(file, storage::read_file(file), checkpoint_format,
               [&checkpoint](const Json &json) { checkpoint = checkpoint_from(json); });
  return checkpoint;
}

} // namespace typein::cli
