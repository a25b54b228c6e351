#include "basic/dialects/sinclair/fast_path.hpp"

#include "basic/engine/vm.hpp"

namespace typein::sinclair {

// Flattened, so that no call takes the address of the cycle counter and forces it out of its register.
[[gnu::flatten]] Basic::Exit Basic::run_code() { return run<FastPath>(*this); }

} // namespace typein::sinclair
