#pragma once

#include <chrono>
#include <memory>

#include "core/screen.hpp"
#include "storage/output_file.hpp"

struct st_gif;

namespace typein::hosts {

// An animated GIF, written as it comes. A picture that stays the same is stored once. Throws storage::FileError.
class GifWriter {
public:
  using Duration = std::chrono::duration<int, std::centi>;
  // The television's frame, and the shortest that browsers honour.
  static constexpr Duration frame_time{2};

  explicit GifWriter(const std::filesystem::path &path) : file_(path) {}

  // Shows the picture for one frame_time. The first sets the GIF's size, to which others are cut or padded.
  void add(const Picture &picture);
  // Needs at least one picture.
  void finish();
  [[nodiscard]] bool is_empty() const { return !gif_; }

private:
  struct Close {
    void operator()(st_gif *gif) const;
  };

  void open(const Picture &first);
  void write_held();

  storage::OutputFile file_;
  std::unique_ptr<st_gif, Close> gif_;
  std::span<const Rgb> global_palette_;
  Picture held_; // Kept back until its length is known.
  Duration held_for_{};
};

} // namespace typein::hosts
