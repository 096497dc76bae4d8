// Enemies in the state, and the attacks that they have announced.
#pragma once

#include "games/siege/rules/body.hpp"

namespace siege {

DW_ENUM(Goal, walls, folk, hero, turret)

// One sort of ailment, as it wears off.
struct Lingering {
  float strength = 0;
  Tick ticks = 0;
};
DW_FIELDS(Lingering, strength, ticks)
void check(const Lingering& lingering, core::Check& that);

// Kept small and free of pointers: a horde is copied as one block.
struct Enemy {
  static constexpr bool can_lie_dormant = true;
  Id id = 0;
  Ref<EnemyKind> kind;
  Ref<Attack> attack;  // the one under way, or the last
  Body body;
  Vec2 course{};     // of length 1, while it walks
  float stride = 0;  // metres a tick
  Vec2 push{};
  Vec2 landing{};  // where its attack is aimed
  float health = 1;
  float full_health = 1;
  std::int16_t cooldown = 0;  // ticks until it may attack
  std::int16_t provoked = 0;  // ticks for which it still wants the hero in seat `foe`
  std::int16_t stuck = 0;     // grows while scenery holds it back
  std::int8_t detour = 0;     // ticks left of a sidestep, to the side of its sign
  std::uint8_t foe = 0;
  std::uint8_t phase = 0;  // 0, then 1 for the first of EnemyKind::phases
  Goal goal = Goal::walls;
  bool inside = false;         // it has got past the standing walls
  bool following_up = false;   // its next attack is the last one's `then`
  std::int8_t burned_by = -1;  // a seat, or none
  std::int16_t empowered = 0;  // ticks for which it is still quickened and hardened
  Lingering burn;
  Lingering slow;
  Lingering exposure;
};
DW_FIELDS(Enemy, id, kind, attack, body, course, stride, push, landing, health, full_health, cooldown,
          provoked, stuck, detour, foe, phase, goal, inside, following_up, burned_by, empowered, burn, slow,
          exposure)
void check(const Enemy& enemy, core::Check& that);

inline bool is_burning(const Enemy& enemy) {
  return enemy.burn.ticks > 0;
}
inline bool is_slowed(const Enemy& enemy) {
  return enemy.slow.ticks > 0;
}
inline bool is_exposed(const Enemy& enemy) {
  return enemy.exposure.ticks > 0;
}
inline bool is_empowered(const Enemy& enemy) {
  return enemy.empowered > 0;
}

// An announced attack, drawn on the ground. It takes effect when `elapsed` reaches `total`.
struct Marker {
  static constexpr bool can_lie_dormant = true;
  Id id = 0;
  Id owner = 0;
  Ref<Attack> attack;
  Shape shape = Shape::circle;
  Vec2 position{};  // a circle's centre, a cone's tip or the start of a lane
  Vec2 direction{0, 1};
  float size = 1;   // radius or length
  float width = 0;  // a cone's whole angle in radians, or a lane's width
  float inner = 0;  // a circle or cone spares whatever is nearer than this
  Tick elapsed = 0;
  Tick total = 1;
  std::uint8_t repeats = 0;  // times that it will fill again
  bool at_walls = false;     // meant for the walls, though it still hurts a hero who stands in it

  float progress() const { return core::saturate(core::to_float(elapsed) / core::to_float(total)); }
};
DW_FIELDS(Marker, id, owner, attack, shape, position, direction, size, width, inner, elapsed, total, repeats,
          at_walls)
void check(const Marker& marker, core::Check& that);

}  // namespace siege
