#pragma once

#include <array>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "listing/doctor/doctor.hpp"
#include "support/text.hpp"

namespace typein::listing::doctor {

// A listing in UTF-8, and what the doctor made of it.
struct Visit {
  Visit(std::optional<std::string_view> machine, std::string_view text)
      : content(text.begin(), text.end()), report(examine({"game.bas", content, machine, testing::decode_utf8})) {}

  [[nodiscard]] std::string mended() const {
    const Bytes bytes = patched(content, report, report.mends());
    return {bytes.begin(), bytes.end()};
  }

  // One line for each error and warning, as "error 2:5 message".
  [[nodiscard]] std::string said() const {
    std::string text;
    for (const Remark &remark : report.remarks) {
      const auto &[severity, line, column, message, source] = remark.diagnostic;
      if (severity != Severity::Note)
        text += fmt::format("{} {}:{} {}\n", severity == Severity::Error ? "error" : "warning", line, column, message);
    }
    return text;
  }

  Bytes content;
  Report report;
};

} // namespace typein::listing::doctor
