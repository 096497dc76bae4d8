#pragma once

#include <functional>
#include <memory>

#include "net/network.hpp"

namespace net::native {

// Runs the sockets and timers of one thread. It must outlive all that is made with it.
class Loop {
 public:
  using Task = std::function<void()>;
  // Hands a task to the loop's thread, from any thread. Once the loop is gone it does nothing.
  using Poster = std::function<void(Task)>;
  // Stops when it is destroyed or reset, which its own task may do.
  using Timer = std::shared_ptr<void>;
  struct Inside;

  Loop();
  ~Loop();

  // Does what is ready, and returns.
  void poll();
  // Works until `stop`, which any thread may call.
  void run();
  void stop();

  Poster poster() const;
  [[nodiscard]] Timer after(Seconds delay, Task task);
  [[nodiscard]] Timer every(Seconds period, Task task);
  // Runs `task` at each SIGINT or SIGTERM, which then no longer end the program.
  void on_signal(Task task);

  static Seconds now();
  Inside& inside() { return *inside_; }

 private:
  std::unique_ptr<Inside> inside_;
};

}  // namespace net::native
