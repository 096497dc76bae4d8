#include "platform/worker.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

namespace platform {
namespace {

#ifdef __EMSCRIPTEN__
constexpr bool has_threads = false;
#else
constexpr bool has_threads = true;
#endif

}  // namespace

struct Worker::Queue {
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::function<void()>> jobs;  // a job stays at the front until it is done
  bool closing = false;
  std::thread thread;

  void serve() {
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [&] { return closing || !jobs.empty(); });
      if (jobs.empty()) return;
      std::function<void()> job = std::move(jobs.front());
      lock.unlock();
      job();
      job = nullptr;
      lock.lock();
      jobs.pop_front();
      changed.notify_all();
    }
  }
};

Worker::Worker() : queue_(std::make_unique<Queue>()) {}

Worker::~Worker() {
  if (!queue_->thread.joinable()) return;
  {
    const std::scoped_lock lock(queue_->mutex);
    queue_->closing = true;
  }
  queue_->changed.notify_all();
  queue_->thread.join();
}

void Worker::post(std::function<void()> job) {
  if (!has_threads) return job();
  const std::scoped_lock lock(queue_->mutex);
  if (!queue_->thread.joinable()) queue_->thread = std::thread(&Queue::serve, queue_.get());
  queue_->jobs.push_back(std::move(job));
  queue_->changed.notify_all();
}

bool Worker::idle() const {
  const std::scoped_lock lock(queue_->mutex);
  return queue_->jobs.empty();
}

void Worker::wait() {
  std::unique_lock lock(queue_->mutex);
  queue_->changed.wait(lock, [&] { return queue_->jobs.empty(); });
}

void run_on_all_cores(int count, const std::function<void(int)>& job) {
  std::atomic<int> next = 0;
  const auto take_jobs = [&] {
    for (int index = next++; index < count; index = next++) job(index);
  };
  const int cores = has_threads ? static_cast<int>(std::thread::hardware_concurrency()) : 1;
  std::vector<Worker> helpers(std::max(std::min(cores, count) - 1, 0));
  for (Worker& helper : helpers) helper.post(take_jobs);
  take_jobs();
}

}  // namespace platform
