#include "basic/dialects/commodore/kernal/channels.hpp"

#include "basic/dialects/commodore/c64.hpp"
#include "hardware/c64/petscii.hpp"

namespace typein::commodore {
namespace {

constexpr int max_open_files = 10;
constexpr Byte channel_bits = 0x0F;
constexpr Byte tape_channel = 2;
constexpr Byte lower_case_channel = 7; // A printer's.
constexpr std::size_t max_line = 88;

bool is_present(int number) {
  return number <= device::screen || device::is_printer(number) || device::is_drive(number);
}

} // namespace

Channels::Channels(C64 &c64, std::vector<c64::ImageFile> image)
    : c64_(c64), drive_(c64.disk, c64.notices, image), tape_(c64.disk, c64.notices, std::move(image)) {}

std::optional<int> Channels::find(Byte number) const {
  for (int index = c64_.ram[at::open_count]; index-- > 0;)
    if (c64_.ram[at::file_numbers + index] == number) return index;
  return std::nullopt;
}

void Channels::open(const FileSpec &file) {
  Memory &ram = c64_.ram;
  if (file.number == 0) fail(Error::NotInputFile);
  ram.set(at::status, 0);
  if (find(file.number)) fail(Error::FileOpen);
  const int index = ram[at::open_count];
  if (index >= max_open_files) fail(Error::TooManyFiles);
  if (file.device == device::modem)
    throw basic::Unsupported{"OPEN on device 2 needs an RS-232 port, which Typein lacks"};
  ram.set(at::open_count, index + 1);
  ram.set(at::file_numbers + index, file.number);
  ram.set(at::file_devices + index, file.device);
  ram.set(at::file_channels + index, file.channel | 0x60);
  ram.set(at::device, file.device);
  if (file.device == device::tape) return open_on_tape(file);
  // Nothing goes out on the bus without both a name and a channel.
  if (file.device <= device::screen || file.name.empty() || file.channel >= 0x80) return;
  if (!is_present(file.device)) {
    ram.set(at::status, status::absent);
    fail(Error::DeviceNotPresent);
  }
  c64_.charge(Cycles{costs.byte_on_bus} * size_of(file.name));
  if (device::is_drive(file.device)) drive_.open(file.channel & channel_bits, file.name);
}

void Channels::open_on_tape(const FileSpec &file) {
  const bool writing = (file.channel & channel_bits) != 0;
  put(writing ? "\rPRESS RECORD & PLAY ON TAPE\rOK\r" : "\rPRESS PLAY ON TAPE\rOK\r");
  tape_.open(tape_channel, tape_name(file.name, writing, 'S'));
}

Bytes Channels::tape_name(ByteView name, bool writing, char type) {
  std::string text(name.begin(), name.end());
  // On tape a name need only begin the same, and a new recording never clashes with an old one.
  text = writing ? "@0:" + (text.empty() ? "UNTITLED" : text) : "0:" + text + "*";
  text += {',', type, ',', writing ? 'W' : 'R'};
  return {text.begin(), text.end()};
}

void Channels::close(Byte number) {
  Memory &ram = c64_.ram;
  const std::optional<int> index = find(number);
  if (!index) return;
  const Byte closed = ram[at::file_devices + *index];
  if (closed == device::tape) tape_.close(tape_channel);
  if (device::is_drive(closed)) drive_.close(ram[at::file_channels + *index] & channel_bits);
  if (device::is_printer(closed)) c64_.printer.finish();
  const int last = --ram.location(at::open_count);
  for (const int table : {at::file_numbers, at::file_devices, at::file_channels})
    ram.set(table + *index, ram[table + last]);
}

void Channels::forget_all() {
  c64_.ram.set(at::open_count, 0);
  restore();
}

void Channels::close_devices() {
  drive_.close_all();
  tape_.close_all();
}

Byte Channels::select(Byte number) {
  Memory &ram = c64_.ram;
  ram.set(at::status, 0);
  const std::optional<int> index = find(number);
  if (!index) fail(Error::FileNotOpen);
  ram.set(at::device, ram[at::file_devices + *index]);
  if (!is_present(ram[at::device])) {
    ram.set(at::status, status::absent);
    fail(Error::DeviceNotPresent);
  }
  return ram[at::file_channels + *index] & channel_bits;
}

void Channels::read_from(Byte number) {
  input_channel_ = select(number);
  if (c64_.ram[at::device] == device::tape && input_channel_ != 0) fail(Error::NotInputFile);
  c64_.ram.set(at::input_device, c64_.ram[at::device]);
}

void Channels::write_to(Byte number) {
  const Byte channel = select(number);
  const Byte chosen = c64_.ram[at::device];
  if (chosen == device::keyboard || (chosen == device::tape && channel == 0)) fail(Error::NotOutputFile);
  if (device::is_drive(c64_.ram[at::output_device])) drive_.unlisten(output_channel_);
  output_channel_ = channel;
  c64_.ram.set(at::output_device, chosen);
  paper_in_lower_case_ = channel == lower_case_channel;
}

void Channels::restore() {
  if (device::is_drive(c64_.ram[at::output_device])) drive_.unlisten(output_channel_);
  c64_.ram.set(at::input_device, device::keyboard);
  c64_.ram.set(at::output_device, device::screen);
}

void Channels::put(Byte petscii) {
  const Byte target = c64_.ram[at::output_device];
  if (target == device::screen) {
    c64_.before_using_screen();
    return c64_.screen.print(petscii);
  }
  c64_.charge(costs.byte_on_bus);
  if (target == device::tape) tape_.write(tape_channel, petscii);
  if (device::is_drive(target)) drive_.write(output_channel_, petscii);
  if (device::is_printer(target)) print_on_paper(petscii);
}

void Channels::put(std::string_view ascii) {
  for (const char character : ascii) put(static_cast<Byte>(character));
}

void Channels::print_on_paper(Byte petscii) {
  constexpr Byte cursor_down = 17;
  if ((petscii & 0x7F) == cursor_down) paper_in_lower_case_ = petscii == cursor_down;
  if (petscii == carriage_return) c64_.printer.new_line();
  if (c64::is_control(petscii)) return;
  const auto set = paper_in_lower_case_ ? c64::CharacterSet::LowerCase : c64::CharacterSet::UpperCase;
  c64_.printer.put(c64::character_of(c64::screen_code_of(petscii), set));
}

Byte Channels::get() {
  if (c64_.ram[at::input_device] != device::keyboard) return receive();
  c64_.note_keys_read();
  return c64_.interrupt.take_key();
}

Byte Channels::receive() {
  Memory &ram = c64_.ram;
  const Byte source = ram[at::input_device];
  if (source == device::screen) {
    c64_.before_using_screen();
    ram.set(at::input_end, ram[at::last_column]);
    const std::optional<Byte> petscii = c64_.screen.read();
    if (!petscii) c64_.screen.print(carriage_return);
    return petscii.value_or(carriage_return);
  }
  c64_.charge(costs.byte_on_bus);
  std::optional<c64::Drive::Received> received;
  if (ram[at::status] == 0 && !device::is_printer(source))
    received = drive_for(source).read(source == device::tape ? tape_channel : input_channel_);
  if (!received && ram[at::status] == 0) ram.set(at::status, status::end_of_file | status::timed_out);
  if (received && received->is_last) ram.set(at::status, status::end_of_file);
  return received ? received->byte : carriage_return;
}

basic::Task Channels::read_line(Bytes &line) {
  const auto keep = [&](Byte petscii) {
    if (line.size() == max_line) fail(Error::StringTooLong);
    line.push_back(petscii);
  };
  line.clear();
  if (c64_.ram[at::input_device] != device::keyboard) {
    for (Byte petscii = receive(); petscii != carriage_return; petscii = receive()) keep(petscii);
    co_return;
  }
  co_await edit();
  if (c64_.screen.begin_reading())
    while (const auto petscii = c64_.screen.read()) keep(*petscii);
  if (c64_.ram[at::output_device] != device::screen) c64_.screen.print(carriage_return);
}

// Lets the user roam the screen until RETURN.
basic::Task Channels::edit() {
  constexpr Byte shifted_run_stop = 131;
  constexpr int screenful = 1000;
  Memory &ram = c64_.ram;
  c64_.screen.mark_input();
  for (int left = screenful;; left = std::max(left - 1, 0)) {
    // A screen in page 0 can keep refilling the count of keys, so that none is ever waited for.
    if (left == 0 && ram[at::key_count] != 0) co_await c64_.timeline.pace();
    co_await c64_.wait_for_key();
    ram.set(at::pushes_down, 1);
    if (ram[at::cursor_showing] != 0) c64_.screen.blink();
    const Byte key = c64_.interrupt.take_key();
    if (key == carriage_return) co_return;
    if (key == shifted_run_stop) {
      constexpr std::string_view keys = "LOAD\rRUN\r";
      ram.write(at::key_buffer, Bytes(keys.begin(), keys.end()));
      ram.set(at::key_count, size_of(keys));
    } else {
      c64_.screen.print(key);
    }
  }
}

} // namespace typein::commodore
