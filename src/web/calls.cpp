#include "web/calls.hpp"

#include <fmt/format.h>

#include "core/unicode.hpp"
#include "core/verdicts.hpp"
#include "web/canvas.hpp"
#include "web/host.hpp"
#include "web/listing_calls.hpp"

namespace typein::hosts {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PadState, x, y, up, down, left, right, fire)
} // namespace typein::hosts

namespace typein::web {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BrowserKey, key, code, shift, control, alt, meta)

namespace {

// In the order of their enumerations.
constexpr auto action_names = std::to_array<std::string_view>({"press", "repeat", "release"});
constexpr auto command_names = std::to_array<std::string_view>(
    {"help", "pause", "faster", "mute", "restart", "screenshot", "copy", "enlarge", "normal", "leave"});
static_assert(command_names.size() == hosts::command_keys.size());

template <typename Enum> Enum named(std::span<const std::string_view> names, const Json &name) {
  return static_cast<Enum>(std::ranges::find(names, name.get<std::string>()) - names.begin());
}

hosts::KeyAction action_in(const Json &request) { return named<hosts::KeyAction>(action_names, request.at("action")); }
Size room_in(const Json &request) { return {request.at("width"), request.at("height")}; }
// The script reads what is large straight from memory.
std::uintptr_t address_of(const auto &range) { return reinterpret_cast<std::uintptr_t>(range.data()); }

Json json_of(const Canvas &canvas) {
  return {{"address", address_of(canvas.pixels())},
          {"width", canvas.size().width},
          {"height", canvas.size().height},
          {"zoom", canvas.zoom()}};
}

std::string file_name_in(const Json &request) {
  const auto name = request.at("id").get<Bytes>();
  return {name.begin(), name.end()};
}

class ScriptStore final : public Store {
public:
  explicit ScriptStore(Script script) : script_(std::move(script)) {}

  Entries entries(const std::string &prefix) override { return ask({{"call", "entries"}, {"prefix", prefix}}); }
  bool set(const std::string &key, const std::string &value) override {
    return ask({{"call", "set"}, {"key", key}, {"value", value}});
  }
  void remove(const std::string &key) override { static_cast<void>(ask({{"call", "remove"}, {"key", key}})); }

private:
  [[nodiscard]] Json ask(const Json &request) const { return Json::parse(script_(dumped(request))); }

  Script script_;
};

class Page {
public:
  explicit Page(Script script) : store_(std::move(script)) {}

  Json answer(const Json &request) {
    const std::string call = request.at("call");
    if (call == "open") return open_listing(request);
    if (call == "examine") return examine_listing(request);
    if (call == "mend") return mend_listing(request);
    if (call == "convert") return convert_listing(request);
    if (call == "start") return start(request);
    if (!host_) throw std::logic_error("no machine has been started");
    if (call == "frame") return run_frame(request);
    if (call == "key") return take_key(request);
    if (call == "text") return fmt::to_string(fmt::join(text_rows(machine().text()), "\n"));
    if (call == "screenshot") return screenshot();
    if (call == "files") return files();
    if (call == "read") return host_->disk().read(file_name_in(request)).value_or(Bytes());
    act(call, request);
    return nullptr;
  }

private:
  [[nodiscard]] Machine &machine() { return host_->session().machine(); }

  void act(std::string_view call, const Json &request) {
    hosts::Player &player = host_->player();
    if (call == "obey") return player.obey(named<hosts::Command>(command_names, request.at("command")));
    if (call == "release") return player.release_keys();
    if (call == "paste") return player.paste(from_utf8(request.value("text", "")));
    if (call == "tell") return player.tell(request.value("text", ""));
    if (call == "point") return host_->point(request.at("x"), request.at("y"), room_in(request));
    if (call == "click")
      return host_->click(request.at("second") ? Key::SecondPaddle : Key::Paddle, action_in(request));
    if (call == "remove") return host_->disk().remove(file_name_in(request));
    if (call == "close") return host_->session().close();
    throw std::logic_error(fmt::format("there is no call {}", call));
  }

  // If the new one is refused, the old one carries on.
  Json start(const Json &request) {
    auto host = std::make_unique<Host>(exhibit_from(request.at("exhibit")), store_, request.at("entropy"));
    if (host_) host_->session().close();
    host_ = std::move(host);
    const MachineInfo &info = machine().info();
    Json keys = Json::array();
    for (const KeyHelp &key : info.keys) keys.push_back(Json::array({key.host_keys, key.meaning}));
    return {{"name", info.name}, {"title", info.title}, {"keys", keys}, {"reminder", info.reminder}};
  }

  Json run_frame(const Json &request) {
    hosts::Player &player = host_->player();
    host_->read(request.at("pads").get<std::vector<hosts::PadState>>());
    static_cast<void>(player.run_frame());
    sound_ = player.take_sound();
    const bool has_changed = canvas_.fill(machine().picture(), machine().text(), room_in(request), request.at("fine"));
    return {{"picture", has_changed ? json_of(canvas_) : Json()},
            {"sound", {{"address", address_of(sound_)}, {"length", sound_.size()}, {"rate", sample_rate}}},
            {"notices", player.notices()},
            {"status", name_of(machine().outcome().status)},
            {"message", machine().outcome().message},
            {"speed", player.speed() ? Json(*player.speed()) : Json()},
            {"paused", player.is_paused()},
            {"muted", player.is_muted()},
            {"done", player.is_done()}};
  }

  // A command's name for the script to obey, or else whether the machine took the key.
  Json take_key(const Json &request) {
    const auto key = request.get<BrowserKey>();
    const hosts::KeyAction action = action_in(request);
    if (const auto command = key.command(); command && action != hosts::KeyAction::Release)
      return command_names.at(static_cast<std::size_t>(*command));
    return host_->take(key, action);
  }

  Json screenshot() {
    screenshot_.copy(machine().picture());
    return json_of(screenshot_);
  }

  Json files() {
    Json list = Json::array();
    for (const std::string &name : host_->disk().names())
      list.push_back(
          {{"id", Bytes(name.begin(), name.end())}, {"name", name}, {"size", host_->disk().size_of(name).value_or(0)}});
    return list;
  }

  ScriptStore store_;
  std::unique_ptr<Host> host_;
  Canvas canvas_;
  Canvas screenshot_;
  std::vector<std::int16_t> sound_;
};

} // namespace

std::string answer(const std::string &request, const Script &script) {
  static Page page(script);
  try {
    return dumped({{"reply", page.answer(Json::parse(request))}});
  } catch (const std::exception &fault) {
    return dumped({{"fault", fault.what()}});
  }
}

} // namespace typein::web
