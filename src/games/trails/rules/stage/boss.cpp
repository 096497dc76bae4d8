#include "games/trails/rules/stage/boss.hpp"

#include "games/trails/rules/stage/stage.hpp"

namespace trails {

void check(const Throw& thrown, core::Check& that) {
  that.all_within(thrown.from, -60, 60);
  that.all_within(thrown.speed, -30, 30);
  that.within(thrown.gravity, 0, 60);
  that.within(thrown.size, 0.2, 4);
  that.within(thrown.warning, 0, 5);
}

void check(const BossMove& move, core::Check& that) {
  const auto is_near = [](float line) { return line >= -20 && line <= longest_side + 20; };
  that.within(move.seconds, 0.1, 20);
  that.holds(move.to, !move.to || (is_near(move.to->x) && is_near(move.to->y)), "is far outside any stage");
  that.within(move.arc, -20, 20);
  that.holds(move.faces, !move.faces || is_level(*move.faces), "must be left or right");
  that.holds(move.throws, move.throws.size() <= 16, "a move throws at most 16 things");
}

void check(const Phase& phase, core::Check& that) {
  that.holds(phase.moves, phase.moves.size() <= 64, "a phase has at most 64 moves");
  that.holds(phase.moves, std::ranges::count(phase.moves, Deed::dazed, &BossMove::deed) > 0,
             "needs a 'dazed' move, or the boss can never be hit");
}

void check(const Boss& boss, core::Check& that) {
  that.all_within(boss.size, 0.5, 8);
  that.all_within(boss.home, 1, longest_side);
  that.holds(boss.phases, !boss.phases.empty() && boss.phases.size() <= most_phases,
             "a boss has 1 to 8 phases");
}

}  // namespace trails
