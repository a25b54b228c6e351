#pragma once

#include "basic/dialects/sinclair/model.hpp"
#include "listing/reader.hpp"

namespace typein::listing {

// What the ZX81 and the Spectrum have in common.
class SinclairReader : public Reader {
public:
  explicit SinclairReader(sinclair::Model model) : model_(model) {}

  [[nodiscard]] Starter prompt() const final;
  [[nodiscard]] Editor editor_for(std::span<const Row> rows) const final;
  [[nodiscard]] std::size_t capacity() const final;
  [[nodiscard]] std::size_t size_of(const StoredLine &line) const final;
  [[nodiscard]] Starter start_listing(std::vector<StoredLine> lines) const final;
  [[nodiscard]] const Language &language() const final;
  [[nodiscard]] const conversion::Scribe &scribe() const final;
  [[nodiscard]] const conversion::Syntax &syntax() const final;

private:
  sinclair::Model model_;
};

[[nodiscard]] const Reader &zx81_reader();
[[nodiscard]] const Reader &spectrum_reader();

} // namespace typein::listing
