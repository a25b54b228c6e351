#pragma once

#include "basic/dialects/atari/os/device.hpp"
#include "basic/system/printer.hpp"
#include "hardware/atari/atascii.hpp"

namespace typein::atari {

// P:
class PrinterDevice final : public Device {
public:
  explicit PrinterDevice(basic::Printer &printer) : printer_(printer) {}

  void close(Channel /*channel*/) override {
    if (printer_.column() > 0) printer_.new_line();
  }
  void put(Channel /*channel*/, Byte byte) override {
    if (byte == end_of_line)
      printer_.new_line();
    else
      printer_.put(character_of(byte));
  }

private:
  basic::Printer &printer_;
};

} // namespace typein::atari
