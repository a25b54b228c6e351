#include "cli/findings.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/messages.hpp"
#include "core/unicode.hpp"
#include "core/verdicts.hpp"
#include "listing/typing.hpp"
#include "storage/text.hpp"

namespace typein::cli {

namespace doctor = listing::doctor;

namespace {

constexpr std::size_t most_readings_shown = 4;

std::string shown(std::u32string_view line) { return printable(to_utf8(line)); }

} // namespace

std::string findings_as_text(std::string_view file, std::span<const doctor::Remark> remarks) {
  std::string text;
  for (const auto &[diagnostic, readings, is_mendable] : remarks) {
    text += summary(file, diagnostic) + '\n' + excerpt(diagnostic);
    for (const doctor::Reading &reading : std::span(readings).first(std::min(readings.size(), most_readings_shown)))
      text += fmt::format("  {}: {}\n", is_mendable ? "fix" : "perhaps", shown(reading.line));
  }
  return text;
}

std::string findings_as_json(std::string_view file, const doctor::Report &report) {
  using Json = nlohmann::ordered_json;
  Json json{{"file", printable(file)}, {"machine", report.machine}, {"findings", Json::array()}};
  for (const auto &[diagnostic, readings, is_mendable] : report.remarks) {
    Json finding{{"line", diagnostic.line},
                 {"column", diagnostic.column},
                 {"severity", name_of(diagnostic.severity)},
                 {"message", printable(diagnostic.message)}};
    if (is_mendable)
      finding["fix"] = to_utf8(readings.front().line);
    else
      for (const doctor::Reading &reading : readings) finding["readings"].push_back(to_utf8(reading.line));
    json["findings"].push_back(std::move(finding));
  }
  return json.dump() + '\n';
}

std::string mends_as_diff(std::string_view from, std::string_view to, const doctor::Report &report) {
  std::string text;
  std::ptrdiff_t growth = 0;
  for (const auto &[line, before, after] : doctor::hunks(report, report.mends())) {
    text += fmt::format("@@ -{},{} +{},{} @@\n", line, before.size(), line + growth, after.size());
    for (const std::u32string &each : before) text += '-' + shown(each) + '\n';
    for (const std::u32string &each : after) text += '+' + shown(each) + '\n';
    growth += std::ssize(after) - std::ssize(before);
  }
  return text.empty() ? text : fmt::format("--- {}\n+++ {}\n{}", printable(from), printable(to), text);
}

void print_mends(const Source &source) try {
  if (source.content.empty() || !source.program.lines) return;
  const auto report = doctor::examine({source.name, source.content, source.program.machine, storage::decode_text});
  std::vector<Diagnostic> notes;
  for (const auto &[diagnostic, readings, is_mendable] : report.remarks)
    if (is_mendable && std::ssize(notes) < listing::max_notes)
      notes.push_back({Severity::Note,
                       diagnostic.line,
                       diagnostic.column,
                       "--fix would make this: " + to_utf8(readings.front().line),
                       {}});
  print_diagnostics(source.name, notes);
  if (!notes.empty())
    print_message(fmt::format("this listing is damaged; to mend it: typein check {} --fix -o MENDED", source.name));
} catch (const BadFile &) { // The run has said all that can be said.
}

} // namespace typein::cli
