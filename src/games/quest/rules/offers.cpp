#include "games/quest/rules/offers.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/heroes.hpp"
#include "games/quest/rules/talking.hpp"

namespace quest {
namespace {

constexpr float side_by_side = 2.6F;
constexpr Tick helping_ticks = 45;

std::optional<Deed> deed_for(const Stage& stage, const State& state, Who who, int thing) {
  const Fixture& fixture = stage.site.fixtures[thing];
  const Placed& placed = stage.layout.things[thing];
  const Hero& partner = state.hero(partner_of(who));
  const bool is_taken = !state.parted() && partner.task.thing == thing;
  const bool is_done = fixture.on && placed.thing.keeps;
  if (!fixture.here || is_taken || is_done) return {};
  const bool is_able = stage.kind(thing).only.value_or(who) == who;
  switch (placed.part) {
    case Part::person: return Deed::talk;
    case Part::sign: return Deed::read;
    case Part::chest: return fixture.on ? std::nullopt : std::optional(Deed::open);
    case Part::rune: return is_able ? Deed::wake : Deed::examine;
    case Part::crank: return is_able ? Deed::turn : Deed::examine;
    case Part::lever: return is_able ? Deed::pull : Deed::examine;
    case Part::obstacle:
    case Part::target:
      return fixture.on || stage.kind(thing).hint.empty() ? std::nullopt : std::optional(Deed::examine);
    default: return {};
  }
}

// The nearest point, by either hero, that is too high to jump to and not too high to be thrown to.
std::optional<Vec2> high_ledge(const Stage& stage, const State& state) {
  const Tuning& tuning = stage.content.tuning;
  for (const float distance : {1.0F, 1.8F, 2.6F}) {
    for (const Hero& hero : state.heroes) {
      for (const int side : {0, 2, 4, 6, 1, 3, 5, 7}) {
        const Vec2 at = hero.body.at + core::direction(core::to_float(side) * core::tau / 8) * distance;
        const float rise =
            floor_at(stage, at, hero.body.y + tuning.boost + mantle_height - step_height).y - hero.body.y;
        if (rise > tuning.jump + mantle_height && stage.layout.clearance_at(at) > 0) return at;
      }
    }
  }
  return {};
}

void boost(const World& world) {
  Hero& freya = world.state.hero(Who::freya);
  Hero& benjamin = world.state.hero(Who::benjamin);
  benjamin.task = {.doing = Doing::boosting, .length = 30};
  constexpr float flight_seconds = 0.55F;
  const Vec2 flight = high_ledge(world.stage(Who::freya), world.state).value() - freya.body.at;
  freya.thrown = core::unit(flight);
  freya.body.velocity = flight / flight_seconds;
  leap(freya.body, world.content.tuning, world.content.tuning.boost);
  // A lone player goes up with her.
  if (world.state.players == 1 && world.state.lead == Who::benjamin) {
    world.state.lead = Who::freya;
    world.report(EventKind::switched, Who::freya);
  }
  benjamin.follows = false;
  world.report(EventKind::boosted, Who::freya);
}

}  // namespace

std::optional<Offer> offer_for(const Content& content, const State& state, Who who) {
  const Hero& hero = state.hero(who);
  const Hero& partner = state.hero(partner_of(who));
  const Stage stage(content, state.site(who));
  if (hero.task.doing != Doing::free || !hero.body.grounded) return {};
  const bool together = !state.parted() && core::within(hero.body.at, partner.body.at, side_by_side) &&
                        std::abs(hero.body.y - partner.body.y) < 1;
  if (together && partner.task.doing == Doing::fallen) return Offer{Deed::help};

  std::optional<Offer> best;
  float least = 0;
  for (const int thing : stage.layout.district(hero.body.at).things) {
    const Fixture& fixture = stage.site.fixtures[thing];
    const float gap = core::distance(fixture.at, hero.body.at) - stage.kind(thing).size.x / 2;
    if (gap > arms_length || std::abs(fixture.y - hero.body.y) > 1.2F) continue;
    const std::optional<Deed> deed = deed_for(stage, state, who, thing);
    const float unfit = gap - glm::dot(hero.body.facing, core::unit(fixture.at - hero.body.at)) +
                        (deed == Deed::examine ? 3.0F : 0);
    if (!deed || (best && unfit >= least) ||
        !is_in_sight(stage, chest_of(hero.body), stage.middle_of(thing), thing))
      continue;
    best = Offer{*deed, thing};
    least = unfit;
  }
  const bool can_boost = together && partner.task.doing == Doing::free && partner.body.grounded;
  if ((!best || best->deed == Deed::examine) && can_boost && high_ledge(stage, state))
    return Offer{Deed::boost};
  return best;
}

void take_up(const World& world, Who who, const Offer& offer) {
  Hero& hero = world.state.hero(who);
  Site& site = world.state.site(who);
  if (offer.thing != nothing)
    hero.body.facing = core::unit(site.fixtures[offer.thing].at - hero.body.at, hero.body.facing);
  switch (offer.deed) {
    case Deed::help: hero.task = {.doing = Doing::helping, .length = helping_ticks}; return;
    case Deed::boost: return boost(world);
    case Deed::talk:
    case Deed::read: return begin_talk(world, who, offer.thing);
    case Deed::open: return set_off(world, site, offer.thing, true, who);
    case Deed::pull: {
      const bool is_timed = world.stage(who).layout.things[offer.thing].thing.seconds > 0;
      return set_off(world, site, offer.thing, is_timed || !site.fixtures[offer.thing].on, who);
    }
    case Deed::examine: return world.report(EventKind::in_vain, site, offer.thing, who);
    case Deed::wake:
    case Deed::turn: {
      const bool keeps = world.stage(who).layout.things[offer.thing].thing.keeps;
      hero.task = {.doing = Doing::working, .length = keeps ? 40 : 0, .thing = offer.thing};
    }
  }
}

void help_up(const World& world, Who who) {
  Hero& hero = world.state.hero(who);
  if (hero.task.doing != Doing::fallen) return;
  hero.task = {};
  hero.health = std::min(world.content.tuning.revived, world.state.full_health);
  hero.immune = core::ticks_per_second;
  world.report(EventKind::helped_up, who);
}

}  // namespace quest
