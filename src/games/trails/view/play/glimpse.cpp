#include "games/trails/view/play/glimpse.hpp"

namespace trails {

Glimpse::Glimpse(const Layout& played, const Life& earlier, const Life& now, float share)
    : layout(played),
      life(now),
      before(earlier.beat + 1 == now.beat ? earlier : now),
      lag(&before == &life ? 0 : 1 - share) {}

Vec2 Glimpse::between(Point earlier, Point now) const {
  constexpr float longest_step = 1.5F;
  const Vec2 from = to_metres(earlier);
  const Vec2 to = to_metres(now);
  return core::within(from, to, longest_step) ? core::mix(to, from, lag) : to;
}

Spell Glimpse::spell(ThingId id) const {
  constexpr Tick longest = 3 * core::ticks_per_second;
  const Thing& thing = layout.things[id];
  const auto length = static_cast<Tick>(thing.track.size());
  const Tick now = (thing.waits ? age_of(life, id) : life.beat) % length;
  const auto run = [&](int way) {
    Tick ticks = 1;
    while (ticks < std::min(length, longest) &&
           thing.track[(now + way * ticks + length) % length].act == thing.track[now].act)
      ++ticks;
    return ticks;
  };
  return {std::max(seconds(run(-1) - 1), 0.0F), core::to_seconds(run(1)) + lag * core::tick_seconds};
}

Vec2 half_view(const gfx::Viewpoint& viewpoint) {
  const float height = viewpoint.camera.distance * std::tan(viewpoint.camera.lens / 2);
  return {height * viewpoint.screen.x / viewpoint.screen.y, height};
}

Box sight_of(const gfx::Viewpoint& viewpoint) {
  return Box::around(to_point(Vec2(viewpoint.camera.target)), to_point(half_view(viewpoint) * 1.06F + 1.0F));
}

Vec2 foot_of(const Thing& thing) {
  return to_metres(thing.home - Point(0, cell_size / 2));
}

const Thing& exit_near(const Layout& layout, Vec2 point) {
  return *std::ranges::min_element(layout.things, {}, [&](const Thing& thing) {
    return std::pair{thing.part != Part::exit, core::distance(foot_of(thing), point)};
  });
}

std::optional<float> floor_under(const Layout& layout, Vec2 point) {
  const Cell from = cell_of(to_point(point));
  const auto bears = [&](int y) {
    const Part part = layout.tile({from.x, y}).part;
    return is_firm(part) || part == Part::ledge;
  };
  for (int y = std::min(from.y, layout.size.y - 1); y > 0; --y) {
    if (!bears(y) && bears(y - 1)) return core::to_float(y);
  }
  return std::nullopt;
}

}  // namespace trails
