#include "games/alpha/alpha.hpp"

#include <fmt/format.h>

#include "core/characters.hpp"
#include "games/alpha/atari_screen.hpp"
#include "games/alpha/typing.hpp"
#include "games/game.hpp"

namespace typein::games::alpha {
namespace {

using namespace std::chrono_literals;

constexpr std::array<KeyHelp, 3> keys{{
    {"A to Z, 0 to 9", "Call the front soldiers of that name"},
    {"Return, Space", "Start"},
    {"Esc", "Pause, restart or leave"},
}};
constexpr MachineInfo alpha_info{"alpha", "Alpha vs Numeric", keys};

constexpr const char *score_table = "alpha";
constexpr const char *weak_keys_table = "alpha-weak-keys";

constexpr int first_row = 2; // Below the score and the bar.
constexpr int truce_frames = 60;
constexpr int defeat_frames = 120;
constexpr int spark_frames = 6;
constexpr int warning_gap = 4;
constexpr int demo_key_frames = 12; // 250 keys a minute, which keeps ahead of the fastest battle.

constexpr Style gold = AtariScreen::gold;
constexpr Style green = AtariScreen::green;
constexpr Style blue = AtariScreen::blue;
constexpr Style red = AtariScreen::red;

constexpr Tone tick{2100, 8ms, Wave::Noise};
constexpr Tone scratch{900, 140ms, Wave::Noise, true};
constexpr std::array<Tone, 4> truce_bell{{{523, 110ms}, {659, 110ms}, {784, 110ms}, {1047, 700ms, Wave::Square, true}}};
constexpr std::array<Tone, 3> defeat_bell{{{196, 220ms}, {147, 220ms}, {98, 900ms, Wave::Square, true}}};

// It rises as the end comes near, in the steps that POKEY's divider gives.
Tone hit_tone(int hits_left) { return {31'669.0 / (hits_left + 30), 90ms, Wave::Square, true}; }

Style style_of(char name) { return army_of(name) == Army::Digits ? blue : red; }

class Alpha final : public Game {
public:
  Alpha(const Environment &environment, const Settings &settings)
      : Game(environment, settings.is_demo), is_practice_(settings.is_practice) {}

  [[nodiscard]] const MachineInfo &info() const override { return alpha_info; }
  // Each key comes at once, however fast they are typed.
  [[nodiscard]] Activity activity() const override { return is_demo() ? Game::activity() : Activity::Editing; }

private:
  [[nodiscard]] Screen &screen() override { return screen_; }
  [[nodiscard]] std::vector<Choice> choices() override {
    return {switch_between("MODE", "WAR", "PRACTICE", is_practice_)};
  }

  void new_game() override {
    recruiter_.favoured = is_practice_ ? weak_keys() : "";
    score_ = 0;
    typing_ = {};
    start(1);
  }

  void start(int number) {
    battle_ = start_battle(number, recruiter_);
    frames_since_battle_ = 0;
  }

  void play_key(Key key) override {
    if (const auto name = static_cast<char32_t>(key); is_alphanumeric(name))
      answer(static_cast<char>(capital_of(name)));
  }

  void answer(char name) {
    if (battle_.is_over()) return;
    removed_ = call(battle_, name, recruiter_);
    sparks_end_ = frames() + spark_frames;
    score_ += points_for(size_of(removed_));
    typing_.note_call(name, !removed_.empty());
    play(removed_.empty() ? scratch : hit_tone(battle_.hits_left));
  }

  void play_frame() override {
    if (battle_.is_over()) return wait_after_battle();
    typing_.note_time(battle_, pal_frame);
    if (let_time_pass(battle_, pal_frame, recruiter_)) play(tick);
    if (is_demo() && frames() % demo_key_frames == 0)
      if (const auto name = best_call(battle_)) answer(*name);
  }

  void wait_after_battle() {
    if (++frames_since_battle_ == 1) {
      play(battle_.is_lost() ? std::span<const Tone>(defeat_bell) : truce_bell);
      if (!is_demo()) keep_score();
    }
    if (battle_.is_lost() && frames_since_battle_ == defeat_frames) end_round();
    if (!battle_.is_lost() && frames_since_battle_ == truce_frames) start(battle_.number + 1);
  }

  void keep_score() override {
    if (!is_practice_) scores.submit(score_table, game_id(), score_);
    const std::string weakest = typing_.weakest_keys();
    if (battle_.is_over()) scores.remember(weak_keys_table, {weakest.begin(), weakest.end()});
  }

  [[nodiscard]] std::string weak_keys() const {
    std::string names;
    for (const int code : scores.recall(weak_keys_table))
      if (const auto name = static_cast<char>(code); army_of(name)) names += name;
    return names;
  }

  void draw_title() override {
    screen_.clear("TTssssssssssssssssssss");
    screen_.write({2, 0}, "ALPHA", red);
    screen_.write({8, 0}, "VS", gold);
    screen_.write({11, 0}, "NUMERIC", blue);
    const auto advance = static_cast<std::size_t>(frames() / 20 % 6);
    draw_row(1, {std::string("3141592").substr(5 - advance), std::string("XMAQZKT").substr(5 - advance)});
    screen_.write_centred(3, "TYPE THE FRONT RANK", green);
    screen_.write_centred(5, "BEFORE A ROW FILLS", green);
    write_choices({1, 7}, 18, 2);
    if (is_practice_)
      draw_weak_keys(12, "MORE OF THESE KEYS", weak_keys());
    else
      draw_scores(11);
    screen_.write_centred(19, "RETURN STARTS", gold);
    screen_.write_centred(21, "ESC PAUSES", blue);
  }

  void draw_scores(int row) {
    screen_.write_centred(row++, "HIGH SCORES", red);
    write_scores(score_table, {5, row + 1}, stage() == Stage::Over ? score_ : 0);
  }

  void draw_weak_keys(int row, std::string_view heading, const std::string &names) {
    screen_.write_centred(row, heading, green);
    if (names.empty()) screen_.write_centred(row + 2, "NONE KNOWN YET", blue);
    for (int column = row_length / 2 - size_of(names); const char name : names) {
      screen_.write({column, row + 2}, std::string(1, name), style_of(name));
      column += 2;
    }
  }

  void draw_play() override {
    if (stage() == Stage::Over) return draw_report();
    const bool shows_call = frames() < sparks_end_;
    screen_.clear("TTTTTTTTTTTT", shows_call && removed_.empty());
    screen_.write({0, 0}, fmt::format("{:06}", score_), gold);
    const char *const kind = is_practice_ ? "PRACTICE" : "BATTLE";
    screen_.write_right(0, fmt::format("{} {}", is_demo() ? "DEMO" : kind, battle_.number), gold);
    screen_.write({0, 1}, std::string(static_cast<std::size_t>(progress_of(battle_)), AtariScreen::bar), green);
    if (shows_call)
      for (const Point square : removed_) screen_.write(square + Point{0, first_row}, "*", gold);
    for (int row = first_row; const Row &soldiers : battle_.rows) {
      if (battle_.full_row != row - first_row || !is_flash_on()) draw_row(row, soldiers);
      ++row;
    }
    // The verdict keeps clear of the row that filled.
    const int verdict_row = battle_.full_row.value_or(row_count) < row_count / 2 ? 9 : 4;
    if (battle_.is_over()) screen_.write_centred(verdict_row, battle_.is_lost() ? " GAME OVER! " : " A TRUCE! ", gold);
  }

  void draw_row(int row, const Row &soldiers) {
    screen_.write({0, row}, soldiers.digits, blue);
    screen_.write_right(row, std::string(soldiers.letters.rbegin(), soldiers.letters.rend()), red);
    if (soldiers.gap() <= warning_gap && is_flash_on())
      screen_.write({size_of(soldiers.digits), row}, std::string(static_cast<std::size_t>(soldiers.gap()), '.'), gold);
  }

  void draw_report() {
    screen_.clear("TsssssssssTsssssssssss");
    screen_.write_centred(0, "GAME OVER!", red);
    int row = 0;
    const auto write_figure = [&](std::string_view label, const std::string &figure) {
      screen_.write({1, row += 2}, label, blue);
      screen_.write_right(row, figure + ' ', gold);
    };
    write_figure("SCORE", std::to_string(score_));
    write_figure("KEYS A MINUTE", std::to_string(typing_.keys_a_minute()));
    write_figure("ACCURACY", fmt::format("{}%", typing_.percent_accurate()));
    draw_weak_keys(8, "WEAKEST KEYS", typing_.weakest_keys());
    if (!is_practice_) draw_scores(12);
    screen_.write_centred(21, "RETURN PLAYS AGAIN", gold);
  }

  bool is_practice_;
  Recruiter recruiter_{random};
  Battle battle_;
  Typing typing_;
  int score_ = 0;
  int frames_since_battle_ = 0;
  std::vector<Point> removed_; // By the last call.
  std::int64_t sparks_end_ = 0;
  AtariScreen screen_;
};

} // namespace

std::unique_ptr<Machine> make_game(const Environment &environment, const Settings &settings) {
  return std::make_unique<Alpha>(environment, settings);
}

} // namespace typein::games::alpha
