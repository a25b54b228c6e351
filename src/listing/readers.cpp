#include "listing/sinclair/readers.hpp"

#include <array>

#include "listing/atari/readers.hpp"
#include "listing/commodore/reader.hpp"
#include "listing/reader.hpp"

namespace typein::listing {

Readers readers() {
  static const std::array table{
      &spectrum_reader(), &zx81_reader(), &c64_reader(), &atari_reader(), &turbo_reader(),
  };
  return table;
}

} // namespace typein::listing
