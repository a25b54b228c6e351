#include "cli/options.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include <fmt/format.h>

#include "cli/exit_status.hpp"
#include "hosts/input_script.hpp"
#include "listing/program.hpp"

namespace typein::cli {
namespace {

constexpr int address_space = 0x10000;

template <typename Number> std::optional<Number> number_within(std::string_view text, Number least, Number most) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_good = error == std::errc{} && end == text.data() + text.size() && number >= least && number <= most;
  return is_good ? std::optional(number) : std::nullopt;
}

} // namespace

std::string parse_machine(std::string_view text) {
  std::string name(text);
  for (char &letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  const auto names = listing::machine_names();
  if (std::find(names.begin(), names.end(), name) == names.end())
    throw UsageError(fmt::format("there is no machine called '{}'; Typein has {}", text, fmt::join(names, ", ")));
  return name;
}

std::optional<double> parse_speed(std::string_view text) {
  if (text == "max") return std::nullopt;
  if (const auto speed = number_within(text, min_speed, max_speed)) return speed;
  throw UsageError(fmt::format("--speed takes max or a number from {} to {}, not '{}'", min_speed, max_speed, text));
}

MachineTime parse_time_limit(std::string_view text) {
  if (const auto time = hosts::parse_seconds(text)) return *time;
  throw UsageError(
      fmt::format("--seconds takes a number from 0 to {}, not '{}'", hosts::max_machine_time.count(), text));
}

std::uint64_t parse_seed(std::string_view text) {
  constexpr auto most = std::numeric_limits<std::uint64_t>::max();
  if (const auto seed = number_within<std::uint64_t>(text, 0, most)) return *seed;
  throw UsageError(fmt::format("--seed takes a whole number from 0 to {}, not '{}'", most, text));
}

Peek parse_peek(std::string_view text) {
  if (const auto colon = text.find(':'); colon != std::string_view::npos)
    if (const auto address = number_within(text.substr(0, colon), 0, address_space - 1))
      if (const auto length = number_within(text.substr(colon + 1), 0, address_space - *address))
        return {*address, *length};
  throw UsageError(fmt::format("--peek takes ADDRESS:LENGTH in decimal, within addresses 0 to {}, not '{}'",
                               address_space - 1, text));
}

} // namespace typein::cli
