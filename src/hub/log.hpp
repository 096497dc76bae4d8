#pragma once

#include <cstdio>
#include <string>

namespace hub {

// A whole line on standard error, from any thread.
inline void log_line(const std::string& message) {
  std::fprintf(stderr, "duskwheel-hub: %s\n", message.c_str());
}

// Tells of a spell of failures once, and of its end.
class TroubleLog {
 public:
  explicit TroubleLog(std::string job) : job_(std::move(job)) {}

  void failed(const std::string& cause) {
    if (!failing_) log_line(job_ + " fails: " + cause);
    failing_ = true;
  }

  void worked() {
    if (failing_) log_line(job_ + " works again");
    failing_ = false;
  }

 private:
  std::string job_;
  bool failing_ = false;
};

}  // namespace hub
