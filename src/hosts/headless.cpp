#include "hosts/headless.hpp"

namespace typein::hosts {

void run_headless(Session &session, RunUntil end) {
  if (end == RunUntil::TimeIsUp)
    session.advance_to(max_machine_time);
  else if (session.machine().outcome().status == Status::Running)
    session.advance_until_stop(max_machine_time);
}

} // namespace typein::hosts
