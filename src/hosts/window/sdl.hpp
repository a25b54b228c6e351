#pragma once

#include <memory>
#include <string>

#include <SDL.h>

#include "hosts/host_error.hpp"

namespace typein::hosts {

template <auto Release> struct SdlDeleter {
  void operator()(auto *handle) const { Release(handle); }
};

template <typename Handle, auto Release> using SdlPointer = std::unique_ptr<Handle, SdlDeleter<Release>>;
using SdlText = SdlPointer<char, SDL_free>;

// One of SDL's subsystems, running for as long as this lives if it could be started.
class SdlSubsystem {
public:
  explicit SdlSubsystem(Uint32 flag) : flag_(SDL_InitSubSystem(flag) == 0 ? flag : 0) {}
  ~SdlSubsystem() { SDL_QuitSubSystem(flag_); }
  SdlSubsystem(const SdlSubsystem &) = delete;
  SdlSubsystem &operator=(const SdlSubsystem &) = delete;

  [[nodiscard]] bool is_running() const { return flag_ != 0; }

private:
  Uint32 flag_;
};

[[noreturn]] inline void throw_sdl_error() { throw HostError(std::string("cannot open a window: ") + SDL_GetError()); }

} // namespace typein::hosts
