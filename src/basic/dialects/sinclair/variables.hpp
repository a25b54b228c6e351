#pragma once

#include <string>
#include <unordered_map>

#include "basic/dialects/sinclair/areas.hpp"
#include "basic/dialects/sinclair/place.hpp"
#include "basic/engine/engine.hpp"

namespace typein::sinclair {

// A variable's name as memory has it: three bits of type and five of its letter, then the rest of a long name.
// The top bit is left out, so a number and a loop counter go by one name, as do a string and a string array.
using Name = std::string;

namespace kind {
inline constexpr int mask = 0x60;
inline constexpr int array = 0x00;
inline constexpr int long_number = 0x20;
inline constexpr int string = 0x40;
inline constexpr int number = 0x60;
inline constexpr int top_bit = 0x80; // Set for arrays, long names and loop counters.
inline constexpr int letter = 0x1F;
} // namespace kind

// What follows a one-letter number's slot, for when it counts a loop.
namespace loop {
inline constexpr int limit = 1;
inline constexpr int step = 2;
inline constexpr int start = 3;
inline constexpr basic::Value none{~0ULL}; // In place of the start.
} // namespace loop

// A parameter of a DEF FN.
struct Parameter {
  Name name;
  int address = 0; // Of the five bytes, in its line, that hold its value.
};

struct Variable {
  static constexpr int absent = -1;

  Name name;
  int offset = absent; // From VARS.
  int size = 0;
  int search_cost = 0; // The original looks through all that come before it.
  basic::Slot slot = 0;

  [[nodiscard]] bool exists() const { return offset != absent; }
  [[nodiscard]] bool is_loop() const { return size > size_of(name) + Number::size; } // Of a number.
  [[nodiscard]] bool has_slot() const { return (name[0] & kind::long_number) != 0; }
};

// The variables area, and an index of it. Strings and arrays are worked on where they lie in memory. Plain numbers
// have their place there too, but their values live in slots until write_back().
class Variables {
public:
  static constexpr int header_size = 3; // Of a string or array: its name and length.

  Variables(const Dialect &dialect, Memory &memory, Areas &areas, basic::Engine &engine)
      : dialect_(dialect), memory_(memory), areas_(areas), engine_(engine) {}

  // The number by which code refers to a name, whether or not the variable exists.
  [[nodiscard]] int intern(const Name &name);
  [[nodiscard]] const Variable &operator[](int id) const { return variables_[static_cast<std::size_t>(id)]; }
  // Those that exist, as they lie in memory.
  [[nodiscard]] const std::vector<int> &in_order() const { return order_; }
  [[nodiscard]] int address_of(int id) const { return areas_.variables() + (*this)[id].offset; }
  // The same for a string or array in use, which DIM may just have dropped.
  [[nodiscard]] int find(int id) const {
    if (!(*this)[id].exists()) stop(Report::VariableNotFound);
    return address_of(id);
  }
  // What the original spends finding a variable, or finding that it is missing.
  [[nodiscard]] int search_cost(int id) const;
  [[nodiscard]] bool holds(int address) const { return address >= areas_.variables() && address < areas_.command(); }

  void set_number(int id, Number value);
  // Gives an existing number room for its limit, step and start.
  void make_loop(int id);
  // Adds a string or array at the end, in place of any by that name, and returns the address of its content.
  [[nodiscard]] int replace(int id, bool is_array, int length);
  // The same for a whole string, whose text may lie anywhere.
  void set_string(int id, String text);
  void remove(int id);
  // Adds or replaces variables given as they lie in memory.
  void merge(ByteView area);
  void clear();

  void write_back();
  // Catches up with changes made to memory since write_back().
  void read_memory();
  // Starts afresh, after the slots have been dropped.
  void reload();

private:
  struct Entry {
    Name name;
    int size;
  };

  [[nodiscard]] std::optional<Entry> entry_in(ByteView area) const;
  [[nodiscard]] int loop_size() const { return 2 * Number::size + dialect_.return_size; }
  [[nodiscard]] int passing_cost(const Variable &variable) const;
  [[nodiscard]] Variable &at(int id) { return variables_[static_cast<std::size_t>(id)]; }
  [[nodiscard]] basic::Value *slots_of(int id) { return &engine_.bytecode.slots[at(id).slot]; }
  [[nodiscard]] Number number_at(int address) const;
  [[nodiscard]] int add_record(const Name &name);
  int grow(int size);
  void enlist(int id, int offset, int size);
  // What code assumes: the order of the variables, and which of them count loops.
  [[nodiscard]] std::vector<std::pair<int, bool>> as_compiled() const;
  void forget_layout();
  void load_slots(int id);

  const Dialect &dialect_;
  Memory &memory_;
  Areas &areas_;
  basic::Engine &engine_;
  std::vector<Variable> variables_;
  std::unordered_map<Name, int> ids_;
  std::vector<int> order_;
  int full_search_cost_ = 0;
  std::array<int, kind::letter + 1> long_names_{}; // How many start with each letter.
};

} // namespace typein::sinclair
