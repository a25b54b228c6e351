#include "basic/dialects/atari/os/os.hpp"

#include "basic/dialects/atari/os/costs.hpp"
#include "basic/dialects/atari/os/drive.hpp"
#include "basic/dialects/atari/os/editor.hpp"
#include "basic/dialects/atari/os/printer_device.hpp"

namespace typein::atari {
namespace {

constexpr int channel_size = 16;
constexpr int longest_record = 255; // With its end of line.

constexpr Byte no_handler = 255;
constexpr Byte success = 1;

// An entry of the table at 794 is a letter and the address of its handler.
constexpr int entry_size = 3;
constexpr int last_entry = 11 * entry_size;

// The addresses are the XL's and DOS 2's. Programs poke the second into a channel to send its output elsewhere.
struct Handler {
  char letter;
  int address;
  int put_vector;
  Device &device;
};

} // namespace

struct Os::Devices {
  Devices(Os &os, basic::System &system, bool basic_rom, std::vector<ImageFile> image)
      : ram(os.board.ram), timeline(system.timeline), screen(os.board, os.interrupts, system.timeline),
        keyboard(os.board, os.interrupts, system.timeline, !basic_rom), editor(ram, screen, keyboard),
        printer(system.printer), cassette(system.disk, system.notices, system.timeline),
        drive(system.disk, system.notices, system.timeline, std::move(image)) {}

  [[nodiscard]] Channel channel(int number) const {
    if (number < 0 || number >= channel_count) fail(Error::BadChannel);
    return {ram, number, at::channels + number * channel_size};
  }

  // Starts a call that goes through a channel's block.
  [[nodiscard]] Channel call(int number, int wanted) {
    screen.charge(os_cost::channel_call);
    const Channel block = channel(number);
    block[Channel::Command] = low_byte(wanted);
    block[Channel::Status] = success;
    return block;
  }

  [[nodiscard]] const Handler *handler_for(int entry) const {
    const auto *const found = std::ranges::find(handlers, ram.word(at::device_table + entry + 1), &Handler::address);
    return entry > last_entry || found == handlers.end() ? nullptr : found;
  }

  [[nodiscard]] const Handler &handler_at(int entry) const {
    const Handler *const found = handler_for(entry);
    if (!found) fail(Error::NotOpen);
    return *found;
  }

  // The last entry with the name's letter.
  [[nodiscard]] int entry_for(ByteView name) const {
    for (int entry = last_entry; entry >= 0 && !name.empty() && name.front() != 0; entry -= entry_size)
      if (ram[at::device_table + entry] == name.front()) return entry;
    fail(Error::NoSuchDevice);
  }

  // A closed channel goes by the name.
  [[nodiscard]] Device &device_for(Channel block, ByteView name) const {
    return handler_at(block[Channel::Handler] == no_handler ? entry_for(name) : block[Channel::Handler]).device;
  }

  basic::Task receive(Channel block, Byte &byte) const {
    try {
      if (!(block[Channel::Aux1] & access::read)) fail(Error::WriteOnly);
      co_await handler_at(block[Channel::Handler]).device.get(block, byte);
    } catch (const Failed &failed) {
      block[Channel::Status] = static_cast<Byte>(failed.error);
      throw;
    }
  }

