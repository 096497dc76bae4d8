// The plates along the top of a stage.
#pragma once

#include "games/trails/view/common/setting.hpp"
#include "games/trails/view/play/proven_way.hpp"

namespace trails {

constexpr float hud_edge = 16;
constexpr float hud_row = 40;

void hud_plate(ui::Ui& ui, const Rect& rect);

class Hud {
 public:
  struct Moment {
    const Attempt& attempt;
    const Record* record = nullptr;
    int place = 0;  // Pip's index on the way
    std::optional<int> ghost_place;
    std::vector<Rect> figures;  // on the screen; a plate fades while one is behind it
  };

  // All that it is given must outlive it.
  Hud(const Setting& setting, const Stage& stage, const Layout& layout, const ProvenWay& way);

  // Shows for a while by how many ticks Pip is behind the ghost, or if negative ahead.
  void call_split(Tick gap);
  void lay_out(const Moment& now);

 private:
  // A lamp or the orb.
  struct Landmark {
    ThingId thing = 0;
    float share = 0;
  };

  gfx::Faded giving_way(const Moment& now, std::string_view name, const Rect& plate) const;
  void lay_out_clock(const Moment& now, Rect& top) const;
  void lay_out_way(const Moment& now, const Rect& row) const;
  void lay_out_split(Vec2 corner) const;
  void lay_out_haul(const Moment& now, Rect top) const;
  void lay_out_boss(const Moment& now, const Boss& boss, Rect& column) const;
  void lay_out_bell(const Moment& now, Rect& column) const;

  Setting setting_;
  const Stage& stage_;
  const Layout& layout_;
  const ProvenWay& way_;
  std::vector<Landmark> landmarks_;
  int embers_;
  Tick longest_bell_ = 1;
  Tick split_ = 0;
  float split_left_ = 0;  // seconds
};

}  // namespace trails
