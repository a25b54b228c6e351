#pragma once

#include <cstdlib>

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <sys/wait.h>

#include "support/scratch.hpp"

namespace typein::testing {

struct Reply {
  int status = 0;
  std::string out;
  std::string err;

  friend std::ostream &operator<<(std::ostream &stream, const Reply &reply) {
    return stream << "exit " << reply.status << "\nout: " << reply.out << "\nerr: " << reply.err;
  }
};

// Runs the real program as a user would: from a shell, in a home of its own, with no display and no terminal.
class Shell : public ::testing::Test {
public:
  Scratch home;

  [[nodiscard]] Reply run(const std::string &command) const {
    const Scratch streams;
    setenv("HOME", home.path().c_str(), 1);
    setenv("STREAMS", streams.path().c_str(), 1);
    setenv("PROGRAM", TYPEIN_PROGRAM, 1);
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_DATA_HOME"}) unsetenv(name);
    constexpr auto script =
        R"(typein() {{ "$PROGRAM" "$@"; }}; cd && ({}) </dev/null >"$STREAMS/out" 2>"$STREAMS/err")";
    const int status = std::system(fmt::format(script, command).c_str());
    return {WEXITSTATUS(status), streams.read("out"), streams.read("err")};
  }
};

} // namespace typein::testing
