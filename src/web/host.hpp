#pragma once

#include "hosts/play/controllers.hpp"
#include "hosts/play/player.hpp"
#include "web/browser_disk.hpp"
#include "web/browser_key.hpp"

namespace typein::web {

// An exhibit in front of a person in a browser. The page's script owns the loop.
class Host {
public:
  // All fresh chance comes from `entropy`. Throws BadFile.
  Host(const Exhibit &exhibit, Store &store, std::uint64_t entropy);

  // False if the key is not the machine's.
  bool take(const BrowserKey &key, hosts::KeyAction action);
  // The first that is seen plugs in a joystick.
  void read(std::span<const hosts::PadState> pads);
  // The pointer turns both paddles, on a machine that has them.
  void point(int x, int y, Size room);
  void click(Key paddle, hosts::KeyAction action);

  [[nodiscard]] Disk &disk() { return disk_; }
  [[nodiscard]] hosts::Session &session() { return session_; }
  [[nodiscard]] hosts::Player &player() { return player_; }

private:
  [[nodiscard]] hosts::MachineFactory factory_for(const Exhibit &exhibit);
  [[nodiscard]] bool has_paddles() { return session_.machine().info().has_paddles; }

  Random chance_;
  BrowserDisk disk_;
  hosts::Session session_;
  hosts::Player player_;
  hosts::Joysticks joysticks_;
  std::map<std::string, int> key_ids_; // By code.
};

} // namespace typein::web
