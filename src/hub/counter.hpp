#pragma once

#include <atomic>

#include "hub/routes.hpp"
#include "platform/worker.hpp"

namespace hub {

// Takes a server's requests to the routes on another thread, so that the relay never waits for the database.
// Destroying it answers those that are left.
class Counter {
 public:
  Counter(net::native::Server& server, Routes routes);

 private:
  void take(const Routes::Request& request, const net::native::Server::Reply& reply);

  Routes routes_;
  std::atomic<std::size_t> waiting_bytes_ = 0;
  platform::Worker worker_;  // last, so that it finishes while the rest still exists
};

}  // namespace hub
