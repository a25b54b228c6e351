#include "listing/atari/source/procedures.hpp"

#include <map>
#include <optional>

#include <fmt/core.h>

#include "core/diagnostic.hpp"
#include "core/unicode.hpp"

namespace typein::listing::xl {
namespace {

struct Procedure {
  Words parameters;
  std::map<Word, Word> own_names; // For each parameter and local variable, by its name in capitals.
};

// KEYWORD name, and then items with commas or a semicolon before each.
struct Call {
  Word name;
  std::vector<Words> items; // Each starts with its separator, and has no spaces around it.
  Word ending;
};

std::optional<Call> call_in(const Words &words, std::u32string_view keyword) {
  if (words.size() < 3 || upper_case(words[0]) != keyword || !is_name(words[2])) return std::nullopt;
  Call call{upper_case(words[2]), {}, {}};
  int depth = 0;
  for (const Word &word : std::span(words).subspan(3)) {
    depth += nesting_of(word);
    if (word.starts_with(U':') || word.starts_with(U'\''))
      call.ending = word;
    else if (depth == 0 && (word == U"," || word == U";"))
      call.items.push_back({word});
    else if (!call.items.empty() && (call.items.back().size() > 1 || !word.starts_with(U' ')))
      call.items.back().push_back(word);
  }
  std::erase_if(call.items, [](const Words &item) { return item.size() == 1; });
  return call;
}

class Lowering {
public:
  void declare(Words &statement) {
    const auto call = call_in(statement, U"PROC");
    if (!call || call->items.empty()) return;
    Procedure &procedure = procedures_[call->name];
    bool is_local = false;
    for (Words item : call->items) {
      is_local |= item[0] == U";";
      const Word name = upper_case(item[1]);
      // An underscore first keeps it clear of every keyword.
      item[1] = procedure.own_names[name] = U'_' + call->name + U'_' + name;
      if (!is_local) procedure.parameters.push_back(item[1]);
      item[0] = dimensions_.empty() ? U"DIM " : U",";
      if (name.ends_with(U'$')) dimensions_ += joined(item);
    }
    statement.resize(3);
    statement.push_back(call->ending);
  }

  void rewrite(Words &statement) {
    if (statement.empty()) return;
    if (upper_case(statement[0]) == U"ENDPROC") current_ = nullptr;
    if (const auto call = call_in(statement, U"PROC")) {
      current_ = &procedures_[call->name];
      return;
    }
    const bool has_label = call_in(statement, U"EXEC").has_value();
    for (std::size_t index = has_label ? 3 : 0; current_ && index < statement.size(); ++index)
      if (const auto own = current_->own_names.find(upper_case(statement[index])); own != current_->own_names.end())
        statement[index] = own->second;
    if (const auto call = call_in(statement, U"EXEC")) pass_arguments(*call, statement);
  }

  [[nodiscard]] const std::u32string &dimensions() const { return dimensions_; }

private:
  void pass_arguments(const Call &call, Words &statement) {
    const Words &parameters = procedures_[call.name].parameters;
    if (call.items.size() != parameters.size())
      throw BadFile(fmt::format("an EXEC gives {} {} arguments, and its PROC takes {}", to_utf8(statement[2]),
                                call.items.size(), parameters.size()));
    if (parameters.empty()) return;
    Words assignments;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      assignments.push_back(parameters[index] + U'=');
      assignments.insert(assignments.end(), call.items[index].begin() + 1, call.items[index].end());
      assignments.emplace_back(U":");
    }
    statement.resize(3);
    statement.push_back(call.ending);
    statement.insert(statement.begin(), assignments.begin(), assignments.end());
  }

  std::map<Word, Procedure> procedures_;
  const Procedure *current_ = nullptr;
  std::u32string dimensions_;
};

} // namespace

std::u32string lower_procedures(std::span<SourceLine> lines) {
  Lowering lowering;
  for (SourceLine &line : lines)
    for (Words &statement : line.statements) lowering.declare(statement);
  for (SourceLine &line : lines)
    for (Words &statement : line.statements) lowering.rewrite(statement);
  return lowering.dimensions();
}

} // namespace typein::listing::xl
