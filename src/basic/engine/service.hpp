#pragma once

#include <utility>

#include "basic/engine/engine.hpp"

namespace typein::basic {

// Lets compiled code call a plain function. Its first parameter is the dialect's engine and the others are read
// from slots. It may return nothing, a value, or a Task to wait for. One whose engine is const must be a Function.
template <auto function> struct Service;

template <class Result, class Dialect, class... Arguments, Result (*function)(Dialect &, Arguments...)>
struct Service<function> {
  static constexpr std::size_t arity = sizeof...(Arguments);
  static_assert(arity <= Call::max_arguments);

  [[nodiscard]] static constexpr std::optional<Type> result_type() {
    if (std::is_void_v<Result> || std::is_same_v<Result, Task>) return std::nullopt;
    if constexpr (requires { Result::type; }) return Result::type;
    return is_internal<Result> ? Type::Internal : Type::Number;
  }

  static constexpr bool is_function = std::is_const_v<Dialect>;

  static Value apply(const Engine &engine, Value left, Value right) {
    static_assert(arity == 1 || arity == 2);
    const std::array operands{left, right};
    return [&]<std::size_t... index>(std::index_sequence<index...>) {
      return to_value(function(static_cast<Dialect &>(engine), from_value<Arguments>(operands[index])...));
    }
    (std::index_sequence_for<Arguments...>{});
  }

  static void run(Engine &engine, const Call &call, Slot result) {
    const auto invoke = [&]<std::size_t... index>(std::index_sequence<index...>) {
      return function(static_cast<Dialect &>(engine),
                      from_value<Arguments>(engine.bytecode.slots[call.arguments[index]])...);
    };
    if constexpr (std::is_void_v<Result>) {
      invoke(std::index_sequence_for<Arguments...>{});
    } else if constexpr (std::is_same_v<Result, Task>) {
      engine.block_on(invoke(std::index_sequence_for<Arguments...>{}));
    } else {
      const Value value = to_value(invoke(std::index_sequence_for<Arguments...>{}));
      engine.bytecode.slots[result] = value;
    }
  }
};

// The same for a Function's shortcut.
template <auto function> struct Shortcut;

template <class Number, class... Second, Number (*function)(Number, Second...)> struct Shortcut<function> {
  static Value take(Value left, [[maybe_unused]] Value right) {
    return to_value(function(from_value<Number>(left), from_value<Second>(right)...));
  }
};

} // namespace typein::basic
