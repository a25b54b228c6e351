#include "basic/dialects/atari/os/interrupts.hpp"

#include <random>

#include "core/contains.hpp"
#include "hardware/atari/text.hpp"

namespace typein::atari {
namespace {

// What a vertical blank takes from the processor, with and without the part that CRITIC leaves out.
constexpr int whole_blank_cycles = 755;
constexpr int short_blank_cycles = 116;

constexpr Cycles frames_at_run = 178; // About what they are after switching on and entering a program.
constexpr int countdown_count = 5;
constexpr Byte allows_break = 0x80;
constexpr Byte allows_keys = 0x40;
constexpr Byte no_break = 0x80;
constexpr Byte pause_key = 31 | control_bit; // CONTROL and 1.

// The screen editor's, which BREAK and a host have a use for.
constexpr int cursor_address = 94;
constexpr int cursor_hidden = 752;
constexpr int help_flag = 732;

struct Shadow {
  int location;
  int chip_register;
  int count = 1;
};

constexpr std::array<Shadow, 6> shadows{{
    {at::dma_control, chip::dma_control},
    {at::display_list, chip::display_list, 2},
    {at::priority, chip::priority},
    {at::player_colours, chip::colours, 9},
    {at::character_control, chip::character_control},
    {at::font_page, chip::font_page},
}};

bool shows_input(int address) {
  if (address >= at::sticks && address < at::triggers + 4) return true;
  constexpr std::array others{at::key,          at::previous_key,   at::repeat_count, help_flag,
                              chip::triggers,   chip::triggers + 1, chip::console,    chip::key_code,
                              chip::key_status, chip::joysticks};
  return contains(others, address);
}

bool sets_pace(int address) {
  return address == at::critical || (address >= at::dma_control && address <= at::display_list + 1) ||
         address == chip::dma_control || address == chip::blank_enable;
}

} // namespace

Interrupts::Interrupts(Board &board, basic::System &system) : board_(board), ram_(board.ram), system_(system) {}

void Interrupts::reset() {
  catch_up();
  board_.reset();
  typed_ahead_.clear();
  restore_vectors();
  ram_.set(at::colour_mask, 0xFE);
  ram_.fill(at::countdowns, 2 * countdown_count, 0);
  ram_.set_record(at::player_colours, std::array<Byte, 4>{});
  ram_.set_record(at::colours, std::array<Byte, 5>{0x28, 0xCA, 0x94, 0x46, 0x00});
  for (const auto &[address, value] : std::initializer_list<std::pair<int, int>>{
           {at::interrupt_mask, allows_break | allows_keys},
           {at::break_flag, no_break},
           {at::critical, 0},
           {at::repeat_count, 0},
           {at::dma_control, 0x22},
           {at::keyboard_off, 0},
           {at::priority, 0},
           {at::repeat_delay, 40},
           {at::repeat_period, 5},
           {at::character_control, 2},
           {at::font_page, high_byte(font_start)},
           {at::key, no_key},
           {at::output_paused, 0},
       })
    ram_.set(address, value);
  read_controllers();
  update_pace();
}

void Interrupts::start_timers(std::uint64_t seed) {
  catch_up();
  std::mt19937_64 chance(seed);
  set_frames(frames_at_run + (seed == 0 ? 0 : static_cast<Cycles>(chance() % 0x10000)));
  board_.set_noise_position(static_cast<Cycles>(chance() % 0x1000000));
}

void Interrupts::catch_up() {
  if (now() < (shadowed_frame_ + 1) * frame_length) return;
  count_blanks();
  if (!is_served_) board_.load_video_registers((shadowed_frame_ + 1) * frame_length, with_shadows());
  shadowed_frame_ = counted_frame_;
}

void Interrupts::restore_vectors() {
  const auto set = [this](int address, std::initializer_list<int> targets) {
    for (const int target : targets) ram_.set_word(std::exchange(address, address + 2), target);
  };
  set(at::list_vector, {plain_return, pull_and_return, pull_and_return, pull_and_return, 0xFC19, 0xEB2C, 0xEAAD, 0xEAEC,
                        pull_and_return, pull_and_return, pull_and_return, 0xC030});
  set(at::immediate_vector, {usual_blank, end_of_blank, 0, 0});
}

void Interrupts::leave_blanks_to_processor(bool served) {
  catch_up();
  is_served_ = served;
}

void Interrupts::serve_blank(bool whole) {
  count(1, whole);
  if (whole) board_.load_video_registers(now(), with_shadows());
}

Byte Interrupts::inspect(int address) {
  count_blanks();
  return board_.inspect(ram_.decode(address));
}

void Interrupts::set_key(Key key, KeyState state) {
  count_blanks();
  board_.keyboard.set(key, state);
  if (state == KeyState::Up) return;
  if (key == Key::JoySwap)
    system_.notices.push_back("The joystick is in port " + std::to_string(board_.keyboard.joystick_port() + 1));
  if (ram_[at::keyboard_off] != 0) return;
  if (key == Key::Break && (ram_[at::interrupt_mask] & allows_break) != 0) {
    for (const int address : {at::break_flag, at::output_paused, cursor_hidden}) ram_.set(address, 0);
    typed_ahead_.clear();
    system_.request_attention();
  }
  if (const auto code = board_.keyboard.code_of(key); code && (ram_[at::interrupt_mask] & allows_keys) != 0)
    take_key(*code);
}

bool Interrupts::take_break() {
  if (!is_break_pending()) return false;
  ram_.set(at::break_flag, no_break);
  return true;
}

basic::Task Interrupts::wait_for_key() {
  is_waiting_ = true;
  for (catch_up(); ram_[at::key] == no_key && !is_break_pending(); catch_up()) {
    if (!typed_ahead_.empty()) {
      ram_.set(at::key, typed_ahead_.front());
      typed_ahead_.pop_front();
    } else {
      co_await system_.timeline.key_or_time(board_.keyboard.is_key_down() ? next_frame_after(now())
                                                                          : basic::Timeline::forever);
    }
  }
  is_waiting_ = false;
  system_.note_keys_read();
}

bool Interrupts::is_editing() const {
  const auto ends_line = [](Byte code) { return atascii_on_key(code) == end_of_line; };
  return is_waiting_ && !is_break_pending() && std::ranges::none_of(typed_ahead_, ends_line);
}

// A frame at a time, since a wait that a key could end would count as looking at the keys.
basic::Task Interrupts::wait_frames(int count) {
  for (; count > 0 && !is_break_pending(); --count) co_await system_.timeline.sleep_until(next_frame_after(now()));
}

// With the shadows, so that a program's last change is seen although no frame has followed it.
Picture Interrupts::picture() { return board_.picture(with_shadows()); }

TextGrid Interrupts::text() { return read_text(with_shadows(), ram_, picture(), ram_.word(cursor_address)); }

void Interrupts::render_sound(Cycles origin, std::int64_t first, std::span<std::int16_t> samples) {
  board_.render_sound(origin, first, samples);
}

bool Interrupts::has_blanks() const { return board_.video_registers().has(chip::blank_enable, chip::allows_blanks); }

Byte Interrupts::peek_with_care(int address) {
  catch_up();
  if (shows_input(address)) system_.note_keys_read();
  return board_.read(address);
}

void Interrupts::poke_with_care(int address, Byte value) {
  catch_up();
  const bool changes_pace = sets_pace(address) || (is_in_display_list(address, 1) && ram_[address] != value);
  board_.write(address, value);
  if (changes_pace) update_pace();
  if (address == at::break_flag) system_.request_attention();
}

void Interrupts::prepare_for_change() {
  catch_up();
  board_.before_changing_memory();
}

// The pace changes at once, not at the next vertical blank, since nothing would be there to change it then.
void Interrupts::update_pace() {
  const VideoRegisters registers = with_shadows();
  const Playfield playfield(registers, ram_);
  list_start_ = playfield.list_start();
  list_end_ = playfield.list_end();
  const int blank_cycles = has_whole_blanks() ? whole_blank_cycles : short_blank_cycles;
  const Cycles left = frame_length - playfield.stolen_cycles() - (has_blanks() ? blank_cycles : 0);
  const Cycles stretch = Clock::unstretched * frame_length / left;
  if (stretch != system_.timeline.clock().stretch()) system_.timeline.set_stretch(stretch);
}

void Interrupts::count_blanks() {
  const Cycles blanks = frame_at(now()) - counted_frame_;
  counted_frame_ += blanks;
  if (blanks != 0 && has_blanks() && !is_served_) count(blanks, has_whole_blanks());
}

void Interrupts::count(Cycles blanks, bool whole) {
  set_frames((ram_[at::frames] << 16 | ram_[at::frames + 1] << 8 | ram_[at::frames + 2]) + blanks);
  count_down(0, blanks);
  if (!whole) return;
  for (int timer = 1; timer < countdown_count; ++timer) count_down(timer, blanks);
  repeat_key(blanks);
  read_controllers();
}

// The first two call machine code as they run out, which is for the processor to do. The others have a flag.
void Interrupts::count_down(int timer, Cycles blanks) {
  const int count = ram_.word(at::countdowns + 2 * timer);
  if (count == 0) return;
  ram_.set_word(at::countdowns + 2 * timer, static_cast<int>(std::max<Cycles>(count - blanks, 0)));
  if (timer >= 2) ram_.set(at::countdown_flags + 2 * (timer - 2), count > blanks ? 0xFF : 0);
}

void Interrupts::repeat_key(Cycles blanks) {
  Byte &count = ram_.location(at::repeat_count);
  if (!board_.keyboard.is_key_down()) count = 0;
  if (count == 0) return;
  const Cycles past_first = blanks - count;
  const int period = ram_[at::keyboard_off] == 0 ? ram_[at::repeat_period] : 0;
  if (past_first < 0) {
    count = low_byte(-past_first);
    return;
  }
  count = period == 0 ? 0 : low_byte(period - past_first % period);
  if (ram_[at::keyboard_off] == 0) ram_.set(at::key, board_.keyboard.last_code());
}

// The XL has two ports, and shows them again in place of the 800's other two.
void Interrupts::read_controllers() {
  const Keyboard &keyboard = board_.keyboard;
  const std::array sticks{keyboard.stick(0), keyboard.stick(1)};
  const std::array triggers{keyboard.trigger(0), keyboard.trigger(1)};
  for (std::size_t index = 0; index < 4; ++index) {
    const int port = static_cast<int>(index);
    const Byte stick = sticks[index % 2];
    ram_.set(at::sticks + port, stick);
    ram_.set(at::triggers + port, triggers[index % 2]);
    for (const int side : {0, 1}) {
      ram_.set(at::paddles + 2 * port + side, keyboard.paddle(port % 2 * 2 + side));
      ram_.set(at::paddle_triggers + 2 * port + side, stick >> (2 + side) & 1);
    }
  }
}

void Interrupts::set_frames(Cycles count) {
  ram_.set_record(at::frames, std::array{low_byte(count >> 16), high_byte(count), low_byte(count)});
}

VideoRegisters Interrupts::with_shadows() const {
  VideoRegisters registers = board_.video_registers();
  if (!has_whole_blanks()) return registers;
  for (const Shadow &shadow : shadows)
    for (int index = 0; index < shadow.count; ++index)
      registers[shadow.chip_register + index] = ram_[shadow.location + index];
  return registers;
}

void Interrupts::take_key(Byte code) {
  ram_.set(at::repeat_count, 0);
  if (code == pause_key) return;
  if (code % shift_bit == help_key) return ram_.set(help_flag, code);
  ram_.set(at::previous_key, code);
  ram_.set(at::repeat_count, ram_[at::repeat_delay]);
  if (is_waiting_ || !typed_ahead_.empty())
    typed_ahead_.push_back(code);
  else
    ram_.set(at::key, code);
}

} // namespace typein::atari
