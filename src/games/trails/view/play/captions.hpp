// The words that come and go over a stage: its card, its signs and its prompts.
#pragma once

#include "games/trails/view/common/setting.hpp"
#include "games/trails/view/play/glimpse.hpp"
#include "games/trails/view/play/secrets.hpp"

namespace trails {

class Captions {
 public:
  // Where a banner may start.
  static constexpr float banner_top = 96;

  // `stage` and `layout` must outlive it.
  Captions(const Setting& setting, const Stage& stage, const Layout& layout)
      : setting_(setting), stage_(stage), layout_(layout) {}

  // The stage's name, until the first input. Returns whether it is still in sight.
  bool lay_out_card(const Attempt& attempt, const Record* record);
  // What else the player can press, along the bottom.
  void lay_out_keys(const State& state, bool has_ghost) const;
  // The word over a dazed boss.
  void lay_out_stomp(const Glimpse& now, const gfx::Viewpoint& viewpoint) const;
  // The text of a sign that Pip is near, clear of `reserved` at each side and at the bottom. Returns whether
  // there is one.
  bool lay_out_sign(const Glimpse& now, const Secrets& secrets, const gfx::Viewpoint& viewpoint,
                    Vec2 reserved);

 private:
  bool find_sign(const Glimpse& now, const Secrets& secrets);

  Setting setting_;
  const Stage& stage_;
  const Layout& layout_;
  float card_ = 1;  // its opacity
  ThingId sign_ = no_thing;
  float bubble_ = 0;  // likewise
};

}  // namespace trails
