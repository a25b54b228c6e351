#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>

#include <sndfile.h>

#include "storage/output_file.hpp"

namespace typein::hosts {

// A WAV file counts its bytes in 32 bits, which lasts thirteen and a half hours.
inline constexpr std::chrono::hours max_wav_length{13};

// A 16-bit mono WAV file at sample_rate, written as it comes. Throws storage::FileError.
class WavWriter {
public:
  explicit WavWriter(const std::filesystem::path &path, std::chrono::seconds max_length = max_wav_length);

  // Leaves out whatever would pass the greatest length.
  void add(std::span<const std::int16_t> samples);
  [[nodiscard]] bool was_cut_short() const { return room_ < 0; }
  void finish();

private:
  storage::OutputFile file_;
  std::unique_ptr<SNDFILE, int (*)(SNDFILE *)> sound_{nullptr, sf_close};
  std::int64_t room_; // In samples.
};

} // namespace typein::hosts
