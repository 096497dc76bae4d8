// The page behind the map: the puzzle and its secret stage, travel, the wardrobe and completion.
#pragma once

#include "games/trails/rules/progress.hpp"
#include "games/trails/view/map/puzzle.hpp"

namespace trails {

class Satchel {
 public:
  Satchel(const Setting& setting, const MapLook& look, const State& state);

  // Returns what the player chose.
  std::optional<Command> lay_out(const State& state);
  bool closed() const { return closed_; }

 private:
  void lay_out_puzzle(const State& state, Rect room);
  void lay_out_secret(const State& state, Ref<Stage> secret, Rect room);
  void lay_out_worlds(const State& state, const Rect& room);
  void lay_out_wardrobe(const State& state, Rect room);
  void offer_costume(const State& state, std::optional<Ref<World>> costume, const ui::List::Row& row);
  void explain_completion(const State& state, Rect room) const;

  Setting setting_;
  Ref<World> world_;
  std::vector<Survey> surveys_;  // by world
  Puzzle puzzle_;
  int tab_ = 0;
  std::optional<Command> chosen_;
  bool closed_ = false;
};

}  // namespace trails
