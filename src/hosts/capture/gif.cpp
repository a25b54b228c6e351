#include "hosts/capture/gif.hpp"

#include <algorithm>
#include <limits>

#include <cgif.h>

namespace typein::hosts {
namespace {

constexpr GifWriter::Duration longest_frame{std::numeric_limits<std::uint16_t>::max()};

Bytes colour_table(std::span<const Rgb> palette) {
  Bytes table;
  for (const Rgb &colour : palette) append(table, Bytes{colour.red, colour.green, colour.blue});
  return table;
}

// A file dropped on the window can bring a machine with another picture. It is centred, in more of its border.
Picture fitted(const Picture &picture, int width, int height) {
  if (picture.width == width && picture.height == height) return picture;
  Picture result{width, height, {}, picture.palette};
  for (int y = 0; y < height; ++y) {
    const std::ptrdiff_t row = std::clamp(y + (picture.height - height) / 2, 0, picture.height - 1);
    const auto pixels = picture.pixels.begin() + row * picture.width;
    for (int x = 0; x < width; ++x)
      result.pixels.push_back(pixels[std::clamp(x + (picture.width - width) / 2, 0, picture.width - 1)]);
  }
  return result;
}

int write_bytes(void *stream, const std::uint8_t *bytes, std::size_t count) {
  return std::fwrite(bytes, 1, count, static_cast<std::FILE *>(stream)) == count ? 0 : -1;
}

} // namespace

void GifWriter::Close::operator()(st_gif *gif) const { cgif_close(gif); }

void GifWriter::add(const Picture &picture) {
  if (!gif_) open(picture);
  Picture next = fitted(picture, held_.width, held_.height);
  const bool is_unchanged = next.palette.data() == held_.palette.data() && next.pixels == held_.pixels;
  if (!is_unchanged || held_for_ + frame_time > longest_frame) {
    write_held();
    held_ = std::move(next);
    held_for_ = {};
  }
  held_for_ += frame_time;
}

void GifWriter::finish() {
  write_held();
  if (cgif_close(gif_.release()) != CGIF_OK) throw storage::FileError(file_.path(), storage::last_error());
  file_.commit();
}

void GifWriter::open(const Picture &first) {
  Bytes table = colour_table(first.palette);
  CGIF_Config config{};
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.width = static_cast<std::uint16_t>(first.width);
  config.height = static_cast<std::uint16_t>(first.height);
  config.pGlobalPalette = table.data();
  config.numGlobalPaletteEntries = static_cast<std::uint16_t>(first.palette.size());
  config.pWriteFn = write_bytes;
  config.pContext = file_.stream();
  gif_.reset(cgif_newgif(&config));
  if (!gif_) throw storage::FileError(file_.path(), storage::last_error());
  global_palette_ = first.palette;
  held_ = first;
}

void GifWriter::write_held() {
  Bytes table = colour_table(held_.palette);
  CGIF_FrameConfig frame{};
  frame.pImageData = held_.pixels.data();
  frame.delay = static_cast<std::uint16_t>(held_for_.count());
  if (held_.palette.data() == global_palette_.data()) {
    frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
  } else {
    frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
    frame.pLocalPalette = table.data();
    frame.numLocalPaletteEntries = static_cast<std::uint16_t>(held_.palette.size());
  }
  if (cgif_addframe(gif_.get(), &frame) != CGIF_OK) throw storage::FileError(file_.path(), storage::last_error());
}

} // namespace typein::hosts
