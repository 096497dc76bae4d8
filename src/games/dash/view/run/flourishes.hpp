#pragma once

#include "games/dash/view/run/debris.hpp"
#include "games/dash/view/run/run_look.hpp"

namespace dash {

// The sounds, particles, shakes and flashes of a run.
class Flourishes {
 public:
  Flourishes(const Setting& setting, const RunLook& look);

  void witness(const Glimpse& now, const Event& event);
  void advance(const Glimpse& now, float seconds);
  void draw(gfx::Scene& scene) const;
  // Under the HUD.
  void draw_overlay(const gfx::Viewpoint& viewpoint);

  ui::Cues& cues() { return cues_; }

 private:
  // Plays "<name>_<detail>" if content has it, and otherwise `name`.
  void play(const Glimpse& now, std::string_view name, std::string_view detail, Vec3 at,
            const ui::Fillers& fillers = {}, float pitch = 1);
  float next_ring_pitch();
  void throw_debris(const Glimpse& now, const Event& event, const Thing* thing);
  void keep_stride(const Glimpse& now, float seconds);
  void draw_speed_lines(gfx::Scene& scene) const;

  Setting setting_;
  const RunLook& look_;
  gfx::Particles particles_;
  ui::Cues cues_;
  Debris debris_;
  Color flash_{1, 1, 1, 0};
  std::size_t streak_ = 0;
  float since_ring_ = 0;
  float stride_ = 0;
  float rush_ = 0;  // how strong the speed lines are
  bool foes_spurted_ = false;
  bool swap_waited_ = false;
};

}  // namespace dash
