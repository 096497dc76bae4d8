#pragma once

#include <chrono>
#include <iosfwd>

#include "core/time.hpp"

namespace commands {

// One line that redraws itself. It stays silent unless it is on a terminal.
class ProgressBar {
 public:
  ProgressBar(std::ostream& err, bool on_terminal, int runs) : err_(err), shown_(on_terminal), runs_(runs) {}

  void add_ticks(core::Tick ticks);
  void finish_run();
  // Makes way for other output.
  void erase();

 private:
  void draw();

  std::ostream& err_;
  bool shown_;
  int runs_;
  int finished_ = 0;
  std::int64_t ticks_ = 0;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace commands
