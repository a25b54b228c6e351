#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "listing/entry.hpp"
#include "listing/evidence.hpp"
#include "listing/language.hpp"
#include "listing/program.hpp"
#include "listing/text/survey.hpp"

namespace typein::listing {

namespace conversion {
class Scribe;
class Syntax;
} // namespace conversion

// A text file, read in one machine's own encoding.
struct OwnText {
  std::u32string text;
  bool is_certain = false;   // It cannot be for a machine that would read it otherwise.
  bool is_free_form = false; // Only the lines that are jumped to need have numbers.
  bool is_rewritten = false; // Some line is neither as the file has it nor blank, so it cannot be mended there.
};

// All that this layer knows about one machine.
class Reader {
public:
  virtual ~Reader() = default;

  [[nodiscard]] virtual std::string_view name() const = 0;  // As on the command line.
  [[nodiscard]] virtual std::string_view title() const = 0; // Reads after "the".
  // Dialects of one computer share this, and can be given each other's files.
  [[nodiscard]] virtual std::string_view family() const { return name(); }
  [[nodiscard]] virtual Starter prompt() const = 0;

  // The machine's own files. The extensions are in small letters, with their dots.
  [[nodiscard]] virtual bool recognises_file(ByteView content) const = 0;
  [[nodiscard]] virtual std::span<const std::string_view> file_extensions() const = 0;
  // Throws BadFile.
  [[nodiscard]] virtual Program read_file(ByteView content) const = 0;

  // Listings. Most are decoded as any text is.
  [[nodiscard]] virtual std::optional<OwnText> own_text(ByteView /*content*/) const { return std::nullopt; }
  [[nodiscard]] virtual Evidence weigh(const Survey &survey) const = 0;
  // Whether this is something that a tool writes above a listing, with no bearing on a run.
  [[nodiscard]] virtual bool is_preamble(std::u32string_view /*text*/) const { return false; }
  // The same, for what may come anywhere.
  [[nodiscard]] virtual bool is_comment(std::u32string_view /*text*/) const { return false; }
  // Whether spaces at the end of a line are meant, as in a string that is left open.
  [[nodiscard]] virtual bool keeps_trailing_spaces() const { return false; }
  // How one line is spelled may depend on the habits of the whole listing.
  [[nodiscard]] virtual Editor editor_for(std::span<const Row> rows) const = 0;
  // In bytes of the machine's memory.
  [[nodiscard]] virtual std::size_t capacity() const = 0;
  [[nodiscard]] virtual std::size_t size_of(const StoredLine &line) const = 0;
  // The program in order, and then the direct commands.
  [[nodiscard]] virtual Starter start_listing(std::vector<StoredLine> lines) const = 0;

  // For the doctor.
  [[nodiscard]] virtual const Language &language() const = 0;
  // The way back, from tokens to text and files; and what the tokens of a line are made of.
  [[nodiscard]] virtual const conversion::Scribe &scribe() const = 0;
  [[nodiscard]] virtual const conversion::Syntax &syntax() const = 0;
};

using Readers = std::span<const Reader *const>;

// One for each machine. Where nothing tells two apart, the earlier is taken.
[[nodiscard]] Readers readers();
// One of machine_names().
[[nodiscard]] const Reader &reader_named(std::string_view machine);
// The machine whose program file this is, if any: by its content, or by the end of its name.
[[nodiscard]] const Reader *owner_of(ByteView content);
[[nodiscard]] const Reader *owner_by_name(std::string_view file_name);

} // namespace typein::listing
