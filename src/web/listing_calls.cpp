#include "web/listing_calls.hpp"

#include "core/unicode.hpp"
#include "core/verdicts.hpp"
#include "listing/conversion/convert.hpp"
#include "listing/doctor/doctor.hpp"
#include "web/listing_text.hpp"

namespace typein::web {

namespace conversion = listing::conversion;
namespace doctor = listing::doctor;

Json open_listing(const Json &request) {
  const Listing file = request;
  listing::Input input = input_of(file);
  input.decode = [&request](ByteView) { return from_utf8(request.value("text", "")); };
  const ListingText opened = text_of(input, false);
  return {{"text", opened.text}, {"machine", opened.machine}, {"partial", opened.is_partial}};
}

Json examine_listing(const Json &request) {
  const Listing listing = request;
  const doctor::Report report = doctor::examine(input_of(listing));
  Json findings = Json::array();
  for (const auto &[diagnostic, readings, is_mendable] : report.remarks) {
    Json lines = Json::array();
    for (const doctor::Reading &reading : readings) lines.push_back(to_utf8(reading.line));
    findings.push_back({{"line", diagnostic.line},
                        {"column", diagnostic.column},
                        {"severity", name_of(diagnostic.severity)},
                        {"message", diagnostic.message},
                        {"readings", lines},
                        {"certain", is_mendable}});
  }
  return {{"machine", report.machine}, {"findings", findings}};
}

Json mend_listing(const Json &request) {
  const Listing listing = request;
  const doctor::Report report = doctor::examine(input_of(listing));
  const std::vector<doctor::Edit> edits =
      request.contains("finding") ? report.remarks.at(request.at("finding")).readings.at(request.at("reading")).edits
                                  : report.mends();
  const Bytes mended = doctor::patched(listing.content, report, edits);
  return std::string(mended.begin(), mended.end());
}

Json convert_listing(const Json &request) {
  const Listing listing = request;
  const conversion::Converted file = conversion::convert(
      input_of(listing), {.format = std::string(conversion::native_format), .output_name = listing.name});
  if (!file.content) refuse(file.diagnostics);
  return {{"content", *file.content}, {"extension", file.extension}};
}

} // namespace typein::web
