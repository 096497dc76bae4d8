#pragma once

#include "games/dash/view/run/glimpse.hpp"
#include "ui/tutor.hpp"

namespace dash {

// Shows the one lesson that matters most now, and counts it as learnt when the player does as it says.
class Coach {
 public:
  explicit Coach(const Setting& setting) : setting_(setting), tutor_(setting.stage, 48) {}

  void witness(const Event& event);
  void teach(const Glimpse& now, const gfx::Viewpoint& viewpoint);

 private:
  struct Tip {
    std::string_view id;
    std::vector<ui::Control> controls;
    std::optional<Vec3> place;
  };

  std::vector<Tip> tips(const Glimpse& now) const;
  std::optional<Tip> pressing_tip(const Glimpse& now) const;

  Setting setting_;
  ui::Tutor tutor_;
  std::map<std::string_view, float> shown_for_;
};

}  // namespace dash
