#include "fake_network/fake_network.hpp"

namespace support {

struct FakeNetwork::Wire {
  struct Way {
    std::multimap<net::Seconds, core::Bytes> packets;
    std::array<net::Seconds, 3> last_due{};  // by channel
    std::optional<net::Seconds> hung_up;     // when the far end learns of it
    std::int64_t bytes = 0;
  };

  int number = 0;
  Weather weather;
  std::string origin;
  std::optional<net::Parting> refusal;
  std::array<Way, 2> ways;  // to the host, and to the guest
};

class FakeNetwork::End final : public net::Link {
 public:
  End(FakeNetwork& network, std::shared_ptr<Wire> wire, bool guests)
      : network_(network),
        wire_(std::move(wire)),
        out_(wire_->ways[guests ? 0 : 1]),
        in_(wire_->ways[guests ? 1 : 0]) {}
  End(const End&) = delete;
  End& operator=(const End&) = delete;

  ~End() override {
    if (!wire_->weather.cut) out_.hung_up = std::max(network_.time, std::ranges::max(out_.last_due));
  }

  bool connected() const override { return !wire_->refusal; }

  std::optional<net::Parting> failure() const override {
    if (in_.hung_up && *in_.hung_up <= network_.time) return net::Parting{net::Reason::host_lost};
    return wire_->refusal;
  }

  void send(net::Channel channel, std::span<const std::uint8_t> packet) override {
    const Weather& now = wire_->weather;
    out_.bytes += std::ssize(packet) + header_bytes;
    if (network_.overhear && &out_ == &wire_->ways[1]) network_.overhear(wire_->number, packet);
    const bool lost = network_.random_.chance(now.loss);
    const bool sure = channel != net::Channel::ticks || !now.lossy;
    if (now.cut || (lost && !sure)) return;

    net::Seconds due =
        network_.time + now.round_trip * (lost ? 1.5 : 0.5) + now.jitter * network_.random_.fraction();
    net::Seconds& last = out_.last_due.at(now.lossy ? static_cast<std::size_t>(channel) : 0);
    if (sure) last = due = std::max(due, last);
    out_.packets.emplace(due, core::Bytes(packet.begin(), packet.end()));
  }

  std::vector<core::Bytes> receive() override {
    std::vector<core::Bytes> arrived;
    while (!in_.packets.empty() && in_.packets.begin()->first <= network_.time)
      arrived.push_back(std::move(in_.packets.extract(in_.packets.begin()).mapped()));
    return arrived;
  }

  bool lossy() const override { return wire_->weather.lossy; }
  bool relayed() const override { return false; }
  std::string origin() const override { return wire_->origin; }
  net::Traffic traffic() const override { return {out_.bytes, in_.bytes}; }

 private:
  FakeNetwork& network_;
  std::shared_ptr<Wire> wire_;
  Wire::Way& out_;
  Wire::Way& in_;
};

class FakeNetwork::Entrance final : public net::Door {
 public:
  Entrance(FakeNetwork& network, const net::GameId& id) : network_(network), id_(id) {
    network_.doors_[place_of(id)] = this;
  }
  Entrance(const Entrance&) = delete;
  Entrance& operator=(const Entrance&) = delete;
  ~Entrance() override { network_.doors_.erase(place_of(id_)); }

  static std::string place_of(net::GameId id) {
    if (auto* direct = std::get_if<net::DirectId>(&id)) direct->world_key = 0;
    return to_text(id);
  }

  std::vector<std::unique_ptr<net::Link>> accept() override { return std::exchange(waiting, {}); }
  std::optional<net::GameId> game_id() const override { return id_; }
  std::optional<net::Parting> trouble() const override { return std::nullopt; }
  std::string page() const override { return network_.page; }

  std::vector<std::unique_ptr<net::Link>> waiting;

 private:
  FakeNetwork& network_;
  net::GameId id_;
};

core::Bytes FakeNetwork::random_bytes(std::size_t count) {
  core::Bytes bytes(count);
  for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random_.below(256));
  return bytes;
}

std::unique_ptr<net::Door> FakeNetwork::open(const net::Opening& opening) {
  const auto number = static_cast<std::uint8_t>(doors_.size() + 1);
  const net::DirectId direct{{10, 0, 0, number}, net::usual_port, opening.world_key};
  return std::make_unique<Entrance>(*this, opening.hub.empty() ? net::GameId(direct) : net::HubId{number});
}

std::unique_ptr<net::Link> FakeNetwork::call(const net::GameId& game, const std::string& hub) {
  const auto wire = std::make_shared<Wire>(Wire{static_cast<int>(wires_.size()), weather, origin});
  wires_.push_back(wire);
  const auto door = doors_.find(Entrance::place_of(game));
  const bool by_hub = std::holds_alternative<net::HubId>(game);
  if (by_hub && hub.empty()) {
    wire->refusal = {net::Reason::needs_hub};
  } else if (door == doors_.end()) {
    wire->refusal = {by_hub ? net::Reason::no_such_game : net::Reason::unreachable};
  } else {
    door->second->waiting.push_back(std::make_unique<End>(*this, wire, false));
  }
  return std::make_unique<End>(*this, wire, true);
}

std::unique_ptr<net::Request> FakeNetwork::request(const std::string& url, std::optional<core::Bytes> body) {
  struct Answered final : net::Request {
    std::optional<Answer> answer() override { return given; }
    Answer given{net::Parting{net::Reason::hub_unreachable}};
  };
  auto answered = std::make_unique<Answered>();
  if (server) answered->given = server(url, body);
  return answered;
}

Weather& FakeNetwork::weather_of(int call) {
  return wires_.at(call)->weather;
}

bool FakeNetwork::is_listening() const {
  return !doors_.empty();
}

}  // namespace support
