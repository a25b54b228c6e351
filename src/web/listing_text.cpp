#include "web/listing_text.hpp"

#include <utf8cpp/utf8.h>

#include "core/unicode.hpp"
#include "listing/conversion/convert.hpp"
#include "listing/recognition.hpp"
#include "web/exhibit.hpp"

namespace typein::web {

namespace conversion = listing::conversion;

ListingText text_of(const listing::Input &input, bool is_bare) {
  if (auto candidates = listing::listing_candidates(input); !candidates.empty()) {
    if (utf8::is_valid(input.content.begin(), input.content.end())) return {to_utf8(input.decode(input.content))};
    // Perhaps ATASCII, which as text would no longer show whose it is.
    const listing::Candidate best = std::move(listing::rank_machines(std::move(candidates)).front());
    return {to_utf8(best.source->file), std::string(best.reader->own_text(input.content) ? best.reader->name() : "")};
  }
  const conversion::Converted listed =
      conversion::convert(input, {.format = std::string(conversion::text_format), .is_bare = is_bare});
  if (!listed.content) refuse(listed.diagnostics);
  return {{listed.content->begin(), listed.content->end()}, std::string(listed.machine), listed.is_partial};
}

Bytes content_for_page(const listing::Input &input) {
  if (listing::listing_candidates(input).empty() || listing::reader_named(*input.machine).own_text(input.content))
    return {input.content.begin(), input.content.end()};
  const std::string text = to_utf8(input.decode(input.content));
  return {text.begin(), text.end()};
}

} // namespace typein::web
