// Gives each beat its time on stage.
#include "games/dash/rules/duel/duel.hpp"

#include <span>

#include "games/dash/rules/duel/fray.hpp"

namespace dash {
namespace {

void take_order(Fray& fray, const Order& order) {
  const Content& content = fray.content;
  Sides& sides = fray.sides;
  const Who hero = fray.duel.actor;
  if (order.kind == OrderKind::use) {
    const Ability& ability = content.ability[*order.ability];
    add_capped(sides.rings, -ring_price(content, sides, hero, ability));
    add_capped(sides.red_rings, -ability.red_rings);
    return begin_action(fray, intent_of(content, order));
  }
  add_capped(sides.rings, -change_of(content, sides[hero], order.kind)->rings);
  begin_beat(fray.duel, order.kind == OrderKind::exchange ? Beat::exchanging : Beat::transforming,
             content.duel.change_seconds);
}

void land_impact(Fray& fray) {
  const Duel& duel = fray.duel;
  if (duel.beat != Beat::acting && duel.beat != Beat::exchanging && duel.beat != Beat::transforming) return;
  const Attention attention = attention_of(fray);
  if (duel.beat == Beat::acting) {
    const std::size_t first = fray.events.size();
    carry_out(fray, fray.content.ability[*duel.action.ability].effects, {duel.actor, duel.action.target});
    for (Event& event : std::span(fray.events).subspan(first)) event.ability = duel.action.ability;
  } else {
    change_form(fray, duel.actor, duel.beat == Beat::exchanging ? OrderKind::exchange : OrderKind::transform);
  }
  revise_intents(fray, attention);
}

// Each escape heals the foes a little and makes them faster.
void count_escape(Fray& fray) {
  add_capped(fray.sides.escapes, 1);
  for (const Who foe : standing(fray.sides, Side::foes)) {
    const float most = core::to_float(most_hp(fray.content, fray.sides, foe));
    heal(fray, most * core::to_float(fray.content.duel.escape_healing) / 100, foe, foe);
  }
}

void leave_stage(Fray& fray) {
  for (const Who who : everyone(fray.sides)) clear_traces(fray.sides[who]);
  fray.sides.round = 0;
  cap_health(fray.content, fray.sides);
  if (fray.duel.result == DuelResult::bolted) count_escape(fray);
  begin_beat(fray.duel, Beat::over, 0);
}

}  // namespace

Tick impact_tick(const Duel& duel) {
  return std::max(1, core::round_to_int(core::to_float(duel.length) * impact_share));
}

Duel start_duel(const Content& content, Sides& sides, core::Seed seed) {
  sides.round = 1;
  Duel duel{.intents = std::vector<Intent>(sides.foes.size()),
            .rounds_left = sides.fleeing ? content.duel.rounds_to_bolt : 0,
            .random = core::Random::from(seed)};
  begin_beat(duel, Beat::entrance, content.duel.entrance_seconds);
  return duel;
}

void step_duel(const Content& content, Duel& duel, Sides& sides, const std::optional<Order>& order,
               Events& events) {
  if (duel.beat == Beat::over) return;
  Fray fray{content, duel, sides, events};
  if (duel.beat == Beat::entrance && duel.age == 0) fray.emit({.kind = EventKind::duel_began});
  add_capped(duel.age, 1);
  if (duel.beat == Beat::choosing) {
    if (order) take_order(fray, *order);
    return;
  }
  if (duel.age == impact_tick(duel)) land_impact(fray);
  if (duel.age < duel.length) return;
  if (duel.result == DuelResult::none) return proceed(fray);
  leave_stage(fray);
}

void imagine(const Content& content, Duel& duel, Sides& sides, const Order& order, Events& events) {
  Fray fray{content, duel, sides, events, Luck::average};
  take_order(fray, order);
  while (duel.beat != Beat::choosing && duel.result == DuelResult::none) {
    land_impact(fray);
    proceed(fray);
  }
}

}  // namespace dash
