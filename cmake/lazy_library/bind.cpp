#include <atomic>
#include <stdexcept>

#include <dlfcn.h>

// Laid out by stubs.S.in.
struct Slot {
  std::atomic<void *> target;
  const char *library;
  const char *function;
};

// Points the slot at the real function, and returns that. The library stays loaded for good.
extern "C" void *typein_bind(Slot &slot) {
  void *const library = dlopen(slot.library, RTLD_LAZY);
  void *const function = library ? dlsym(library, slot.function) : nullptr;
  if (!function) throw std::runtime_error(dlerror());
  slot.target = function;
  return function;
}
