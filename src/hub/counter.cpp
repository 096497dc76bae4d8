#include "hub/counter.hpp"

namespace hub {

Counter::Counter(net::native::Server& server, Routes routes) : routes_(std::move(routes)) {
  for (const char* method : {"GET", "POST", "OPTIONS"})
    server.route(method, "/*", [this](const auto& request, const auto& reply) { take(request, reply); });
}

void Counter::take(const Routes::Request& request, const net::native::Server::Reply& reply) {
  // Eight of the largest runs may wait, or five hundred small requests.
  constexpr std::size_t least_bytes = 256U << 10U;
  constexpr std::size_t most_waiting_bytes = 8 * net::max_run_bytes;
  const std::size_t bytes = std::max(request.body.size(), least_bytes);
  if (waiting_bytes_ + bytes > most_waiting_bytes) return reply(Routes::busy());
  waiting_bytes_ += bytes;
  worker_.post([this, request = Routes::Request(request), reply, bytes]() mutable {
    reply(routes_.answer(std::move(request), net::native::Loop::now()));
    waiting_bytes_ -= bytes;
  });
}

}  // namespace hub
