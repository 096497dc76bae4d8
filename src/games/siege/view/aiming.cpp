#include "games/siege/view/aiming.hpp"

namespace siege {
namespace {

constexpr float stick_aim_reach = 8;
constexpr float assist_range = 12;
constexpr float mouse_aims_for = 3;  // seconds after it was last touched

}  // namespace

void Aiming::update(float seconds) {
  const ui::Devices& devices = setting_.stage.ui.devices;
  const bool touched = devices.pointer_moved() || devices.down({ui::Control::first_mouse}) ||
                       (devices.in_use() == ui::Device::mouse && !devices.presses().empty());
  mouse_idle_ = touched ? 0 : mouse_idle_ + seconds;
}

// The nearest enemy within `cone` radians of `wanted`, or `wanted` itself.
Vec2 Aiming::assisted(const State& state, Vec2 wanted, float cone) const {
  const Vec2 from = setting_.hero(state).body.position;
  const Vec2 way = core::unit(wanted);
  const float least_alignment = std::cos(cone);
  float nearest = assist_range;
  for (const Enemy& enemy : state.enemies) {
    const Vec2 offset = enemy.body.position - from;
    const float range = core::length(offset);
    if (range >= nearest || !can_be_hit(enemy) || glm::dot(offset, way) < range * least_alignment) continue;
    nearest = range;
    wanted = offset;
  }
  return wanted;
}

Vec2 Aiming::pointed_at(const State& state, const gfx::Viewpoint& viewpoint, float height) const {
  const Vec2 from = setting_.hero(state).body.position;
  const Vec3 point = viewpoint.to_plane(setting_.stage.ui.pointer(), land_.lift(from, height).y);
  return Vec2(point.x, point.z) - from;
}

Vec2 Aiming::aim(const State& state, const gfx::Viewpoint& viewpoint, bool attacking) const {
  if (const Vec2 stick = setting_.hands().stick("aim"); stick != Vec2(0)) {
    return assisted(state, core::unit(stick) * stick_aim_reach, core::radians(24));
  }
  const ui::Devices& devices = setting_.stage.ui.devices;
  const bool by_mouse =
      devices.has_mouse() && (mouse_idle_ < mouse_aims_for || devices.in_use() == ui::Device::mouse);
  if (by_mouse) return pointed_at(state, viewpoint, 0.8F);
  return attacking ? assisted(state, {}, core::pi) : Vec2(0);
}

}  // namespace siege
