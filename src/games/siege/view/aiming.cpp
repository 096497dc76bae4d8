#include "games/siege/view/aiming.hpp"

namespace siege {
namespace {

constexpr float stick_aim_reach = 8;
constexpr float assist_range = 12;
constexpr float thumb_aims_above = 0.25F;
constexpr float mouse_aims_for = 3;  // seconds after it was last touched

}  // namespace

void Aiming::update(float seconds) {
  const ui::Devices& devices = setting_.stage.ui.devices;
  const bool touched = devices.pointer_moved() || devices.down({ui::Control::first_mouse}) ||
                       (devices.in_use() == ui::Device::mouse && !devices.presses().empty());
  mouse_idle_ = touched ? 0 : mouse_idle_ + seconds;
}

bool Aiming::Cone::covers(Vec2 offset) const {
  return glm::dot(offset, way) >= core::length(offset) * std::cos(half_angle);
}

// From the hero.
std::optional<Vec2> Aiming::nearest_foe(const State& state, Cone cone) const {
  const Hero& hero = setting_.hero(state);
  float nearest =
      setting_.by_touch() ? std::max(assist_range, stats_of(setting_.content, hero).reach) : assist_range;
  std::optional<Vec2> found;
  for (const Enemy& enemy : state.enemies) {
    const Vec2 offset = enemy.body.position - hero.body.position;
    const float range = core::length(offset);
    if (range >= nearest || !can_be_hit(enemy) || !cone.covers(offset)) continue;
    nearest = range;
    found = offset;
  }
  return found;
}

// A thumb that only rests on the glass still wanders a little, and means no direction by it.
Aiming::Cone Aiming::thumb_cone() const {
  const Vec2 stick = setting_.hands().stick("aim");
  if (core::length(stick) < thumb_aims_above) return {{}, core::pi};
  return {core::unit(stick), core::radians(32)};
}

const Node* Aiming::harvest(const State& state) const {
  const Hero& hero = setting_.hero(state);
  const Node* node = node_in_reach(setting_.content, state, hero);
  const Cone cone = thumb_cone();
  if (node == nullptr || nearest_foe(state, cone)) return nullptr;
  return cone.covers(node->position - hero.body.position) ? node : nullptr;
}

Vec2 Aiming::thumb_aim(const State& state, bool attacking) const {
  // A tap is over before its blow lands, which would then go the way of walking.
  if (!attacking && setting_.hero(state).body.doing != Doing::wind_up) return {};
  const Cone cone = thumb_cone();
  if (const Node* node = harvest(state)) return node->position - setting_.hero(state).body.position;
  return nearest_foe(state, cone).value_or(cone.way * stick_aim_reach);
}

Vec2 Aiming::pointed_at(const State& state, const gfx::Viewpoint& viewpoint, float height) const {
  const Vec2 from = setting_.hero(state).body.position;
  const Vec3 point = viewpoint.to_plane(setting_.stage.ui.pointer(), land_.lift(from, height).y);
  return core::flat(point) - from;
}

Vec2 Aiming::aim(const State& state, const gfx::Viewpoint& viewpoint, bool attacking) const {
  if (setting_.by_touch()) return thumb_aim(state, attacking);
  if (const Vec2 stick = setting_.hands().stick("aim"); stick != Vec2(0)) {
    const Vec2 way = core::unit(stick);
    return nearest_foe(state, {way, core::radians(24)}).value_or(way * stick_aim_reach);
  }
  const ui::Devices& devices = setting_.stage.ui.devices;
  const bool by_mouse =
      devices.has_mouse() && (mouse_idle_ < mouse_aims_for || devices.in_use() == ui::Device::mouse);
  if (by_mouse) return pointed_at(state, viewpoint, 0.8F);
  return attacking ? nearest_foe(state, {{}, core::pi}).value_or(Vec2(0)) : Vec2(0);
}

}  // namespace siege
