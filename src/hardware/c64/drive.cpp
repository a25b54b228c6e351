#include "hardware/c64/drive.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "hardware/c64/dos/commands.hpp"

namespace typein::c64 {

using dos::Error;
using dos::FileType;
using dos::Request;
using dos::Status;

namespace {

constexpr std::size_t max_command_length = 58; // Names go through the same buffer.

// The bus carries only four bits of a secondary address.
constexpr std::size_t index_of(int channel) { return static_cast<std::size_t>(channel) & 15U; }

void check_length(ByteView command) {
  if (command.size() > max_command_length)
    throw Error(Status::LongCommand, fmt::format("a command or a name can have {} characters", max_command_length));
}

Error no_sectors(Status status) {
  return Error(status, "Typein's drive has files only: no tracks, sectors, buffers or memory");
}

} // namespace

Drive::Drive(Disk &disk, std::vector<std::string> &notices, std::vector<ImageFile> image)
    : notices_(notices), catalogue_(disk, notices_, std::move(image)) {
  set_status(Status::Version);
}

void Drive::attempt(const auto &operation) {
  try {
    operation();
  } catch (const Error &error) {
    fail(error);
  }
}

void Drive::open(int channel, ByteView name) {
  if (name.empty()) return; // The computer then sends nothing at all.
  if (index_of(channel) == command_channel) return attempt([&] { run_command(name); });
  set_status(Status::Ok);
  abandon(channel);
  flush_all();
  attempt([&] { files_[index_of(channel)] = open_file(static_cast<int>(index_of(channel)), name); });
}

void Drive::close(int channel) {
  if (index_of(channel) == command_channel) return close_all();
  if (const auto file = std::exchange(files_[index_of(channel)], nullptr)) attempt([&] { file->close(); });
}

std::optional<Drive::Received> Drive::read(int channel) {
  if (index_of(channel) == command_channel) {
    const auto received = status_line_.read();
    if (received && received->is_last) set_status(Status::Ok);
    return received;
  }
  dos::OpenFile *const file = file_on(channel);
  if (!file) return std::nullopt;
  try {
    return file->read();
  } catch (const Error &error) {
    fail(error);
    return Received{dos::carriage_return, true};
  }
}

void Drive::write(int channel, Byte byte) {
  if (index_of(channel) == command_channel) {
    if (command_.size() <= max_command_length) command_.push_back(byte);
  } else if (dos::OpenFile *const file = file_on(channel)) {
    attempt([&] { file->write(byte); });
  } else if (status_ == Status::Ok || status_ == Status::Version) { // Otherwise it says why the OPEN failed.
    fail(Error(Status::FileNotOpen, fmt::format("channel {} has no file to write to", index_of(channel))));
  }
}

void Drive::unlisten(int channel) {
  if (dos::OpenFile *const file = file_on(channel)) file->end_message();
  if (index_of(channel) == command_channel) attempt([this] { run_command(std::exchange(command_, {})); });
}

void Drive::close_all() {
  for (int channel = 0; channel < command_channel; ++channel) abandon(channel);
}

void Drive::abandon(int channel) {
  if (const auto file = std::exchange(files_[index_of(channel)], nullptr)) attempt([&] { file->abandon(); });
}

void Drive::fail(const Error &error) {
  set_status(error.status());
  if (*error.what()) notices_.add(fmt::format("Drive error {}: {}", describe(status_), error.what()));
}

void Drive::set_status(Status status, int count) {
  status_ = status;
  const std::string line = fmt::format("{},{:02},00\r", describe(status), count);
  status_line_ = dos::Stream({line.begin(), line.end()});
}

dos::OpenFile *Drive::file_on(int channel) {
  return index_of(channel) == command_channel ? nullptr : files_[index_of(channel)].get();
}

void Drive::flush_all() {
  for (const auto &file : files_)
    if (file) attempt([&] { file->flush(); });
}

std::unique_ptr<dos::OpenFile> Drive::open_file(int channel, ByteView name) {
  check_length(name);
  if (name.front() == '#' || (name.front() == '$' && channel != 0)) throw no_sectors(Status::NoChannel);
  if (name.front() == '$') return std::make_unique<dos::Stream>(dos::directory(catalogue_, notices_, name));
  const Request request = dos::parse_request(channel, name);
  if (request.type == FileType::Relative) return open_relative(request);
  if (request.mode == Request::Mode::Write) return open_for_writing(request);
  dos::Entry entry = catalogue_.get(request.name, request.type);
  if (entry.type == FileType::Relative) return open_relative(request);
  if (request.mode == Request::Mode::Read) return std::make_unique<dos::Stream>(catalogue_.read(entry));
  return std::make_unique<dos::Writer>(catalogue_, std::move(entry), dos::Writer::Way::Append);
}

std::unique_ptr<dos::OpenFile> Drive::open_for_writing(const Request &request) {
  const FileType type = request.type.value_or(FileType::Sequential);
  if (request.replaces && catalogue_.find(request.name))
    return std::make_unique<dos::Writer>(catalogue_, catalogue_.get(request.name, type), dos::Writer::Way::Replace);
  return std::make_unique<dos::Writer>(catalogue_, catalogue_.create(request.name, type, {}), dos::Writer::Way::Append);
}

std::unique_ptr<dos::OpenFile> Drive::open_relative(const Request &request) {
  const auto length = request.record_length;
  if (length && !catalogue_.find(request.name)) {
    if (*length == 0 || *length > dos::block_size)
      throw Error(Status::OverflowInRecord, fmt::format("a record has 1 to {} bytes", dos::block_size));
    catalogue_.create(request.name, FileType::Relative, Bytes{*length});
  }
  return std::make_unique<dos::RelativeFile>(catalogue_, catalogue_.get(request.name, FileType::Relative), length);
}

// Only the first letter of a command's name counts.
void Drive::run_command(ByteView command) {
  check_length(command);
  command = dos::without_return(command);
  if (command.empty()) return;
  set_status(Status::Ok);
  if (command.front() == 'P') return position(command.subspan(1));
  flush_all();
  switch (command.front()) {
  case 'I':
  case 'V': return;
  case 'S': return set_status(Status::FilesScratched, dos::scratch(catalogue_, command));
  case 'R': return dos::rename(catalogue_, command);
  case 'C': return dos::copy(catalogue_, command);
  case 'U': return run_user_command(command);
  case 'N': throw Error(Status::WriteProtectOn, "the disk is a folder of yours, which Typein will not format");
  case 'B':
  case 'M':
  case '&': throw no_sectors(Status::UnknownCommand);
  default: throw Error(Status::UnknownCommand, fmt::format("there is no command \"{}\"", dos::spelled(command)));
  }
}

// UI and UJ, also known as U9 and U:, reset the drive. UI+ and UI- only set the speed of the bus.
void Drive::run_user_command(ByteView command) {
  const int number = command.size() > 1 ? command[1] & 15 : 0;
  if (number != 9 && number != 10) throw no_sectors(Status::UnknownCommand);
  if (command.back() == '+' || command.back() == '-') return;
  close_all();
  set_status(Status::Version);
}

// A channel, a record in two bytes, and a place within it. Those left out are 0.
void Drive::position(ByteView arguments) {
  std::array<Byte, 4> bytes{};
  std::ranges::copy(arguments.first(std::min(arguments.size(), bytes.size())), bytes.begin());
  dos::OpenFile *const file = file_on(bytes[0]);
  if (!file) throw Error(Status::NoChannel, fmt::format("channel {} has no file to position", index_of(bytes[0])));
  file->position(word_at(bytes, 1), bytes[3]);
}

} // namespace typein::c64
