#include "listing/atari/readers.hpp"

#include <array>

#include <fmt/core.h>

#include "basic/dialects/atari/keywords.hpp"
#include "basic/dialects/atari/start.hpp"
#include "basic/dialects/atari/syntax_scanner.hpp"
#include "core/numerals.hpp"
#include "listing/atari/encoding.hpp"
#include "listing/atari/files.hpp"
#include "listing/atari/saved.hpp"
#include "listing/atari/scribe.hpp"
#include "listing/atari/spelling.hpp"
#include "listing/atari/syntax.hpp"
#include "listing/typing.hpp"

namespace typein::listing {
namespace {

using atari::Dialect;

std::vector<Symbol> symbols_of(const atari::Line &line, const Spelled<Byte> &text) {
  std::vector<Symbol> symbols;
  symbols.reserve(text.typed.size());
  std::size_t at = line.spelled.empty() ? text.typed.size() : static_cast<std::size_t>(line.spelled.front().position);
  const auto add_characters = [&](std::size_t end) {
    for (; at < std::min(end, text.typed.size()); ++at)
      symbols.push_back({text.positions[at], static_cast<char>(text.typed[at] <= '~' ? text.typed[at] : 0)});
  };
  for (const auto &[position, length, spelling] : line.spelled) {
    add_characters(static_cast<std::size_t>(position));
    if (length > 0 && at < text.typed.size()) symbols.push_back({text.positions[at], 0, spelling});
    at += static_cast<std::size_t>(length);
  }
  add_characters(text.typed.size());
  return symbols;
}

// The machine is handed the text of each line. It is tokenised here only to be judged.
class AtariEditor {
public:
  AtariEditor(Dialect dialect, xl::Backslashes backslashes) : dialect_(dialect), backslashes_(backslashes) {}

  Entry operator()(std::u32string_view text) {
    auto spelled = xl::spell(backslashes_, text);
    if (auto *const fault = std::get_if<Fault>(&spelled)) return std::move(*fault);
    const auto known = names_.size();
    Entry entry = judge(std::get<Spelled<Byte>>(std::move(spelled)), !text.empty() && is_digit(text.front()));
    const auto *const accepted = std::get_if<Accepted>(&entry);
    if (!accepted || !accepted->line.number) names_.resize(known);
    return entry;
  }

private:
  Entry judge(Spelled<Byte> spelled, bool is_numbered) try {
    const atari::Line line = atari::tokenise(spelled.typed, dialect_, names_);
    if (is_numbered && line.number == atari::direct_line) return Fault{0, why_dropped(atari::Error::Value)};
    Accepted accepted{{}, !line.fault, std::move(spelled.caveat)};
    if (line.number != atari::direct_line) accepted.line.number = line.number;
    if (!line.fault) accepted.symbols = symbols_of(line, spelled);
    if (!line.bytes.empty()) accepted.line.bytes = std::move(spelled.typed);
    if (line.fault) {
      const auto code = std::min(static_cast<std::size_t>(line.fault->position), spelled.positions.size() - 1);
      accepted.mistake = {spelled.positions[code], line.fault->message};
    }
    return accepted;
  } catch (const atari::Failed &failed) {
    return Fault{0, why_dropped(failed.error)};
  }

  [[nodiscard]] std::string why_dropped(atari::Error error) const {
    if (error == atari::Error::TooManyVariables)
      return fmt::format("a program can have {} variables, and this is one more", atari::max_variables(dialect_));
    if (error == atari::Error::LineTooLong)
      return fmt::format("it is nested too deeply, or takes more than {} bytes (each number takes 7)",
                         atari::max_line_size);
    return fmt::format("line numbers go up to {}", atari::direct_line - 1);
  }

  Dialect dialect_;
  xl::Backslashes backslashes_;
  std::vector<atari::Name> names_;
};

Language language_of(Dialect dialect) {
  Language language{Language::Family::Atari};
  for (const atari::Keyword &keyword : atari::keywords(dialect)) language.add_keyword(keyword.spelling);
  for (const std::string_view spelling : atari::token_spellings(dialect)) language.add_keyword(spelling);
  return language;
}

class AtariReader final : public Reader {
public:
  explicit AtariReader(Dialect dialect, std::vector<atari::ImageFile> image = {})
      : dialect_(dialect), image_(std::move(image)) {}

  [[nodiscard]] std::string_view name() const override { return is_turbo() ? "turbo" : "atari"; }
  [[nodiscard]] std::string_view title() const override {
    return is_turbo() ? "Atari with Turbo-BASIC XL" : "Atari 800XL";
  }
  [[nodiscard]] std::string_view family() const override { return "atari"; }
  [[nodiscard]] Starter prompt() const override { return std::bind_front(atari::start_prompt, dialect_); }

  [[nodiscard]] bool recognises_file(ByteView content) const override {
    return xl::is_known_file(content) && is_turbo() == is_for_turbo(content);
  }

  [[nodiscard]] std::span<const std::string_view> file_extensions() const override {
    static constexpr std::array<std::string_view, 1> of_atari{".atr"};
    static constexpr std::array<std::string_view, 3> of_turbo{".tbs", ".tba", ".tur"};
    if (is_turbo()) return of_turbo;
    return of_atari;
  }

  [[nodiscard]] Program read_file(ByteView content) const override {
    xl::Medium medium = xl::read_medium(content);
    const auto &[file_name, program] = medium.program;
    if (!xl::begins_like_program(program)) return read_listing_on_image(std::move(medium));
    if (const auto fault = xl::fault_of(program, dialect_))
      throw BadFile((file_name.empty() ? "the file" : file_name) + ' ' + *fault);
    return {name(), std::move(medium.diagnostics),
            std::bind_front(atari::start_program, dialect_, program, std::move(medium.files))};
  }