  Memory &ram;
  basic::Timeline &timeline;
  Screen screen;
  KeyboardDevice keyboard;
  Editor editor;
  PrinterDevice printer;
  Cassette cassette;
  Drive drive;
  const std::array<Handler, 7> handlers{{
      {'P', 0xE430, printer_put_vector, printer},
      {'C', 0xE440, 0xFDB3, cassette},
      {'E', 0xE400, editor_put_vector, editor},
      {'S', 0xE410, screen_put_vector, screen},
      {'K', 0xE420, 0xF22C, keyboard},
      {'D', 0x07CB, 0x09CB, drive},
      {'H', 0x07CB, 0x09CB, drive},
  }};
};

namespace {

void mark_closed(Channel block) {
  block[Channel::Handler] = no_handler;
  block.set_word(Channel::PutVector, closed_put_vector);
}

// Leaves the number of any error in the channel's block.
void recording(Channel block, const auto &operation) {
  try {
    operation();
  } catch (const Failed &failed) {
    block[Channel::Status] = static_cast<Byte>(failed.error);
    throw;
  }
}

} // namespace

Os::Os(basic::System &system, bool basic_rom, std::vector<ImageFile> image)
    : board(system.timeline.clock(), basic_rom), interrupts(board, system),
      devices_(std::make_unique<Devices>(*this, system, basic_rom, std::move(image))) {}

Os::~Os() = default;

void Os::reset() {
  constexpr int end_of_os = 1792;
  constexpr int end_of_turbo = 13865;
  close_all();
  interrupts.reset();
  Memory &ram = board.ram;
  for (const int address : {at::ram_top, at::ram_size}) ram.set(address, high_byte(board.ram_end()));
  ram.set_word(at::free_bottom, board.ram_end() == basic_rom_start ? end_of_os : end_of_turbo);
  ram.set_word(at::application_top, 0);
  ram.set(at::noisy_io, 3);
  ram.set(at::is_pal, 1);
  // As READY leaves them. A DRAWTO with no PLOT before it starts at its last letter.
  ram.set(at::pushed_character, end_of_line);
  ram.set(at::plotted_row, 1);
  ram.set_word(at::plotted_column, 6);
  ram.set(at::left_margin, 2);
  ram.set(at::right_margin, text_columns - 1);
  for (const int address : {at::unread_count, at::escaped, at::show_controls}) ram.set(address, 0);
  devices_->keyboard.reset();

  ram.fill(at::device_table, last_entry + entry_size, 0);
  for (int entry = at::device_table; const Handler &handler : devices_->handlers) {
    ram.set(entry, handler.letter);
    ram.set_word(entry + 1, handler.address);
    entry += entry_size;
  }
  ram.fill(at::channels, channel_count * channel_size, 0);
  for (int number = 0; number < channel_count; ++number) mark_closed(devices_->channel(number));
  open(0, std::array<Byte, 1>{'E'}, access::read | access::write, 0);
}

// As on the original, a channel whose device refuses to open stays taken until it is closed.
void Os::open(int channel, ByteView name, int aux1, int aux2) {
  const Channel block = devices_->call(channel, command::open);
  block[Channel::Aux1] = low_byte(aux1);
  block[Channel::Aux2] = low_byte(aux2);
  recording(block, [&] {
    if (is_open(channel)) fail(Error::AlreadyOpen);
    const int entry = devices_->entry_for(name);
    if (!devices_->handler_for(entry)) throw basic::Unsupported{"the program opens a device whose handler is its own"};
    const Handler &handler = devices_->handler_at(entry);
    block[Channel::Handler] = low_byte(entry);
    block[Channel::Unit] = low_byte(name.size() > 1 && name[1] >= '1' && name[1] <= '9' ? name[1] - '0' : 1);
    block.set_word(Channel::PutVector, handler.put_vector);
    handler.device.open(block, name);
  });
}

void Os::close(int channel) {
  const Channel block = devices_->call(channel, command::close);
  if (block.word(Channel::PutVector) == printer_put_vector) devices_->printer.close(block);
  mark_closed(block);
  // Each knows its own files, whatever has been poked into the block since they were opened.
  recording(block, [&] {
    devices_->drive.close(block);
    devices_->cassette.close(block);
  });
}

bool Os::is_open(int channel) const { return devices_->channel(channel)[Channel::Handler] != no_handler; }

int Os::status(int channel) {
  try {
    const Channel block = devices_->call(channel, command::status);
    recording(block, [&] { devices_->device_for(block, {}).check_status(block, {}); });
    return success;
  } catch (const Failed &failed) {
    return static_cast<int>(failed.error);
  }
}

void Os::special(int channel, int command, int aux1, int aux2, ByteView name) {
  const Byte wanted = low_byte(command);
  if (wanted == command::open) return open(channel, name, aux1, aux2);
  const Channel block = devices_->channel(channel);
  block[Channel::Aux1] = low_byte(aux1);
  block[Channel::Aux2] = low_byte(aux2);
  if (wanted == command::close) return close(channel);
  if (wanted > command::open && wanted < command::close)
    throw basic::Unsupported{"XIO 4 to 11 are not supported: use GET, INPUT, PUT or PRINT"};
  send(channel, wanted, name);
}

void Os::send(int channel, int command, ByteView name) {
  const Channel block = devices_->call(channel, command);
  recording(block, [&] {
    if (command < command::open) fail(Error::BadCommand);
    Device &device = devices_->device_for(block, name);
    if (command == command::status)
      device.check_status(block, name);
    else
      device.special(block, name);
  });
}

void Os::draw_to(bool fill) {
  board.ram.set(at::last_character, board.ram[at::drawing_colour]);
  special(picture_channel, fill ? command::fill : command::draw, access::read | access::write, 0, {});
}

// BASIC calls the device itself, by the address in the block, so the channel's mode is not checked.
void Os::put(int channel, Byte byte) { put_by_vector(block(channel).word(Channel::PutVector), channel, byte); }

void Os::put_by_vector(int vector, int channel, Byte byte) {
  const Channel block = devices_->channel(channel);
  for (const Handler &handler : devices_->handlers)
    if (handler.put_vector == vector) return handler.device.put(block, byte);
  devices_->handler_at(block[Channel::Handler]).device.put(block, byte);
}

void Os::write(int channel, ByteView bytes) {
  if (bytes.empty()) return;
  const Channel block = devices_->call(channel, command::put_bytes);
  recording(block, [&] {
    if (!(block[Channel::Aux1] & access::write)) fail(Error::ReadOnly);
    Device &device = devices_->handler_at(block[Channel::Handler]).device;
    for (const Byte byte : bytes) {
      devices_->screen.charge(os_cost::channel_byte);
      device.put(block, byte);
    }
  });
}

basic::Task Os::get(int channel, Byte &byte) {
  return devices_->receive(devices_->call(channel, command::get_bytes), byte);
}

basic::Task Os::get_next(int channel, Byte &byte) {
  devices_->screen.charge(os_cost::channel_byte);
  return devices_->receive(block(channel), byte);
}

basic::Task Os::get_key(Byte &byte) { return devices_->keyboard.read_key(byte); }

bool Os::has_character() { return devices_->keyboard.has_character(); }

basic::Task Os::read_record(int channel, Bytes &record) {
  const Channel block = devices_->call(channel, command::get_record);
  record.clear();
  bool is_cut = false;
  for (Byte byte = 0;;) {
    co_await devices_->receive(block, byte);
    if (byte == end_of_line) break;
    is_cut = size_of(record) == longest_record - 1;
    if (!is_cut) record.push_back(byte);
    co_await devices_->timeline.pace();
  }
  if (is_cut) recording(block, [] { fail(Error::Truncated); });
}

std::pair<int, int> Os::note(int channel) {
  send(channel, command::note, {});
  const Channel block = devices_->channel(channel);
  return {block.word(Channel::Sector), block[Channel::ByteInSector]};
}

void Os::point(int channel, int sector, int byte) {
  const Channel block = devices_->channel(channel);
  block.set_word(Channel::Sector, sector);
  block[Channel::ByteInSector] = low_byte(byte);
  send(channel, command::point, {});
}

void Os::close_all() {
  devices_->drive.keep_open_files();
  devices_->cassette.keep_open_files();
}

Channel Os::block(int channel) const { return devices_->channel(channel); }

Screen &Os::screen() { return devices_->screen; }

} // namespace typein::atari
