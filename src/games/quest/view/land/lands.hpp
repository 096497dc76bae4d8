// All of the world that never changes: sky, ground, water, scenery and dungeon halls, and how each sounds.
#pragma once

#include "games/quest/rules/state.hpp"
#include "ui/assets.hpp"

namespace quest {

namespace land {
struct Landscape;
}

struct LandLook {
  std::vector<std::shared_ptr<const land::Landscape>> by_map;

  const land::Landscape& of(Ref<Map> map) const { return *by_map[map.index]; }
};
LandLook read_land_look(const Content& content, const ui::Assets& assets, core::Problems& problems);

// Where and when the world is seen.
struct Outlook {
  Ref<Map> map;
  Vec2 at{};
  float hour = 12;
  Who viewer = Who::freya;
};
// The hour waits at dawn or dusk for as long as the clock's turn does.
Outlook outlook_of(const State& state, Who viewer);

// One for a match, shared by its panes. All three arguments must outlive it.
class Lands {
 public:
  // A camera's `farthest` and `shadow_range`. The sky and distant landmarks lie beyond the fog.
  static constexpr float horizon = 700;
  static constexpr float shadow_range = 45;

  Lands(const Content& content, const ui::Assets& assets, const LandLook& look);
  Lands(const Lands&) = delete;
  Lands& operator=(const Lands&) = delete;
  ~Lands();

  // Once a frame: builds a slice of what will be needed soon, and drops what is far.
  void prepare(const State& state);

  // The fog is nearer on `low`, so pass the scene's preset.
  gfx::Lighting lighting(const Outlook& outlook, gfx::Preset preset) const;
  gfx::Lighting lighting(const State& state, Who viewer, gfx::Preset preset) const {
    return lighting(outlook_of(state, viewer), preset);
  }

  // Into a scene that has just begun. Scenery brings its own lamps, smoke and weather.
  void draw(const Outlook& outlook, gfx::Scene& scene);
  void draw(const State& state, Who viewer, gfx::Scene& scene) { draw(outlook_of(state, viewer), scene); }

  // The ids of a track, a loop and a sound.
  std::string_view music(const State& state, Who viewer) const;
  std::string_view ambience(const State& state, Who viewer) const;
  std::string_view footstep(Ref<Map> map, Vec2 at) const;

  // Counts of pieces of land and of rooms.
  struct Ledger {
    int held = 0;
    int built = 0;
  };
  Ledger ledger() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace quest
