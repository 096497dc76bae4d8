#pragma once

#include "games/quest/view/play/cameraman.hpp"
#include "games/quest/view/play/hero_figure.hpp"
#include "games/quest/view/play/monster_figures.hpp"
#include "games/quest/view/play/thing_figures.hpp"
#include "games/quest/view/play/wiring.hpp"

namespace quest {

// All that moves in the world. It is animated once, and drawn for each pane.
class Figures {
 public:
  explicit Figures(const Kit& kit);

  void witness(const State& state, const Event& event);
  // The cameras are by seat.
  void advance(const Glimpse& glimpse, const std::array<Cameraman, 2>& cameras, Flourishes& flourishes,
               float seconds);
  void draw(const Glimpse& glimpse, const Cameraman& camera, const ui::Comfort& comfort,
            gfx::Scene& scene) const;

  const HeroFigure& hero(Who who) const { return heroes_[static_cast<std::size_t>(who)]; }

 private:
  struct Live {
    ThingFigures things;
    Wiring wiring;
  };
  // A map across a border, as it would be if it were entered now.
  struct Frozen {
    Site site;
    ThingFigures things;
  };

  void tend_maps(const State& state);

  Kit kit_;
  std::array<HeroFigure, 2> heroes_;
  MonsterFigures monsters_;
  std::map<Ref<Map>, Live> live_;
  std::map<Ref<Map>, Frozen> frozen_;
  Flags frozen_under_;
};

}  // namespace quest
