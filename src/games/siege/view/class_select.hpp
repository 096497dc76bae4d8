#pragma once

#include "games/siege/view/setting.hpp"

namespace siege {

// The heroes stand round a fire, each above a card that says what they are good at.
class ClassSelect final : public ui::SetupView<Siege> {
 public:
  explicit ClassSelect(const Setting& setting);

  void advance(float seconds) override;
  std::optional<Setup> lay_out(ui::Rect room) override;
  void draw(gfx::Scene& scene) override;

 private:
  struct Figure {
    gfx::Animator animator;
    float lit = 0;
  };

  void draw_card(const HeroClass& hero, ui::Rect card) const;

  Setting setting_;
  ui::Diorama diorama_;
  std::vector<Figure> figures_;  // by class
  int chosen_ = 0;
  int companions_ = 0;
  int first_shown_ = 0;  // mods may add more classes than fit
  float chosen_for_ = 0;
};

}  // namespace siege
