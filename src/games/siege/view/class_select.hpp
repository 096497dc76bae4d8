#pragma once

#include "games/siege/view/setting.hpp"

namespace siege {

// The heroes stand round a fire, each above a card that says what they are good at. With friends, the
// host picks from the same cards again for each of them.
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
  void draw_picks(Ref<HeroClass> hero_class, const ui::Rect& card) const;
  // Returns a setup once every seat that needs a class has one.
  std::optional<Setup> pick(Ref<HeroClass> hero_class);
  void choose_company(const ui::Rect& row);

  Setting setting_;
  ui::DioramaRecipe recipe_;
  ui::Diorama diorama_;
  std::vector<Figure> figures_;  // by class
  int chosen_ = 0;
  int company_ = 0;
  std::vector<Ref<HeroClass>> picks_;  // so far, by seat
  int first_shown_ = 0;                // mods may add more classes than fit
  float chosen_for_ = 0;
};

}  // namespace siege
