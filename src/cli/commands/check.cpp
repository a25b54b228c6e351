#include <algorithm>

#include <fmt/core.h>

#include "cli/checkers.hpp"
#include "cli/commands/commands.hpp"
#include "cli/findings.hpp"
#include "cli/input_file.hpp"
#include "cli/messages.hpp"
#include "cli/parallel.hpp"
#include "core/contains.hpp"
#include "core/text.hpp"
#include "listing/conversion/opening.hpp"
#include "listing/conversion/tenliner.hpp"
#include "storage/output_file.hpp"
#include "storage/text.hpp"

namespace typein::cli {
namespace {

namespace fs = std::filesystem;
namespace doctor = listing::doctor;

// Enough to keep every core busy, and few enough that the reports come steadily and memory stays small.
constexpr std::size_t files_at_once = 64;

struct Request {
  std::vector<std::string> places;
  std::optional<std::string> machine;
  fs::path output;
  fs::path disk;
  bool json = false;
  bool fixes = false;
  bool is_in_place = false;
  bool judges_tenliner = false;

  [[nodiscard]] bool writes() const { return is_in_place || !output.empty(); }
};

// What came of one file.
struct Outcome {
  ExitStatus status = ExitStatus::Success;
  std::string report = {};
  std::string message = {};
  std::optional<Bytes> mended = {}; // If it is to be written.
};

doctor::Report examine_program(listing::Input input, const Request &request) {
  doctor::Report report = doctor::examine(input);
  if (!request.judges_tenliner) return report;
  input.machine = report.machine;
  const auto document = listing::conversion::open_document(input);
  if (document.has_errors()) return report; // The lines that were refused could be of any length.
  const auto verdict = judge_tenliner(document);
  report.remarks.push_back(
      {{verdict.category.empty() ? Severity::Error : Severity::Note, 0, 0, verdict.summary(), {}}});
  return report;
}

doctor::Report examine(const InputFile &input, const Request &request) {
  const auto &[name, content] = input;
  const Checker *const checker = checker_for(name);
  if (!checker) return examine_program({name, content, request.machine, storage::decode_text}, request);
  doctor::Report report{checker->kind, {}};
  for (Diagnostic &each : checker->check(storage::decode_text(content))) report.remarks.push_back({std::move(each)});
  return report;
}

std::string tally(const std::string &name, std::ptrdiff_t mends, std::ptrdiff_t errors, const Request &request) {
  if (mends == 0) return {};
  const std::string left = errors == 0 ? "" : fmt::format(", leaving {}", counted(errors, "error"));
  if (request.writes()) return fmt::format("{}: mended {}{}", name, counted(mends, "fault"), left);
  return fmt::format("{}: {} would mend {}{}", name, request.fixes ? "-o FILE or --in-place" : "--fix",
                     counted(mends, "fault"), left);
}

Outcome check_file(const fs::path &file, const Request &request) try {
  const InputFile input = read_input(file, request.disk);
  const auto &[name, content] = input;
  const doctor::Report report = naming_faults(name, [&] { return examine(input, request); });
  const auto count_errors = [&report](bool counts_mendable) {
    return std::ranges::count_if(report.remarks, [counts_mendable](const doctor::Remark &each) {
      return each.diagnostic.severity == Severity::Error && (counts_mendable || !each.is_mendable);
    });
  };
  const auto mends = std::ranges::count_if(report.remarks, &doctor::Remark::is_mendable);

  Outcome outcome{count_errors(!request.writes()) > 0 ? ExitStatus::Failure : ExitStatus::Success};
  if (request.json) {
    outcome.report = findings_as_json(name, report);
  } else {
    std::vector<doctor::Remark> shown = report.remarks;
    if (request.fixes) std::erase_if(shown, [](const doctor::Remark &each) { return each.is_mendable; });
    outcome.report = findings_as_text(name, shown);
    if (request.fixes)
      outcome.report += mends_as_diff(name, request.output.empty() ? name : request.output.native(), report);
    outcome.message = tally(name, mends, count_errors(false), request);
  }
  if (!request.output.empty() || (request.is_in_place && mends > 0))
    outcome.mended = mends > 0 ? doctor::patched(content, report, report.mends()) : content;
  return outcome;
} catch (const storage::FileError &fault) {
  return {ExitStatus::BadUsage, {}, fault.what()};
}

void deliver(const fs::path &file, const Outcome &outcome, const Request &request) {
  const bool is_piped = request.output == "-";
  if (outcome.mended && is_piped) print_output(*outcome.mended);
  if (outcome.mended && !is_piped) storage::write_output(request.is_in_place ? file : request.output, *outcome.mended);
  storage::write_stream(is_piped ? stderr : stdout, "the report", storage::bytes_of(outcome.report));
  if (!outcome.message.empty()) print_message(outcome.message);
}

std::vector<fs::path> files_of(const Request &request) {
  if (request.writes() && !request.fixes) throw UsageError("-o and --in-place go with --fix");
  if (request.fixes && !request.disk.empty())
    throw UsageError("--fix would write the included files into the listing; leave out --disk");
  if (request.is_in_place && !request.output.empty()) throw UsageError("give only one of -o and --in-place");
  std::vector<fs::path> files;
  for (const std::string &place : request.places) std::ranges::move(files_to_check(place), std::back_inserter(files));
  if (files.size() > 1 && !request.output.empty())
    throw UsageError("-o takes one file's listing; --in-place mends several");
  if (request.is_in_place && contains(files, "-")) throw UsageError("standard input cannot be mended in place; use -o");
  return files;
}

ExitStatus check_all(const Request &request) {
  const std::vector<fs::path> files = files_of(request);
  ExitStatus worst = ExitStatus::Success;
  for (std::size_t first = 0; first < files.size(); first += files_at_once) {
    std::vector<Outcome> outcomes(std::min(files_at_once, files.size() - first));
    parallel_for(outcomes.size(), available_cores(),
                 [&](std::size_t index) { outcomes[index] = check_file(files[first + index], request); });
    for (std::size_t index = 0; index < outcomes.size(); ++index) {
      deliver(files[first + index], outcomes[index], request);
      worst = std::max(worst, outcomes[index].status);
    }
  }
  return worst;
}

} // namespace

Command check_command() {
  const auto request = std::make_shared<Request>();
  Command command{"check", "Find the damage and faults in listings, and mend the damage",
                  "typein check scan.bas --fix -o mended.bas"};
  command.add_operands("FILE", "A file, a folder of them, or - for standard input", request->places);
  add_machine_option(command, request->machine);
  command.add_flag("--json", "Print the findings as JSON, one line for each file", request->json);
  command.add_flag("--fix", "Show the mends as a diff; -o or --in-place writes them", request->fixes);
  command.add_path("-o,--output", "FILE", "Where to write the mended listing; - is standard output", request->output);
  command.add_flag("--in-place", "Overwrite each listing that is mended", request->is_in_place);
  command.add_flag("--tenliner", "Name the category of the 10Liner contest that it meets", request->judges_tenliner);
  add_includes_option(command, request->disk);
  command.action = [request] { return check_all(*request); };
  return command;
}

} // namespace typein::cli
