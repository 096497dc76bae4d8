// The desktop's network, and hubs, on real sockets of this machine's loopback.
#pragma once

#include <gmock/gmock.h>

#include <mutex>
#include <thread>

#include "hub/relay.hpp"
#include "net/native/client.hpp"
#include "net/native/network.hpp"
#include "net/relay.hpp"

namespace wire {

using net::Reason;
using Links = std::vector<std::unique_ptr<net::Link>>;

inline std::string local_url(int port, const std::string& path = "") {
  return "http://127.0.0.1:" + std::to_string(port) + path;
}

class MemoryDirectory final : public hub::Directory {
 public:
  bool claim(std::uint32_t code, const std::string& key, const std::string& hub) override {
    const std::lock_guard lock(mutex_);
    if (broken) throw core::Error("the database is away");
    if (entries_.contains(code) && entries_[code].first != key) return false;
    entries_[code] = {key, hub};
    return true;
  }

  void renew(std::span<const std::uint32_t> /*codes*/, const std::string& /*hub*/) override {}

  void release(std::uint32_t code, const std::string& hub) override {
    const std::lock_guard lock(mutex_);
    if (entries_.contains(code) && entries_[code].second == hub) entries_.erase(code);
  }

  std::optional<std::string> find(std::uint32_t code) override {
    const std::lock_guard lock(mutex_);
    return entries_.contains(code) ? std::optional(entries_[code].second) : std::nullopt;
  }

  std::atomic<bool> broken = false;

 private:
  std::mutex mutex_;
  std::map<std::uint32_t, std::pair<std::string, std::string>> entries_;
};

struct Hub {
  Hub(net::native::Loop& loop, hub::Directory& directory, const net::native::ServerOptions& serving = {},
      const hub::RelayOptions& relaying = {})
      : server(loop, serving), relay(loop, server, directory, relaying) {}

  std::string url() const { return local_url(server.port()); }

  net::native::Server server;
  hub::Relay relay;
};

// A socket that says whatever a test wants.
struct Talker {
  explicit Talker(std::unique_ptr<net::Socket> given) : socket(std::move(given)) {
    socket->listen({[this](net::ByteView bytes) { heard.emplace_back(bytes.begin(), bytes.end()); },
                    [this](net::Socket::Ending how) { ending = how; }});
  }

  void say(const net::relay::Message& message) { socket->send(net::relay::to_bytes(message)); }

  template <class Kind>
  std::vector<Kind> all() const {
    std::vector<Kind> found;
    for (const core::Bytes& bytes : heard) {
      const net::relay::Message message = net::relay::parse_message(bytes).value();
      if (const auto* one = std::get_if<Kind>(&message)) found.push_back(*one);
    }
    return found;
  }

  std::unique_ptr<net::Socket> socket;
  std::vector<core::Bytes> heard;
  std::optional<net::Socket::Ending> ending;
};

struct Loopback {
  explicit Loopback(const platform::Path& site = {}) : network(net::native::make_network(site)) {}

  // Throws if that never comes about.
  void until(const std::function<bool()>& condition) {
    const net::Seconds deadline = network->now() + 60;
    while (!condition()) {
      if (network->now() > deadline) throw core::Error("the test has waited in vain");
      network->poll();
      loop.poll();
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }

  std::unique_ptr<net::Door> open(const std::string& hub = "") {
    auto door = network->open({.world_key = 7, .hub = hub, .bind = "127.0.0.1", .port = 0});
    until([&] { return door->game_id() || door->trouble(); });
    return door;
  }

  // As a browser does these.
  net::SocketNetwork& sockets() const { return dynamic_cast<net::SocketNetwork&>(*network); }

  std::unique_ptr<net::Link> call_by_relay(const net::Door& door, const std::string& hub) const {
    return net::relay::call(sockets(), std::get<net::HubId>(door.game_id().value()), hub);
  }

  // Returns the host's end.
  std::unique_ptr<net::Link> knock(net::Link& guest, net::Door& door) {
    until([&] { return guest.connected() || guest.failure(); });
    if (guest.failure()) throw net::Parted(*guest.failure());
    guest.send(net::Channel::control, core::Bytes{1});
    Links arrived;
    until([&] { return !(arrived = door.accept()).empty(); });
    EXPECT_THAT(receive(*arrived.front(), 1), testing::ElementsAre(core::Bytes{1}));
    return std::move(arrived.front());
  }

  std::vector<core::Bytes> receive(net::Link& link, std::size_t count) {
    std::vector<core::Bytes> all;
    until([&] {
      std::ranges::move(link.receive(), std::back_inserter(all));
      return all.size() >= count || link.failure();
    });
    return all;
  }

  // A whole state goes down in order, and ticks go up.
  void expect_to_carry(net::Link& guest, net::Link& host) {
    std::vector<core::Bytes> state;
    for (std::uint8_t piece = 0; piece < 20; ++piece) {
      state.emplace_back(net::max_packet_bytes, piece);
      host.send(net::Channel::state, state.back());
    }
    EXPECT_TRUE(receive(guest, state.size()) == state);
    guest.send(net::Channel::ticks, core::Bytes{4, 5});
    EXPECT_THAT(receive(host, 1), testing::ElementsAre(core::Bytes{4, 5}));
  }

  Reason failure_of(const net::Link& link) {
    until([&] { return link.failure().has_value(); });
    return link.failure()->reason;
  }

  net::Request::Answer fetch(const std::string& url, std::optional<core::Bytes> body = {}) {
    const auto request = network->request(url, std::move(body));
    until([&] { return request->answer().has_value(); });
    return *request->answer();
  }

  Talker dial(const std::string& url, const std::string& on_behalf_of = "") {
    return Talker(net::native::dial_socket(loop, net::read_url(url).value(), on_behalf_of));
  }

  Reason refusal_of(const Talker& talker) {
    until([&] { return talker.ending.has_value(); });
    return talker.all<net::relay::Refused>().at(0).reason;
  }

  MemoryDirectory directory;
  net::native::Loop loop;
  std::unique_ptr<net::Network> network;
};

}  // namespace wire
