// The limits of enemies, in content and in the state.
#include "games/siege/rules/checks.hpp"
#include "games/siege/rules/enemy_mechanics.hpp"

namespace siege {

namespace {

void check_attacks(const std::vector<Ref<Attack>>& attacks, core::Check& that) {
  that.holds(attacks, !attacks.empty() && attacks.size() <= 16, "must have 1 to 16 entries");
}

void check_pattern(const Attack& attack, core::Check& that) {
  if (attack.pattern == Pattern::ripple) {
    that.holds(attack.pattern, attack.move == Move::blow && attack.shape == Shape::cone,
               "needs a blow in a cone");
    that.holds(attack.size, attack.size * core::to_float(attack.count) <= 30,
               "makes the last ring wider than 30");
  } else if (attack.pattern != Pattern::plain) {
    that.holds(attack.pattern, attack.move == Move::blast || attack.move == Move::summon,
               "needs a blast or a summons");
  }
}

}  // namespace

void check_enemies(const Content& content, core::Check& that) {
  const core::Table<EnemyKind>& kinds = content.enemy;
  const auto comes_first = [](const EnemyKind& kind) {
    return !kind.boss && kind.weight > 0 && kind.from_wave == 1;
  };
  const auto splits_again = [&](const EnemyKind& kind) {
    return kind.splits_into && kind.splits_into->index < kinds.size() && kinds[*kind.splits_into].splits_into;
  };
  that.holds(kinds, std::ranges::any_of(kinds, &EnemyKind::boss), "needs a boss");
  that.holds(kinds, std::ranges::any_of(kinds, comes_first),
             "needs one that is not a boss, for the first wave");
  that.holds(kinds, std::ranges::none_of(kinds, splits_again), "has one whose halves would split again");
}

void check(const Ailment& ailment, core::Check& that) {
  that.within(ailment.burn, 0, greatest_amount);
  check_shares(that, ailment.slow);
  check_rates(that, ailment.expose);
  that.within(ailment.seconds, 0, 600);
}

void check(const Lingering& lingering, core::Check& that) {
  that.within(lingering.strength, 0, greatest_amount);
  check_counts(that, lingering.ticks);
}

void check(const Faction& faction, core::Check& that) {
  that.not_empty(faction.name);
}

void check(const Attack& attack, core::Check& that) {
  that.within(attack.range, 0.3, 30);
  that.within(attack.wind_up, 0.25, 10);
  check_rates(that, attack.recover, attack.stagger);
  that.within(attack.lead, 0, 2);
  that.within(attack.cooldown, 0, 60);
  that.within(attack.damage, 0, 100'000);
  that.within(attack.wall_factor, 0, 100);
  that.within(attack.size, 0.1, 30);
  that.within(attack.width, 0, attack.shape == Shape::cone ? 360 : 10);
  that.within(attack.spread, 0, attack.shape == Shape::circle ? 20 : 180);
  that.within(attack.speed, 1, 30);
  that.within(attack.repeats, 0, attack.move == Move::blast ? 10 : 0);
  check_pattern(attack, that);

  const bool moves = attack.move == Move::charge || attack.move == Move::leap || attack.move == Move::blink ||
                     attack.move == Move::explode;
  const bool in_a_lane = attack.move == Move::shoot || attack.move == Move::charge;
  that.within(attack.count, 1, moves ? 1 : 16);
  that.holds(attack.shape,
             attack.move == Move::blow || attack.shape == (in_a_lane ? Shape::lane : Shape::circle),
             "must be a lane to shoot or charge, and a circle for all else but a blow");
  that.holds(attack.shot, attack.move != Move::shoot || attack.shot, "is needed in order to shoot");
  that.holds(attack.summons, attack.move != Move::summon || attack.summons, "is needed in order to summon");
}

void check(const BossPhase& phase, core::Check& that) {
  check_shares(that, phase.below);
  that.within(phase.pace, 0.5, 3);
  check_attacks(phase.attacks, that);
}

void check(const EnemyKind& enemy, core::Check& that) {
  that.not_empty(enemy.name);
  that.within(enemy.health, 1, 1'000'000);
  that.within(enemy.speed, 0.5, 10);
  that.within(enemy.radius, 0.2, 3);
  that.within(enemy.mass, 0.2, 1000);
  that.within(enemy.notice, 0, 30);
  that.within(enemy.keeps_away, 0, 30);
  that.within(enemy.hunts_turrets, 0, 100);
  check_shares(that, enemy.shield);
  check_attacks(enemy.attacks, that);
  that.at_most(enemy.phases, 8);
  that.within(enemy.threat, 0.05, 1000);
  that.within(enemy.weight, 0, 1000);
  that.within(enemy.pack, 1, 50);
  that.within(enemy.from_wave, 1, 10'000);
  that.within(enemy.coins, 0, 100'000);
  that.within(enemy.xp, 0, 100'000);
  check_drops(enemy.drops, that);
}

void check(const WaveRules& rules, core::Check& that) {
  for (const float* time : {&rules.first_break, &rules.longest_break, &rules.shortest_break,
                            &rules.spawn_time, &rules.enrage_after}) {
    that.within(*time, 1, 600);
  }
  that.within(rules.break_shrink, 0, 600);
  that.within(rules.early_bounty, 0, 10);
  that.within(rules.spoils_time, 0, 600);
  that.all_within(rules.budgets, 0, 10'000);
  that.within(rules.spawn_distance, 5, 200);
  check_shares(that, rules.stranger_weight, rules.own_boss_chance);
  that.within(rules.crowd_limit, 1, enemy_limit);
  check_rates(that, rules.budget_growth, rules.health_growth, rules.damage_growth, rules.wall_damage_growth,
              rules.reward_gain, rules.budget_per_guest, rules.boss_health_per_guest);
  check_shares(that, rules.pace_growth);
  that.within(rules.fastest_pace, 1, 3);
  that.within(rules.provoked_time, 0, 60);
  that.within(rules.enraged_speed, 1, 3);
  that.within(rules.enraged_damage, 1, 10);
  that.within(rules.empowered_time, 0, 60);
  that.within(rules.empowered_pace, 1, 3);
  that.within(rules.empowered_armour, 0, 0.9);
}

void check(const Enemy& enemy, core::Check& that) {
  that.all_within(enemy.course, -1.01, 1.01);
  check_shares(that, enemy.stride, enemy.slow.strength);
  check_rates(that, enemy.exposure.strength);
  that.within(enemy.burned_by, no_seat, seat_limit - 1);
  that.all_within(enemy.push, -fastest, fastest);
  check_place(enemy.landing, that);
  that.within(enemy.full_health, 0.1, greatest_amount);
  that.holds(enemy.health, enemy.health > 0 && enemy.health <= greatest_amount,
             "must be that of a living enemy");
  check_counts(that, enemy.cooldown, enemy.provoked, enemy.empowered);
  that.within(enemy.stuck, 0, 1000);
  that.within(enemy.foe, 0, seat_limit - 1);
}

void check(const Marker& marker, core::Check& that) {
  check_place(marker.position, that);
  check_direction(marker.direction, that);
  that.within(marker.size, 0.1, 50);
  that.within(marker.inner, 0, marker.size);
  that.within(marker.width, 0, 360);
  that.within(marker.total, 1, count_limit);
  that.within(marker.elapsed, 0, marker.total);
}

}  // namespace siege
