// Foes make up their minds at the start of each round, and show it.
#include "games/dash/rules/duel/fray.hpp"

namespace dash {
namespace {

// At random, weighted by ATT; evenly if all are 0.
Who pick_by_attention(Fray& fray, const Group& heroes) {
  const Attention attention = attention_of(fray);
  const int picked =
      fray.duel.random.weighted(heroes.size(), [&](int at) { return attention[heroes[at].slot]; });
  return heroes[picked >= 0 ? picked : fray.duel.random.below(heroes.size())];
}

Intent aim(Fray& fray, Who foe, Ref<Ability> which) {
  const Ability& ability = fray.content.ability[which];
  const Group targets = targets_of(fray.content, fray.sides, foe, ability);
  const auto summons = [](const Effect& effect) { return effect.does == Deed::summon; };
  const bool only_summons = !ability.effects.empty() && std::ranges::all_of(ability.effects, summons);
  if (targets.empty() || (only_summons && !has_room_to_summon(fray.sides))) return {};
  if (ability.aim == Aim::nobody) return {which};
  if (ability.aim == Aim::foe) return {which, pick_by_attention(fray, targets)};
  return {which, weakest(fray.content, fray.sides, targets)[0]};
}

bool has_lost_its_target(const Fray& fray, const Intent& intent) {
  const bool wants_fallen = fray.content.ability[*intent.ability].aim == Aim::fallen_ally;
  return intent.target && fray.sides[*intent.target].stands() == wants_fallen;
}

// The chances are those that leave every pick as likely as a fresh one, while moving as few as possible.
Who drawn_or_kept(Fray& fray, Who target, const Group& heroes, const Attention& before,
                  const Attention& now) {
  float total = 0;
  for (const Who hero : heroes) total += before[hero.slot];
  for (const Who hero : heroes) {
    const float rise = now[hero.slot] - before[hero.slot];
    if (rise <= 0) continue;
    total += rise;
    if (fray.rolls(100 * rise / total)) target = hero;
  }
  const float drop = before[target.slot] - now[target.slot];
  return drop > 0 && fray.rolls(100 * drop / before[target.slot]) ? pick_by_attention(fray, heroes) : target;
}

void heed_attention(Fray& fray, const Attention& before) {
  const Attention now = attention_of(fray);
  // Once the foes are acting, the player could no longer answer a change.
  if (fray.duel.turn.side != Side::heroes || now == before) return;
  for (int slot = 0; slot < std::ssize(fray.duel.intents); ++slot) {
    Intent& intent = fray.duel.intents[slot];
    if (!intent.ability || !intent.target || intent.target->side != Side::heroes) continue;
    const Group heroes =
        targets_of(fray.content, fray.sides, {Side::foes, slot}, fray.content.ability[*intent.ability]);
    if (has(heroes, *intent.target)) intent.target = drawn_or_kept(fray, *intent.target, heroes, before, now);
  }
}

}  // namespace

// Foes go by the ATT that will hold when they act, so they see through a taunt that is about to wear off.
Attention attention_of(const Fray& fray) {
  std::optional<Sides> later;
  for (const Who hero : standing(fray.sides, Side::heroes)) {
    if (fray.duel.turn.side != Side::heroes || hero.slot < fray.duel.turn.slot) continue;
    const auto fades = [&](const Borne& borne) {
      return borne.is_ending() &&
             std::ranges::count(fray.content.status[borne.status].modifiers, Stat::att, &Modifier::stat) > 0;
    };
    if (std::ranges::none_of(fray.sides[hero].statuses, fades)) continue;
    if (!later) later = fray.sides;
    std::erase_if((*later)[hero].statuses, fades);
  }
  const Sides& sides = later ? *later : fray.sides;
  Attention attention{};
  for (const Who hero : standing(sides, Side::heroes))
    attention[hero.slot] = stat(fray.content, sides, hero, Stat::att);
  return attention;
}

void plan(Fray& fray, Who foe) {
  Fighter& fighter = fray.sides[foe];
  Intent& intent = fray.duel.intents[foe.slot];
  intent = {};
  if (is_stunned(fray.content, fighter)) return;
  const std::vector<Ref<Ability>>& abilities = form_of(fray.content, fighter).abilities;
  const int count = static_cast<int>(abilities.size());
  for (int tried = 0; tried < count && !intent.ability; ++tried) {
    const int place = fighter.next_ability % count;
    fighter.next_ability = place + 1;
    intent = aim(fray, foe, abilities[place]);
  }
  if (!intent.ability) intent = aim(fray, foe, attack_of(fray.content, fighter));
}

void revise_intents(Fray& fray, const Attention& before) {
  heed_attention(fray, before);
  for (int slot = 0; slot < std::ssize(fray.duel.intents); ++slot) {
    const Who foe{Side::foes, slot};
    Intent& intent = fray.duel.intents[slot];
    if (!fray.sides[foe].stands() || is_stunned(fray.content, fray.sides[foe])) intent = {};
    if (intent.ability && has_lost_its_target(fray, intent)) intent = aim(fray, foe, *intent.ability);
  }
}

}  // namespace dash
