// What is written over a stage while it is played.
#pragma once

#include "games/trails/view/common/setting.hpp"
#include "games/trails/view/play/glimpse.hpp"
#include "games/trails/view/play/secrets.hpp"

namespace trails {

class Hud {
 public:
  // Where a banner may start.
  static constexpr float banner_top = 96;

  // `stage` and `layout` must outlive it.
  Hud(const Setting& setting, const Stage& stage, const Layout& layout);

  // The rows along the top.
  void lay_out(const Attempt& attempt, const Record* record) const;
  // The stage's name, until the first input. Returns whether it is still in sight.
  bool lay_out_card(const Attempt& attempt, const Record* record);
  // What else the player can press, along the bottom.
  void lay_out_keys(const State& state, bool has_ghost) const;
  // The word over a dazed boss.
  void lay_out_stomp(const Glimpse& now, const gfx::Viewpoint& viewpoint) const;
  // The text of a sign that Pip is near, clear of `reserved` at the bottom. Returns whether there is one.
  bool lay_out_sign(const Glimpse& now, const Secrets& secrets, const gfx::Viewpoint& viewpoint,
                    float reserved);

 private:
  bool find_sign(const Glimpse& now, const Secrets& secrets);
  void lay_out_clock(const Attempt& attempt, const Record* record) const;
  void lay_out_haul(const Attempt& attempt) const;
  void lay_out_boss(const Boss& boss, const Fight& fight, Rect& column) const;
  void lay_out_bell(Tick left, Rect& column) const;

  Setting setting_;
  const Stage& stage_;
  const Layout& layout_;
  int embers_;
  Tick longest_bell_ = 1;
  float card_ = 1;  // its opacity
  ThingId sign_ = no_thing;
  float bubble_ = 0;  // likewise
};

}  // namespace trails
