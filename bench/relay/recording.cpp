#include "recording.hpp"

#include <cmath>

#include "fake_network/fake_network.hpp"
#include "games/siege/rules/siege.hpp"
#include "net/hosting.hpp"
#include "net/joining.hpp"
#include "store/mods.hpp"

namespace bench {
namespace {

using siege::Siege;

// A guest's link, which notes what goes through it.
class TappedLink final : public net::Link {
 public:
  using Note = std::function<void(bool to_host, std::span<const std::uint8_t>)>;

  TappedLink(std::unique_ptr<net::Link> link, Note note) : link_(std::move(link)), note_(std::move(note)) {}

  void send(net::Channel channel, std::span<const std::uint8_t> packet) override {
    note_(true, packet);
    link_->send(channel, packet);
  }

  std::vector<core::Bytes> receive() override {
    std::vector<core::Bytes> packets = link_->receive();
    for (const core::Bytes& packet : packets) note_(false, packet);
    return packets;
  }

  bool connected() const override { return link_->connected(); }
  std::optional<net::Parting> failure() const override { return link_->failure(); }
  bool lossy() const override { return false; }
  bool relayed() const override { return true; }
  std::string origin() const override { return link_->origin(); }
  net::Traffic traffic() const override { return link_->traffic(); }

 private:
  std::unique_ptr<net::Link> link_;
  Note note_;
};

struct TappedNetwork final : net::Network {
  void poll() override {}
  net::Seconds now() const override { return fake.now(); }
  core::Bytes random_bytes(std::size_t count) override { return fake.random_bytes(count); }
  std::unique_ptr<net::Door> open(const net::Opening& opening) override { return fake.open(opening); }
  std::unique_ptr<net::Request> request(const std::string& url, std::optional<core::Bytes> body) override {
    return fake.request(url, body);
  }

  std::unique_ptr<net::Link> call(const net::GameId& game, const std::string& hub) override {
    return std::make_unique<TappedLink>(
        fake.call(game, hub), [this, guest = calls++, start = now()](bool to_host, auto bytes) {
          packets.push_back({now() - start, guest, to_host, {bytes.begin(), bytes.end()}});
        });
  }

  support::FakeNetwork fake;
  std::vector<Packet> packets;
  int calls = 0;
};

siege::Input restless(core::Tick tick, core::Seat seat) {
  const float turn = static_cast<float>(tick + 100 * seat) / 20;
  siege::Input input;
  input.set_move({std::cos(turn), std::sin(turn)});
  input.set_aim(core::Vec2(std::sin(2 * turn), std::cos(2 * turn)) * 8.0F);
  input.hold(siege::Button::attack);
  return input;
}

struct Friend {
  Friend(net::Network& network, const net::Call& call) : guest(network, call) {}

  void frame(const match::Rulebook<Siege>& rules) {
    if (guest.parting()) throw net::Parted(*guest.parting());
    if (!joining) {
      guest.receive();
      if (guest.welcome() && !std::exchange(agreed, true)) guest.agree({rules.stamp});
      if (!guest.has_state()) return;
      joining.emplace(rules, guest);
    }
    for (clock += joining->receive(); clock >= 1; --clock) {
      joining->correct();
      joining->step(restless(guest.stream().pushed(), joining->seat()));
    }
    guest.send();
  }

  net::Guest guest;
  std::optional<net::Joining<Siege>> joining;
  bool agreed = false;
  float clock = 0;
};

}  // namespace

std::vector<Packet> record_siege(int seconds) {
  const auto rules =
      match::Rulebook<Siege>::load(store::install(store::find_built_in_content(), {}, {}).library);
  Siege::Setup setup;
  setup.players = 1 + recorded_guests;
  setup.guests = true;
  match::Match<Siege> match(rules, setup, 1);

  TappedNetwork network;
  network.fake.weather = {.round_trip = 0.06, .lossy = false};
  const net::World world{.terms = {rules.stamp},
                         .characters = {std::nullopt, net::CharacterId{1}, net::CharacterId{2}}};
  net::Hosting<Siege> hosting(network, network.open({}), world);
  std::deque<Friend> friends;
  for (core::Seat seat = 1; seat <= recorded_guests; ++seat)
    friends.emplace_back(network,
                         net::Call{hosting.host.door().game_id().value(), world.characters[seat].value()});

  while (match.tick() < seconds * core::ticks_per_second) {
    network.fake.time += 1.0 / core::ticks_per_second;
    hosting.receive(match);
    std::array<siege::Input, 1 + recorded_guests> inputs{restless(match.tick(), 0)};
    hosting.complete(match, inputs);
    match.step(inputs);
    hosting.host.send(false);
    for (Friend& one : friends) one.frame(rules);
  }
  return network.packets;
}

}  // namespace bench
