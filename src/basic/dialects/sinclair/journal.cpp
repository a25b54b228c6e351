#include "basic/dialects/sinclair/journal.hpp"

#include "basic/dialects/sinclair/basic.hpp"

namespace typein::sinclair {

void Journal::line_entered() {
  if (programs_loaded_ != basic_.programs_loaded) close();
  write();
}

void Journal::variables_changed() {
  if (!name_.empty() && programs_loaded_ == basic_.programs_loaded) write();
}

void Journal::close() {
  if (!name_.empty())
    basic_.notices.push_back("The program that you typed is kept as " +
                             basic_.disk.path_of(name_ + std::string{basic_.extension()}));
  name_.clear();
  programs_loaded_ = basic_.programs_loaded;
}

void Journal::write() {
  const std::string extension{basic_.extension()};
  try {
    if (!name_.empty()) basic_.disk.write(name_ + extension, basic_.saved_program(name_));
    for (int number = 1; name_.empty(); ++number) {
      const std::string name = "typed-" + std::to_string(number);
      if (basic_.disk.create(name + extension, basic_.saved_program(name))) name_ = name;
    }
    failed_ = false;
  } catch (const DiskError &error) {
    if (!std::exchange(failed_, true))
      basic_.notices.push_back(std::string{"What you type is not being kept: "} + error.what());
  }
}

} // namespace typein::sinclair
