// All that one player reads: the HUD, talk, cinematic text, the satchel and the counters.
#pragma once

#include "games/quest/rules/quest.hpp"
#include "games/quest/view/hud/hud_look.hpp"
#include "ui/game_view.hpp"

namespace quest {

// One for each seat. The first seat's also asks for the trophies and the records.
class Hud {
 public:
  struct Sight {
    gfx::Viewpoint viewpoint;
    bool first_person = false;
  };

  // `content` and `look` must outlive this.
  Hud(const Content& content, const HudLook& look, const ui::Stage& stage, core::Seat seat);
  Hud(Hud&& other) noexcept;
  Hud& operator=(Hud&& other) noexcept;
  ~Hud();

  // Every event, whoever it befell.
  void witness(const State& state, const Event& event);
  // Apart from `update`, so that the numbers that blows throw up can lie between the two.
  void mark_monsters(const State& state, const gfx::Viewpoint& viewpoint) const;
  // Once a frame, inside the seat's pane. It names that pane's page.
  void update(const State& state, const Sight& sight, float seconds, ui::Attention attention);
  // Once a tick.
  std::optional<Command> take_command();
  // A panel or a question is up, so no movement or button should reach the hero.
  bool has_controls() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace quest
