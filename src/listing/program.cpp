#include "listing/program.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "listing/conversion/opening.hpp"
#include "listing/reader.hpp"
#include "listing/recognition.hpp"
#include "listing/typing.hpp"

namespace typein::listing {
namespace {

// The machine whose file this is by name, which can then say what is wrong with it.
const Reader &reader_for_binary(std::string_view file_name) {
  if (const Reader *const reader = owner_by_name(file_name)) return *reader;
  std::vector<std::string_view> known;
  for (const Reader *const each : readers()) std::ranges::copy(each->file_extensions(), std::back_inserter(known));
  throw BadFile(fmt::format("this is neither text nor a program file that Typein reads ({})", fmt::join(known, ", ")));
}

Program read_own_file(const Reader &owner, const Reader *chosen, ByteView content) {
  if (chosen && chosen->family() != owner.family())
    throw BadFile(fmt::format("this is a file for the {}, not the {}", owner.title(), chosen->title()));
  return (chosen ? *chosen : owner).read_file(content);
}

Program read_listing(std::vector<Candidate> candidates) {
  std::vector<Candidate> ranked = rank_machines(std::move(candidates));
  std::ranges::move(confirm_choice(ranked), std::back_inserter(ranked.front().transcript.findings));
  auto &[reader, source, transcript, evidence] = ranked.front();

  return {reader->name(), locate(std::move(transcript.findings), source->file),
          transcript.can_run() ? reader->start_listing(transcript.lines) : Starter(), std::move(transcript.lines)};
}

} // namespace

Program read_program(std::string_view file_name, ByteView content, std::optional<std::string_view> machine,
                     const TextDecoder &decode) {
  if (content.size() > max_file_size)
    throw BadFile(fmt::format("the file is larger than the limit of {} MiB", max_file_size >> 20U));
  const Reader *const chosen = machine ? &reader_named(*machine) : nullptr;
  if (const Reader *const owner = owner_of(content)) return read_own_file(*owner, chosen, content);
  const Input input{file_name, content, machine, decode};
  if (auto annotated = conversion::read_annotated_listing(input)) return std::move(*annotated);
  std::vector<Candidate> candidates = listing_candidates(input);
  if (candidates.empty()) return read_own_file(reader_for_binary(file_name), chosen, content);
  return read_listing(std::move(candidates));
}

Program empty_program(std::string_view machine) {
  const Reader &reader = reader_named(machine);
  return {reader.name(), {}, reader.prompt()};
}

} // namespace typein::listing
