#include "listing/sinclair/readers.hpp"

#include <array>

#include "listing/reader.hpp"

namespace typein::listing {

Readers readers() {
  static const std::array table{
      &spectrum_reader(),
      &zx81_reader(),
  };
  return table;
}

} // namespace typein::listing
