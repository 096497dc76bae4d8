// Breaking a piece down into raw parts, by standing still.
#include "games/siege/rules/mechanics.hpp"

namespace siege {

const Price& salvage_of(const Content& content, const Gear& piece) {
  return piece.weapon ? content.weapon_tier[piece.tier].salvage : content.gear.armour_salvage;
}

float dismantle_progress(const Content& content, const Hero& hero) {
  return core::saturate(core::to_float(hero.dismantle_ticks) /
                        core::to_float(ticks_for(content.gear.dismantle_time)));
}

void stop_dismantling(Hero& hero) {
  hero.dismantling = 0;
  hero.dismantle_ticks = 0;
}

void step_dismantling(Turn& turn, Hero& hero, Vec2 move) {
  if (hero.dismantling == 0) return;
  const bool moves = move != Vec2{0, 0} || hero.body.doing == Doing::roll;
  if (moves || refusal_to_part_with(hero, hero.dismantling)) return stop_dismantling(hero);
  add_capped(hero.dismantle_ticks, 1);
  if (dismantle_progress(turn.content, hero) < 1) return;

  const Gear& piece = *hero.piece(hero.dismantling);
  for (const Stack& stack : salvage_of(turn.content, piece)) give(hero, stack);
  turn.emit(EventKind::dismantled, hero, piece, 0);
  lose_piece(hero, hero.dismantling);
  stop_dismantling(hero);
}

Refused refusal_of(const Content& /*content*/, const State& /*state*/, const Hero& hero,
                   const Dismantle& command) {
  if (const Refused why = refusal_to_part_with(hero, command.piece)) return why;
  return refuse_if(hero.dismantling == command.piece, "refusal.dismantling");
}

void carry_out(Turn& /*turn*/, Hero& hero, const Dismantle& command) {
  hero.dismantling = command.piece;
  hero.dismantle_ticks = 0;
}

}  // namespace siege
