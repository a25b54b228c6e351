#include "hosts/capture/png.hpp"

#include <png.h>

namespace typein::hosts {

void write_png(const storage::OutputFile &file, const Picture &picture) {
  static_assert(sizeof(Rgb) == 3, "libpng reads the palette as bytes");
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(picture.width);
  image.height = static_cast<png_uint_32>(picture.height);
  image.format = PNG_FORMAT_RGB_COLORMAP;
  image.colormap_entries = static_cast<png_uint_32>(picture.palette.size());
  if (!png_image_write_to_stdio(&image, file.stream(), 0, picture.pixels.data(), 0, picture.palette.data()))
    throw storage::FileError(file.path(), image.message);
  file.commit();
}

} // namespace typein::hosts
