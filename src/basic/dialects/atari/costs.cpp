#include "basic/dialects/atari/costs.hpp"

#include "basic/dialects/atari/tokens.hpp"

namespace typein::atari {

constinit const Costs atari_costs{
    .statements = basic::by_token({{statement::Next, 1200}}),
    .tokens = basic::by_token({{token::Variable, 450}, {token::Constant, 350}}),
    .line = 100,
    .expression = 500,
    .line_passed = 60,
};

constinit const Costs turbo_costs{
    .statements = basic::by_token({{statement::Next, 500}}),
    .tokens = basic::by_token({{token::Variable, 200}, {token::Constant, 150}}),
    .line = 50,
    .expression = 200,
    .line_passed = 40,
};

} // namespace typein::atari
