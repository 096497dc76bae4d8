// What the heroes say to each other on the road, without stopping.
#pragma once

#include "games/quest/view/hud/notes.hpp"

namespace quest::hud {

class Banter {
 public:
  // The line that is being said, if any. A fight or a distance between them breaks it off until later. Each
  // map's is said once in a sitting.
  std::optional<Note> go_on(const Pane& pane, float seconds);

 private:
  std::map<Ref<Map>, std::size_t> lines_said_;
  std::optional<Ref<Map>> map_;
  float age_ = 0;  // of the line, in seconds; below 0 before it begins
};

}  // namespace quest::hud
