// A network in memory, with a clock that only the test moves.
#pragma once

#include <functional>
#include <map>

#include "core/random.hpp"
#include "net/network.hpp"

namespace support {

// Of the way between one guest and its host.
struct Weather {
  net::Seconds round_trip = 0;
  net::Seconds jitter = 0;  // each way, at most
  float loss = 0;           // each way. What must arrive is then a round trip later.
  bool lossy = true;        // false is a WebSocket
  bool cut = false;         // nothing arrives, and nobody is told
};

class FakeNetwork final : public net::Network {
 public:
  // Of UDP, IP and ENet.
  static constexpr int header_bytes = 40;

  struct Wire;

  void poll() override {}
  net::Seconds now() const override { return time += time_per_look; }
  core::Bytes random_bytes(std::size_t count) override;
  std::unique_ptr<net::Door> open(const net::Opening& opening) override;
  std::unique_ptr<net::Link> call(const net::GameId& game, const std::string& hub) override;
  std::unique_ptr<net::Request> request(const std::string& url, std::optional<core::Bytes> body) override;

  // Of the calls that have been made, in order.
  Weather& weather_of(int call);
  bool is_listening() const;

  mutable net::Seconds time = 1000;
  net::Seconds time_per_look = 0;  // makes whatever is timed seem this slow
  Weather weather;                 // for the next call
  std::string origin = "10.0.0.2";
  std::string page = "http://10.0.0.1:28316/";
  // With none, every request fails.
  std::function<net::Request::Answer(const std::string& url, const std::optional<core::Bytes>& body)> server;
  // Sees every packet that is sent to a guest.
  std::function<void(int call, std::span<const std::uint8_t>)> overhear;

 private:
  class End;
  class Entrance;

  core::Random random_ = core::Random::from(7, 1);
  std::vector<std::shared_ptr<Wire>> wires_;
  std::map<std::string, Entrance*> doors_;  // by game ID
};

}  // namespace support
