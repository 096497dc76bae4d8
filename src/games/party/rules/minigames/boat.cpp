#include "games/party/rules/minigames/boat.hpp"

namespace party {
namespace {

constexpr float hull_bounce = 1.4F;  // 1 would only stop a boat
constexpr float loud_knock = 1.6F;   // metres a second

bool rebound(Boat& boat, Vec2 clear) {
  const Vec2 away = core::unit(clear - boat.at);
  const float closing = std::max(0.0F, -glm::dot(boat.velocity, away));
  boat.at = clear;
  boat.velocity += away * (closing * hull_bounce);
  // The bow slides along what it meets, so that nobody stays stuck head on.
  if (glm::dot(boat.facing, away) < 0) veer(boat, glm::dot(boat.starboard(), away) < 0 ? -0.04F : 0.04F);
  return closing > loud_knock;
}

}  // namespace

void check(const Hull& hull, core::Check& that) {
  that.within(hull.radius, 0.1, 3);
  for (const float* rate : {&hull.drag, &hull.keel, &hull.rudder}) that.within(*rate, 0.1, 20);
}

void check(const Boat& boat, core::Check& that) {
  for (const Vec2* vector : {&boat.at, &boat.velocity}) that.all_within(*vector, -1e4, 1e4);
  that.all_within(boat.facing, -1.01, 1.01);
}

void check_circles(const Circles& circles, core::Check& that) {
  const auto sound = [](const sim::Circle& circle) {
    return core::within(circle.centre, {}, 50) && circle.radius >= 0.1F && circle.radius <= 10;
  };
  that.holds(circles, circles.size() <= 16 && std::ranges::all_of(circles, sound),
             "needs at most 16 circles, each within 50 m of the middle and with a radius of 0.1 to 10");
}

void veer(Boat& boat, float angle) {
  boat.facing = core::unit(boat.facing + boat.starboard() * angle, {1, 0});
}

void steer(Boat& boat, const Hull& hull, Vec2 stick) {
  const float most = hull.rudder * core::tick_seconds * core::length(stick);
  const float across = glm::dot(stick, boat.starboard());
  const bool astern = glm::dot(stick, boat.facing) < 0;
  veer(boat, astern ? (across < 0 ? -most : most) : std::clamp(across, -most, most));
}

void glide(Boat& boat, const Hull& hull, float speed, Vec2 current) {
  const Vec2 through = boat.velocity - current;
  const Vec2 ahead = boat.facing * ((speed - glm::dot(through, boat.facing)) * hull.drag);
  const Vec2 aside = boat.starboard() * (glm::dot(through, boat.starboard()) * hull.keel);
  boat.velocity = core::limit_length(boat.velocity + (ahead - aside) * core::tick_seconds, 30);
  boat.at += boat.velocity * core::tick_seconds;
}

bool collide(Boat& one, Boat& another, const Hull& hull) {
  if (!core::within(one.at, another.at, 2 * hull.radius)) return false;
  const Vec2 apart = core::unit(another.at - one.at, {0, 1});
  const Vec2 push = apart * (hull.radius - core::distance(one.at, another.at) / 2);
  const float closing = std::max(0.0F, glm::dot(one.velocity - another.velocity, apart));
  one.at -= push;
  another.at += push;
  one.velocity -= apart * (closing * hull_bounce / 2);
  another.velocity += apart * (closing * hull_bounce / 2);
  return closing > loud_knock;
}

bool fend_off(Boat& boat, const Hull& hull, const sim::Circle& obstacle) {
  const sim::Circle body{boat.at, hull.radius};
  return sim::overlaps(body, obstacle) && rebound(boat, sim::pushed_out(body, obstacle));
}

bool keep_afloat(Boat& boat, const Hull& hull, Vec2 half_size) {
  const sim::Box water{{}, half_size - hull.radius};
  return !sim::contains(water, boat.at) && rebound(boat, sim::nearest_in(water, boat.at));
}

}  // namespace party
