#pragma once

#include <map>

#include "net/allowance.hpp"
#include "net/protocol.hpp"

namespace net {

// Holds a host's links before they have a seat, and after they have lost it.
class Porch {
 public:
  struct Caller {
    std::unique_ptr<Link> link;
    Knock knock;
  };

  explicit Porch(std::unique_ptr<Door> door) : door_(std::move(door)) {}

  // Those who have knocked since the last call, but for any that have guessed wrongly too often.
  std::vector<Caller> callers(Seconds now);
  void count_wrong_guess(const Link& link, Seconds now);
  // Tells it why, and hangs up once that has had time to arrive.
  void turn_away(std::unique_ptr<Link> link, const Parting& why, Seconds now);

  const Door& door() const { return *door_; }

 private:
  struct Waiting {
    std::unique_ptr<Link> link;
    Seconds until;
  };

  void let_wait(std::unique_ptr<Link> link, Seconds now);
  std::optional<Knock> hear_knock(Waiting& waiting, Seconds now);

  std::unique_ptr<Door> door_;
  std::vector<Waiting> arriving_;
  std::vector<Waiting> leaving_;
  std::map<std::string, Allowance> guesses_;  // by origin
};

}  // namespace net
