// Runs a boss's script. Each phase that is won is a checkpoint.
#include "games/trails/rules/play/mechanics.hpp"

namespace trails {
namespace {

constexpr Tick longest_flight = 8 * core::ticks_per_second;
constexpr std::size_t most_missiles = 64;

int side_of(Span from, Span to, int otherwise) {
  return to == from ? otherwise : to > from ? 1 : -1;
}

void begin_move(const Turn& turn, const Boss& boss, int index) {
  Fight& fight = turn.life.fight;
  const BossMove& move = boss.phases[fight.phase].moves[index];
  const Span pip = turn.life.pip.at.x;
  const Span margin = cell_size + to_span(boss.size.x / 2);
  fight.move = index;
  fight.age = 0;
  if (move.aims) fight.mark = pip;
  fight.from = fight.at;
  fight.to = move.to ? turn.layout.feet_at(*move.to) : fight.at;
  if (move.to_mark)
    fight.to.x = std::max(margin, std::min(fight.mark, turn.layout.size.x * cell_size - margin));
  const int at_rest = move.deed == Deed::dazed || move.deed == Deed::strike
                          ? fight.facing
                          : side_of(fight.at.x, pip, fight.facing);
  fight.facing = move.faces ? step_of(*move.faces).x : side_of(fight.from.x, fight.to.x, at_rest);
  for (int each = 0; each < std::ssize(move.throws) && fight.missiles.size() < most_missiles; ++each) {
    const Throw& thrown = move.throws[each];
    const Point base = thrown.at_mark ? Point(fight.mark, turn.layout.feet_at(boss.home).y) : fight.at;
    fight.missiles.push_back(
        {index, each, base + to_point(thrown.from) * Point(fight.facing, 1), fight.facing});
  }
  turn.events.push_back({EventKind::boss_moved, 0, fight.at, index});
}

void follow_script(const Turn& turn, const Boss& boss) {
  constexpr float retreat_arc = 3;
  Fight& fight = turn.life.fight;
  const BossMove* move = boss_move(turn.layout, turn.life);
  const Tick length = move != nullptr ? core::to_ticks(move->seconds) : turn.tuning.reeling;
  const float share = std::min(core::to_float(++fight.age) / core::to_float(length), 1.0F);
  const bool glides = move == nullptr || move->deed == Deed::fly;
  const float way = glides ? core::smoothstep(0, 1, share) : share;
  const float arc = move != nullptr ? move->arc : fight.from != fight.to ? retreat_arc : 0;
  fight.at =
      fight.from + to_point(to_metres(fight.to - fight.from) * way + Vec2(0, 4 * arc * way * (1 - way)));
  if (fight.age < length) return;
  begin_move(turn, boss, (fight.move + 1) % static_cast<int>(boss.phases[fight.phase].moves.size()));
}

void fly_missiles(const Turn& turn, const Boss& boss) {
  Fight& fight = turn.life.fight;
  const Box arena = Box{{0, 0}, turn.layout.size * cell_size}.grown({3 * cell_size, 0});
  const Box hurt = turn.hurt_box();
  for (Missile& missile : fight.missiles) {
    const Throw& thrown = throw_of(boss, fight, missile);
    if (++missile.age <= core::to_ticks(thrown.warning)) continue;
    const Point at = place_of(thrown, missile);
    if (hurt.overlaps(Box::around(at, Point(to_span(thrown.size * 0.4F))))) turn.kill();
    if (at.x < arena.low.x || at.x > arena.high.x || at.y < arena.low.y) missile.age = longest_flight;
  }
  std::erase_if(fight.missiles, [](const Missile& missile) { return missile.age >= longest_flight; });
}

void land_a_blow(const Turn& turn, const Boss& boss) {
  Fight& fight = turn.life.fight;
  const Fight struck = fight;
  fight = fight_from_home(turn.layout, boss, struck.phase + 1);
  fight.at = fight.from = struck.at;
  fight.facing = struck.facing;
  turn.life.banking = true;
  const bool beaten = !boss_stands(turn.layout, turn.life);
  turn.events.push_back({beaten ? EventKind::boss_beaten : EventKind::boss_hit, 0, fight.at, struck.phase});
}

// Landing on a boss that is not dazed is safe, and does nothing.
void meet_boss(const Turn& turn, const Boss& boss, const BossMove& move) {
  const Box body = Box::standing(turn.life.fight.at, to_point(boss.size));
  if (lands_on(turn, body)) {
    if (turn.life.pip.speed.y > 0) return;
    bounce(turn);
    if (move.deed == Deed::dazed) return land_a_blow(turn, boss);
    turn.tell(EventKind::glanced_off);
  } else if (move.deed != Deed::dazed && turn.hurt_box().overlaps(body.grown({-150, -100}))) {
    turn.kill();
  }
}

}  // namespace

bool boss_stands(const Layout& layout, const Life& life) {
  return layout.boss && life.fight.phase < std::ssize(layout.boss->phases);
}

const BossMove* boss_move(const Layout& layout, const Life& life) {
  if (!layout.boss || !boss_stands(layout, life) || life.fight.move == Fight::reeling) return nullptr;
  return &layout.boss->phases[life.fight.phase].moves[life.fight.move];
}

const Throw& throw_of(const Boss& boss, const Fight& fight, const Missile& missile) {
  return boss.phases[fight.phase].moves[missile.move].throws[missile.index];
}

Point place_of(const Throw& thrown, const Missile& missile) {
  const float time = core::to_seconds(std::max(missile.age - core::to_ticks(thrown.warning), 0));
  const Vec2 flown = thrown.speed * time - Vec2(0, thrown.gravity * time * time / 2);
  return missile.from + to_point(flown) * Point(missile.facing, 1);
}

Fight fight_from_home(const Layout& layout, const Boss& boss, int phase) {
  const Point home = layout.feet_at(boss.home);
  return {.phase = phase, .at = home, .from = home, .to = home, .mark = home.x};
}

void step_fight(const Turn& turn, const Boss& boss) {
  if (!boss_stands(turn.layout, turn.life)) return;
  follow_script(turn, boss);
  fly_missiles(turn, boss);
  const BossMove* move = boss_move(turn.layout, turn.life);
  if (move != nullptr && turn.life.fate == Fate::alive) meet_boss(turn, boss, *move);
}

}  // namespace trails
