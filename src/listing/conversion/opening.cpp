#include "listing/conversion/opening.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/contains.hpp"
#include "core/unicode.hpp"
#include "listing/conversion/annotations.hpp"
#include "listing/conversion/saving.hpp"
#include "listing/conversion/scribe.hpp"
#include "listing/reader.hpp"

namespace typein::listing::conversion {
namespace {

// Gives the document its machine, if the listing is annotated and wanted for that computer.
std::optional<Annotated> annotations_in(const Input &input) {
  if (!may_be_annotated(input.content) || owner_of(input.content)) return std::nullopt;
  auto annotated = read_annotations(input.decode(input.content));
  if (!annotated) return std::nullopt;
  if (!contains(machine_names(), annotated->machine))
    throw BadFile(
        fmt::format("the listing says that it is for \"{}\", which Typein does not have", annotated->machine));
  const Reader &own = reader_named(annotated->machine);
  annotated->document.machine = input.machine ? &reader_named(*input.machine) : &own;
  return annotated->document.machine->family() == own.family() ? std::move(annotated) : std::nullopt;
}

Program read_rest(const Annotated &annotated, std::string_view file_name) {
  const std::string text = to_utf8(annotated.rest);
  const auto decode = [&annotated](ByteView /*content*/) { return annotated.rest; };
  return read_program(file_name, Bytes(text.begin(), text.end()), annotated.document.machine->name(), decode);
}

void take_listing(Document &document, Program program) {
  std::ranges::move(program.diagnostics, std::back_inserter(document.diagnostics));
  try {
    document.machine->scribe().take(document, std::move(program.lines).value_or(std::vector<StoredLine>()));
  } catch (const Refused &refusal) {
    document.say(Severity::Error, refusal.what());
  }
}

Document open_annotated(Annotated annotated, std::string_view file_name) {
  Document &document = annotated.document;
  if (annotated.has_rest) take_listing(document, read_rest(annotated, file_name));
  document.lines = merged(std::move(document.lines), annotated.exact_lines);
  return std::move(document);
}

} // namespace

Document open_document(const Input &input) {
  if (input.content.size() <= max_file_size)
    if (auto annotated = annotations_in(input)) return open_annotated(std::move(*annotated), input.name);
  Program program = read_program(input.name, input.content, input.machine, input.decode);
  Document document{&reader_named(program.machine)};
  if (program.lines) {
    take_listing(document, std::move(program));
    return document;
  }
  // The notes are about running it.
  std::ranges::copy_if(program.diagnostics, std::back_inserter(document.diagnostics),
                       [](const Diagnostic &each) { return each.severity != Severity::Note; });
  document.is_from_text = false;
  document.machine->scribe().open(document, input.content);
  return document;
}

std::optional<Program> read_annotated_listing(const Input &input) {
  auto annotated = annotations_in(input);
  if (!annotated) return std::nullopt;
  const Document &noted = annotated->document;
  if (annotated->exact_lines.empty() && noted.parts.empty() && !noted.start && noted.diagnostics.empty())
    return read_rest(*annotated, input.name);

  Document document = open_annotated(std::move(*annotated), input.name);
  const Reader &machine = *document.machine;
  Starter start;
  try {
    if (!document.has_errors()) start = machine.read_file(save(document, machine.scribe().formats().front(), "")).start;
  } catch (const Refused &refusal) {
    document.say(Severity::Error, refusal.what());
  }
  return Program{machine.name(), std::move(document.diagnostics), std::move(start)};
}

} // namespace typein::listing::conversion
