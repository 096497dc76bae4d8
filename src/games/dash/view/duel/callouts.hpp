#pragma once

#include "games/dash/view/duel/duel_look.hpp"

namespace dash {

// Heavy letters with a dark edge, centred on a point.
void draw_lettered(ui::Ui& ui, Vec2 centre, const std::string& text, const Lettering& lettering);

// The numbers and words that spring from fighters. Each new one pushes the older ones up and out of its way.
class Callouts {
 public:
  struct Callout {
    Vec3 at{};
    std::string text;
    Lettering lettering;
    float aside = 0;  // units of the screen
    float age = 0;    // from 0 to 1
    float lift = 0;
    Rect rect;
  };

  void add(Vec3 at, std::string text, const Lettering& lettering, float aside = 0);
  void advance(float seconds);
  void arrange(const ui::Ui& ui, const gfx::Viewpoint& viewpoint);
  void draw(ui::Ui& ui) const;
  const std::vector<Callout>& all() const { return callouts_; }

 private:
  std::vector<Callout> callouts_;  // the newest first
};

// Rings on their way between a fighter and the purse.
class FlyingRings {
 public:
  // Below 0 they leave the purse.
  void add(Vec3 at, int count);
  // Returns how many reached the purse.
  int advance(float seconds);
  void draw(ui::Ui& ui, const gfx::Viewpoint& viewpoint) const;

 private:
  struct Ring {
    Vec3 at{};
    Vec2 toss{};
    bool stolen = false;
    float age = 0;  // from 0 to 1, and below 0 while it waits its turn
  };

  std::vector<Ring> rings_;
  core::Random random_;
};

}  // namespace dash
