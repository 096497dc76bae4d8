#include "games/trails/view/play/things.hpp"

namespace trails {
namespace {

Box bounds_of(const Thing& thing) {
  Box bounds = thing.swept().joined({thing.home, thing.home});
  for (const Point corner : thing.corners) bounds = bounds.joined({corner, corner});
  return bounds.grown(Point(cell_size));
}

float scale_of(const Kit& kit, const Thing& thing) {
  const auto usual = kit.find(core::name_of(thing.part));
  const bool stretches = thing.part == Part::wind || thing.part == Part::vent || thing.part == Part::door;
  return usual && !stretches ? 2 * to_metres(thing.half).y / kit[*usual].size.y : 1;
}

void draw_prop(const Easel& easel, const Prop& prop) {
  switch (prop.thing.part) {
    case Part::door: return draw_lock(easel, prop);
    case Part::exit:
    case Part::checkpoint: return draw_lamp(easel, prop);
    case Part::sign: return draw_sign(easel, prop);
    case Part::ember:
    case Part::orb:
    case Part::piece:
    case Part::key:
    case Part::wisp: return draw_pickup(easel, prop);
    case Part::spring: return draw_spring(easel, prop);
    case Part::bell: return draw_bell(easel, prop);
    case Part::tube: return draw_tube(easel, prop);
    case Part::platform:
    case Part::raft: return draw_platform(easel, prop);
    case Part::wind: return draw_wind(easel, prop);
    case Part::vent: return draw_vent(easel, prop);
    case Part::gear:
    case Part::pendulum:
    case Part::seed: return draw_blade(easel, prop);
    case Part::piston: return draw_piston(easel, prop);
    default:
      if (is_enemy(prop.thing.part)) draw_creature(easel, prop);
  }
}

bool is_in_this_phase(const Thing& thing, const Life& life) {
  return thing.phases == 0xFF || (thing.phases >> life.fight.phase & 1U) != 0;
}

}  // namespace

Things::Things(const ui::Assets& assets, const PlayLook& look, std::string_view dress, const Kit& kit,
               const Layout& layout, const scenery::Survey& survey)
    : look_(look), wardrobe_(assets, look, dress), secrets_(survey) {
  for (const Thing& thing : layout.things) kept_.push_back({bounds_of(thing), scale_of(kit, thing)});
}

void Things::witness(const Event& event) {
  const auto subject = static_cast<std::size_t>(event.subject);
  if (subject > 0 && subject <= kept_.size()) kept_[subject - 1].touched = 0;
}

void Things::advance(float seconds, Vec2 pip) {
  secrets_.advance(seconds, pip);
  for (Kept& kept : kept_) kept.touched += seconds;
}

void Things::draw(gfx::Scene& scene, const Glimpse& now, const Showing& showing) const {
  const Easel easel{scene, now, look_, wardrobe_, secrets_, showing, sight_of(scene.viewpoint())};
  each_tile(now.layout, easel.sight, [&](Cell cell, const Tile& tile) { draw_block(easel, cell, tile); });
  for (ThingId id = 0; id < std::ssize(kept_); ++id) {
    const Kept& kept = kept_[id];
    const Thing& thing = now.layout.things[id];
    if (!kept.bounds.overlaps(easel.sight) || !is_in_this_phase(thing, now.life)) continue;
    const Prop prop{id, thing, now.pose(id), now.place(id), kept.scale, kept.touched};
    if (secrets_.hides(prop.at)) continue;
    draw_rigging(easel, prop);
    draw_prop(easel, prop);
  }
}

}  // namespace trails
