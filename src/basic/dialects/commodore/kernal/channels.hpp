#pragma once

#include "basic/engine/task.hpp"
#include "hardware/c64/drive.hpp"

namespace typein::commodore {

class C64;

namespace device {
inline constexpr Byte keyboard = 0;
inline constexpr Byte tape = 1;
inline constexpr Byte modem = 2;
inline constexpr Byte screen = 3;
inline constexpr Byte printer = 4;
inline constexpr Byte drive = 8;

[[nodiscard]] constexpr bool is_printer(int number) { return number == printer || number == printer + 1; }
[[nodiscard]] constexpr bool is_drive(int number) { return number >= drive && number < drive + 4; }
} // namespace device

// Bits of ST.
namespace status {
inline constexpr Byte timed_out = 0x02;
inline constexpr Byte mismatch = 0x10;
inline constexpr Byte end_of_file = 0x40;
inline constexpr Byte absent = 0x80;
} // namespace status

// What OPEN, LOAD and SAVE are given.
struct FileSpec {
  Byte number = 0;
  Byte device = device::tape;
  Byte channel = 0; // The secondary address.
  Bytes name;
};

// The KERNAL's logical files, and the devices that input comes from and output goes to.
class Channels {
public:
  Channels(C64 &c64, std::vector<c64::ImageFile> image);

  void open(const FileSpec &file);
  void close(Byte number);
  // As CLR does: forgets the files without telling their devices.
  void forget_all();
  void close_devices();

  void read_from(Byte number);
  void write_to(Byte number);
  // Back to the keyboard and the screen.
  void restore();

  void put(Byte petscii);
  void put(std::string_view ascii);
  // Does not wait: 0 if no key has been pressed.
  [[nodiscard]] Byte get();
  // Up to RETURN. From the keyboard, that is whatever the screen editor then has on the cursor's line.
  basic::Task read_line(Bytes &line);

  // The tape is the disk folder too, so it has a drive of its own.
  [[nodiscard]] c64::Drive &drive_for(int number) { return number == device::tape ? tape_ : drive_; }
  // The name by which that drive knows a file of the tape's.
  [[nodiscard]] static Bytes tape_name(ByteView name, bool writing, char type);

private:
  [[nodiscard]] std::optional<int> find(Byte number) const;
  // Looks up an open file, and makes its device and channel the current ones.
  [[nodiscard]] Byte select(Byte number);
  void open_on_tape(const FileSpec &file);
  void print_on_paper(Byte petscii);
  [[nodiscard]] Byte receive();
  basic::Task edit();

  C64 &c64_;
  c64::Drive drive_;
  c64::Drive tape_;
  Byte input_channel_ = 0;
  Byte output_channel_ = 0;
  bool paper_in_lower_case_ = false;
};

} // namespace typein::commodore
