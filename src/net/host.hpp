// The host's side, as far as it needs no knowledge of the game: who is let in, and who is sent away. See
// net/hosting.hpp for the rest.
#pragma once

#include "net/porch.hpp"
#include "net/tick_stream.hpp"

namespace net {

// After this long without a packet, either side gives up on the other.
constexpr Seconds longest_silence = 10;

struct World {
  std::string version;
  Terms terms;
  core::Seed seed = 0;
  bool ranked = false;
  std::uint16_t key = 0;
  std::string host_name;
  std::vector<std::optional<CharacterId>> characters;  // by seat
};

class Host {
 public:
  struct Arrival {
    core::Seat seat;
    core::Tick tick;
    core::Bytes input;
  };

  // Someone has come in or, with a `parting`, has gone.
  struct News {
    core::Seat seat;
    std::string name;
    std::optional<Parting> parting;
  };

  Host(Network& network, std::unique_ptr<Door> door, World world);
  Host(const Host&) = delete;
  Host& operator=(const Host&) = delete;
  // Tells the guests that the world has closed.
  ~Host();

  // Hears everyone, with `tick` the next to be played. Each seat's inputs come once, and in order.
  std::vector<Arrival> receive(core::Tick tick);
  bool needs_state() const;
  void give_state(core::Tick tick, const core::Bytes& snapshot);
  // The inputs of the tick that has just been played.
  void confirm(const Frame& frame);
  // For each multiple of `check_ticks`.
  void report(core::Tick tick, core::Hash hash);
  void send(bool paused);

  void dismiss(core::Seat seat, const Parting& why);
  // Whoever came in with the old one is removed.
  void replace_id(core::Seat seat, const CharacterId& id);

  // Whether a guest has the state, and is sending inputs.
  bool is_playing(core::Seat seat) const;
  bool has_guests() const { return !visitors_.empty(); }
  // Whether every guest has every tick.
  bool delivered() const;
  std::vector<Player> players() const;
  std::vector<News> take_news() { return std::exchange(news_, {}); }
  const Door& door() const { return porch_.door(); }
  const World& world() const { return world_; }
  // Of all guests that there have been.
  Traffic traffic() const;
  bool relayed() const { return relayed_; }
  int resyncs() const { return resyncs_; }

 private:
  struct Visitor {
    std::unique_ptr<Link> link;
    std::string name;
    Seconds heard;
    Allowance packets{120, 900};
    Allowance states{0.2, 4};
    bool wants_state = false;
    bool playing = false;
    core::Tick state_tick = 0;         // of the last that it was sent
    std::optional<TickStream> stream;  // from its first state on
    std::optional<PingWatch> watch;    // from its first input on
  };

  void admit(Porch::Caller caller);
  core::Seat seat_for(const Knock& knock) const;
  void hear(core::Seat seat, const Message& message, core::Tick tick, std::vector<Arrival>& arrivals);
  void hear_ticks(core::Seat seat, const Ticks& ticks, core::Tick tick, std::vector<Arrival>& arrivals);
  void keep_watch(Visitor& visitor) const;

  Network& network_;
  Porch porch_;
  World world_;
  std::map<core::Seat, Visitor> visitors_;
  std::vector<News> news_;
  Report report_{.tick = 1};  // no tick that is checked, until there has been one
  Seconds next_report_ = 0;
  Traffic past_traffic_;
  bool relayed_ = false;
  int resyncs_ = 0;
};

}  // namespace net
