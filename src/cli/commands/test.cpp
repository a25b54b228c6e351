#include <fmt/core.h>

#include "cli/cases.hpp"
#include "cli/commands/commands.hpp"
#include "cli/messages.hpp"
#include "cli/play.hpp"
#include "storage/temporary_folder.hpp"

namespace typein::cli {
namespace {

// A case that cannot be run has failed, and the others still run.
std::vector<std::string> faults_of(const std::filesystem::path &record, Options options) {
  try {
    const Case expected = read_case(record);
    const storage::TemporaryFolder empty_disk;
    if (options.disk.empty()) options.disk = empty_disk.path();
    options.host = Host::Headless;
    options.seconds = expected.seconds;
    options.input = expected.script;
    for (const auto &[address, bytes] : expected.memory)
      options.peeks.push_back({address, static_cast<int>(bytes.size())});
    const Source source = read_file_source(expected.program, expected.machine ? expected.machine : options.machine);
    std::vector<std::string> notices;
    auto faults = differences(expected, play(source, options, [&](auto notice) { notices.emplace_back(notice); }));
    if (!faults.empty()) faults.insert(faults.end(), notices.begin(), notices.end());
    return faults;
  } catch (const std::exception &fault) {
    return {fault.what()};
  }
}

ExitStatus run_cases(std::span<const std::string> folders, const Options &options) {
  std::vector<std::filesystem::path> records;
  for (const std::string &folder : folders) {
    const auto found = find_records(folder);
    records.insert(records.end(), found.begin(), found.end());
  }
  std::size_t failed = 0;
  for (const auto &record : records) {
    const auto faults = faults_of(record, options);
    if (faults.empty()) continue;
    ++failed;
    print_output(fmt::format("FAILED {}\n", printable(record.native())));
    for (const std::string &fault : faults) print_output(fmt::format("  {}\n", printable(fault)));
  }
  print_output(fmt::format("{} passed, {} failed\n", records.size() - failed, failed));
  return failed == 0 ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace

Command test_command() {
  struct Request {
    std::vector<std::string> folders;
    Options options;
  };
  const auto request = std::make_shared<Request>();
  Command command{"test", "Run cases, and compare them with their records", "typein test cases/ --machine zx81"};
  command.add_operands("FOLDER", "A folder of cases, or one case's NAME.json", request->folders);
  add_machine_option(command, request->options.machine);
  add_disk_option(command, request->options.disk);
  command.add_flag("--write-through", "Keep everything in machine memory at all times", request->options.write_through);
  command.action = [request] { return run_cases(request->folders, request->options); };
  return command;
}

} // namespace typein::cli
