#pragma once

#include <string>
#include <vector>

namespace typein {

// What a drive tells the user. A program in a loop does not make it repeat itself.
class Notices {
public:
  explicit Notices(std::vector<std::string> &all) : all_(all) {}

  void add(const std::string &notice) {
    if (notice != last_) all_.push_back(notice);
    last_ = notice;
  }

private:
  std::vector<std::string> &all_;
  std::string last_;
};

} // namespace typein
