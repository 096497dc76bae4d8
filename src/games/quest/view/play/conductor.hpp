#pragma once

#include "games/quest/view/play/glimpse.hpp"

namespace quest {

// Chooses the music: a cinematic's own, a boss's, a fight's, or else that of the place.
class Conductor {
 public:
  explicit Conductor(const MusicLook& look) : look_(look) {}

  // Once a frame.
  std::string_view choose(const Content& content, const State& state, std::string_view of_the_place,
                          float seconds);

 private:
  const MusicLook& look_;
  std::string_view battle_;
  float battle_left_ = 0;  // so that a lull does not change the track
};

}  // namespace quest
