// A person in the camp.
#pragma once

#include "dash/screens/table.hpp"

namespace dash {

using ui::MenuKey;

inline constexpr std::array all_hands{ui::Device::keyboard, ui::Device::mouse, ui::Device::pad};

// After that many stages of the story.
inline Played camped(int stages, int bank = 0) {
  Played game;
  game.clear_story(stages);
  game.state.progress.bank = bank;
  return game;
}

// Trophies and notices lie over the page for some seconds.
inline void wait_out_toasts(support::Playtest& player) {
  for (int frame = 0; frame < 120; ++frame) player.app().frame(0.25F);
}

class Camper : public Table {
 public:
  explicit Camper(const State& saved, ui::Device hands = ui::Device::keyboard, Vec2 size = {1280, 720})
      : Table(saved, hands, size), hands_(hands) {}

  // Each waits for the command to be obeyed, and for the page that follows.
  void pick(std::string_view text) {
    choose(text);
    wait(3);
  }
  void pick(std::string_view text, MenuKey key) {
    choose(text, key);
    wait(3);
  }
  void leave() { pick("Back", MenuKey::back); }

  // A tab that lies so many to the right.
  void turn_to(std::string_view tab, int steps = 1) {
    for (int left = hands_ == ui::Device::mouse ? 1 : steps; left > 0; --left) pick(tab, MenuKey::next_tab);
  }
  void open_grids() { turn_to("Collection", 3); }
  void open_units() {
    open_grids();
    pick("Units");
  }
  void put(std::string_view berth, std::string_view card) {
    pick(berth);
    pick(card);
  }

  Grids grids() { return now().progress.grids(); }

 private:
  ui::Device hands_;
};

}  // namespace dash
