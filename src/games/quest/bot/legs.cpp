#include "games/quest/bot/legs.hpp"

#include "games/quest/rules/fixtures.hpp"

namespace quest {
namespace {

constexpr Tick usual_patience = 40;

bool is_on(const Fixture& trap, Vec2 point) {
  return std::abs(point.x - trap.at.x) < 1.05F && std::abs(point.y - trap.at.y) < 1.05F;
}

// Whether a trap just ahead would be out before it could be crossed.
bool should_hold_back(const Stage& stage, const Flags& flags, Vec2 at, Vec2 way) {
  constexpr Tick crossing = 44;
  bool threatens = false;
  for (const int thing : stage.layout.district(at).things) {
    const Placed& placed = stage.layout.things[thing];
    if (placed.part != Part::trap || placed.thing.seconds == 0 || !flags.meet(placed.thing.when) ||
        is_solved(stage.content, flags, stage.site.map, placed.room))
      continue;
    const auto is_out_in = [&](Tick ticks) { return is_sprung(placed.thing, stage.site.clock + ticks); };
    if (is_on(stage.site.fixtures[thing], at)) {
      if (is_out_in(crossing / 2)) return false;
    } else if (is_on(stage.site.fixtures[thing], at + way * 0.5F)) {
      threatens |= is_out_in(4) || is_out_in(crossing / 2) || is_out_in(crossing);
    }
  }
  return threatens;
}

}  // namespace

Destination around(Vec3 point, float range) {
  return {flat(point), range,
          [point, range](Vec3 place) { return std::abs(place.y - point.y) < 0.5F + range / 2; }};
}

bool Legs::has_strayed(const Body& body) const {
  if (next_ >= path_.size()) return false;
  const Vec3 from = path_[next_ - 1].at;
  const Vec3 to = path_[next_].at;
  const float slack = 0.8F + core::distance(flat(from), flat(to)) / 4;
  return !core::within(body.at, core::nearest_on_segment(body.at, flat(from), flat(to)), 2) ||
         body.y < std::min(from.y, to.y) - slack;
}

Input Legs::walk(const Content& content, const State& state, Who who, int purpose, const Destination& to) {
  const Hero& hero = state.hero(who);
  const Body& body = hero.body;
  const Stage stage(content, state.site(who));
  if (hero.task.doing != Doing::free && hero.task.doing != Doing::working) return {};
  const Key key{who, hero.map, purpose};
  const bool has_moved = !core::within(near_, to.near, 0.5F + core::distance(body.at, to.near) / 5);
  if (body.grounded && (key != key_ || has_moved || --patience_ <= 0 || has_strayed(body))) {
    path_ = find_path(stage, state.flags, lifted(body.at, body.y), to);
    retry_ = path_.empty() && key == key_ ? std::min(2 * retry_ + 8, 120) : 0;
    key_ = key;
    near_ = to.near;
    next_ = 1;
    nearest_ = map_side;
    patience_ = path_.empty() ? retry_ : usual_patience;
  }
  if (key != key_) return {};
  const auto is_behind = [&](const Waypoint& point) {
    return core::within(body.at, flat(point.at), 0.25F) &&
           (point.gait == Gait::walk || body.y > point.at.y - step_height);
  };
  for (; next_ < path_.size() && is_behind(path_[next_]); ++next_) nearest_ = map_side;
  if (next_ >= path_.size()) {
    // The path ends at the middle of a cell, and the hero has stopped a little short of that.
    const Vec2 way = core::unit(to.near - body.at);
    const bool goes_on =
        !path_.empty() && !core::within(body.at, to.near, 0.3F) && !is_brink(stage, body, way, 0.3F);
    return {.move = to_stick(way * (goes_on ? 0.55F : 0))};
  }

  const Waypoint& next = path_[next_];
  const float distance = core::distance(body.at, flat(next.at));
  const Vec2 way = core::unit(flat(next.at) - body.at);
  const bool holds_back = body.grounded && should_hold_back(stage, state.flags, body.at, way);
  if (distance < nearest_ - 0.1F || holds_back) {
    nearest_ = distance;
    patience_ = usual_patience;
  }
  if (holds_back) return {};
  const bool is_last = next_ + 1 == path_.size();
  const bool jumps = next.gait == Gait::climb ? body.y < next.at.y - step_height
                                              : next.gait == Gait::leap && is_brink(stage, body, way, 0.3F);
  // In the air it steers against its own speed, so as to come down on the spot.
  const Vec2 stick = body.grounded || next.gait == Gait::climb
                         ? way * (is_last && next.gait == Gait::walk ? std::clamp(distance, 0.55F, 1.0F) : 1)
                         : core::limit_length((flat(next.at) - body.at) * 1.5F - body.velocity * 0.15F, 1);
  return {.move = to_stick(stick), .jump = jumps && body.grounded};
}

}  // namespace quest
