#include "basic/dialects/sinclair/variables.hpp"

namespace typein::sinclair {
namespace {

using basic::from_value;
using basic::to_value;

bool is_long(const Variable &variable) { return (variable.name[0] & kind::mask) == kind::long_number; }
std::size_t letter_of(const Variable &variable) { return static_cast<std::size_t>(variable.name[0] & kind::letter); }

} // namespace

int Variables::intern(const Name &name) {
  if (const auto known = ids_.find(name); known != ids_.end()) return known->second;
  return ids_.emplace(name, add_record(name)).first->second;
}

int Variables::add_record(const Name &name) {
  Variable variable{.name = name};
  if (variable.has_slot()) variable.slot = engine_.bytecode.add_slot();
  if ((name[0] & kind::mask) == kind::number)
    for (int extra = 0; extra < loop::start; ++extra) static_cast<void>(engine_.bytecode.add_slot(loop::none));
  variables_.push_back(std::move(variable));
  return size_of(variables_) - 1;
}

int Variables::search_cost(int id) const {
  const Variable &variable = (*this)[id];
  if (variable.exists()) return variable.search_cost;
  return full_search_cost_ +
         (is_long(variable) ? long_names_[letter_of(variable)] * dialect_.costs.namesake_passed : 0);
}

int Variables::passing_cost(const Variable &variable) const {
  const Costs &costs = dialect_.costs;
  if (!variable.has_slot()) return costs.block_passed;
  return costs.number_passed + costs.name_character_passed * (size_of(variable.name) - 1);
}

void Variables::set_number(int id, Number value) {
  if (!at(id).exists()) {
    Bytes bytes(at(id).name.begin(), at(id).name.end());
    if (is_long(at(id))) {
      bytes.front() |= kind::top_bit;
      bytes.back() |= kind::top_bit;
    }
    append(bytes, value.pack());
    const int address = grow(size_of(bytes));
    memory_.write(address, bytes);
    enlist(id, address - areas_.variables(), size_of(bytes));
  }
  *slots_of(id) = to_value(value);
}

void Variables::make_loop(int id) {
  if (at(id).is_loop()) return;
  const int address = address_of(id);
  areas_.make_room(address + at(id).size, loop_size());
  memory_.set(address, memory_[address] | kind::top_bit);
  at(id).size += loop_size();
  for (const int other : order_)
    if (at(other).offset > at(id).offset) at(other).offset += loop_size();
}

int Variables::replace(int id, bool is_array, int length) {
  remove(id);
  const int address = grow(header_size + length);
  memory_.set(address, at(id).name[0] | (is_array ? kind::top_bit : 0));
  memory_.set_word(address + 1, length);
  enlist(id, address - areas_.variables(), header_size + length);
  return address + header_size;
}

void Variables::set_string(int id, String text) {
  // The new value is made before the old one goes, so there must be room for both.
  areas_.require_room(header_size + text.length);
  const Bytes copy = memory_.copy(text.address, text.length);
  engine_.charge(Cycles{dialect_.costs.byte_assigned} * text.length);
  memory_.write(replace(id, false, text.length), copy);
}

void Variables::remove(int id) {
  Variable &removed = at(id);
  if (!removed.exists()) return;
  areas_.reclaim(address_of(id), removed.size);
  const int cost = passing_cost(removed);
  for (auto later = order_.erase(std::ranges::find(order_, id)); later != order_.end(); ++later) {
    at(*later).offset -= removed.size;
    at(*later).search_cost -= cost;
    if (at(*later).has_slot()) engine_.invalidate(); // Its old cost is compiled in.
  }
  full_search_cost_ -= cost;
  removed.offset = Variable::absent;
}

void Variables::merge(ByteView area) {
  write_back();
  while (const auto entry = entry_in(area)) {
    const int id = intern(entry->name);
    const auto size = static_cast<std::size_t>(entry->size);
    const int address = at(id).exists() ? address_of(id) : areas_.variables_end();
    if (at(id).exists()) areas_.reclaim(address, at(id).size);
    areas_.make_room(address, entry->size);
    memory_.write(address, area.first(size));
    read_memory();
    area = area.subspan(size);
  }
}

void Variables::clear() {
  areas_.reclaim(areas_.variables(), std::max(areas_.variables_end() - areas_.variables(), 0));
  memory_.set(areas_.variables(), Areas::end_mark);
  read_memory();
}

void Variables::write_back() {
  // Bytes that already mean the right number stay, so that a value can be POKEd in one byte at a time.
  const auto put = [&](int address, basic::Value value) {
    if (number_at(address) != from_value<Number>(value)) memory_.set_record(address, from_value<Number>(value).pack());
  };
  for (const int id : order_) {
    if (!at(id).has_slot()) continue;
    const basic::Value *const slots = slots_of(id);
    const int address = address_of(id) + size_of(at(id).name);
    for (int field = 0; field < (at(id).is_loop() ? loop::start : 1); ++field)
      put(address + field * Number::size, slots[field]);
    if (!at(id).is_loop()) continue;
    const auto start = from_value<Place>(slots[loop::start]);
    memory_.set_word(address + loop::start * Number::size, line_of(start));
    if (dialect_.is_spectrum()) memory_.set(address + loop::start * Number::size + 2, statement_of(start));
  }
}

void Variables::read_memory() {
  const auto before = as_compiled();
  forget_layout();
  int offset = 0;
  const ByteView area = memory_.view(areas_.variables(), areas_.variables_end() - areas_.variables());
  while (const auto entry = entry_in(area.subspan(static_cast<std::size_t>(offset)))) {
    int id = intern(entry->name);
    if (at(id).exists()) id = add_record(entry->name); // A second of the same name is never found.
    enlist(id, offset, entry->size);
    if (at(id).has_slot()) load_slots(id);
    offset += entry->size;
  }
  if (as_compiled() != before) engine_.invalidate();
}

void Variables::reload() {
  order_.clear();
  variables_.clear();
  ids_.clear();
  read_memory();
}

std::optional<Variables::Entry> Variables::entry_in(ByteView area) const {
  if (area.size() < header_size || area[0] < kind::string || area[0] == Areas::end_mark) return std::nullopt;
  Entry entry{Name(1, static_cast<char>(area[0] & ~kind::top_bit)), header_size + word_at(area, 1)};
  if ((area[0] & kind::mask) == kind::number) {
    entry.size = 1 + Number::size + ((area[0] & kind::top_bit) != 0 ? loop_size() : 0);
  } else if ((area[0] & kind::mask) == kind::long_number) {
    for (const Byte code : area.subspan(1)) {
      entry.name += static_cast<char>(code & ~kind::top_bit);
      if (code & kind::top_bit) break;
    }
    entry.size = size_of(entry.name) + Number::size;
  }
  if (entry.size > size_of(area)) return std::nullopt;
  return entry;
}

Number Variables::number_at(int address) const {
  return Number::unpack(memory_.record<Number::size>(address), dialect_.is_spectrum());
}

int Variables::grow(int size) {
  const int address = areas_.variables_end();
  // After a stray POKE no search may get this far, and then the new variable is lost as soon as it is made.
  const int reached = order_.empty() ? areas_.variables() : address_of(order_.back()) + at(order_.back()).size;
  if (reached != address) engine_.invalidate();
  areas_.make_room(address, size);
  return address;
}

void Variables::enlist(int id, int offset, int size) {
  Variable &variable = at(id);
  variable.search_cost = search_cost(id);
  variable.offset = offset;
  variable.size = size;
  order_.push_back(id);
  full_search_cost_ += passing_cost(variable);
  if (is_long(variable)) ++long_names_[letter_of(variable)];
}

std::vector<std::pair<int, bool>> Variables::as_compiled() const {
  std::vector<std::pair<int, bool>> facts;
  facts.reserve(order_.size());
  for (const int id : order_) facts.emplace_back(id, (*this)[id].has_slot() && (*this)[id].is_loop());
  return facts;
}

void Variables::forget_layout() {
  for (const int id : order_) at(id).offset = Variable::absent;
  order_.clear();
  full_search_cost_ = 0;
  long_names_.fill(0);
}

void Variables::load_slots(int id) {
  basic::Value *const slots = slots_of(id);
  const int address = address_of(id) + size_of(at(id).name);
  for (int field = 0; field < (at(id).is_loop() ? loop::start : 1); ++field)
    slots[field] = to_value(number_at(address + field * Number::size));
  if (is_long(at(id))) return;
  const int start = address + loop::start * Number::size;
  const Place place = numbered(memory_.word(start), dialect_.is_spectrum() ? memory_[start + 2] : 0);
  slots[loop::start] = at(id).is_loop() ? to_value(place) : loop::none;
}

} // namespace typein::sinclair
