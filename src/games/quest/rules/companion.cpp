#include "games/quest/rules/companion.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/monsters.hpp"
#include "games/quest/rules/offers.hpp"

namespace quest {
namespace {

constexpr Tick away_ticks = 80;
constexpr Tick alarm_ticks = 8 * core::ticks_per_second;
constexpr float behind_the_camera = 6.5F;
constexpr float probe = 0.25F;
constexpr float shoulder = 1.7F;
constexpr float hurry = 1.25F;  // of the running speed, so that a follower can catch up

// How far one could walk from the body that way, with no climb and no drop.
Body walk_from(const Stage& stage, Body body, Vec2 way, float distance) {
  for (int strides = core::floor_to_int(distance / probe); strides > 0; --strides) {
    const Vec2 next = body.at + way * probe;
    if (next != glm::clamp(next, Vec2(0), stage.layout.size) ||
        bump_at(stage, next, body.y, hero_radius - 0.05F) || is_brink(stage, body, way, 2 * probe))
      break;
    body.at = next;
    body.y = floor_at(stage, next, body.y).y;
  }
  return body;
}

void turn_up(const World& world, Who who) {
  const Hero& leader = world.state.hero(world.state.lead);
  Hero& hero = world.state.hero(who);
  hero.body = leader.body;
  if (hero.task.age < away_ticks || !leader.body.grounded || leader.task.doing >= Doing::mantling) {
    if (!is_in_a_panel(leader) && leader.task.doing != Doing::fallen) return;
  }
  hero.body = walk_from(world.stage(who), leader.body, -leader.body.facing, behind_the_camera);
  hero.footing = leader.footing;
  hero.task = {};
  world.report(EventKind::arrived, who);
}

const Monster* nearest_foe(const World& world, Who who, float range) {
  const Site& site = world.state.site(who);
  const Body& body = world.state.hero(who).body;
  const Monster* nearest = nullptr;
  for (const Monster& monster : site.monsters) {
    const Breed& breed = world.content.monster[monster.breed];
    const float gap = core::distance(monster.body.at, body.at) - breed.radius;
    if (gap > range || std::abs(monster.body.y - body.y) > 3 ||
        (breed.is_boss() && monster.mood != Mood::dazed))
      continue;
    nearest = &monster;
    range = gap;
  }
  return nearest;
}

// It guards against what is coming, and strikes about once a second.
Input fend_off(const World& world, Who who, const Monster& foe) {
  const Hero& hero = world.state.hero(who);
  const bool is_threatened = foe.mood == Mood::winding_up || foe.mood == Mood::charging;
  return {.aim = to_stick(core::unit(foe.body.at - hero.body.at, hero.body.facing)),
          .guard = is_threatened,
          .strike = !is_threatened && world.state.site(who).clock % 50 == 0};
}

Input stand(const World& world, Who who) {
  Hero& hero = world.state.hero(who);
  const Monster* foe = nearest_foe(world, who, close_range);
  if (foe == nullptr) return {};
  if (hero.alarm == 0) world.report(EventKind::alerted, who);
  hero.alarm = alarm_ticks;
  return hero.task.doing == Doing::working ? Input{} : fend_off(world, who, *foe);
}

// From the follower to the leader's nearer shoulder, and `onward` from there, if that way is short and open.
// Straight behind is in front of the camera.
std::optional<Vec2> way_to_shoulder(const Stage& stage, const Body& follower, const Body& leader,
                                    Vec2 onward = {}) {
  const Vec2 right = core::perpendicular(leader.facing);
  const Vec2 beside =
      leader.at + right * (glm::dot(follower.at - leader.at, right) < 0 ? -shoulder : shoulder);
  if (!core::within(beside, follower.at, behind_the_camera)) return {};
  const Vec2 way = beside + onward - follower.at;
  const Vec2 reached = walk_from(stage, follower, core::unit(way), core::length(way)).at;
  return core::within(reached, beside + onward, 2 * probe) ? std::optional(way) : std::nullopt;
}

// On open ground it makes for where the shoulder is about to be, and so runs alongside.
std::optional<Input> keep_abreast(const Stage& stage, const Body& follower, const Body& leader) {
  constexpr float foresight = 0.3F;  // seconds
  constexpr float clear_lane = 6;
  const float run = stage.content.tuning.run;
  if (stage.layout.indoors || core::length(leader.velocity) < run / 2) return {};
  // Ahead of a bridge or a gate it drops back, or it would end up on the wrong side of the rail.
  const Vec2 lane_end = walk_from(stage, follower, core::unit(leader.velocity), clear_lane).at;
  if (core::within(lane_end, follower.at, clear_lane - 2 * probe)) return {};
  const std::optional<Vec2> way = way_to_shoulder(stage, follower, leader, leader.velocity * foresight);
  if (!way) return {};
  return Input{.move = to_stick(core::limit_length(*way / (run * hurry * foresight), 1))};
}

// Straight on if that is clear, or else along whatever is in the way, keeping to the side that it has taken.
Vec2 sidestep(const Stage& stage, const Body& body, Vec2 way) {
  const auto bump = bump_at(stage, body.at + way * probe, body.y + hop_height - step_height, hero_radius);
  if (!bump) return way;
  const Vec2 outward =
      bump->outward != Vec2(0) ? bump->outward : core::unit(stage.layout.clearance.slope(body.at));
  const Vec2 along = core::perpendicular(outward);
  return glm::dot(along, body.velocity + way) < 0 ? -along : along;
}

Input follow(const World& world, Who who) {
  const Tuning& tuning = world.content.tuning;
  Hero& hero = world.state.hero(who);
  const Hero& leader = world.state.hero(world.state.lead);
  const float distance = core::distance(leader.body.at, hero.body.at);
  const Task& task = leader.task;
  const bool only_hops = task.doing == Doing::mantling &&
                         task.to.y - floor_at(world.stage(who), flat(task.from), task.from.y).y <= hop_height;
  const bool leader_climbs = task.doing >= Doing::mantling && task.doing <= Doing::hooked && !only_hops;
  if (leader_climbs || distance > tuning.left_behind) {
    hero.follows = false;
    world.report(leader_climbs ? EventKind::halted : EventKind::shouted, who);
    return {};
  }
  // In a fight it leaves the leader room to swing.
  const Vec2 apart = core::unit(hero.body.at - leader.body.at, core::perpendicular(leader.body.facing)) *
                     core::saturate(1.5F - distance);
  if (const Monster* foe = nearest_foe(world, who, 1.6F); foe != nullptr && distance < 7) {
    Input input = fend_off(world, who, *foe);
    input.move = to_stick(apart);
    return input;
  }
  if (const Monster* foe = nearest_foe(world, who, 5);
      foe != nullptr && distance < 5 && foe->mood != Mood::idle)
    return {.move = to_stick(core::unit(core::unit(foe->body.at - hero.body.at) + apart * 2.0F))};
  if (const auto input = keep_abreast(world.stage(who), hero.body, leader.body)) return *input;
  const float haste = hero.task.doing == Doing::working ? 1 : core::saturate(distance - tuning.follow_gap);
  const Vec2 way = core::unit(leader.body.at - hero.body.at);
  const float in_line = distance > 1 ? core::smoothstep(0.72F, 0.85F, glm::dot(way, leader.body.facing)) : 0;
  if (haste == 0 && in_line == 0) return {};
  const std::optional<Vec2> aside = way_to_shoulder(world.stage(who), hero.body, leader.body);
  return {.move = to_stick(aside ? core::unit(*aside) * std::max(haste, in_line)
                                 : sidestep(world.stage(who), hero.body, way) * haste)};
}

bool is_in_a_puzzle(const Content& content, const State& state, const Hero& hero) {
  const Layout& layout = content.layout(hero.map);
  const int standing_in = layout.room_at(hero.body.at);
  const int room = standing_in != nothing ? standing_in : hero.room;
  return room != nothing && !is_solved(content, state.flags, hero.map, room);
}

}  // namespace

Input companion_input(const World& world) {
  const Who who = partner_of(world.state.lead);
  Hero& hero = world.state.hero(who);
  count_down(hero.alarm);
  if (hero.task.doing == Doing::away) turn_up(world, who);
  if (!is_afoot(hero)) return {};
  return is_standing(world.state, who) ? stand(world, who) : follow(world, who);
}

float pace_of(const State& state, Who who) {
  return state.is_played(who) ? 1 : hurry;
}

void switch_heroes(const World& world, bool other_follows) {
  State& state = world.state;
  Hero& left = state.hero(state.lead);
  left.follows = other_follows;
  left.lock = 0;
  left.wish = Press::none;
  state.lead = partner_of(state.lead);
  if (Hero& taken = state.hero(state.lead); taken.task.doing == Doing::away) taken.task = {};
  world.report(EventKind::switched, state.lead);
}

Refused refuse_to_call(const Content& content, const State& state) {
  const Who who = partner_of(state.lead);
  if (state.parted()) return core::Refusal{"refusal.parted", 0, content.character(who).name};
  if (state.hero(who).task.doing == Doing::fallen)
    return core::Refusal{"refusal.fallen", 0, content.character(who).name};
  return {};
}

// The puzzle that counts is the leader's, unless the companion has been left in an earlier one.
void call(const World& world) {
  State& state = world.state;
  const Who who = partner_of(state.lead);
  Hero& hero = state.hero(who);
  const Hero& leader = state.hero(state.lead);
  const Stage stage = world.stage(who);
  hero.follows = true;
  world.report(EventKind::called, who);
  const Vec2 apart = leader.body.at - hero.body.at;
  const float distance = core::length(apart);
  const bool is_a_short_walk =
      distance < world.content.tuning.left_behind - 4 &&
      core::within(walk_from(stage, hero.body, core::unit(apart), distance).at, leader.body.at, 1);
  if (is_a_short_walk || !is_afoot(hero) || is_in_a_puzzle(world.content, state, hero)) return;
  send_round(state);
  if (!is_in_a_puzzle(world.content, state, leader)) return;
  // It comes as far as the entrance of the leader's room.
  hero.task = {};
  hero.body = {leader.entrance, floor_at(stage, leader.entrance, sheer_top - 1).y, leader.body.facing};
  hero.footing = leader.entrance;
  world.report(EventKind::arrived, who);
}

void send_round(State& state) {
  Hero& hero = state.hero(partner_of(state.lead));
  hero.task = {Doing::away};
  hero.health = std::max(hero.health, 1);
  hero.follows = true;
}

}  // namespace quest
