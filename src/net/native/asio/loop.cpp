#include <openssl/crypto.h>

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <csignal>

#include "net/native/asio/context.hpp"

namespace net::native {
namespace {

// However fast a peer sends, a frame gets its turn.
constexpr int most_steps_in_poll = 4000;

struct Alarm {
  asio::steady_timer timer;
  Seconds delay;
  bool repeats;
  Loop::Task task;
};

void wind(const std::shared_ptr<Alarm>& alarm) {
  alarm->timer.expires_after(
      std::chrono::duration_cast<asio::steady_timer::duration>(std::chrono::duration<double>(alarm->delay)));
  alarm->timer.async_wait([weak = std::weak_ptr(alarm)](ErrorCode /*error*/) {
    const std::shared_ptr<Alarm> ringing = weak.lock();
    if (!ringing) return;
    if (ringing->repeats) wind(ringing);
    ringing->task();
  });
}

Loop::Timer set_alarm(Loop& loop, Seconds delay, bool repeats, Loop::Task task) {
  auto alarm = std::make_shared<Alarm>(
      Alarm{asio::steady_timer(loop.inside().context), delay, repeats, std::move(task)});
  wind(alarm);
  return alarm;
}

void await_signal(Loop::Inside& inside) {
  inside.signals->async_wait([&inside](ErrorCode error, int /*number*/) {
    if (error) return;
    await_signal(inside);
    inside.on_signal();
  });
}

}  // namespace

Loop::Loop() : inside_(std::make_unique<Inside>()) {
  inside_->mailbox->context = &inside_->context;
  // A thread that was left to finish a look-up may still be using OpenSSL when the program ends.
  OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
}

Loop::~Loop() {
  const std::lock_guard lock(inside_->mailbox->mutex);
  inside_->mailbox->context = nullptr;
}

void Loop::poll() {
  int steps = 0;
  while (steps < most_steps_in_poll && inside_->context.poll_one() > 0) ++steps;
}

void Loop::run() {
  inside_->context.run();
  inside_->context.restart();
}

void Loop::stop() {
  inside_->context.stop();
}

Loop::Poster Loop::poster() const {
  return [mailbox = inside_->mailbox](Task task) {
    const std::lock_guard lock(mailbox->mutex);
    if (mailbox->context != nullptr) asio::post(*mailbox->context, std::move(task));
  };
}

Loop::Timer Loop::after(Seconds delay, Task task) {
  return set_alarm(*this, delay, false, std::move(task));
}

Loop::Timer Loop::every(Seconds period, Task task) {
  return set_alarm(*this, period, true, std::move(task));
}

void Loop::on_signal(Task task) {
  inside_->on_signal = std::move(task);
  if (inside_->signals) return;
  inside_->signals.emplace(inside_->context, SIGINT, SIGTERM);
  await_signal(*inside_);
}

Seconds Loop::now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace net::native
