#include "arena/evolution/evolution.hpp"

#include <algorithm>

#include "arena/evolution/mutation.hpp"
#include "core/bytes.hpp"
#include "core/contains.hpp"

namespace typein::arena {
namespace {

constexpr std::size_t brood_size = 48;
constexpr std::int64_t generations_between_fresh_starts = 20;
// To a win's 1. Against a strong opponent no early robot wins, but some come nearer than others.
constexpr double worth_of_damage = 0.25;
constexpr double cost_of_a_step = 0.0005; // In win rate. Without it, graphs grow until they fill the grid.
constexpr double tidying_loss = 0.003;    // The most win rate that is given up for a shorter program.

// Most children are hopeless, and a few fights show it. The rest go on to longer heats.
struct Heat {
  std::int64_t share_of_fights; // One in this many.
  std::size_t survivors;
};
constexpr std::array heats{Heat{16, 20}, Heat{4, 10}, Heat{1, tribe_size}};

// As multiples of Breeding::fights.
constexpr std::int64_t trial_length = 10;
constexpr std::int64_t tidying_length = 50;

// A job for one thread.
constexpr std::int64_t most_fights_in_a_job = 250;

// Each generation has chance of its own, so none need be kept in a checkpoint. Seeds for fights are drawn from all
// 2^64, and so are not the small ones with which people check the result.
Random chance_for(const Breeding &breeding, std::int64_t generation) {
  return Random(Random(breeding.seed).next() + static_cast<std::uint64_t>(generation));
}

// Team 1's, over some fights.
struct Haul {
  std::int64_t wins = 0;
  std::int64_t damage = 0;
};

Haul haul_of(const Lineup &lineup, Seeds seeds) {
  Haul haul;
  for (std::int64_t index = 0; index < seeds.count; ++index) {
    Fight fight(lineup, seeds.first + static_cast<std::uint64_t>(index));
    if (fight.finish().winner == 1) ++haul.wins;
    for (int robot = 0; robot < lineup.size(); ++robot)
      if (lineup.team(robot) != 1) haul.damage += full_armor - fight.robot(robot).armor;
  }
  return haul;
}

void start_afresh(std::span<Program> tribe, Mutator &mutator) {
  for (Program &program : tribe) program = mutator.from_nothing();
}

const auto &any_of(const auto &range, Random &random) {
  return range[static_cast<std::size_t>(random.below(size_of(range)))];
}

} // namespace

Population first_population(const Breeding &breeding) {
  Mutator mutator(chance_for(breeding, 0).next(), breeding.team_size > 1);
  Population population;
  for (auto &tribe : population.tribes) {
    start_afresh(tribe, mutator);
    if (breeding.ancestor) tribe.fill(*breeding.ancestor);
  }
  population.champion = population.tribes.front().front();
  return population;
}

Evolution::Candidate::Candidate(const Program &candidate) : program(candidate), steps(graph_of(candidate).size()) {}

double Evolution::Candidate::merit() const {
  return wins.value() + worth_of_damage * Rate{damage, wins.fights * full_armor}.value();
}

double Evolution::Candidate::fitness() const { return merit() - cost_of_a_step * static_cast<double>(steps); }

Evolution::Evolution(Breeding breeding, const Population &population, ForEach for_each)
    : breeding_(std::move(breeding)), population_(population), for_each_(std::move(for_each)),
      champion_(judged(population.champion, trial_seeds())) {}

Seeds Evolution::trial_seeds() const { return {chance_for(breeding_, -1).next(), trial_length * breeding_.fights}; }

// Adds to each one's record. The fights are shared among the opponents, with at least one for each.
void Evolution::judge(std::span<Candidate *const> candidates, Seeds seeds) const {
  const std::int64_t opponents = std::ssize(breeding_.opponents);
  const std::int64_t parts = opponents * (seeds.count / opponents / most_fights_in_a_job + 1);
  seeds.count = std::max(seeds.count / parts, std::int64_t{1}) * parts;
  std::vector<Haul> hauls(candidates.size() * static_cast<std::size_t>(parts));
  for_each_(hauls.size(), [&](std::size_t job) {
    const std::size_t part = job / candidates.size();
    const Lineup lineup = duel_of(candidates[job % candidates.size()]->program,
                                  breeding_.opponents[part % breeding_.opponents.size()], breeding_.team_size);
    hauls[job] = haul_of(lineup, seeds.part(static_cast<std::int64_t>(part), parts));
  });
  for (std::size_t job = 0; job < hauls.size(); ++job) {
    Candidate &candidate = *candidates[job % candidates.size()];
    candidate.wins.count += hauls[job].wins;
    candidate.damage += hauls[job].damage / breeding_.team_size;
  }
  for (Candidate *candidate : candidates) candidate->wins.fights += seeds.count;
}

Evolution::Candidate Evolution::judged(const Program &program, Seeds seeds) const {
  Candidate candidate(program);
  judge(std::array{&candidate}, seeds);
  return candidate;
}

// Leaves the best few of each field, in order.
void Evolution::race(std::span<Field> fields, Random &random) const {
  for (const auto [share_of_fights, survivors] : heats) {
    std::vector<Candidate *> runners;
    for (Field &field : fields)
      for (Candidate &candidate : field) runners.push_back(&candidate);
    judge(runners, {random.next(), breeding_.fights / share_of_fights});
    for (Field &field : fields) {
      std::ranges::stable_sort(field, std::greater{}, &Candidate::fitness);
      while (field.size() > survivors) field.pop_back();
    }
  }
}

void Evolution::advance() {
  Random random = chance_for(breeding_, ++population_.generation);
  Mutator mutator(random.next(), breeding_.team_size > 1);
  auto &tribes = population_.tribes;

  std::array<Field, tribe_count> fields;
  for (std::size_t tribe = 0; tribe < tribe_count; ++tribe) {
    const auto enter = [&field = fields[tribe]](const Program &program) {
      if (!contains(field, program, &Candidate::program)) field.emplace_back(program);
    };
    std::ranges::for_each(tribes[tribe], enter);
    for (std::size_t child = 0; child < brood_size; ++child) {
      const Program &parent = any_of(tribes[tribe], random);
      enter(mutator.child_of(parent, any_of(tribes[tribe], random)));
    }
  }
  race(fields, random);
  for (std::size_t tribe = 0; tribe < tribe_count; ++tribe)
    std::ranges::transform(fields[tribe], tribes[tribe].begin(), &Candidate::program);

  const auto [worst, best] =
      std::ranges::minmax_element(fields, {}, [](const Field &field) { return field.front().fitness(); });
  if (const Candidate &leader = best->front(); leader.fitness() > champion_.fitness())
    champion_ = std::ranges::max(champion_, judged(leader.program, trial_seeds()), {}, &Candidate::fitness);
  population_.champion = champion_.program;
  if (population_.generation % generations_between_fresh_starts == 0)
    start_afresh(tribes[static_cast<std::size_t>(worst - fields.begin())], mutator);
}

Program Evolution::tidy_champion() const {
  Random random = chance_for(breeding_, -2);
  const Seeds seeds{random.next(), tidying_length * breeding_.fights};
  Candidate tidiest = judged(champion_.program, seeds);
  const double least_merit = tidiest.merit() - tidying_loss;
  for (;;) {
    const Graph graph = graph_of(tidiest.program);
    Field shorter;
    for (std::size_t step = 0; step < graph.size(); ++step)
      for (const std::size_t successor : {graph[step].yes, graph[step].no})
        if (const auto program = lay_out(bypassed(graph, step, successor));
            program && graph_of(*program).size() < graph.size() && !contains(shorter, *program, &Candidate::program))
          shorter.emplace_back(*program);
    if (shorter.empty()) break;
    race({&shorter, 1}, random);
    const Candidate best = judged(shorter.front().program, seeds);
    if (best.merit() < least_merit) break;
    tidiest = best;
  }
  return tidiest.program;
}

} // namespace typein::arena
