#pragma once

#include "hosts/play_options.hpp"
#include "hosts/session.hpp"

namespace typein::hosts {

// Whether there is a display on which a window can be opened.
[[nodiscard]] bool window_available();

// Plays until the user quits, a signal asks for that, or the session's time is up. Throws HostError.
void run_in_window(Session &session, const PlayOptions &options);

} // namespace typein::hosts
