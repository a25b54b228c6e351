#include "listing/commodore/reader.hpp"

#include <array>

#include <fmt/core.h>

#include "basic/dialects/commodore/start.hpp"
#include "basic/dialects/commodore/tokens.hpp"
#include "listing/commodore/files.hpp"
#include "listing/commodore/scribe.hpp"
#include "listing/commodore/spelling.hpp"
#include "listing/commodore/syntax.hpp"

namespace typein::listing {
namespace {

Symbol symbol_of(Byte token, std::size_t position) {
  const std::string_view keyword = token == commodore::token::Pi ? "PI" : commodore::keyword_of(token);
  return {position, static_cast<char>(token <= '~' ? token : 0), keyword};
}

Entry enter(cbm::Habits habits, std::u32string_view text) {
  auto spelled = cbm::spell(habits, text);
  if (auto *const fault = std::get_if<Fault>(&spelled)) return std::move(*fault);
  auto &[typed, positions, caveat] = std::get<Spelled<Byte>>(spelled);
  std::vector<std::size_t> origins;
  auto line = commodore::enter_line(typed, &origins);
  if (!line) return Fault{0, fmt::format("line numbers go up to {}", commodore::max_line_number)};
  if (line->text.size() > commodore::max_line_length)
    return Fault{text.size(), fmt::format("it takes {} bytes, and a line can have {}", line->text.size(),
                                          commodore::max_line_length)};
  auto mistake = commodore::first_mistake(line->text);
  Accepted accepted{{line->number, std::move(line->text)}, !mistake, std::move(caveat)};
  if (mistake) {
    accepted.mistake = {mistake->position < origins.size() ? positions[origins[mistake->position]] : text.size(),
                        std::move(mistake->message)};
    return accepted;
  }
  accepted.symbols.reserve(origins.size());
  for (std::size_t index = 0; index < origins.size(); ++index)
    accepted.symbols.push_back(symbol_of(accepted.line.bytes[index], positions[origins[index]]));
  return accepted;
}

Language basic_v2() {
  Language language{Language::Family::Commodore};
  for (Byte code = commodore::token::End; code <= commodore::token::Go; ++code)
    language.add_keyword(commodore::keyword_of(code));
  return language;
}

class C64Reader final : public Reader {
public:
  [[nodiscard]] std::string_view name() const override { return "c64"; }
  [[nodiscard]] std::string_view title() const override { return "Commodore 64"; }
  [[nodiscard]] Starter prompt() const override { return commodore::start_prompt; }

  [[nodiscard]] bool recognises_file(ByteView content) const override { return cbm::is_known_file(content); }

  [[nodiscard]] std::span<const std::string_view> file_extensions() const override {
    static constexpr std::array<std::string_view, 4> extensions{".prg", ".p00", ".t64", ".d64"};
    return extensions;
  }

  [[nodiscard]] Program read_file(ByteView content) const override {
    cbm::Medium medium = cbm::read_medium(content);
    const auto start = [program = std::move(medium.program),
                        files = std::move(medium.files)](const Environment &environment) {
      return commodore::start_program(program, files, environment);
    };
    return {name(), std::move(medium.diagnostics), start};
  }

  [[nodiscard]] Evidence weigh(const Survey &survey) const override {
    Evidence evidence;
    evidence.add(Weight::Proof, "its name ends in", survey.extension({".c64"}));
    evidence.add(Weight::Proof, "it has the Commodore's spelling",
                 survey.quoted({"{CLR}", "{CLEAR}", "{HOME}", "DOWN}", "{DOWN", "RIGHT}", "{RGHT}", "{RV", "{REVERSE",
                                "{WHT}", "{WHITE}", "{CBM-", "{CM ", "{$", "[CLR", "[RV", "[<"}));
    evidence.add(Weight::Mark, "it uses the address", survey.number(53248, 56335));
    evidence.add(Weight::Mark, "it uses",
                 survey.word({"SYS", "TI$", "CHR$(147)", "POKE 198,", "POKE 646,", "POKE 1024", "PEEK(197)"}));
    evidence.add(Weight::Sign, "it uses", survey.word({"LEFT$", "MID$", "RIGHT$", "ASC(", "RND(", "GET", "SPC("}));
    evidence.add(Weight::Sign, "it mentions the", survey.mention({"C64", "C-64", "COMMODORE", "CBM"}));
    evidence.add(Weight::Habit, "it uses", survey.word({"END"}));
    // To a C64 these Sinclair words are the names of variables.
    evidence.subtract(Weight::Mark, survey.word({"CLS", "INKEY$", "PRINT AT", "CODE ", "PEEK 1", "PEEK 2", "USR \""}));
    // Its USR has no address, and is an error until the vector at 785 has been set.
    if (survey.word({"785", "786", "SYS"}).empty()) evidence.subtract(Weight::Proof, survey.word({"USR("}));
    return evidence;
  }

  // Those of petcat and CBM prg Studio, and the prompt that a copy of the screen ends with.
  [[nodiscard]] bool is_comment(std::u32string_view text) const override {
    return text.starts_with(U';') || text.starts_with(U"!-") || text == U"READY." || text == U"ready.";
  }

  [[nodiscard]] Editor editor_for(std::span<const Row> rows) const override {
    return std::bind_front(enter, cbm::habits_of(rows));
  }

  [[nodiscard]] std::size_t capacity() const override { return commodore::program_capacity; }

  [[nodiscard]] std::size_t size_of(const StoredLine &line) const override {
    return line.bytes.size() + commodore::line_overhead;
  }

  [[nodiscard]] Starter start_listing(std::vector<StoredLine> lines) const override {
    std::vector<commodore::Line> entered;
    entered.reserve(lines.size());
    for (StoredLine &line : lines) entered.push_back({line.number, std::move(line.bytes)});
    return std::bind_front(commodore::start_listing, std::move(entered));
  }

  [[nodiscard]] const Language &language() const override {
    static const Language basic = basic_v2();
    return basic;
  }

  [[nodiscard]] const conversion::Scribe &scribe() const override { return cbm::scribe(); }
  [[nodiscard]] const conversion::Syntax &syntax() const override { return cbm::syntax(); }
};

} // namespace

const Reader &c64_reader() {
  static const C64Reader reader;
  return reader;
}

} // namespace typein::listing
