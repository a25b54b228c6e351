#pragma once

#include <span>
#include <string>

#include "listing/doctor/search.hpp"
#include "listing/reader.hpp"

namespace typein::listing::doctor {

// The editor's reason for a line's fault or, if it is not known to be damaged, any plainer cause.
[[nodiscard]] std::string explain_fault(const Reader &reader, const Parse &line, bool is_damaged);

// The end of a message, as in "; did you mean CHR$(147)?". Empty if there are no readings.
[[nodiscard]] std::string suggestion(std::span<const Draft> readings);

// Of the C64: the first keyword inside a run of letters that reads as one name.
struct HiddenKeyword {
  Span name;
  std::u32string_view keyword;

  [[nodiscard]] std::string explanation(std::u32string_view text) const;
};

[[nodiscard]] std::optional<HiddenKeyword> hidden_keyword(std::u32string_view text, Span name,
                                                          const Language &language);

} // namespace typein::listing::doctor
