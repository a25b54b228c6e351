#include <array>

#include "basic/dialects/sinclair/start.hpp"
#include "core/contains.hpp"
#include "listing/sinclair/readers.hpp"
#include "listing/text/scanner.hpp"

namespace typein::listing {
namespace {

class SpectrumReader final : public SinclairReader {
public:
  SpectrumReader() : SinclairReader(sinclair::Model::Spectrum) {}

  [[nodiscard]] std::string_view name() const override { return "spectrum"; }
  [[nodiscard]] std::string_view title() const override { return "Spectrum"; }

  [[nodiscard]] bool recognises_file(ByteView content) const override { return spectrum::begins_like_tape(content); }

  [[nodiscard]] std::span<const std::string_view> file_extensions() const override {
    static constexpr std::array<std::string_view, 2> extensions{".tap", ".tzx"};
    return extensions;
  }

  [[nodiscard]] Program read_file(ByteView content) const override {
    spectrum::Tape tape = spectrum::read_tape(content);
    sinclair::check_spectrum_tape(tape);
    const auto start = [tape = std::move(tape)](const Environment &environment) {
      return sinclair::start_spectrum_tape(tape, environment);
    };
    return {name(), {}, start};
  }

  // BASin writes a checksum, a starting line of 8224 for none, and the variables, which RUN would clear.
  [[nodiscard]] bool is_preamble(std::u32string_view text) const override {
    Scanner scanner(text);
    if (scanner.take(U"Check "))
      return scanner.take_number(16, 4, 4) && scanner.take_number(16, 4, 4) && scanner.at_end();
    return text == U"Auto 8224" || (text.starts_with(U"Var ") && contains(text, U" = "));
  }

  [[nodiscard]] Evidence weigh(const Survey &survey) const override {
    Evidence evidence;
    // A ZX81 would take some of these for variables: to it, INK 2 is the name INK2.
    evidence.add(Weight::Mark, "it uses",
                 survey.word({"INK ", "PAPER ", "BORDER ", "BEEP ", "BRIGHT ", "FLASH ", "INVERSE ", "OVER ", "DRAW ",
                              "CIRCLE ", "BIN ", "IN ", "ATTR", "SCREEN$"}));
    evidence.add(Weight::Mark, "it uses the address", survey.number(22528, 23755));
    evidence.add(Weight::Sign, "it uses", survey.word({"PAUSE 0", "RANDOMIZE"}));
    evidence.add(Weight::Sign, "it mentions the", survey.mention({"SPECTRUM", "SPECCY"}));
    evidence.add(Weight::Habit, "it has the Spectrum's spelling", survey.word({"GO TO", "GO SUB", "^"}));
    if (!survey.word({"PLOT"}).empty())
      evidence.add(Weight::Sign, "it plots as far as", survey.word({"255", "175", "127", "128", "87", "88"}));
    if (survey.mixes_cases()) evidence.add(Weight::Sign, "it has both capitals and small letters");
    return evidence;
  }
};

} // namespace

const Reader &spectrum_reader() {
  static const SpectrumReader reader;
  return reader;
}

} // namespace typein::listing
