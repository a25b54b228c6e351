#include "basic/dialects/atari/start.hpp"

#include "basic/dialects/atari/prompt.hpp"

namespace typein::atari {
namespace {

Bytes run_command() { return {'R', 'U', 'N'}; }

std::unique_ptr<Machine> start(std::unique_ptr<Atari> atari, std::vector<Bytes> lines, Bytes saved = {}) {
  Task main = run_prompt(*atari, std::move(saved), std::move(lines));
  return make_machine(std::move(atari), std::move(main));
}

bool starts_program(ByteView typed, Dialect dialect) {
  try {
    std::vector<Name> names;
    const Line line = tokenise(typed, dialect, names);
    if (line.number != direct_line || line.bytes.empty()) return false;
    const Byte keyword = line.bytes[Position::first_offset + 1];
    return keyword == statement::Run || keyword == statement::GoTo || keyword == statement::GoSpaceTo;
  } catch (const Failed &) {
    return false;
  }
}

} // namespace

std::unique_ptr<Machine> start_prompt(Dialect dialect, const Environment &environment) {
  return start(std::make_unique<Atari>(dialect, environment, std::vector<ImageFile>{}), {});
}

std::unique_ptr<Machine> start_listing(Dialect dialect, std::vector<Bytes> lines, std::vector<ImageFile> image,
                                       const Environment &environment) {
  if (lines.empty() || !starts_program(lines.back(), dialect)) lines.push_back(run_command());
  return start(std::make_unique<Atari>(dialect, environment, std::move(image)), std::move(lines));
}

std::unique_ptr<Machine> start_program(Dialect dialect, ByteView saved, std::vector<ImageFile> image,
                                       const Environment &environment) {
  auto atari = std::make_unique<Atari>(dialect, environment, std::move(image));
  return start(std::move(atari), {run_command()}, Bytes(saved.begin(), saved.end()));
}

} // namespace typein::atari
