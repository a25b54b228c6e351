#include "basic/dialects/commodore/kernal/loader.hpp"

#include "basic/dialects/commodore/c64.hpp"

namespace typein::commodore {
namespace {

constexpr int load_channel = 0;
constexpr int save_channel = 1;

void check_device(C64 &c64, const FileSpec &file) {
  c64.ram.set(at::status, 0);
  c64.ram.set(at::device, file.device);
  if (file.device <= device::screen && file.device != device::tape) fail(Error::IllegalDeviceNumber);
  if (file.device == device::tape) return;
  if (file.name.empty()) fail(Error::MissingFileName);
}

void require_present(C64 &c64, const FileSpec &file) {
  if (file.device == device::tape || device::is_drive(file.device)) return;
  c64.ram.set(at::status, status::absent);
  fail(Error::DeviceNotPresent);
}

// Only a direct command gets these.
void say(C64 &c64, std::string_view words, ByteView name = {}) {
  if (c64.ram[at::messages] < 0x80) return;
  c64.channels.put(words);
  for (const Byte petscii : name) c64.channels.put(petscii);
}

// About 400 bytes a second from disk. A tape has a long header, and then holds everything twice at 100 a second.
basic::Task transfer(C64 &c64, const FileSpec &file, int length) {
  const bool tape = file.device == device::tape;
  const Cycles end =
      c64.timeline.now() + (tape ? 16 : 1) * c64::cycles_per_second + Cycles{length} * (tape ? 19'000 : 2450);
  c64.tape_running = true;
  while (c64.timeline.now() < end && c64.board.keyboard.scan().key != c64::Scan::stop_key)
    co_await c64.timeline.key_or_time(end);
  c64.tape_running = false;
  if (c64.timeline.now() < end) fail(Error::Break);
}

Bytes fetch(c64::Drive &drive, ByteView name) {
  Bytes content;
  drive.open(load_channel, name);
  while (content.size() < Memory::address_space + 2) {
    const auto received = drive.read(load_channel);
    if (received) content.push_back(received->byte);
    if (!received || received->is_last) break;
  }
  drive.close(load_channel);
  return content;
}

} // namespace

basic::Task load_file(C64 &c64, FileSpec file, int address, bool verify) {
  check_device(c64, file);
  const bool tape = file.device == device::tape;
  if (tape) c64.channels.put("\rPRESS PLAY ON TAPE\rOK\r");
  say(c64, file.name.empty() ? "\rSEARCHING" : "\rSEARCHING FOR ", file.name);
  require_present(c64, file);
  const Bytes content =
      fetch(c64.channels.drive_for(file.device), tape ? Channels::tape_name(file.name, false, 'P') : file.name);
  if (content.size() < 2) fail(Error::FileNotFound);
  if (tape) say(c64, "\rFOUND ", file.name);
  say(c64, verify ? "\rVERIFYING" : "\rLOADING");
  co_await transfer(c64, file, size_of(content));

  if (file.channel != 0) address = word_at(content, 0);
  const ByteView bytes = ByteView{content}.subspan(2);
  const Bytes present = verify ? memory_as_file(c64, address, address + size_of(bytes)) : Bytes{};
  if (!verify) c64.poke(address, bytes);
  const bool differs = verify && !std::ranges::equal(ByteView{present}.subspan(2), bytes);
  c64.ram.set(at::status, (tape ? 0 : status::end_of_file) | (differs ? status::mismatch : 0));
  c64.ram.set_word(at::load_end, address + size_of(bytes));
}

basic::Task save_file(C64 &c64, FileSpec file, int start, int end) {
  check_device(c64, file);
  const bool tape = file.device == device::tape;
  if (tape) c64.channels.put("\rPRESS RECORD & PLAY ON TAPE\rOK\r");
  say(c64, "\rSAVING ", file.name);
  require_present(c64, file);
  const Bytes content = memory_as_file(c64, start, end);
  co_await transfer(c64, file, size_of(content));
  c64::Drive &drive = c64.channels.drive_for(file.device);
  drive.open(save_channel, tape ? Channels::tape_name(file.name, true, 'P') : file.name);
  for (const Byte byte : content) drive.write(save_channel, byte);
  drive.close(save_channel);
}

Bytes memory_as_file(C64 &c64, int start, int end) {
  Bytes content;
  append_word(content, start);
  for (int address = start; address < end; ++address) content.push_back(c64.inspect(address));
  return content;
}

} // namespace typein::commodore
