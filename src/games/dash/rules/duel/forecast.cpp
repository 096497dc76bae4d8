// A forecast is the ability itself, carried out on a copy.
#include "games/dash/rules/duel/fray.hpp"

namespace dash {
namespace {

Events rehearse(const Content& content, Sides sides, Who actor, const Intent& intent, Luck luck, Who pick) {
  const Ability& ability = content.ability[*intent.ability];
  // An ability that counts the purse counts what is left of it.
  if (actor.side == Side::heroes) {
    add_capped(sides.rings, -ring_price(content, sides, actor, ability));
    add_capped(sides.red_rings, -ability.red_rings);
  }
  Duel duel{.actor = actor, .turn = actor};
  Events events;
  Fray fray{content, duel, sides, events, luck};
  if (pick.side != actor.side) fray.random_pick = pick;
  carry_out(fray, ability.effects, {actor, intent.target});
  return events;
}

// Says whether the event is one that a forecast tells of.
bool take_in(Forecast& forecast, const Event& event) {
  switch (event.kind) {
    case EventKind::struck:
      forecast.locks_on = event.locked_on && (forecast.hits == 0 || forecast.locks_on);
      forecast.edge = event.edge;
      ++forecast.hits;
      [[fallthrough]];
    case EventKind::wounded:
      add_capped(forecast.damage, event.amount);
      add_capped(forecast.absorbed, event.absorbed);
      return true;
    case EventKind::healed:
    case EventKind::revived: add_capped(forecast.healing, event.amount); return true;
    case EventKind::shielded: add_capped(forecast.shield, event.amount); return true;
    case EventKind::inflicted:
      if (!has(forecast.statuses, *event.status)) forecast.statuses.push_back(*event.status);
      return true;
    default: return event.kind == EventKind::guarded || event.kind == EventKind::lifted;
  }
}

std::optional<Forecast> told_by(const Events& events, Who who) {
  Forecast forecast{.who = who};
  bool touched = false;
  for (const Event& event : events) {
    if (event.who == who && take_in(forecast, event)) touched = true;
  }
  return touched ? std::optional(forecast) : std::nullopt;
}

}  // namespace

std::vector<Forecast> forecast(const Content& content, const Sides& sides, Who actor, const Intent& intent) {
  if (!intent.ability || (intent.target && !sides.holds(*intent.target))) return {};
  const Ability& ability = content.ability[*intent.ability];
  if (ability.aim != Aim::nobody && !intent.target) return {};
  const bool picks = standing(sides, other(actor.side)).size() > 1 &&
                     std::ranges::count(ability.effects, Whom::random_foe, &Effect::on) > 0;
  Events plain;
  Events critical;
  std::vector<Forecast> all;
  for (const Who who : everyone(sides)) {
    // Each who may be picked is shown what happens if every pick falls on it.
    if (picks || who == Who{}) {
      plain = rehearse(content, sides, actor, intent, Luck::plain, picks ? who : actor);
      critical = rehearse(content, sides, actor, intent, Luck::critical, picks ? who : actor);
    }
    std::optional<Forecast> told = told_by(plain, who);
    if (!told) continue;
    told->by_chance = picks && who.side != actor.side;
    told->critical_damage = told_by(critical, who).value_or(*told).damage;
    if (told->hits > 0) {
      told->dodge_chance = told->locks_on ? 0 : dodge_chance(content, sides, actor, who);
      told->critical_chance = critical_chance(content, sides, actor, who);
    }
    all.push_back(std::move(*told));
  }
  return all;
}

}  // namespace dash
