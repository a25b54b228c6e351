#include "cli/arena/standings.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/arena/batch.hpp"
#include "cli/table.hpp"
#include "core/text.hpp"

namespace typein::cli {
namespace {

using arena::Standing;
using arena::Tournament;
using Standings = std::span<const Standing>;
using ScoreFormat = std::string (*)(double score);

const std::string &name_of(const Tournament &tournament, const Standing &standing) {
  return tournament.competitors[standing.competitor].name;
}

Table ranking_of(const Tournament &tournament, Standings standings, ScoreFormat format) {
  Table table{{"rank", "robot", "score", "wins", "draws", "losses"}};
  for (const Standing &standing : standings) {
    const auto [wins, draws, losses] = standing.total;
    table.push_back({std::to_string(standing.rank), name_of(tournament, standing), format(standing.total.score()),
                     std::to_string(wins), std::to_string(draws), std::to_string(losses)});
  }
  return table;
}

// To each row after the first.
void add_cross_table(Table &table, Standings standings, ScoreFormat format) {
  for (std::size_t row = 1; const Standing &standing : standings) {
    for (const Standing &opponent : standings)
      table[row].push_back(&opponent == &standing ? "" : format(standing.against[opponent.competitor].score()));
    ++row;
  }
}

} // namespace

std::string standings_as_text(const Tournament &tournament, Standings standings) {
  Table cross{{"", "score against"}};
  for (const Standing &standing : standings) {
    const std::string number = std::to_string(cross.size());
    cross.front().push_back(number);
    cross.push_back({number, name_of(tournament, standing)});
  }
  add_cross_table(cross, standings, [](double score) { return fmt::format("{:.0f}", 100 * score); });
  return fmt::format("{}\n{}\nEach pair had {}. A draw scores half a win.\n",
                     as_text(ranking_of(tournament, standings, as_percent), {1}), as_text(cross, {1}),
                     describe(tournament.seeds));
}

std::string standings_as_json(const Tournament &tournament, Standings standings) {
  using Json = nlohmann::ordered_json;
  Json ranking;
  Json cross;
  for (const Standing &standing : standings) {
    ranking.push_back({{"rank", standing.rank},
                       {"robot", name_of(tournament, standing)},
                       {"score", standing.total.score()},
                       {"wins", standing.total.wins},
                       {"draws", standing.total.draws},
                       {"losses", standing.total.losses}});
    Json &row = cross.emplace_back();
    for (const Standing &opponent : standings)
      row.push_back(&opponent == &standing ? Json() : Json(standing.against[opponent.competitor].wins));
  }
  const Json json{{"fights", tournament.seeds.count},
                  {"seed", tournament.seeds.first},
                  {"ranking", std::move(ranking)},
                  {"wins", std::move(cross)}};
  return json.dump() + '\n';
}

std::string standings_as_csv(const Tournament &tournament, Standings standings) {
  const ScoreFormat as_share = [](double score) { return fmt::format("{:.6f}", score); };
  Table table = ranking_of(tournament, standings, as_share);
  for (const Standing &standing : standings) table.front().push_back(name_of(tournament, standing));
  add_cross_table(table, standings, as_share);
  return as_csv(table);
}

} // namespace typein::cli
