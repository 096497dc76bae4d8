#pragma once

#include "games/dash/view/run/glimpse.hpp"
#include "games/dash/view/run/run_look.hpp"
#include "ui/tutor.hpp"

namespace dash {

// Shows the one lesson that matters most now, and counts it as learnt when the player does as it says.
// In a stage, time all but stops for a move that the player has never made.
class Coach {
 public:
  Coach(const Setting& setting, const RunLook& look)
      : setting_(setting), look_(look), tutor_(setting.stage, setting.ui().phone() ? 28 : 48) {}

  void witness(const Event& event);
  void teach(const Glimpse& now, const gfx::Viewpoint& viewpoint);

 private:
  struct Tip {
    std::string_view id;
    std::optional<std::vector<ui::Control>> controls;  // none for a fact, and empty for a finger
    std::optional<Vec3> place;
    std::optional<float> grace;  // seconds until the last good moment for it, if the run depends on it
  };

  std::vector<Tip> tips(const Glimpse& now) const;
  std::optional<Tip> pressing_tip(const Glimpse& now) const;

  Setting setting_;
  const RunLook& look_;
  ui::Tutor tutor_;
  std::map<std::string_view, float> shown_for_;
};

}  // namespace dash
