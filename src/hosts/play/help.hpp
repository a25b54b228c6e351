#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/machine.hpp"

namespace typein::hosts {

enum class Emphasis { Plain, Strong };

struct TextLine {
  std::u32string text;
  Emphasis emphasis = Emphasis::Plain;
  bool operator==(const TextLine &) const = default;
};

// Breaks the text at spaces where it can, into at least one line.
[[nodiscard]] std::vector<std::u32string> wrap(std::u32string_view text, int width);

// The keys of the machine, of the commands and of the host, in pages that fit the room.
[[nodiscard]] std::vector<std::vector<TextLine>> help_pages(const MachineInfo &machine,
                                                            std::span<const KeyHelp> host_keys, int columns, int rows);

} // namespace typein::hosts
