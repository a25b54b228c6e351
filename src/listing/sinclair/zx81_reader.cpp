#include <algorithm>
#include <array>

#include "basic/dialects/sinclair/start.hpp"
#include "hardware/zx81/charset.hpp"
#include "listing/sinclair/readers.hpp"

namespace typein::listing {
namespace {

// A .p file has no signature, but its system variables point at its parts in their order.
bool begins_like_image(ByteView file) {
  constexpr int first_saved = 16393;
  constexpr int program = 16509;
  constexpr int top_of_memory = 0xC000; // Of the largest RAM packs, so that their files are refused for their size.
  if (file.size() < program - first_saved || file.front() != 0) return false;
  const int display_file = word_at(file, 16396 - first_saved);
  const int variables = word_at(file, 16400 - first_saved);
  const int edit_line = word_at(file, 16404 - first_saved);
  const auto display_offset = static_cast<std::size_t>(display_file - first_saved);
  return program <= display_file && display_file < variables && variables < edit_line && edit_line < top_of_memory &&
         display_offset < file.size() && file[display_offset] == zx81::newline;
}

// A .p81 file starts with the program's name, whose last letter is in inverse video.
ByteView after_name(ByteView file) {
  constexpr std::size_t longest_name = 127;
  const ByteView name = file.first(std::min(file.size(), longest_name));
  const auto last = std::ranges::find_if(name, [](Byte code) { return code >= zx81::inverse_bit; });
  return last == name.end() ? ByteView() : file.subspan(static_cast<std::size_t>(last - name.begin()) + 1);
}

class Zx81Reader final : public SinclairReader {
public:
  Zx81Reader() : SinclairReader(sinclair::Model::Zx81) {}

  [[nodiscard]] std::string_view name() const override { return "zx81"; }
  [[nodiscard]] std::string_view title() const override { return "ZX81"; }

  [[nodiscard]] bool recognises_file(ByteView content) const override {
    return begins_like_image(content) || begins_like_image(after_name(content));
  }

  [[nodiscard]] std::span<const std::string_view> file_extensions() const override {
    static constexpr std::array<std::string_view, 3> extensions{".p", ".81", ".p81"};
    return extensions;
  }

  [[nodiscard]] Program read_file(ByteView content) const override {
    const bool named = !begins_like_image(content) && begins_like_image(after_name(content));
    const ByteView image = named ? after_name(content) : content;
    sinclair::check_zx81_image(image);
    const auto start = [bytes = Bytes(image.begin(), image.end())](const Environment &environment) {
      return sinclair::start_zx81_image(bytes, environment);
    };
    return {name(), {}, start};
  }

  [[nodiscard]] Evidence weigh(const Survey &survey) const override {
    Evidence evidence;
    evidence.add(Weight::Proof, "its name ends in", survey.extension({".b81", ".zx81"}));
    evidence.add(Weight::Proof, "it has the ZX81's spelling",
                 survey.quoted({"\\##", "\\,,", "\\~~", "\\;;", "\\!!", "\\!:", "\\|:"}));
    if (!survey.quoted({"[INV "}).empty()) evidence.add(Weight::Proof, "it has inverse text written as [inv ...]");
    evidence.add(Weight::Mark, "it uses", survey.word({"UNPLOT", "SCROLL", "FAST", "SLOW", "RAND", "**"}));
    evidence.add(Weight::Mark, "it uses the address",
                 survey.word({"16388", "16389", "16396", "16398", "16400", "16404", "16418", "16421", "16436", "16437",
                              "16441", "16442", "16514"}));
    evidence.add(Weight::Sign, "it has inverse letters such as", survey.quoted({"%A", "%E", "%I", "%O", "%U", "% % "}));
    evidence.add(Weight::Sign, "it mentions the",
                 survey.mention({"ZX81", "ZX-81", "ZX 81", "TS1000", "TS 1000", "TK85"}));
    evidence.add(Weight::Habit, "it has the ZX81's spelling", survey.word({"GOTO", "GOSUB"}));
    if (!survey.word({"PLOT"}).empty()) evidence.add(Weight::Habit, "it plots as far as", survey.word({"63", "43"}));
    if (!survey.has_small_letters()) evidence.add(Weight::Hint, "it is all in capitals");
    return evidence;
  }
};

} // namespace

const Reader &zx81_reader() {
  static const Zx81Reader reader;
  return reader;
}

} // namespace typein::listing
