// Enemies want the base first, the townsfolk second and a hero third, but deal with whatever is in the way.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr float turret_notice = 0.8F;

Target target_at(Goal goal, const sim::Circle& enemy, const sim::Circle& wanted) {
  return {goal, wanted.centre, core::distance(enemy.centre, wanted.centre) - enemy.radius - wanted.radius};
}

void keep_nearer(std::optional<Target>& nearest, const Target& other) {
  if (!nearest || other.gap < nearest->gap) nearest = other;
}

// Whether the walls stand between them and stop it.
bool walls_between(const Content& content, const State& state, const Enemy& enemy, Vec2 position) {
  return state.village.walls_stand() && content.enemy[enemy.kind].gait != Gait::flies &&
         sim::contains(yard_inside, position) != enemy.inside;
}

bool reaches_over_walls(const Content& content, const Enemy& enemy, const Target& target) {
  return std::ranges::any_of(attacks_of(content.enemy[enemy.kind], enemy), [&](Ref<Attack> attack) {
    return flies_over_walls(content.attack[attack]) && target.gap <= content.attack[attack].range;
  });
}

Target walls_target(const sim::Circle& body, bool from_inside) {
  if (from_inside) {
    const Vec2 room = yard_inside.half - Vec2{std::abs(body.centre.x), std::abs(body.centre.y)};
    const int axis = room.x < room.y ? 0 : 1;
    Vec2 point = body.centre;
    point[axis] = std::copysign(yard_inside.half[axis], point[axis]);
    return target_at(Goal::walls, body, {point, 0});
  }
  const Target wall = target_at(Goal::walls, body, {sim::nearest_in(yard_outside, body.centre), 0});
  const Target tower = target_at(Goal::walls, body, nearest_tower(body.centre));
  return tower.gap < wall.gap ? tower : wall;
}

// The nearest hero that it can get at, of those who have provoked it or are within `notice`.
std::optional<Target> hero_target(const Content& content, const State& state, const Enemy& enemy,
                                  float notice) {
  const EnemyKind& kind = content.enemy[enemy.kind];
  std::optional<Target> nearest;
  for (Seat seat = 0; seat < std::ssize(state.heroes); ++seat) {
    const Hero& hero = state.heroes[seat];
    const bool provoked = enemy.provoked > 0 && enemy.foe == seat;
    if (!hero.in_play()) continue;
    if (!provoked &&
        !core::within(hero.body.position, enemy.body.position, notice + kind.radius + hero_radius)) {
      continue;
    }
    Target target = target_at(Goal::hero, circle_of(content, enemy), {hero.body.position, hero_radius});
    target.velocity = hero.velocity;
    target.across_walls = walls_between(content, state, enemy, hero.body.position);
    if (!target.across_walls || (provoked && reaches_over_walls(content, enemy, target)))
      keep_nearer(nearest, target);
  }
  return nearest;
}

std::optional<Target> turret_target(const Content& content, const State& state, const Enemy& enemy) {
  const EnemyKind& kind = content.enemy[enemy.kind];
  const sim::Circle body = circle_of(content, enemy);
  const float notice = std::max(turret_notice, kind.hunts_turrets);
  std::optional<Target> nearest;
  for (const Turret& turret : state.village.turrets) {
    const sim::Circle base{turret.body.position, content.turret[turret.kind].radius};
    if (turret.condition <= 0 || !sim::overlaps({body.centre, body.radius + notice}, base)) continue;
    Target target = target_at(Goal::turret, body, base);
    target.across_walls = walls_between(content, state, enemy, base.centre);
    if (!target.across_walls || (kind.hunts_turrets > 0 && reaches_over_walls(content, enemy, target))) {
      keep_nearer(nearest, target);
    }
  }
  return nearest;
}

std::optional<Target> folk_target(const State& state, const sim::Circle& body) {
  std::optional<Target> nearest;
  for (const Station& station : state.village.stations) {
    if (!station.keeper) continue;
    keep_nearer(nearest, target_at(Goal::folk, body, {station.keeper->body.position, folk_radius}));
  }
  return nearest;
}

}  // namespace

Target choose_target(const Content& content, const State& state, const Enemy& enemy) {
  constexpr float everywhere = 10'000;
  const sim::Circle body = circle_of(content, enemy);
  const EnemyKind& kind = content.enemy[enemy.kind];
  if (const auto hero = hero_target(content, state, enemy, kind.notice)) return *hero;
  if (kind.gait != Gait::flies) {
    if (const auto turret = turret_target(content, state, enemy)) return *turret;
    if (state.village.walls_stand() && !enemy.inside) return walls_target(body, false);
  }
  if (const auto folk = folk_target(state, body)) return *folk;
  if (const auto hero = hero_target(content, state, enemy, everywhere)) return *hero;
  return walls_target(body, enemy.inside);
}

}  // namespace siege
