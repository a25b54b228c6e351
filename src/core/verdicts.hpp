#pragma once

#include <array>
#include <string_view>

#include "core/diagnostic.hpp"
#include "core/machine.hpp"

// The words for how a run and a finding stand, in JSON.
namespace typein {

[[nodiscard]] constexpr std::string_view name_of(Status status) {
  return std::array{"running", "ended", "error", "unsupported"}.at(static_cast<std::size_t>(status));
}

[[nodiscard]] constexpr std::string_view name_of(Severity severity) {
  return std::array{"note", "warning", "error"}.at(static_cast<std::size_t>(severity));
}

} // namespace typein
