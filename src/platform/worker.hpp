// Work away from the frame. Where there are no threads, as in a browser, it is simply done at once.
#pragma once

#include <functional>
#include <memory>

namespace platform {

// Runs jobs one at a time, in order. A job must not throw.
class Worker {
 public:
  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  // Finishes every job first.
  ~Worker();

  void post(std::function<void()> job);
  bool idle() const;
  void wait();

 private:
  struct Queue;
  std::unique_ptr<Queue> queue_;
};

// Calls `job` with each index below `count`, in order of starting, on all cores. A job must not throw.
void run_on_all_cores(int count, const std::function<void(int)>& job);

}  // namespace platform
