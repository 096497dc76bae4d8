#include "games/quest/bot/doer.hpp"

#include "games/quest/bot/fighter.hpp"
#include "games/quest/bot/roads.hpp"
#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/commands.hpp"
#include "games/quest/rules/offers.hpp"
#include "games/quest/rules/travel.hpp"

namespace quest {
namespace {

// Purposes for the legs, besides a thing's index.
constexpr int to_the_partner = -2;
constexpr int to_the_muster = -3;
constexpr int to_an_exit = 100'000;

struct Moment {
  const Doer& doer;
  Who who;
  const Hero& hero;
  const Body& body;
  Stage stage;

  explicit Moment(const Doer& acting)
      : doer(acting),
        who(acting.state.hero_of(acting.seat)),
        hero(acting.state.hero(who)),
        body(hero.body),
        stage(acting.content, acting.state.site(who)) {}

  Vec3 feet() const { return lifted(body.at, body.y); }
  Vec3 foot_of(int thing) const {
    return lifted(stage.site.fixtures[thing].at, stage.site.fixtures[thing].y);
  }
  Vec2 way_to(Vec2 point) const { return core::unit(point - body.at, body.facing); }
  bool is_at(const Destination& place) const {
    return body.grounded && core::within(body.at, place.near, place.range) && place.will_do(feet());
  }
  Input walk(int purpose, const Destination& place) const {
    return doer.legs.walk(doer.content, doer.state, who, purpose, place);
  }
  Input edge_to(Vec2 point) const {
    const bool lets_go = hero.task.doing == Doing::working;
    return {.move =
                to_stick(core::limit_length((point - body.at) * (lets_go ? 9 : 1.5F), lets_go ? 1 : 0.55F))};
  }
};

Input stand_on(const Moment& now, int purpose, Vec3 place) {
  const Floor floor = floor_at(now.stage, flat(place), place.y + level_height);
  const Destination near = around(lifted(flat(place), floor.is_pit() ? place.y : floor.y), 0.95F);
  return now.is_at(near) ? now.edge_to(flat(place)) : now.walk(purpose, near);
}

Input join_partner(const Moment& now, float range) {
  const Body& other = now.doer.state.hero(partner_of(now.who)).body;
  const Destination beside = around(lifted(other.at, other.y), range);
  return now.is_at(beside) ? Input{} : now.walk(to_the_partner, beside);
}

// The last stretch is straight, since the other may be behind bars.
Input reach_out(const Moment& now) {
  const Body& other = now.doer.state.hero(partner_of(now.who)).body;
  const float range = now.doer.content.tuning.hand_range + 0.9F;
  const Destination near{other.at, range,
                         [&](Vec3 place) { return glm::length(place - lifted(other.at, other.y)) < range; }};
  const bool is_safe = !is_brink(now.stage, now.body, now.way_to(other.at), 0.3F);
  if (!now.is_at(near)) return now.walk(to_the_partner, near);
  return {.move = to_stick(now.way_to(other.at) * (is_safe ? 0.55F : 0))};
}

Input travel(const Moment& now, Ref<Map> goal) {
  const Content& content = now.doer.content;
  const auto road =
      road_to(content, now.doer.state.flags, now.hero.map, [&](Ref<Map> map) { return map == goal; });
  if (road.empty()) return {};
  for (const Exit& exit : content.map[now.hero.map].exits) {
    if (exit.to != road.front()) continue;
    const Vec2 way(way_through(exit));
    const Destination gap{exit.at, 8,
                          [&](Vec3 place) { return glm::dot(flat(place) - exit.at, way) > -1.2F; }};
    return now.is_at(gap) ? Input{.move = to_stick(way)} : now.walk(to_an_exit + exit.to.index, gap);
  }
  // Of several doors, the one nearest to where the leading hero came in, so that both choose the same.
  const Vec2 from = now.doer.state.hero(now.doer.state.parted() ? now.who : now.doer.state.lead).entrance;
  int door = nothing;
  for (int thing = 0; thing < now.stage.things(); ++thing) {
    const Placed& placed = now.stage.layout.things[thing];
    const bool is_reachable =
        placed.room == nothing || is_reached(content, now.doer.state.flags, now.hero.map, placed.room);
    if (placed.part != Part::door || !now.stage.site.fixtures[thing].here || !is_reachable ||
        content.named.at(placed.thing.to).map != road.front())
      continue;
    if (door == nothing || core::distance(placed.at, from) < core::distance(flat(now.foot_of(door)), from))
      door = thing;
  }
  return door == nothing ? Input{} : now.walk(door, around(now.foot_of(door), door_radius - 0.3F));
}

Input use(const Moment& now, int thing) {
  if (now.hero.task.doing == Doing::working && now.hero.task.thing == thing) return {};
  const Vec3 foot = now.foot_of(thing);
  const auto offer = offer_for(now.doer.content, now.doer.state, now.who);
  if (offer && offer->thing == thing && now.hero.wish != Press::act) return {.act = true};
  const Destination beside{flat(foot), now.stage.kind(thing).size.x / 2 + 1.3F, [&](Vec3 place) {
                             return std::abs(place.y - foot.y) < 1 &&
                                    is_in_sight(now.stage, chest_over(place), now.stage.middle_of(thing),
                                                thing);
                           }};
  return now.is_at(beside) ? Input{.move = to_stick(now.way_to(flat(foot)) * 0.55F)}
                           : now.walk(thing, beside);
}

Input hit(const Moment& now, const Order& order) {
  if (order.with && now.hero.tool != order.with) return {.command = Command{Verb::select, order.with}};
  const Content& content = now.doer.content;
  const Weapon& weapon = order.with ? content.tool[*order.with].use : content.character(now.who).sword;
  const Vec3 middle = now.stage.middle_of(order.thing);
  const bool is_hook = weapon.element == Element::hook;
  const auto can_hit_from = [&](Vec3 place) {
    const Vec3 chest = chest_over(place);
    if (weapon.delivery == Delivery::ring) return true;
    const bool flies = weapon.delivery >= Delivery::shot;
    if (flies ? glm::length(middle - chest) > weapon.reach : std::abs(middle.y - chest.y) > 1.4F)
      return false;
    // A lob that is not in sight falls short of its reach, wherever that is.
    if (weapon.delivery == Delivery::lob && !is_in_sight(now.stage, chest, middle, order.thing, true))
      return std::abs(core::distance(flat(place), flat(middle)) - weapon.reach * 0.6F) < 0.8F &&
             is_in_sight(now.stage, chest + Vec3(0, 1, 0), middle + Vec3(0, 1.2F, 0), order.thing);
    return !(is_hook && core::within(flat(place), flat(middle), 2.2F)) &&
           is_in_sight(now.stage, chest, middle, order.thing,
                       weapon.delivery == Delivery::cone || (weapon.delivery == Delivery::shot && !is_hook));
  };
  const float reach =
      weapon.reach + (weapon.delivery < Delivery::shot ? now.stage.kind(order.thing).size.x / 2 - 0.2F : 0);
  const Destination within_reach{flat(middle), reach, can_hit_from};
  if (!now.is_at(within_reach)) {
    Destination surer = within_reach;
    surer.range -= 0.3F;
    surer.will_do = [&](Vec3 place) {
      return std::ranges::all_of(std::array{Vec3(0.25F, 0, 0.25F), Vec3(-0.25F, 0, 0.25F),
                                            Vec3(0.25F, 0, -0.25F), Vec3(-0.25F, 0, -0.25F)},
                                 [&](Vec3 error) { return can_hit_from(place + error); });
    };
    return now.walk(order.thing, surer);
  }
  const bool is_in_the_air = std::ranges::any_of(
      now.stage.site.shots, [&](const Shot& shot) { return shot.tool == order.with && shot.tool; });
  const bool is_ready = !is_in_the_air &&
                        (now.hero.task.doing == Doing::free || now.hero.task.doing == Doing::working) &&
                        core::length(now.body.velocity) < 2;
  return {.aim = to_stick(now.way_to(flat(middle))),
          .strike = is_ready && !order.with,
          .use = is_ready && order.with.has_value()};
}

Input push(const Moment& now, const Order& order) {
  const Fixture& block = now.stage.site.fixtures[order.thing];
  if (order.to == nothing || block.at != block.heading) return {};
  const Vec2 left = now.stage.site.fixtures[order.to].at - block.at;
  const Vec2 way = core::unit(std::abs(left.x) > std::abs(left.y) ? Vec2(left.x, 0) : Vec2(0, left.y));
  const Vec2 behind = block.at - way * 1.6F;
  const Vec2 off = now.body.at - behind;
  const bool is_behind = std::abs(glm::dot(off, core::perpendicular(way))) < 0.75F &&
                         std::abs(glm::dot(off, way)) < 0.9F && std::abs(now.body.y - block.y) < 0.8F;
  return is_behind ? Input{.move = to_stick(way)}
                   : now.walk(order.thing, around(lifted(behind, block.y), 0.75F));
}

Input boost(const Moment& now, int thing) {
  const Vec3 goal = now.foot_of(thing);
  if (!now.body.grounded) return {.move = to_stick(now.way_to(flat(goal)))};
  const Body& benjamin = now.doer.state.hero(Who::benjamin).body;
  if (now.body.y > benjamin.y + level_height + step_height) return stand_on(now, thing, goal);
  const auto offer = offer_for(now.doer.content, now.doer.state, now.who);
  const bool is_beside = core::within(now.body.at, benjamin.at, 1.2F);
  if (is_beside && offer && offer->deed == Deed::boost) return {.act = true};
  return is_beside ? now.edge_to(benjamin.at + core::unit(flat(goal) - benjamin.at) * 0.8F)
                   : join_partner(now, 1.1F);
}

Input clear_lair(const Moment& now, const Order& order) {
  const Monster* nearest = nullptr;
  const auto unfitness = [&](const Monster& one) {
    return core::distance(one.body.at, now.body.at) -
           (now.doer.content.monster[one.breed].is_boss() ? map_side : 0);
  };
  for (const Monster& monster : now.stage.site.monsters) {
    if (monster.lair == order.thing && (nearest == nullptr || unfitness(monster) < unfitness(*nearest)))
      nearest = &monster;
  }
  if (nearest == nullptr) return now.walk(order.thing, around(now.foot_of(order.thing), 3));
  return attack(now.doer.content, now.doer.state, now.who, *nearest, order.with, now.doer.legs);
}

Input act(const Moment& now, const Order& order) {
  switch (order.act) {
    case Act::use: return use(now, order.thing);
    case Act::hit: return hit(now, order);
    case Act::push: return push(now, order);
    case Act::boost: return boost(now, order.thing);
    case Act::fight: return clear_lair(now, order);
    default:
      if (now.stage.kind(order.thing).height > 0 && now.stage.layout.things[order.thing].part != Part::block)
        return now.walk(order.thing, around(now.foot_of(order.thing), 1.9F));
      return stand_on(now, order.thing, now.foot_of(order.thing));
  }
}

Input muster(const Moment& now, Vec3 place) {
  const Destination there = around(place, 1.2F);
  return now.is_at(there) ? Input{} : now.walk(to_the_muster, there);
}

}  // namespace

Input Doer::carry_out(const Order& order) const {
  const Moment now(*this);
  const bool is_allowed = !refusal_of(content, state, seat, order.command);
  switch (order.duty) {
    case Duty::rest: return {};
    case Duty::travel: return travel(now, order.map);
    case Duty::muster: return muster(now, order.place);
    case Duty::pass_time:
      return {.move =
                  to_stick(core::direction(core::to_float(now.stage.site.clock % 180) * core::tau / 180))};
    case Duty::help: {
      const auto offer = offer_for(content, state, now.who);
      return offer && offer->deed == Deed::help ? Input{.act = true} : join_partner(now, 1.5F);
    }
    case Duty::give:
      if (is_allowed) return {.command = order.command};
      return order.command.verb == Verb::hand ? reach_out(now) : Input{};
    case Duty::deal: return use(now, order.thing);
    case Duty::act: return act(now, order);
  }
  return {};
}

Input Doer::come_along(const Order& order) const {
  const Moment now(*this);
  if (order.duty == Duty::travel || order.duty == Duty::muster) return carry_out(order);
  if (order.duty == Duty::act && order.act == Act::fight) return clear_lair(now, order);
  return core::within(now.body.at, state.hero(order.who).body.at, 4) ? Input{} : join_partner(now, 3);
}

}  // namespace quest
