#include "games/dash/bot/duel/prospects.hpp"

#include "games/dash/rules/duel/menu.hpp"

namespace dash {
namespace {

// In HP.
constexpr float round_cost = 6;
constexpr float escape_cost = 40;
constexpr float defeat_cost = 1000;
constexpr float red_ring_worth = 30;
constexpr float purse_worth = 26;  // times the root of the rings, so the last few are dearest

constexpr float longest_outlook = 30;  // rounds

// The first HP are the dearest, and standing at all is worth a good many.
float health_worth(const Content& content, const Sides& start, const Sides& sides, Who hero) {
  if (!sides[hero].stands()) return 0;
  const float share = core::to_float(sides[hero].hp) / core::to_float(most_hp(content, sides, hero));
  return core::to_float(most_hp(content, start, hero)) * (0.4F + share * (1.8F - 0.8F * share));
}

float mean_damage(const Content& content, const Sides& sides, Who attacker, Who victim) {
  const float hit = std::max(
      1.0F, stat(content, sides, attacker, Stat::atk, victim) - stat(content, sides, victim, Stat::def));
  const int edge = edge_of(content, sides[attacker], sides[victim]);
  const float percent =
      core::to_float(100 + edge * content.duel.advantage) +
      stat(content, sides, attacker, Stat::cri) * core::to_float(content.duel.critical) / 100;
  return hit * percent / 100 * (1 - stat(content, sides, victim, Stat::eva) / 100);
}

struct Menace {
  float damage = 0;  // in a round
  float rounds = 0;  // to fell it
};

Menace menace_of(const Content& content, const Sides& sides, Who foe) {
  const Group heroes = standing(sides, Side::heroes);
  float dealt = 1;
  float taken = 0;
  for (const Who hero : heroes) {
    dealt += mean_damage(content, sides, hero, foe);
    taken += mean_damage(content, sides, foe, hero) / core::to_float(heroes.size());
  }
  const float rounds = core::to_float(sides[foe].hp + sides[foe].shield) / dealt;
  // Bent rather than cut off, so that even the toughest foe is worth hitting.
  return {taken, 0.25F + 2 * longest_outlook * (std::sqrt(1 + rounds / longest_outlook) - 1)};
}

// Foes go on hurting until they fall, and the heroes take the most urgent first.
float cost_to_win(const Content& content, const Sides& sides) {
  std::vector<Menace> menaces;
  menaces.reserve(sides.foes.size());
  for (const Who foe : standing(sides, Side::foes)) menaces.push_back(menace_of(content, sides, foe));
  std::ranges::stable_sort(menaces, {}, [](const Menace& menace) { return -menace.damage / menace.rounds; });
  float rounds = 0;
  float cost = 0;
  for (const Menace& menace : menaces) {
    rounds += menace.rounds;
    cost += menace.damage * rounds;
  }
  return cost + round_cost * rounds;
}

// Rings are worth less to a team that may not live to spend them.
float thrift(const Content& content, const Sides& sides) {
  float health = 0;
  for (const Fighter& hero : sides.heroes) health += core::to_float(hero.hp);
  return std::clamp(2 * health / (1 + cost_to_win(content, sides)), 0.3F, 1.0F);
}

}  // namespace

float prospects(const Content& content, const Sides& start, const Duel& duel, Sides sides) {
  const float rounds = core::to_float(sides.round - start.round);
  // A lost duel is better lost late, and with the foes hurt.
  if (duel.result == DuelResult::lost) {
    sides.heroes = start.heroes;
    return round_cost * rounds - defeat_cost - 4 * cost_to_win(content, sides);
  }
  const float purse = purse_worth * std::sqrt(core::to_float(sides.rings + 4)) +
                      red_ring_worth * core::to_float(sides.red_rings);
  float worth = purse * thrift(content, start) - round_cost * rounds;
  for (const Who hero : standing(sides, Side::heroes)) {
    worth += health_worth(content, start, sides, hero);
    if (duel.result == DuelResult::none) worth += core::to_float(sides[hero].shield) / 2;
  }
  if (duel.result == DuelResult::bolted) worth -= escape_cost;
  // What is about to wear off says little about the rest of the duel.
  for (const Who who : everyone(sides))
    std::erase_if(sides[who].statuses, [](const Borne& borne) { return borne.turns > 0; });
  return worth - cost_to_win(content, sides);
}

Order plain_attack(const Content& content, const Sides& sides, Who hero) {
  const Ref<Ability> attack = attack_of(content, sides[hero]);
  if (content.ability[attack].aim == Aim::nobody) return {.ability = attack};
  const Group targets = targets_of(content, sides, hero, content.ability[attack]);
  const auto urgency = [&](Who who) {
    const Fighter& target = sides[who];
    const int percent = 100 + edge_of(content, sides[hero], target) * content.duel.advantage;
    return core::to_float(percent * (form_of(content, target).stats.atk + 1)) /
           core::to_float(target.hp + target.shield);
  };
  return {.ability = attack, .target = std::ranges::max_element(targets, {}, urgency)->slot};
}

}  // namespace dash
