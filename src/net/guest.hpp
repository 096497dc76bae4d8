// The guest's side, as far as it needs no knowledge of the game. See net/joining.hpp for the rest.
#pragma once

#include "net/tick_stream.hpp"

namespace net {

struct Call {
  GameId game;
  CharacterId character{};
  std::string hub;
  std::string name;
  std::string version;
};

// Call `receive` until there is a `welcome`, answer it with `agree`, and go on until there is a state.
class Guest {
 public:
  struct State {
    core::Tick tick = 0;
    core::Bytes snapshot;
  };

  // What has come since it was last taken.
  struct Mail {
    std::optional<State> state;
    std::vector<Frame> frames;
    std::vector<Report> reports;
  };

  Guest(Network& network, Call call);
  Guest(const Guest&) = delete;
  Guest& operator=(const Guest&) = delete;
  ~Guest();

  void receive();
  const std::optional<Welcome>& welcome() const { return welcome_; }
  // Asks for the state if the host has these terms too, and otherwise leaves, naming the difference.
  void agree(const Terms& own);
  bool has_state() const { return stream_.has_value(); }
  Mail take_mail() { return std::exchange(mail_, {}); }

  // These three need a state.
  void push(core::Bytes input) { stream_->push({std::move(input)}); }
  void send();
  const TickStream& stream() const { return *stream_; }
  // Where the host's clock was when it last had something new to say, run on until now.
  double heard_tick() const;

  void ask_for_state(core::Tick differing);
  void leave(const Parting& why);
  // Set once it is over.
  const std::optional<Parting>& parting() const { return parting_; }
  bool host_paused() const { return stream_ && stream_->other_paused(); }
  Seconds silence() const { return network_.now() - heard_; }
  const std::vector<Player>& players() const { return players_; }
  const Link& link() const { return *link_; }
  Network& network() const { return network_; }
  int resyncs() const { return resyncs_; }

 private:
  void hear(Message message);
  void hear_piece(const StatePiece& piece);
  void hear_ticks(const Ticks& ticks);

  Network& network_;
  Call call_;
  std::unique_ptr<Link> link_;
  Seconds heard_;
  Seconds ticked_ = 0;
  bool knocked_ = false;
  bool agreed_ = false;
  std::optional<Welcome> welcome_;
  core::Bytes pieces_;
  std::optional<TickStream> stream_;
  Mail mail_;
  std::vector<Player> players_;
  std::optional<Parting> parting_;
  int resyncs_ = 0;
};

// How a guest's terms differ from the host's, if they do.
std::optional<Parting> difference(const Terms& hosts, const Terms& own);

}  // namespace net
