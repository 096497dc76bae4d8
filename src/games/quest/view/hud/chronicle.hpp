// The page that follows the ending, before play goes on: what the heroes did, and what is left.
#pragma once

#include "games/quest/view/hud/pane.hpp"

namespace quest::hud {

class Chronicle {
 public:
  void open() { age_ = 0; }
  bool is_open() const { return age_.has_value(); }
  // It stays until the player closes it. While a bot or a replay plays, it closes by itself.
  void lay_out(const Pane& pane);

 private:
  std::optional<float> age_;  // seconds
};

}  // namespace quest::hud
