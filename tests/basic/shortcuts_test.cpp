#include <cmath>
#include <numbers>
#include <random>

#include <gtest/gtest.h>

#include "basic/number/microsoft/functions.hpp"
#include "basic/number/microsoft/shortcuts.hpp"
#include "basic/number/sinclair/functions.hpp"
#include "basic/number/sinclair/shortcuts.hpp"

namespace typein {
namespace {

using basic::Float;

// Everyday arguments, extreme ones, and ones a hair from where a function folds its range.
class Arguments {
public:
  Float next(int bits) {
    const double value = size() * (below(3) == 0 ? -1 : 1);
    const int dropped = below(4) != 0 ? 53 - bits : 21 + below(31);
    return std::abs(value) < 1e-38 ? Float{} : Float::from_bits(Float::exactly(value).bits() >> dropped << dropped);
  }

private:
  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }
  double fraction() { return std::ldexp(static_cast<double>(random_() >> 11U), -53); }

  double size() {
    using namespace std::numbers;
    constexpr std::array folds{pi / 4, pi / 2, ln2, 0.8, 1.0, sqrt2};
    const double fold = folds.at(random_() % folds.size()) * (below(2) == 0 ? below(64) : 1 << below(16));
    const std::array choices{8 * fraction(),
                             100 * fraction(),
                             below(2000) / 4.0,
                             std::ldexp(fraction() + 0.5, below(40) - 22),
                             std::ldexp(fraction() + 0.5, below(250) - 125),
                             fold * (1 + std::ldexp(below(2001) - 1000, below(24) - 40))};
    return choices.at(random_() % choices.size());
  }

  std::mt19937_64 random_{1982};
};

// A shortcut must never answer where the function fails, so an error fails the test too.
void expect_agreement(const auto &calculator, const auto &function, const auto &shortcut, const auto &next) {
  constexpr int count = 8000;
  int answers = 0;
  for (int done = 0; done < count; ++done) {
    const auto arguments = next();
    const auto answer = std::apply(shortcut, arguments);
    if (answer.is_zero()) continue;
    ++answers;
    ASSERT_EQ(answer.bits(), std::apply(function, std::tuple_cat(std::tie(calculator), arguments)).bits())
        << std::hexfloat << std::get<0>(arguments).value();
  }
  EXPECT_GT(answers, count / 6);
}

TEST(Shortcuts, GiveTheAnswersOfSinclairsFunctions) {
  using namespace sinclair;
  constexpr ArithmeticCosts costs{};
  Arguments arguments;
  for (const bool small_integers : {false, true}) {
    const Calculator calculator{costs, small_integers, {}};
    const auto one = [&] {
      const Float x = arguments.next(32);
      const bool is_whole = x.value() == std::floor(x.value()) && x.abs().value() <= Whole::max;
      return std::tuple{is_whole ? calculator.whole(static_cast<int>(x.value())) : Number{x}};
    };
    expect_agreement(calculator, sine, shortcut::sine, one);
    expect_agreement(calculator, cosine, shortcut::cosine, one);
    expect_agreement(calculator, arctangent, shortcut::arctangent, one);
    expect_agreement(calculator, exponential, shortcut::exponential, one);
    expect_agreement(calculator, logarithm, shortcut::logarithm, one);
    expect_agreement(calculator, square_root, shortcut::square_root, one);
    expect_agreement(calculator, power, shortcut::power, [&] { return std::tuple_cat(one(), one()); });
  }
}

TEST(Shortcuts, GiveTheAnswersOfMicrosoftsFunctions) {
  using namespace microsoft;
  constexpr ArithmeticCosts costs{};
  Arguments arguments;
  const Calculator calculator{costs, {}};
  for (const int bits : {32, Calculator::width}) {
    const auto one = [&] { return std::tuple{arguments.next(bits)}; };
    expect_agreement(calculator, sine, shortcut::sine, one);
    expect_agreement(calculator, cosine, shortcut::cosine, one);
    expect_agreement(calculator, arctangent, shortcut::arctangent, one);
    expect_agreement(calculator, exponential, shortcut::exponential, one);
    expect_agreement(calculator, logarithm, shortcut::logarithm, one);
    expect_agreement(calculator, square_root, shortcut::square_root, one);
    expect_agreement(calculator, power, shortcut::power, [&] { return std::tuple_cat(one(), one()); });
  }
}

} // namespace
} // namespace typein
