#include "basic/dialects/commodore/strings.hpp"

#include "basic/dialects/commodore/costs.hpp"
#include "basic/dialects/commodore/errors.hpp"
#include "basic/dialects/commodore/locations.hpp"
#include "basic/dialects/commodore/variables.hpp"

namespace typein::commodore {

void Strings::clear() {
  ram_.set_word(at::strings, ram_.word(at::top));
  drop_temporaries();
}

void Strings::drop_temporaries() { ram_.set(at::next_temporary, at::temporaries); }

Text Strings::read(Descriptor string) const {
  if (string.address == Descriptor::empty) return {};
  const auto address = static_cast<int>(string.address);
  return {ram_.word(address + 1), ram_[address]};
}

Text Strings::take(Descriptor string) {
  const Text text = read(string);
  if (pop_temporary(string) && text.address == ram_.word(at::strings))
    ram_.set_word(at::strings, text.address + text.length);
  return text;
}

ByteView Strings::take_bytes(Descriptor string) {
  const Text text = take(string);
  return ram_.view(text.address, text.length);
}

Text Strings::allocate(int length) {
  const auto free_bytes = [&] { return ram_.word(at::strings) - ram_.word(at::arrays_end); };
  if (length > free_bytes() && length > collect_garbage()) fail(Error::OutOfMemory);
  work_ += costs.string_made + costs.byte_copied * length;
  ram_.set_word(at::strings, ram_.word(at::strings) - length);
  return {ram_.word(at::strings), length};
}

Descriptor Strings::temporary(Text text) {
  const int address = ram_[at::next_temporary];
  if (address == at::temporaries + 3 * Descriptor::size) fail(Error::FormulaTooComplex);
  write(address, text);
  ram_.set(at::next_temporary, address + Descriptor::size);
  return {address};
}

Descriptor Strings::store(ByteView bytes) {
  const Text text = allocate(size_of(bytes));
  ram_.write(text.address, bytes);
  return temporary(text);
}

Descriptor Strings::literal(Text text) {
  return high_byte(text.address) == high_byte(at::input_buffer) ? store(ram_.view(text.address, text.length))
                                                                : temporary(text);
}

// No two variables share text in the heap, so another variable's is copied.
void Strings::assign(int target, Descriptor value) {
  Text text = read(value);
  if (text.address >= ram_.word(at::strings) && value.address >= ram_.word(at::variables)) {
    text = allocate(text.length);
    ram_.move(read(value).address, text.address, text.length);
  }
  static_cast<void>(pop_temporary(value));
  write(target, text);
}

void Strings::require_room(int end) {
  if (end >= ram_.word(at::strings)) collect_garbage();
  if (end >= ram_.word(at::strings)) fail(Error::OutOfMemory);
}

// The ROM looks through every descriptor for each string that it moves. Sorting gives the same heap, and the time
// that it would have taken is charged.
int Strings::collect_garbage() {
  std::vector<int> live = all_descriptors();
  const Cycles descriptors = size_of(live);
  int top = ram_.word(at::top);
  const int bottom = ram_.word(at::arrays_end);
  std::erase_if(live, [&](int descriptor) {
    const Text text = read({descriptor});
    return text.length == 0 || text.address < bottom || text.address >= top;
  });
  std::ranges::stable_sort(live, std::greater{}, [&](int descriptor) { return read({descriptor}).address; });
  for (const int descriptor : live) {
    const Text text = read({descriptor});
    top -= text.length;
    ram_.move(text.address, top, text.length);
    write(descriptor, {top, text.length});
    work_ += costs.string_collected + Cycles{costs.byte_moved} * text.length;
  }
  const Cycles passes = size_of(live) + 1;
  const Cycles variables = std::max(ram_.word(at::arrays) - ram_.word(at::variables), 0) / Variables::entry_size;
  work_ += passes * (costs.variable_scanned * variables + costs.descriptor_scanned * descriptors +
                     costs.live_string_scanned * passes);
  ram_.set_word(at::strings, top);
  return top - bottom;
}

bool Strings::pop_temporary(Descriptor string) {
  const bool is_latest = string.address == ram_[at::next_temporary] - Descriptor::size;
  if (is_latest) ram_.set(at::next_temporary, static_cast<int>(string.address));
  return is_latest;
}

std::vector<int> Strings::all_descriptors() const {
  const auto is_string = [&](int entry) { return Name{ram_[entry], ram_[entry + 1]}.kind() == Name::Kind::String; };
  std::vector<int> found;
  for (int address = at::temporaries; address < ram_[at::next_temporary]; address += Descriptor::size)
    found.push_back(address);
  for (int entry = ram_.word(at::variables); entry < ram_.word(at::arrays); entry += Variables::entry_size)
    if (is_string(entry)) found.push_back(entry + 2);
  for (const int array : Variables::array_addresses(ram_)) {
    if (!is_string(array)) continue;
    const int end = std::min(array + ram_.word(array + 2), ram_.size());
    for (int address = Variables::first_element(ram_, array); address < end; address += Descriptor::size)
      found.push_back(address);
  }
  return found;
}

void Strings::write(int descriptor, Text text) {
  ram_.set_record(descriptor, std::array{low_byte(text.length), low_byte(text.address), high_byte(text.address)});
}

} // namespace typein::commodore
