#include "ui/touch.hpp"

#include <algorithm>

namespace ui {
namespace {

// In units.
constexpr float tap_slack = 14;
constexpr float swipe_length = 22;

core::Vec2 nearest_in(const gfx::Rect& rect, core::Vec2 place) {
  const gfx::Rect inner = rect.centred(std::max(rect.w - 2, 0.0F), std::max(rect.h - 2, 0.0F));
  return {std::clamp(place.x, inner.x, inner.right()), std::clamp(place.y, inner.y, inner.bottom())};
}

// Targets and buttons come before areas, and of two alike the one that was marked later.
const Zone* zone_under(const std::vector<Zone>& zones, core::Vec2 place) {
  const auto remoteness = [&](const Zone& zone) {
    return std::tuple(zone.is_area() || zone.is_backdrop(),
                      core::length(place - nearest_in(zone.pixels, place)));
  };
  const Zone* best = nullptr;
  for (const Zone& zone : zones) {
    if (zone.reach().contains(place) && (best == nullptr || remoteness(zone) <= remoteness(*best)))
      best = &zone;
  }
  return best;
}

}  // namespace

gfx::Rect Zone::reach() const {
  const float least = finger_room * scale;
  return gfx::Rect::around(pixels.centre(), std::max(pixels.w, least), std::max(pixels.h, least));
}

bool Zone::is_backdrop() const {
  return std::min(pixels.w, pixels.h) > 4 * finger_room * scale;
}

void Touch::read(const Devices& devices, float scale) {
  const std::vector<Zone> zones = std::exchange(zones_, {});
  const auto before = std::exchange(actions_, {});
  look_ = drag_ = {};
  sliding_from_.reset();
  rows_scrolled_ = 0;
  tapped_ = false;

  for (const Devices::Finger& finger : devices.fingers()) {
    if (finger.fresh) {
      const Zone* under = zone_under(zones, finger.from);
      const Zone nowhere{.pixels = gfx::Rect::around(finger.from, 0, 0), .scale = scale};
      grips_[finger.number] = {.zone = under != nullptr ? *under : nowhere, .anchor = finger.from};
    }
    const auto grip = grips_.find(finger.number);
    if (grip == grips_.end()) continue;
    if (finger.phase != platform::FingerMoved::Phase::cancelled) follow(grip->second, finger, zones);
    if (finger.phase != platform::FingerMoved::Phase::down) grips_.erase(grip);
  }
  for (auto& [name, now] : actions_) {
    const auto was = before.find(name);
    now.pressed = now.pressed || (now.down && (was == before.end() || !was->second.down));
  }
}

void Touch::follow(Grip& grip, const Devices::Finger& finger, const std::vector<Zone>& zones) {
  const bool lifted = finger.phase == platform::FingerMoved::Phase::lifted;
  const core::Vec2 way = (finger.at - finger.from) / grip.zone.scale;
  const float slack = grip.zone.kind == ZoneKind::swipes ? swipe_length : tap_slack;
  grip.at = finger.at;
  if (grip.course == Course::still && core::length(way) > slack)
    grip.course = std::abs(way.x) > std::abs(way.y) ? Course::sideways : Course::upright;
  if (lifted && grip.course == Course::still && !grip.zone.tap.empty())
    actions_[grip.zone.tap].pressed = true;

  switch (grip.zone.kind) {
    case ZoneKind::target: point(grip, finger); break;
    case ZoneKind::button:
      // A thumb may roll from one button to the next, and keeps its button if it strays.
      if (const Zone* under = zone_under(zones, finger.at);
          under != nullptr && under->kind == ZoneKind::button)
        grip.zone = *under;
      if (finger.fresh) actions_[grip.zone.action].pressed = true;
      if (!lifted) hold(grip.zone.action);
      break;
    case ZoneKind::stick:
      if (!lifted) push_stick(grip);
      break;
    case ZoneKind::swipes:
      swipe(grip);
      if (!lifted) hold(grip.swiped);
      break;
    case ZoneKind::look: look_ += finger.moved / grip.zone.scale; break;
  }
}

void Touch::point(Grip& grip, const Devices::Finger& finger) {
  // A thumb that rests elsewhere must not carry off another finger's tap.
  if (tapped_) return;
  if (grip.course == Course::still) {
    pointer_ = nearest_in(grip.zone.pixels, finger.from);
    tapped_ = finger.phase == platform::FingerMoved::Phase::lifted;
    return;
  }
  pointer_ = finger.at;
  drag_ += finger.moved / grip.zone.scale;
  if (grip.course == Course::sideways) {
    sliding_from_ = nearest_in(grip.zone.pixels, finger.from);
    return;
  }
  const float row = finger_room * grip.zone.scale;
  const int rows = core::round_to_int((grip.anchor.y - finger.at.y) / row);
  grip.anchor.y -= core::to_float(rows) * row;
  rows_scrolled_ += rows;
}

// The base is dragged along, so that turning round is never more than a stick's width away.
void Touch::push_stick(Grip& grip) {
  const float radius = stick_radius * grip.zone.scale;
  if (core::length(grip.at - grip.anchor) > radius)
    grip.anchor = grip.at - core::unit(grip.at - grip.anchor) * radius;
  const core::Vec2 tilt = (grip.at - grip.anchor) / radius;
  hold(grip.zone.action + (tilt.x < 0 ? "_left" : "_right"), std::abs(tilt.x));
  hold(grip.zone.action + (tilt.y < 0 ? "_up" : "_down"), std::abs(tilt.y));
}

// One stroke is one swipe however long it is, and a finger that turns makes another.
void Touch::swipe(Grip& grip) {
  const core::Vec2 way = (grip.at - grip.anchor) / grip.zone.scale;
  if (core::length(way) <= swipe_length) return;
  grip.anchor = grip.at;
  const Swipes& ways = grip.zone.swipes;
  const std::string& across = way.x < 0 ? ways.left : ways.right;
  const std::string& along = way.y < 0 ? ways.up : ways.down;
  const std::string& swiped = std::abs(way.x) > std::abs(way.y) ? across : along;
  if (std::exchange(grip.swiped, swiped) != swiped && !swiped.empty()) actions_[swiped].pressed = true;
}

void Touch::hold(const std::string& action, float value) {
  constexpr float down_above = 0.45F;
  if (action.empty()) return;
  Action& held = actions_[action];
  held.value = std::max(held.value, value);
  held.down = held.value > down_above;
}

Touch::Action Touch::action(std::string_view name) const {
  const auto found = actions_.find(name);
  return found == actions_.end() ? Action{} : found->second;
}

std::optional<Touch::Stick> Touch::stick(std::string_view name) const {
  for (const auto& [finger, grip] : grips_) {
    if (grip.zone.kind == ZoneKind::stick && grip.zone.action == name) return Stick{grip.anchor, grip.at};
  }
  return std::nullopt;
}

}  // namespace ui