  [[nodiscard]] std::optional<OwnText> own_text(ByteView content) const override { return xl::decode_text(content); }

  // All but one are the same for both, so that Turbo-BASIC XL is taken only where more of the listing enters.
  [[nodiscard]] Evidence weigh(const Survey &survey) const override {
    Evidence evidence;
    evidence.add(Weight::Proof, "its name ends in", survey.extension({".tbs", ".tba", ".tur", ".ulst"}));
    if (is_turbo() && survey.has_small_statements())
      evidence.add(Weight::Hint, "its name ends in", survey.extension({".tbs", ".tba", ".tur"}));
    evidence.add(Weight::Proof, "it uses",
                 survey.word({"GRAPHICS", "SETCOLOR", "DRAWTO", "POSITION", "STICK(", "STRIG(", "GR.", "SE.", "POS.",
                              "DR.", "DPEEK(", "DPOKE", "XIO", "CHR$(125)", "#6;"}));
    evidence.add(
        Weight::Mark, "it uses",
        survey.word({"TRAP", "ADR(", "POKE 752,", "POKE 710,", "POKE 712,", "POKE 756,", "POKE 559,", "POKE 82,",
                     "PEEK(764)", "PEEK(106)", "PEEK(88)", "PEEK(20)", "PEEK(53279)", "USR(1536"}));
    evidence.add(Weight::Sign, "it uses",
                 survey.word({"SOUND", "COLOR", "SO.", "EXEC", "ENDIF", "WEND", "UNTIL", "MOD ", "DIV "}));
    evidence.add(Weight::Sign, "it mentions the", survey.mention({"ATARI", "800XL", "TURBO-BASIC", "TURBO BASIC"}));
    // Turbo-BASIC XL takes most short listings for other machines, so one without a clue is not held to be its own.
    if (evidence.total() == 0) evidence.subtract(Weight::Mark);
    evidence.add(Weight::Sign, "it uses", survey.word({"ASC(", "RND("}));
    evidence.add(Weight::Habit, "it uses", survey.word({"END"}));
    // To Atari BASIC these are the names of variables.
    evidence.subtract(Weight::Mark, survey.word({"TAB(", "SPC(", "LEFT$(", "MID$(", "RIGHT$(", "TI$", "TAN("}));
    return evidence;
  }

  // Those of the Unicode listings and of tbxl-parser, and the prompt that a copy of the screen ends with.
  [[nodiscard]] bool is_comment(std::u32string_view text) const override {
    return text.starts_with(U';') || text.starts_with(U'\'') || text == U"READY";
  }

  [[nodiscard]] bool keeps_trailing_spaces() const override { return true; }

  [[nodiscard]] Editor editor_for(std::span<const Row> rows) const override {
    return AtariEditor(dialect_, xl::habit_of(rows));
  }

  [[nodiscard]] std::size_t capacity() const override { return std::size_t(atari::program_capacity(dialect_)); }

  [[nodiscard]] std::size_t size_of(const StoredLine &line) const override {
    std::vector<atari::Name> names;
    return atari::tokenise(line.bytes, dialect_, names).bytes.size();
  }

  [[nodiscard]] Starter start_listing(std::vector<StoredLine> lines) const override {
    std::vector<Bytes> typed;
    typed.reserve(lines.size());
    for (StoredLine &line : lines) typed.push_back(std::move(line.bytes));
    return std::bind_front(atari::start_listing, dialect_, std::move(typed), image_);
  }

  [[nodiscard]] const Language &language() const override {
    static const Language of_atari = language_of(Dialect::Atari);
    static const Language of_turbo = language_of(Dialect::Turbo);
    return is_turbo() ? of_turbo : of_atari;
  }

  [[nodiscard]] const conversion::Scribe &scribe() const override { return xl::scribe_for(dialect_); }
  [[nodiscard]] const conversion::Syntax &syntax() const override { return xl::syntax_of(dialect_); }

private:
  [[nodiscard]] bool is_turbo() const { return dialect_ == Dialect::Turbo; }

  static std::u32string text_of(const xl::Medium &medium) {
    return xl::decode_listing(medium.program.content).value_or(OwnText{}).text;
  }

  // A file that cannot be read is left to Atari BASIC, to say why.
  static bool is_for_turbo(ByteView content) try {
    const xl::Medium medium = xl::read_medium(content);
    if (xl::begins_like_program(medium.program.content))
      return medium.program.name == xl::turbo_start_name || xl::has_turbo_tokens(medium.program.content);
    const auto rows = split_into_rows(text_of(medium));
    return type_in(turbo_reader(), rows).misfits() < type_in(atari_reader(), rows).misfits();
  } catch (const BadFile &) {
    return false;
  }

  [[nodiscard]] Program read_listing_on_image(xl::Medium medium) const {
    const std::u32string text = text_of(medium);
    const AtariReader with_image(dialect_, std::move(medium.files));
    Transcript transcript = type_in(with_image, split_into_rows(text));
    for (Diagnostic &each : locate(std::move(transcript.findings), text)) {
      each.message = fmt::format("in {}, {}", medium.program.name, each.message);
      medium.diagnostics.push_back(std::move(each));
    }
    return {name(), std::move(medium.diagnostics),
            transcript.can_run() ? with_image.start_listing(std::move(transcript.lines)) : Starter()};
  }

  Dialect dialect_;
  std::vector<atari::ImageFile> image_; // What a listing finds on D:.
};

} // namespace

const Reader &atari_reader() {
  static const AtariReader reader(Dialect::Atari);
  return reader;
}

const Reader &turbo_reader() {
  static const AtariReader reader(Dialect::Turbo);
  return reader;
}

} // namespace typein::listing
