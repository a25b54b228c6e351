#include "listing/conversion/convert.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/contains.hpp"
#include "listing/conversion/comments.hpp"
#include "listing/conversion/opening.hpp"
#include "listing/conversion/saving.hpp"
#include "listing/conversion/scribe.hpp"
#include "listing/conversion/writing.hpp"
#include "listing/reader.hpp"
#include "listing/text/file_name.hpp"

namespace typein::listing::conversion {
namespace {

constexpr std::string_view saved_format = "saved"; // The Atari's, which has no extension of its own.

bool writes(const Reader &machine, std::string_view format) { return contains(machine.scribe().formats(), format); }

// Text, unless the extension is that of a machine's file.
std::string format_named_by(std::string_view file_name) {
  constexpr std::array<std::string_view, 4> saved_extensions{".sav", ".tbs", ".tba", ".tur"};
  const std::string extension = extension_of(file_name);
  if (contains(saved_extensions, extension)) return std::string(saved_format);
  if (extension == ".81") return "p";
  for (const Reader *const machine : readers())
    if (!extension.empty() && writes(*machine, extension.substr(1))) return extension.substr(1);
  if (owner_by_name(file_name)) throw Refused(fmt::format("Typein reads {} files but does not write them", extension));
  return std::string(text_format);
}

bool rearranges(const Request &request) { return request.renumbers || request.expands || request.pack_width; }

// On the Atari, .BAS is what SAVE writes; everywhere else .bas is a listing. So in capitals it is the first, and in
// small letters it is whichever the input is not, unless the point is to rearrange a listing.
bool asks_for_saved(const Document &document, const Request &request) {
  if (request.format || !writes(*document.machine, saved_format)) return false;
  return request.output_name.ends_with(".BAS") || (extension_of(request.output_name) == ".bas" &&
                                                   document.is_from_text && !rearranges(request) && !request.is_bare);
}

auto faults_in(const Document &document) {
  return std::ranges::count_if(document.diagnostics,
                               [](const Diagnostic &each) { return each.severity != Severity::Note; });
}

// A listing that suits several machines is taken for the one whose file is wanted.
Document open_for(const Input &input, std::string_view format) {
  const auto wanted = std::ranges::find_if(readers(), [format](const Reader *each) { return writes(*each, format); });
  if (input.machine || wanted == readers().end() || owner_of(input.content) != nullptr) return open_document(input);
  std::optional<Document> best;
  for (const Reader *const machine : readers()) {
    if (!writes(*machine, format) || (best && faults_in(*best) == 0)) continue;
    Document document = open_document({input.name, input.content, machine->name(), input.decode});
    if (!best || faults_in(document) < faults_in(*best)) best = std::move(document);
  }
  if (best && faults_in(*best) == 0) return std::move(*best);
  // What is wrong with it may be that it is for another machine.
  Document recognised = open_document(input);
  const bool is_better =
      !best || writes(*recognised.machine, format) || (faults_in(recognised) == 0 && faults_in(*best) > 0);
  return is_better ? std::move(recognised) : std::move(*best);
}

void rearrange(Document &document, const Request &request) {
  if (request.pack_width)
    pack(document, *request.pack_width, request.numbering);
  else if (request.expands)
    expand(document, request.numbering);
  else
    renumber(document, request.numbering);
  // Even if only text is wanted now, it must still make a file.
  Document program = document;
  program.commands.clear();
  static_cast<void>(save(std::move(program), document.machine->scribe().formats().front(), ""));
}

Bytes write(Document &document, const Request &request, std::string_view format) {
  const Reader &machine = *document.machine;
  if (format != text_format && !writes(machine, format))
    throw Refused(fmt::format("this is a program for the {}, which has no {} files", machine.title(), format));
  if (request.start && !machine.scribe().resumes())
    throw Refused(fmt::format("a file for the {} cannot start itself at a line", machine.title()));
  if (request.start) document.start = request.start;
  if (rearranges(request)) rearrange(document, request);
  if (format != text_format) return save(document, format, stem_of(request.output_name));
  const std::string text = write_text(document, {.indents = request.expands, .is_bare = request.is_bare});
  return {text.begin(), text.end()};
}

} // namespace

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names{text_format, native_format};
  for (const Reader *const machine : readers())
    for (const std::string_view format : machine->scribe().formats())
      if (!contains(names, format)) names.push_back(format);
  return names;
}

Converted convert(const Input &input, const Request &request) {
  Converted result;
  Document document;
  try {
    result.format = request.format ? *request.format : format_named_by(request.output_name);
    document = open_for(input, result.format);
    if (document.is_from_text) keep_comments(document, input.decode(input.content));
    result.machine = document.machine->name();
    if (result.format == native_format || asks_for_saved(document, request))
      result.format = document.machine->scribe().formats().front();
    if (!document.has_errors()) result.content = write(document, request, result.format);
  } catch (const Refused &refusal) {
    document.say(Severity::Error, refusal.what());
  }
  result.extension = result.format == text_format    ? ".bas"
                     : result.format == saved_format ? ".BAS"
                                                     : '.' + result.format;
  result.diagnostics = std::move(document.diagnostics);
  result.is_partial =
      document.is_partial || (document.is_from_text && result.format != text_format && result.format != listing_format);
  return result;
}

} // namespace typein::listing::conversion
