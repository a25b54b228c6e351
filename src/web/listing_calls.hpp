#pragma once

#include "web/exhibit_json.hpp"

// The playground's calls. Each request has a Listing's members, and each throws BadFile.
namespace typein::web {

// A file that the user has dropped, with `text` as the browser decodes it, becomes a ListingText.
[[nodiscard]] Json open_listing(const Json &request);
// The machine, and the doctor's findings.
[[nodiscard]] Json examine_listing(const Json &request);
// The listing with that `reading` of that `finding`, or with neither given, every mend that is certain.
[[nodiscard]] Json mend_listing(const Json &request);
// The machine's own file, and its extension.
[[nodiscard]] Json convert_listing(const Json &request);

} // namespace typein::web
