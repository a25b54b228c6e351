#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "listing/evidence.hpp"
#include "listing/program.hpp"
#include "listing/text/survey.hpp"

namespace typein::listing {

// A line in the machine's own form.
struct StoredLine {
  std::optional<int> number; // None for a direct command. A number with no bytes deletes that line.
  Bytes bytes;
};

// Why a line cannot be stored.
struct Fault {
  std::size_t position = 0; // Index of the character at fault; the length if something is missing at the end.
  std::string message;
};

using Entry = std::variant<StoredLine, Fault>;

// All that this layer knows about one machine.
class Reader {
public:
  virtual ~Reader() = default;

  [[nodiscard]] virtual std::string_view name() const = 0;  // As on the command line.
  [[nodiscard]] virtual std::string_view title() const = 0; // Reads after "the".
  [[nodiscard]] virtual Starter prompt() const = 0;

  // The machine's own files. The extensions are in small letters, with their dots.
  [[nodiscard]] virtual bool recognises_file(ByteView content) const = 0;
  [[nodiscard]] virtual std::span<const std::string_view> file_extensions() const = 0;
  // Throws BadFile.
  [[nodiscard]] virtual Starter read_file(ByteView content) const = 0;

  // Listings.
  [[nodiscard]] virtual Evidence weigh(const Survey &survey) const = 0;
  // Whether this is something that a tool writes above a listing, with no bearing on a run.
  [[nodiscard]] virtual bool is_preamble(std::u32string_view /*text*/) const { return false; }
  [[nodiscard]] virtual Entry enter(std::u32string_view text) const = 0;
  // In bytes of the machine's memory.
  [[nodiscard]] virtual std::size_t capacity() const = 0;
  [[nodiscard]] virtual std::size_t size_of(const StoredLine &line) const = 0;
  // The program in order, and then the direct commands.
  [[nodiscard]] virtual Starter start_listing(std::vector<StoredLine> lines) const = 0;
};

using Readers = std::span<const Reader *const>;

// One for each machine. Where nothing tells two apart, the earlier is taken.
[[nodiscard]] Readers readers();

} // namespace typein::listing
