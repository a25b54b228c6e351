#include "hardware/c64/dos/request.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "hardware/c64/dos/status.hpp"

namespace typein::c64::dos {
namespace {

constexpr int load_channel = 0;
constexpr int save_channel = 1;

// Only the initials count, and they may come in any order.
void read_options(ByteView options, Request &request) {
  for (const ByteView option : split(options, ',')) {
    if (request.type == FileType::Relative) { // Its length follows as one byte, which may be that of a comma.
      const auto rest = ByteView(option.begin(), options.end());
      if (!rest.empty()) request.record_length = rest.front();
      return;
    }
    switch (const Byte initial = option.empty() ? 0 : option.front()) {
    case 'R':
    case 'M': request.mode = Request::Mode::Read; break;
    case 'W': request.mode = Request::Mode::Write; break;
    case 'A': request.mode = Request::Mode::Append; break;
    default:
      if (const auto type = type_with_initial(initial)) request.type = type;
    }
  }
}

} // namespace

Request parse_request(int channel, ByteView text) {
  const auto comma = std::ranges::find(text, ',');
  const ByteView name = without_return(after_drive({text.begin(), comma}));
  Request request;
  request.name.assign(name.begin(), name.end());
  request.replaces = !text.empty() && text.front() == '@';
  read_options({comma, text.end()}, request);
  if (channel == load_channel) request.mode = Request::Mode::Read;
  if (channel == save_channel && request.mode == Request::Mode::Read) request.mode = Request::Mode::Write;
  if (channel <= save_channel && !request.type) request.type = FileType::Program;
  if (request.name.empty()) throw Error(Status::NoName, "a file needs a name");
  return request;
}

ByteView after_drive(ByteView text) {
  const auto colon = std::ranges::find(text, ':');
  if (colon == text.end()) return text;
  if (colon != text.begin() && colon[-1] == '1') throw Error(Status::DriveNotReady, "a 1541 has only drive 0");
  return {colon + 1, text.end()};
}

ByteView without_return(ByteView text) {
  return !text.empty() && text.back() == carriage_return ? text.first(text.size() - 1) : text;
}

} // namespace typein::c64::dos
