// Turns keys, sticks and clicks into steps on the map. What is asked for during a stride waits for its end.
#pragma once

#include "games/trails/view/common/setting.hpp"

namespace trails {

class MapWalker {
 public:
  explicit MapWalker(const Setting& setting) : setting_(setting) {}

  // Once a frame, while the map has the controls.
  void read(const ui::Controls& controls);
  // Walks there, or enters it if Pip is there already.
  void choose(const State& state, Ref<Stage> tile);
  void ask(const Command& command);
  // Forgets all that waits.
  void halt();

  // What to do now, if anything.
  std::optional<Command> next(const State& state);
  // Why the last wish came to nothing. Answers once.
  Refused take_refusal() { return std::exchange(refused_, std::nullopt); }

 private:
  std::optional<Command> wish(const State& state);

  Setting setting_;
  std::vector<Command> waiting_;
  std::vector<Way> held_;  // the latest first
  std::optional<Ref<Stage>> goal_;
  Refused refused_;
  std::optional<Ref<Stage>> leaving_;  // the tile from which a step has been sent, until a tick takes it
};

}  // namespace trails
