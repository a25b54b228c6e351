#include "cli/game_options.hpp"

#include <fmt/core.h>

#include "cli/messages.hpp"
#include "cli/options.hpp"
#include "core/unicode.hpp"
#include "games/sightlines/level_file.hpp"
#include "games/sightlines/solver.hpp"
#include "storage/text.hpp"

namespace typein::cli {

namespace alpha = games::alpha;
namespace minotaur = games::minotaur;
namespace sightlines = games::sightlines;

namespace {

void add_demo_option(Command &command, bool &is_demo) { command.add_flag("--demo", "Let the computer play", is_demo); }

char32_t parse_beam(const std::string &text) {
  const std::u32string characters = from_utf8(text);
  if (characters.size() != 1 || !sightlines::can_be_beam(characters.front()))
    throw UsageError(
        fmt::format("--beam takes one visible character of the Spectrum's, such as - or ▘, not '{}'", text));
  return characters.front();
}

sightlines::Level read_level_file(const std::filesystem::path &path, bool needs_solution) {
  sightlines::LevelFile file = sightlines::read_level(storage::read_text(path));
  print_diagnostics(path.native(), file.diagnostics);
  if (!file.level) throw UsageError(path.string() + " is not a level that can be played");
  if (const Diagnostic verdict = sightlines::judge(*file.level); verdict.severity != Severity::Note) {
    print_diagnostics(path.native(), {&verdict, 1});
    if (needs_solution) throw UsageError("the computer cannot play " + path.string());
  }
  return *std::move(file.level);
}

} // namespace

Chooser<alpha::Settings> add_alpha_options(Command &command) {
  const auto settings = std::make_shared<alpha::Settings>();
  command.add_flag("--practice", "Meet more of your weakest keys", settings->is_practice);
  add_demo_option(command, settings->is_demo);
  return [settings] { return Choice<alpha::Settings>{*settings}; };
}

Chooser<minotaur::Settings> add_minotaur_options(Command &command) {
  const auto settings = std::make_shared<minotaur::Settings>();
  const auto density = std::make_shared<std::optional<double>>();
  minotaur::Variant &variant = settings->variant;
  command.add_option("--density", "0..1", fmt::format("The share of walls (default {})", variant.density),
                     [density](const std::string &text) { *density = parse_real("--density", text, 0, 1); });
  command.add_flag("--campaign", "Ten mazes of rising difficulty, with three lives", settings->is_campaign);
  command.add_flag("--retrace", "You may cross your own trail", variant.may_retrace);
  command.add_flag("--diagonal", "You move only diagonally, with T, Y, G and H", variant.is_diagonal);
  command.add_flag("--raw", "Mazes are not checked, and may have no way out", variant.is_raw);
  add_demo_option(command, settings->is_demo);
  return [settings, density] {
    if (*density && settings->is_campaign) throw UsageError("the campaign sets its own density; drop --density");
    settings->variant.density = density->value_or(settings->variant.density);
    return Choice<minotaur::Settings>{*settings};
  };
}

Chooser<sightlines::Settings> add_sightlines_options(Command &command) {
  const auto settings = std::make_shared<sightlines::Settings>();
  const auto level = std::make_shared<std::optional<std::string>>();
  command
      .add_option("--level", "N|FILE", "Start at a built-in level, or play one of your own",
                  [level](const std::string &text) { *level = text; })
      .offer_paths();
  command.add_option("--beam", "CHARACTER", "What the guards' sightlines are drawn with (default .)",
                     [settings](const std::string &text) { settings->beam = parse_beam(text); });
  add_demo_option(command, settings->is_demo);
  return
      [settings, level] { return *level ? choose_level(*settings, **level) : Choice<sightlines::Settings>{*settings}; };
}

Choice<sightlines::Settings> choose_level(sightlines::Settings settings, const std::string &level) {
  if (level.find_first_not_of("0123456789") != std::string::npos) {
    settings.levels = {read_level_file(level, settings.is_demo)};
    return {settings, {level}};
  }
  const std::int64_t number = parse_whole("--level", level, 1, std::ssize(sightlines::built_in_level_texts()));
  settings.first_level = static_cast<std::size_t>(number - 1);
  return {settings};
}

} // namespace typein::cli
