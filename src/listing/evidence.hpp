#pragma once

#include <string>
#include <string_view>

namespace typein::listing {

// A line that a machine refuses counts against it as much as a Proof counts for it.
enum class Weight { Hint = 1, Habit = 2, Sign = 4, Mark = 8, Proof = 10 };

[[nodiscard]] constexpr int points(Weight weight) { return static_cast<int>(weight); }

// The clues that speak for one machine.
class Evidence {
public:
  void add(Weight weight, std::string reason) {
    total_ += points(weight);
    if (!best_reason_.empty() && weight <= best_weight_) return;
    best_weight_ = weight;
    best_reason_ = std::move(reason);
  }

  // For the answers of a Survey: counts only if something was found, which then ends the reason.
  void add(Weight weight, std::string_view reason, const std::string &found) {
    if (!found.empty()) add(weight, std::string(reason) + ' ' + found);
  }

  void subtract(Weight weight) { total_ -= points(weight); }

  // For what the machine would take, though nobody would write it there.
  void subtract(Weight weight, const std::string &found) {
    if (!found.empty()) subtract(weight);
  }

  [[nodiscard]] int total() const { return total_; }
  // Reads after "because". Empty if there is no clue.
  [[nodiscard]] const std::string &best_reason() const { return best_reason_; }

private:
  int total_ = 0;
  Weight best_weight_ = Weight::Hint;
  std::string best_reason_;
};

} // namespace typein::listing
