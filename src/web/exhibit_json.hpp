#pragma once

#include <nlohmann/json.hpp>

#include "core/base64.hpp"
#include "web/exhibit.hpp"

// Bytes travel in base 64.
template <> struct nlohmann::adl_serializer<typein::Bytes> {
  static void to_json(json &text, const typein::Bytes &bytes) { text = typein::to_base64(bytes); }
  static void from_json(const json &text, typein::Bytes &bytes) {
    bytes = typein::from_base64(text.get_ref<const std::string &>());
  }
};

// How an exhibit gets from `typein export` into the page. It is no stored format: each page carries its own reader.
namespace typein::web {

using Json = nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Listing, name, machine, content)

[[nodiscard]] Json json_of(const Exhibit &exhibit);
// Only the attraction need be there.
[[nodiscard]] Exhibit exhibit_from(const Json &json);

// Names and messages may hold any bytes, and those that are no UTF-8 become U+FFFD.
[[nodiscard]] inline std::string dumped(const Json &json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace typein::web
