#include "web/page.hpp"

#include "core/unicode.hpp"
#include "listing/examples.hpp"
#include "web/exhibit_json.hpp"

namespace typein::web {
namespace {

std::string as_html(std::string_view text) {
  std::u32string html;
  for (const char32_t character : from_utf8(text)) {
    if (character == U'<')
      html += U"&lt;";
    else if (character == U'&')
      html += U"&amp;";
    else
      html += character == 0 ? U'\uFFFD' : character;
  }
  return to_utf8(html);
}

// Inside a script element only `<` means anything to HTML, and JSON has one only in a string.
std::string as_script(const Json &data) {
  std::string script;
  for (const char character : dumped(data)) character == '<' ? script += "\\u003c" : script += character;
  return script;
}

// In one pass, so that a value is never taken for a slot. Slots are between elements, never in an attribute.
std::string filled(std::string_view page, const std::map<std::string_view, std::string> &values) {
  constexpr std::string_view opening = "{{slot:";
  constexpr std::string_view closing = "}}";
  std::string result;
  for (std::size_t start = 0; (start = page.find(opening)) != std::string_view::npos;) {
    result += page.substr(0, start);
    page.remove_prefix(start + opening.size());
    const std::string_view name = page.substr(0, page.find(closing));
    result += values.at(name);
    page.remove_prefix(name.size() + closing.size());
  }
  return result += page;
}

} // namespace

std::string player_page(const Runtime &runtime, const Exhibit &exhibit, std::string_view listing) {
  return filled(runtime.player, {{"title", as_html(exhibit.title)},
                                 {"listing", as_html(listing)},
                                 {"data", as_script(json_of(exhibit))},
                                 {"module", std::string(runtime.module)}});
}

std::string playground_page(const Runtime &runtime, std::string_view title, std::span<const Exhibit> games) {
  Json data{{"games", Json::array()}};
  for (const std::string_view machine : listing::machine_names())
    data["machines"].push_back(Json::array({machine, listing::machine_title(machine)}));
  for (const listing::Example &example : listing::examples())
    data["examples"].push_back(
        {{"name", example.name}, {"title", example.title}, {"machine", example.machine}, {"text", example.text}});
  for (const Exhibit &game : games) data["games"].push_back(json_of(game));
  return filled(runtime.playground,
                {{"title", as_html(title)}, {"data", as_script(data)}, {"module", std::string(runtime.module)}});
}

} // namespace typein::web
