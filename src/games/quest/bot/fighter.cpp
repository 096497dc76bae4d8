#include "games/quest/bot/fighter.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/monsters.hpp"

namespace quest {
namespace {

constexpr Tick guard_lead = 8;
constexpr Tick jump_lead = 14;

Input guard_against(const Body& body, Vec2 threat) {
  return {.aim = to_stick(core::unit(threat - body.at, body.facing)), .guard = true};
}

bool is_in_line(Vec2 from, Vec2 way, Vec2 point, float length, float half_width) {
  return core::within(point, core::nearest_on_segment(point, from, from + way * length), half_width);
}

bool is_a_straight_walk(const Stage& stage, const Body& body, Vec2 to) {
  const Vec2 way = core::unit(to - body.at);
  for (int stride = core::floor_to_int(core::distance(body.at, to) / 0.7F); stride > 0; --stride) {
    const float ahead = core::to_float(stride) * 0.7F;
    const Vec2 point = body.at + way * ahead;
    const float land = stage.layout.land_at(point);
    if (bump_at(stage, point, std::max(body.y, land), 0.2F) ||
        (stage.layout.indoors && is_brink(stage, body, way, ahead)))
      return false;
  }
  return true;
}

std::optional<Ref<Tool>> carried_that(const Content& content, const State& state, Who who, const auto& test) {
  for (const Ref<Tool> tool : carried_by(state, who)) {
    if (test(content.tool[tool])) return tool;
  }
  return {};
}

std::optional<Ref<Tool>> carried_light(const Content& content, const State& state, Who who) {
  return carried_that(content, state, who, [](const Tool& tool) { return tool.shines > 0; });
}

}  // namespace

std::optional<Input> defend(const Content& content, const State& state, Who who, int lapses) {
  const Body& body = state.hero(who).body;
  const Site& site = state.site(who);
  const auto notices = [&](core::Id id, int turn) {
    return lapses == 0 || core::scramble(id * 977 + turn) % lapses != 0;
  };
  for (const Monster& monster : site.monsters) {
    const Breed& breed = content.monster[monster.breed];
    const Attack& attack = attack_of(breed, monster.phase, monster.attack);
    const Tick left = monster.length - monster.age;
    if (!notices(monster.id, monster.attack)) continue;
    if (monster.mood == Mood::charging &&
        is_in_line(monster.body.at, monster.body.facing, body.at, 3, breed.radius + 0.8F))
      return guard_against(body, monster.body.at);
    if (monster.mood != Mood::winding_up || attack.kind == Assault::shot || attack.kind == Assault::summon)
      continue;
    const bool is_slam = attack.kind == Assault::slam;
    const float reach = attack.kind == Assault::charge ? 2 : attack.reach;
    if (!core::within(body.at, is_slam ? monster.aim : monster.body.at,
                      reach + (is_slam ? 0 : breed.radius) + 0.6F))
      continue;
    if (left <= (is_slam ? jump_lead : guard_lead))
      return is_slam ? Input{.jump = true} : guard_against(body, monster.body.at);
    // There is no time for a blow first.
    if (left < 26) return Input{};
  }
  for (const Shot& shot : site.shots) {
    if (shot.breed && notices(shot.id, 0) &&
        is_in_line(flat(shot.at), core::unit(flat(shot.velocity)), body.at, 2.5F, 0.8F))
      return guard_against(body, flat(shot.at - shot.velocity));
  }
  return {};
}

const Monster* nearest_threat(const Content& content, const State& state, Who who, float range) {
  const Stage stage(content, state.site(who));
  const Body& body = state.hero(who).body;
  const Monster* nearest = nullptr;
  for (const Monster& monster : stage.site.monsters) {
    const Breed& breed = content.monster[monster.breed];
    const float gap = core::distance(monster.body.at, body.at) - breed.radius;
    if (gap > range || monster.mood == Mood::idle || breed.is_boss() ||
        std::abs(monster.body.y - body.y) > 1.5F + breed.flies)
      continue;
    const bool is_beyond_harm =
        is_faded(content, state, stage.site, monster) && !carried_light(content, state, who);
    if (is_beyond_harm || !is_a_straight_walk(stage, body, monster.body.at)) continue;
    nearest = &monster;
    range = gap;
  }
  return nearest;
}

Input attack(const Content& content, const State& state, Who who, const Monster& monster,
             std::optional<Ref<Tool>> with, Legs& legs) {
  const Stage stage(content, state.site(who));
  const Hero& hero = state.hero(who);
  const Breed& breed = content.monster[monster.breed];
  const Vec2 way = core::unit(monster.body.at - hero.body.at, hero.body.facing);
  const float gap = core::distance(monster.body.at, hero.body.at) - breed.radius;
  const bool is_level = std::abs(monster.body.y - hero.body.y) < 1.5F;
  const bool is_open = gap < 8 && is_a_straight_walk(stage, hero.body, monster.body.at);

  std::optional<Ref<Tool>> tool = carrier_of(state, with) == who ? with : std::nullopt;
  if (!tool && !(is_level && (is_open || gap >= 8)))
    tool = carried_that(content, state, who, [](const Tool& one) {
      return one.use.delivery >= Delivery::shot && one.use.damage > 0;
    });
  const auto lantern = breed.ghostly ? carried_light(content, state, who) : std::nullopt;
  if (lantern) tool.reset();
  // What only stuns has done its work once the monster is dazed.
  if (tool && monster.mood == Mood::dazed && content.tool[*tool].use.damage < 2 && is_level && is_open)
    tool.reset();
  if (const auto held = lantern ? lantern : tool; held && hero.tool != held)
    return {.command = Command{Verb::select, held}};

  const Weapon& weapon = tool ? content.tool[*tool].use : content.character(who).sword;
  const Vec3 middle = middle_of(content, monster);
  const float reach = weapon.reach * 0.85F;
  const auto can_hit_from = [&](Vec3 place) {
    return (weapon.delivery >= Delivery::shot || std::abs(place.y - monster.body.y) < 1.5F + breed.flies) &&
           is_in_sight(stage, chest_over(place), middle, nothing, tool.has_value());
  };
  if (gap > reach || !can_hit_from(lifted(hero.body.at, hero.body.y))) {
    if (is_open && gap > reach) return {.move = to_stick(way)};
    return legs.walk(content, state, who, -static_cast<int>(monster.id % count_limit) - 10,
                     {monster.body.at, std::max(reach, 1.2F) + breed.radius, can_hit_from});
  }
  const bool is_covered = is_shielding(breed, monster) && glm::dot(monster.body.facing, way) < 0;
  const bool can_land =
      is_weak_to(breed, weapon) || (!is_covered && !is_burrowed(breed, monster) && (is_level || tool));
  return {.aim = to_stick(way), .strike = can_land && !tool, .use = can_land && tool.has_value()};
}

}  // namespace quest
