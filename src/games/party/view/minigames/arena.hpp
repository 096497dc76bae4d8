// The scene of one minigame. The host begins the scene, draws the scenery, plays the cues and shows the clock
// and the scores; an arena draws what moves.
#pragma once

#include "games/party/view/minigames/arena_look.hpp"
#include "games/party/view/minigames/troupe.hpp"

namespace party {

// What an arena has at hand. It all outlives the arena.
struct Venue {
  const Setting& setting;
  const ArenaLook& look;
  Troupe& troupe;
  gfx::Particles& particles;

  // Draws a model by its id, with its lamps, `seconds` into one of its clips.
  void put(gfx::Scene& scene, std::string_view model, const gfx::Mat4& where, const gfx::Style& style = {},
           std::string_view clip = "idle", std::optional<float> seconds = {}) const;
};

// A round between two ticks.
template <class Play>
struct SightingOf {
  const Play& before;
  const Play& now;
  const Round& round;
  float share = 1;

  template <class T>
  T between(const T& earlier, const T& later) const {
    return core::mix(earlier, later, share);
  }
};

class Arena {
 public:
  virtual ~Arena() = default;

  // For what a cue cannot show.
  virtual void witness(const Event& /*beat*/) {}
  virtual void update_from(const ui::Instant<Contest>& instant, float seconds, gfx::Camera& camera) = 0;
  virtual void label_from(const ui::Instant<Contest>& instant, const gfx::Viewpoint& viewpoint) = 0;
  virtual void draw_from(const ui::Instant<Contest>& instant, gfx::Scene& scene) = 0;
};

template <class Rules>
class ArenaOf : public Arena {
 public:
  ArenaOf(const Rules& game, const Venue& at) : rules(game), venue(at) {}

  void update_from(const ui::Instant<Contest>& instant, float seconds, gfx::Camera& camera) final {
    update(sighting(instant), seconds, camera);
  }
  void label_from(const ui::Instant<Contest>& instant, const gfx::Viewpoint& viewpoint) final {
    label(sighting(instant), viewpoint);
  }
  void draw_from(const ui::Instant<Contest>& instant, gfx::Scene& scene) final {
    draw(sighting(instant), scene);
  }

 protected:
  using Sighting = SightingOf<typename Rules::Play>;

  const Rules& rules;
  Venue venue;

 private:
  static Sighting sighting(const ui::Instant<Contest>& instant) {
    using Own = typename Rules::Play;
    return {std::get<Own>(instant.before.play), std::get<Own>(instant.now.play), instant.now.round,
            instant.share};
  }

  // Once a frame: loops, streams of particles, and any move of `camera` away from where the look puts it.
  virtual void update(const Sighting& /*seen*/, float /*seconds*/, gfx::Camera& /*camera*/) {}
  // Gauges and words over the scene, while the round is on.
  virtual void label(const Sighting& /*seen*/, const gfx::Viewpoint& /*viewpoint*/) {}
  virtual void draw(const Sighting& seen, gfx::Scene& scene) = 0;
};

std::unique_ptr<Arena> arena_for(const CogSumo& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const MinuteHand& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const Lamplighters& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const HarbourRegatta& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const BellChoir& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const CrateStack& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const BarrelRun& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const Lighthouse& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const CuckooClock& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const BeachVolley& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const BakeryRush& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const NetHaul& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const QuickChime& game, const Venue& venue);
std::unique_ptr<Arena> arena_for(const Broadside& game, const Venue& venue);

}  // namespace party
