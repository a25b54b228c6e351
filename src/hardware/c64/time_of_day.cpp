#include "hardware/c64/time_of_day.hpp"

#include <array>

namespace typein::c64 {
namespace {

using Field = TimeOfDay::Field;

constexpr int mains_hz = 50;
constexpr int day = 864'000;
constexpr Byte pm_bit = 0x80;

struct Place {
  int unit; // In tenths.
  int range;
};
constexpr std::array<Place, 4> places{{{1, 10}, {10, 60}, {600, 60}, {36'000, 24}}};

Place place_of(Field field) { return places[static_cast<std::size_t>(field)]; }
int part_of(int tenths, Place place) { return tenths / place.unit % place.range; }
Byte to_bcd(int value) { return low_byte(value / 10 * 16 + value % 10); }

int with_field(int tenths, Field field, Byte value) {
  const Place place = place_of(field);
  int number = (value >> 4 & 7) * 10 + (value & 15);
  if (field == Field::Hours) number = number % 12 + ((value & pm_bit) != 0 ? 12 : 0);
  return tenths + (number % place.range - part_of(tenths, place)) * place.unit;
}

} // namespace

bool TimeOfDay::advance(Cycles from, Cycles to, bool expects_50_hz) {
  if (!is_running_) return false;
  const int divisor = expects_50_hz ? 5 : 6;
  const Cycles pulses = pulses_ + to * mains_hz / cycles_per_second - from * mains_hz / cycles_per_second;
  const Cycles passed = pulses / divisor;
  const bool rang = (alarm_ - tenths_ - 1 + day) % day < passed;
  pulses_ = static_cast<int>(pulses % divisor);
  tenths_ = static_cast<int>((tenths_ + passed) % day);
  return rang;
}

Byte TimeOfDay::read(Field field) {
  const int time = frozen_.value_or(tenths_);
  const int number = part_of(time, place_of(field));
  if (field == Field::Tenths) frozen_.reset();
  if (field != Field::Hours) return to_bcd(number);
  frozen_ = time;
  return to_bcd((number + 11) % 12 + 1) | (number >= 12 ? pm_bit : 0);
}

void TimeOfDay::set_time(Field field, Byte value) {
  if (field == Field::Hours) {
    is_running_ = false;
    if ((value & ~pm_bit) == 0x12) value ^= pm_bit; // The chip takes this for the clock striking twelve.
  }
  if (field == Field::Tenths) {
    is_running_ = true;
    pulses_ = 0;
  }
  tenths_ = with_field(tenths_, field, value);
}

void TimeOfDay::set_alarm(Field field, Byte value) { alarm_ = with_field(alarm_, field, value); }

} // namespace typein::c64
