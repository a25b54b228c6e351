// The WebAssembly module's two exports and one import. Each text between them ends with a zero byte.

#include "web/calls.hpp"

#ifdef __wasm__
#define TYPEIN_EXPORT(name) [[clang::export_name(name)]]
#define TYPEIN_IMPORT(name) [[clang::import_module("page"), clang::import_name(name)]]
#else
#define TYPEIN_EXPORT(name)
#define TYPEIN_IMPORT(name)
#endif

namespace typein::web {
namespace {

std::string &inbox() {
  static std::string text;
  return text;
}

} // namespace

// The script leaves its reply in the inbox.
TYPEIN_IMPORT("ask") void ask_script(const char *request);

// Where the script is to write that many bytes.
TYPEIN_EXPORT("inbox") char *make_room(std::size_t size) {
  inbox().resize(size);
  return inbox().data();
}

// Answers the request in the inbox. Valid until the next call.
TYPEIN_EXPORT("answer") const char *answer_inbox() {
  static std::string reply;
  reply = answer(std::string(inbox()), [](const std::string &request) {
    ask_script(request.c_str());
    return inbox();
  });
  return reply.c_str();
}

} // namespace typein::web
