// The game's side of a hub's leaderboard: sending runs to it, and reading it. Nothing here blocks.
#pragma once

#include <list>

#include "app/collection.hpp"
#include "app/player_data.hpp"
#include "net/scores.hpp"
#include "store/outbox.hpp"

namespace app {

// Takes the outbox's runs to the hub that the settings name, and follows each until it is listed or refused.
class Courier {
 public:
  enum class Stage : std::uint8_t { sending, pending, will_retry, listed, refused };
  struct Progress {
    Stage stage = Stage::sending;
    store::Notice news;  // the stage in words; for `will_retry`, what went wrong
  };

  // Takes up what earlier launches have left in the outbox. All three must outlive it.
  Courier(const Collection& games, net::Network& network, const PlayerData& data);

  // Once a frame. Returns what the player should be told.
  store::Notices update();

  // A run that is on its way already is tried again at once.
  void send(const std::string& game, const store::Run& run);
  // Null for a run that has not been sent. In a frame in which it is asked for, `update` tells nothing of it.
  const Progress* watch(std::uint64_t run);

 private:
  struct Delivery {
    std::string game;
    store::OutboundRun outbound;
    Progress progress;
    net::Seconds due = 0;
    int tries = 0;  // at this stage
  };
  // What the worker has for this thread, which looks only while the worker is idle.
  struct Tray {
    std::list<Delivery> found;
    std::optional<core::Bytes> replay;  // empty if it could not be read
    store::Notices notices;
  };

  void empty_tray();
  void ask_after_next();
  void read_replay();
  void upload(core::Bytes replay);
  void take(const net::Request::Answer& answer);
  void come_back(Stage stage, store::Notice news);
  void conclude(Stage stage, store::Notice news);

  net::Network& network_;
  const PlayerData& data_;
  std::string hub_;
  std::list<Delivery> deliveries_;
  Delivery* current_ = nullptr;
  bool uploading_ = false;
  std::unique_ptr<net::Request> request_;
  std::optional<std::uint64_t> watched_;
  store::Notices notices_;
  Tray tray_;
  platform::Worker worker_;  // last, so that it finishes while the rest still exists
};

// One reading of a hub's board.
class BoardReading {
 public:
  BoardReading(net::Network& network, const std::string& hub, const std::string& game);

  // Once a frame. When it is over there is either a board or a failure.
  void update();
  // Null until it has come. The names are fit to show.
  const std::vector<net::ListedRun>* runs_of(int players) const;
  const std::optional<store::Notice>& failure() const { return failure_; }

 private:
  net::Network& network_;
  std::unique_ptr<net::Request> request_;
  std::vector<std::vector<net::ListedRun>> runs_;  // by number of players, from 1
  std::optional<store::Notice> failure_;
};

// The first sentence of what is said of a hub that fails. The rest is advice for someone who is joining a
// game.
std::string gist_of_trouble(const std::string& text);

}  // namespace app
