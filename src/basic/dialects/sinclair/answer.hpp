#pragma once

#include "basic/dialects/sinclair/dialect.hpp"
#include "basic/dialects/sinclair/editor.hpp"
#include "basic/dialects/sinclair/line_entry.hpp"
#include "basic/engine/value.hpp"

namespace typein::sinclair {

// What is typed for INPUT is an expression. For a string the editor starts between quotes.
[[nodiscard]] EditLine blank_answer(const Dialect &dialect, basic::Type type);

// The answer with its keywords as tokens; just the token if it is STOP. If the machine would refuse it, nothing,
// and the fault is marked in the line.
[[nodiscard]] std::optional<Bytes> accept_answer(const Dialect &dialect, EditLine &line, basic::Type type);

[[nodiscard]] bool is_stop(const Dialect &dialect, ByteView answer);

} // namespace typein::sinclair
