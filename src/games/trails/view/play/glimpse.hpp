// A life as one frame sees it: between two ticks, and in metres.
#pragma once

#include "games/trails/rules/play/life.hpp"
#include "gfx/camera.hpp"

namespace trails {

// How far a thing is through its present act, in seconds.
struct Spell {
  float since = 0;
  float left = 0;

  float share() const { return since / std::max(since + left, core::tick_seconds); }
};

struct Glimpse {
  // Standing still.
  Glimpse(const Layout& played, const Life& now) : layout(played), life(now), before(now) {}
  // `share` of the way from `earlier`, if that was the tick before.
  Glimpse(const Layout& played, const Life& earlier, const Life& now, float share);

  Vec2 pip() const { return between(before.pip.at, life.pip.at); }
  Vec2 boss() const { return between(before.fight.at, life.fight.at); }
  Vec2 place(ThingId id) const { return between(pose_of(layout, life, id, 1).at, pose(id).at); }
  Pose pose(ThingId id) const { return pose_of(layout, life, id); }
  Spell spell(ThingId id) const;
  // A count of ticks that runs with the life, in seconds.
  float seconds(Tick ticks) const { return (core::to_float(ticks) - lag) * core::tick_seconds; }
  float beat() const { return seconds(life.beat); }
  // It does not glide across a leap, as through a tube.
  Vec2 between(Point earlier, Point now) const;

  const Layout& layout;
  const Life& life;
  const Life& before;
  float lag = 0;  // the share of the last tick that is still to be shown
};

// Half the width and height of what a viewpoint shows of Pip's plane.
Vec2 half_view(const gfx::Viewpoint& viewpoint);
// The same as a box in the stage, with a little to spare.
Box sight_of(const gfx::Viewpoint& viewpoint);
// The middle of the bottom of its cell, where a lamp or a sign stands.
Vec2 foot_of(const Thing& thing);
// The exit that is nearest to a point.
const Thing& exit_near(const Layout& layout, Vec2 point);
// The top of what can be stood on under a point, if there is anything.
std::optional<float> floor_under(const Layout& layout, Vec2 point);

// Calls `visit(cell, tile)` for each of the stage's cells in a box.
void each_tile(const Layout& layout, const Box& box, const auto& visit) {
  const Cell low = glm::max(cell_of(box.low), Cell(0));
  const Cell high = glm::min(cell_of(box.high), layout.size - 1);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) visit(Cell(x, y), layout.tile({x, y}));
  }
}

}  // namespace trails
