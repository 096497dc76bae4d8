// Plays the look's cues: for events, for what things in sight begin to do, and for Pip's feet.
#pragma once

#include "games/trails/view/common/setting.hpp"
#include "games/trails/view/play/glimpse.hpp"
#include "games/trails/view/play/play_look.hpp"
#include "games/trails/view/play/secrets.hpp"

namespace trails {

class Flourishes {
 public:
  // `look` must outlive it.
  Flourishes(const Setting& setting, const PlayLook& look);

  // Plays the cue and the accent of that name, if there are any.
  void play(std::string_view name, Vec2 at, const ui::Occasion& occasion = {},
            const ui::Fillers& fillers = {});
  void witness(const Glimpse& now, const Event& event);
  void advance(const Glimpse& now, const Box& sight, const Secrets& secrets, float seconds);
  void draw(gfx::Scene& scene) const;
  // Under the HUD. It also holds the match for a heavy blow.
  void draw_overlay(const gfx::Viewpoint& viewpoint);

  Vec2 shake() const;
  const ui::Cues& cues() const { return cues_; }

 private:
  struct Ripple {
    const Accent* accent;
    Vec2 at;
    float age = 0;
  };
  // What the last frame saw.
  struct Seen {
    Tick beat = 0;
    Tick bell = 0;
    bool moon = false;
    bool hidden = false;  // Pip, in a secret room
    std::vector<Act> acts;
  };

  void witness_boss(const Glimpse& now, const Boss& boss, const Event& event);
  void announce_phase(const Glimpse& now, const Boss& boss);
  void take_ember(Vec2 at, int links);
  void keep_stride(const Glimpse& now, float seconds);
  void watch_things(const Glimpse& now, const Box& sight, const Secrets& secrets);
  void watch_blocks(const Glimpse& now, const Box& sight);
  void loop(std::string_view name, float gain);

  Setting setting_;
  const PlayLook& look_;
  gfx::Particles particles_;
  ui::Cues cues_;
  std::vector<Ripple> ripples_;
  Color flash_{1, 1, 1, 0};
  float hold_ = 0;
  Seen seen_;
  Deed deed_ = Deed::wait;  // the boss's last
  float stride_ = 0;
};

}  // namespace trails
