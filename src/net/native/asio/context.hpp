#pragma once

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <mutex>

#include "net/native/loop.hpp"

namespace net::native {

namespace asio = boost::asio;
using Executor = asio::io_context::executor_type;
using ErrorCode = boost::system::error_code;

struct Loop::Inside {
  // Other threads may hold it after the loop has gone.
  struct Mailbox {
    std::mutex mutex;
    asio::io_context* context = nullptr;
  };

  asio::io_context context{1};
  asio::executor_work_guard<Executor> work{context.get_executor()};
  std::shared_ptr<Mailbox> mailbox = std::make_shared<Mailbox>();
  std::optional<asio::signal_set> signals;
  Task on_signal;
};

inline Executor executor_of(Loop& loop) {
  return loop.inside().context.get_executor();
}

}  // namespace net::native
