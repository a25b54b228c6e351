#include "basic/dialects/sinclair/start.hpp"
#include "basic/dialects/sinclair/tokeniser.hpp"
#include "basic/dialects/sinclair/tokens.hpp"
#include "core/characters.hpp"
#include "listing/sinclair/readers.hpp"
#include "listing/sinclair/scribes.hpp"
#include "listing/sinclair/spelling.hpp"
#include "listing/sinclair/syntax.hpp"
#include "listing/typing.hpp"

namespace typein::listing {
namespace {

std::vector<Symbol> symbols_of(const sinclair::Dialect &dialect, const sinclair::Tokenised &tokens,
                               const Spelled<sinclair::Typed> &line) {
  std::vector<Symbol> symbols;
  symbols.reserve(tokens.text.size());
  for (std::size_t index = 0; index < tokens.text.size(); ++index) {
    const std::size_t origin = tokens.origins[index];
    const int meaning = dialect.meaning(tokens.text[index]);
    const std::string_view keyword = dialect.spelling(tokens.text[index]);
    const bool is_plain = keyword.empty() && !line.typed[origin].verbatim && meaning <= '~';
    symbols.push_back({line.positions[origin], static_cast<char>(is_plain ? meaning : 0), keyword});
  }
  return symbols;
}

// Few lines can name a variable like a keyword, and this is far quicker than spelling them to see.
bool could_set_long_name(std::u32string_view text) {
  for (auto at = text.find(U'='); at != std::u32string_view::npos; at = text.find(U'=', at + 1)) {
    const auto last = text.substr(0, at).find_last_not_of(U' ');
    if (last > 0 && last < at && is_letter(text[last]) && is_letter(text[last - 1])) return true;
  }
  return false;
}

Entry enter(sinclair::Model model, const sinclair::KeywordNames &names, std::u32string_view text) {
  auto spelled = spell(model, text);
  if (auto *const fault = std::get_if<Fault>(&spelled)) return std::move(*fault);
  const auto &[typed, positions, caveat] = std::get<Spelled<sinclair::Typed>>(spelled);
  sinclair::Tokenised tokens;
  auto entered = sinclair::enter_line(model, typed, names, &tokens);
  if (auto *const refusal = std::get_if<sinclair::Refusal>(&entered))
    return Fault{refusal->position < positions.size() ? positions[refusal->position] : text.size(),
                 std::move(refusal->message)};
  auto &line = std::get<sinclair::EnteredLine>(entered);
  return Accepted{{line.number, std::move(line.text)},
                  true,
                  caveat,
                  {},
                  symbols_of(sinclair::Dialect::of(model), tokens, std::get<Spelled<sinclair::Typed>>(spelled))};
}

Language language_of(sinclair::Model model) {
  Language language{Language::Family::Sinclair};
  for (const sinclair::Keyword &keyword : sinclair::keywords_of(model)) language.add_keyword(keyword.spelling);
  return language;
}

} // namespace

Starter SinclairReader::prompt() const {
  return [model = model_](const Environment &environment) { return sinclair::start_prompt(model, environment); };
}

Editor SinclairReader::editor_for(std::span<const Row> rows) const {
  sinclair::KeywordNames names;
  std::size_t characters = 0;
  for (const Row &row : rows) {
    if (!row.number() || row.aside || !could_set_long_name(row.text())) continue;
    characters += row.text().size();
    if (characters > max_typed_characters) break;
    const auto spelled = spell(model_, row.text());
    if (const auto *const line = std::get_if<Spelled<sinclair::Typed>>(&spelled))
      names.merge(sinclair::keyword_names_in(model_, line->typed));
  }
  return std::bind_front(enter, model_, std::move(names));
}

std::size_t SinclairReader::capacity() const { return static_cast<std::size_t>(sinclair::program_capacity(model_)); }

std::size_t SinclairReader::size_of(const StoredLine &line) const {
  constexpr std::size_t number_length_and_newline = 5;
  return line.bytes.size() + number_length_and_newline;
}

Starter SinclairReader::start_listing(std::vector<StoredLine> lines) const {
  std::vector<sinclair::EnteredLine> entered;
  entered.reserve(lines.size());
  for (StoredLine &line : lines) entered.push_back({line.number, std::move(line.bytes)});
  return [model = model_, entered = std::move(entered)](const Environment &environment) {
    return sinclair::start_listing(model, entered, environment);
  };
}

const Language &SinclairReader::language() const {
  static const Language zx81 = language_of(sinclair::Model::Zx81);
  static const Language spectrum = language_of(sinclair::Model::Spectrum);
  return model_ == sinclair::Model::Zx81 ? zx81 : spectrum;
}

const conversion::Scribe &SinclairReader::scribe() const {
  return model_ == sinclair::Model::Zx81 ? zx::zx81_scribe() : zx::spectrum_scribe();
}

const conversion::Syntax &SinclairReader::syntax() const { return zx::syntax_of(model_); }

} // namespace typein::listing
