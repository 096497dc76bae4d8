// Says what ended the run.
#pragma once

#include <deque>

#include "games/siege/view/setting.hpp"

namespace siege {

// A wound does not name its source, so this remembers the latest attacks and finds the one that reached the
// host.
class Epitaph {
 public:
  explicit Epitaph(const Setting& setting) : setting_(setting) {}

  void witness(const State& state, const Event& event);
  // `under_results` keeps it clear of that window, or hides it where there is no room.
  void draw(bool under_results) const;

 private:
  struct Blow {
    Event event;
    Tick tick;
  };

  bool reached(const Blow& blow, Vec2 place, Tick now) const;
  std::string blame(const State& state, const Event& blow) const;

  const Setting& setting_;
  std::deque<Blow> blows_;  // newest first
  std::string text_;        // empty if the blow was not seen, as in a run resumed under fire
};

}  // namespace siege
