#include "app/commands/progress_bar.hpp"

#include <fmt/format.h>

#include <ostream>

namespace commands {

void ProgressBar::add_ticks(core::Tick ticks) {
  ticks_ += ticks;
  draw();
}

void ProgressBar::finish_run() {
  ++finished_;
  draw();
}

void ProgressBar::erase() {
  if (shown_) err_ << "\r\x1b[K" << std::flush;
}

void ProgressBar::draw() {
  constexpr int width = 30;
  const auto now = std::chrono::steady_clock::now();
  if (!shown_ || now < next_draw_) return;
  next_draw_ = now + std::chrono::milliseconds(100);
  err_ << fmt::format("\r[{:<{}}] {} of {} runs, {} minutes played",
                      std::string(finished_ * width / runs_, '#'), width, finished_, runs_,
                      ticks_ / core::ticks_per_second / 60)
       << std::flush;
}

}  // namespace commands
