#include "hosts/capture/wav.hpp"

#include <algorithm>

#include "core/time.hpp"

namespace typein::hosts {

WavWriter::WavWriter(const std::filesystem::path &path, std::chrono::seconds max_length)
    : file_(path), room_(max_length.count() * sample_rate) {
  SF_INFO format{};
  format.samplerate = sample_rate;
  format.channels = 1;
  format.format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
  sound_.reset(sf_open_fd(fileno(file_.stream()), SFM_WRITE, &format, SF_FALSE));
  if (!sound_) throw storage::FileError(path, sf_strerror(nullptr));
}

void WavWriter::add(std::span<const std::int16_t> samples) {
  const auto count = std::clamp<std::int64_t>(room_, 0, std::ssize(samples));
  room_ -= std::ssize(samples);
  if (sf_write_short(sound_.get(), samples.data(), count) != count)
    throw storage::FileError(file_.path(), sf_strerror(sound_.get()));
}

void WavWriter::finish() {
  if (const int error = sf_close(sound_.release())) throw storage::FileError(file_.path(), sf_error_number(error));
  file_.commit();
}

} // namespace typein::hosts
