#pragma once

#include <functional>
#include <string>
#include <string_view>

// What a page's script and the C++ ask of each other, in JSON. web/engine.ts declares the same calls.
namespace typein::web {

// Takes {"call": NAME, ...} and gives the reply.
using Script = std::function<std::string(const std::string &request)>;

// Takes the same, and gives {"reply": ...} or {"fault": WHY}. The page's one machine lasts from call to call, and
// keeps the first `script` for reaching the browser's storage.
[[nodiscard]] std::string answer(const std::string &request, const Script &script);

} // namespace typein::web
