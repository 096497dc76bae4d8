// The queue of runs and the board, as all hubs of one database share them. Each call is safe to repeat, and
// leaves them sound wherever a kill cuts it short.
#pragma once

#include "hub/database.hpp"
#include "net/scores.hpp"

namespace hub {

struct Submission {
  std::string ticket;
  std::string sender;              // an IP address, or for IPv6 its network
  std::vector<std::string> names;  // by seat; with none, the replay's own count
  core::Bytes replay;
};

// A pending run that one hub has to itself for a while.
struct Claim {
  Submission run;
  int attempt = 0;  // tells this claim from a later one of the same run
};

class Ledger {
 public:
  struct Backlog {
    std::int64_t all = 0;
    std::int64_t of_sender = 0;
  };

  explicit Ledger(std::unique_ptr<Database> database) : database_(std::move(database)) {}

  Backlog backlog(const std::string& sender);
  // Does nothing if the ticket is known.
  void enqueue(Submission run);
  std::optional<net::Receipt> receipt(const std::string& ticket);
  net::Ranking ranking(const std::string& game, int players);

  // The oldest pending run that nobody holds.
  std::optional<Claim> claim(int seconds);
  // Holds it for so long from now; 0 lets it go. Returns false if another hub has taken or settled it.
  bool extend(const Claim& claim, int seconds);
  // Lists the run, or refuses it for the proof's objection or because it is listed already.
  net::Receipt settle(const Claim& claim, match::Proof proof);

 private:
  bool list(const Submission& run, const match::Proof& proof);

  std::unique_ptr<Database> database_;
};

}  // namespace hub
