#include <gtest/gtest.h>

#include "games/sightlines/level_file.hpp"
#include "web/browser_key.hpp"
#include "web/canvas.hpp"
#include "web/exhibit_json.hpp"
#include "web/page.hpp"

namespace typein::web {
namespace {

using namespace std::chrono_literals;

TEST(WebPage, TakesNoTextForMarkupOrForASlot) {
  const std::string text = "</script><!--&amp;{{slot:module}}\xFF";
  const Exhibit exhibit{text, Listing{text, "c64", {}}};
  const std::string as_text = "&lt;/script>&lt;!--&amp;amp;{{slot:module}}\uFFFD";
  EXPECT_EQ(player_page({"{{slot:title}}|{{slot:listing}}|{{slot:module}}", "", "M"}, exhibit, text),
            as_text + '|' + as_text + "|M");
  const std::string data = player_page({"{{slot:data}}", "", "M"}, exhibit, "");
  EXPECT_EQ(data.find('<'), std::string::npos);
  EXPECT_EQ(exhibit_from(Json::parse(data)).title, "</script><!--&amp;{{slot:module}}\uFFFD");
}

TEST(WebPage, GetsTheExhibitThatWasExported) {
  const Exhibit sent{.title = "Mine",
                     .attraction =
                         games::sightlines::Settings{
                             .levels = {*games::sightlines::read_level(U"sightlines 1\n@$X\n").level}, .beam = U'▘'},
                     .files = {{"caf\xE9", {0, 255}}},
                     .speed = std::nullopt,
                     .time_limit = 90s,
                     .seed = ~std::uint64_t{0},
                     .joystick = true,
                     .script = {{1ns, Key::JoyFire, KeyState::Down}}};
  const Exhibit got = exhibit_from(Json::parse(dumped(json_of(sent))));
  const auto members = [](const Exhibit &each) {
    const auto &settings = std::get<games::sightlines::Settings>(each.attraction);
    return std::tuple(each.title, settings.beam, settings.levels.at(0).ground.values(), settings.levels.at(0).gems,
                      each.files, each.speed, each.time_limit, each.seed, each.joystick, each.script);
  };
  EXPECT_EQ(members(got), members(sent));
}

TEST(BrowserKeys, AreWhatTheyType) {
  using hosts::Chord;
  EXPECT_EQ((BrowserKey{"A", "KeyQ", true}.chord()), (Chord{key_for(U'a'), true}));
  EXPECT_EQ((BrowserKey{"\"", "Digit2", true}.chord()), Chord{key_for(U'"')});
  EXPECT_EQ((BrowserKey{.key = "π", .code = "KeyP", .alt = true}.chord()), (Chord{key_for(U'p'), false, true}));
  EXPECT_EQ((BrowserKey{"F1", "F1", true}.chord()), Chord{Key::F1});
  EXPECT_EQ((BrowserKey{"F2", "F2"}.command()), hosts::Command::Pause);
}

TEST(BrowserKeys, LeaveTheBrowserItsOwn) {
  for (const BrowserKey &key : {BrowserKey{.key = "l", .code = "KeyL", .meta = true},
                                {.key = "+", .code = "Equal", .control = true},
                                {.key = "v", .code = "KeyV", .control = true},
                                {"F12", "F12"},
                                {"Dead", "Quote"}})
    EXPECT_FALSE(key.chord() || key.command()) << key.key;
}

TEST(WebCanvas, HasWholePixelsUnlessThatWastesAFineDisplay) {
  static constexpr std::array<Rgb, 1> palette{};
  const Picture picture{100, 100, Bytes(10'000), palette};
  const auto zoom_in = [&](Size room, bool is_fine) {
    Canvas canvas;
    EXPECT_TRUE(canvas.fill(picture, {}, room, is_fine));
    EXPECT_FALSE(canvas.fill(picture, {}, room, is_fine));
    return canvas.zoom();
  };
  EXPECT_EQ(zoom_in({900, 290}, false), 2);
  EXPECT_EQ(zoom_in({900, 220}, true), 2);
  EXPECT_DOUBLE_EQ(zoom_in({900, 290}, true), 2.9 / 3);
  EXPECT_EQ(zoom_in({0, 0}, false), 0.25);
}

} // namespace
} // namespace typein::web
