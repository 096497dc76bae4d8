// How bad input is reported.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace core {

// One mistake in something that was read. The file and line are left empty where there are none.
struct Problem {
  std::string file;
  int line = 0;
  std::string cause;
  bool operator==(const Problem&) const = default;
};
using Problems = std::vector<Problem>;

// "file:line: cause".
std::string to_string(const Problem& problem);
// A line each.
std::string to_string(const Problems& problems);

// Something outside the program failed or is unusable. The message is written for the player.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  explicit Error(const Problems& problems) : std::runtime_error(to_string(problems)) {}
};

}  // namespace core
