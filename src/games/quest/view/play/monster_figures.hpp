#pragma once

#include "games/quest/view/play/flourishes.hpp"

namespace quest {

// The monsters of every site, living and dying.
class MonsterFigures {
 public:
  explicit MonsterFigures(const Kit& kit) : kit_(kit) {}

  void witness(const Event& event);
  void advance(const Glimpse& glimpse, Flourishes& flourishes, float seconds);
  // `flashes` is the player's setting.
  void draw(const Glimpse& glimpse, const Stage& stage, float flashes, gfx::Scene& scene) const;

 private:
  struct Figure {
    Ref<Breed> breed;
    Ref<Map> map;
    Vec3 feet{};
    float yaw = 0;
    gfx::Animator animator;
    float age = 0;
    // Each from 0 to 1.
    float sunk = 0;
    float faded = 0;
    float warded = 0;
    float struck = 0;
    float rebuffed = 0;  // a blow has glanced off
    std::optional<float> dead_for;
    bool seen = true;  // in this frame
  };

  void animate(const Glimpse& glimpse, const Site& site, const Monster& monster, Figure& figure,
               float seconds) const;
  void act(const Glimpse& glimpse, const Site& site, const Monster& monster, Figure& figure,
           float seconds) const;
  void draw(const Stage& stage, const Figure& figure, float flashes, gfx::Scene& scene) const;
  void draw_ward(const Figure& figure, gfx::Scene& scene) const;

  Kit kit_;
  std::map<core::Id, Figure> figures_;
};

}  // namespace quest
