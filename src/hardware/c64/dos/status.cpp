#include "hardware/c64/dos/status.hpp"

namespace typein::c64::dos {
namespace {

// The drive keeps its commonest words as tokens, and puts a space before each.
const char *words_for(Status status) {
  switch (status) {
  case Status::Ok: return " OK";
  case Status::FilesScratched: return " FILES SCRATCHED";
  case Status::WriteProtectOn: return " WRITE PROTECT ON";
  case Status::BadSyntax:
  case Status::UnknownCommand:
  case Status::LongCommand:
  case Status::BadName:
  case Status::NoName: return "SYNTAX ERROR";
  case Status::RecordNotPresent: return " RECORD NOT PRESENT";
  case Status::OverflowInRecord: return "OVERFLOW IN RECORD";
  case Status::FileTooLarge: return " FILE TOO LARGE";
  case Status::FileNotOpen: return " FILE NOT OPEN";
  case Status::FileNotFound: return " FILE NOT FOUND";
  case Status::FileExists: return " FILE EXISTS";
  case Status::FileTypeMismatch: return " FILE TYPE MISMATCH";
  case Status::NoChannel: return "NO CHANNEL";
  case Status::DiskFull: return " DISK FULL";
  case Status::Version: return "CBM DOS V2.6 1541";
  case Status::DriveNotReady: return "DRIVE NOT READY";
  }
  return "";
}

} // namespace

std::string describe(Status status) {
  const int number = static_cast<int>(status);
  return (number < 10 ? "0" : "") + std::to_string(number) + ',' + words_for(status);
}

} // namespace typein::c64::dos
