#include "basic/system/journal.hpp"

#include "basic/system/system.hpp"

namespace typein::basic {

void Journal::line_entered() {
  due_ = rests_until_;
  write_if_due();
}

void Journal::write_if_due() {
  if (system_.timeline.now() >= due_) write();
}

void Journal::catch_up() {
  if (due_ != Timeline::forever || failed_) write();
}

void Journal::variables_changed() {
  if (!name_.empty()) write();
}

void Journal::close() {
  if (!name_.empty())
    system_.notices.push_back("The program that you typed is kept as " +
                              system_.disk.path_of(name_ + std::string{system_.extension()}));
  name_.clear();
  failed_ = false;
}

void Journal::write() {
  constexpr std::chrono::milliseconds rest{500}; // About the least time in which anyone types a line.
  due_ = Timeline::forever;
  rests_until_ = system_.timeline.now() + system_.timeline.clock().cycles_in(rest);
  const std::string extension{system_.extension()};
  try {
    if (!name_.empty()) system_.disk.write(name_ + extension, system_.saved_program(name_));
    for (int number = 1; name_.empty(); ++number) {
      const std::string name = "typed-" + std::to_string(number);
      if (system_.disk.create(name + extension, system_.saved_program(name))) name_ = name;
    }
    failed_ = false;
  } catch (const DiskError &error) {
    if (!std::exchange(failed_, true))
      system_.notices.push_back(std::string{"What you type is not being kept: "} + error.what());
  }
}

} // namespace typein::basic
