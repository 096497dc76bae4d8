#include "games/dash/rules/duel/menu.hpp"

namespace dash {
namespace {

Group within_aim(const Sides& sides, Who user, Aim aim) {
  switch (aim) {
    case Aim::foe: return standing(sides, other(user.side));
    case Aim::ally: return standing(sides, user.side);
    case Aim::fallen_ally: return fallen(sides, user.side);
    case Aim::nobody: break;
  }
  return Group(user);
}

Refused price_refusal(const Sides& sides, const Option& option) {
  if (option.red_rings > sides.red_rings)
    return core::Refusal{"refusal.red_rings_short", option.red_rings - sides.red_rings};
  if (option.rings > sides.rings) return core::Refusal{"refusal.rings_short", option.rings - sides.rings};
  return std::nullopt;
}

Option ability_option(const Content& content, const Sides& sides, Who user, Ref<Ability> which) {
  const Ability& ability = content.ability[which];
  const Group targets = targets_of(content, sides, user, ability);
  Option option{{.ability = which}, ring_price(content, sides, user, ability), ability.red_rings};
  if (ability.aim != Aim::nobody) option.targets.assign(targets.begin(), targets.end());
  if (ability.aim == Aim::fallen_ally && fallen(sides, user.side).empty()) {
    option.refusal = {"refusal.nobody_fallen"};
  } else if (targets.empty()) {
    option.refusal = {.reason = "refusal.condition", .subject = ability.needs};
  } else {
    option.refusal = price_refusal(sides, option);
  }
  return option;
}

Option change_option(const Content& content, const Sides& sides, Who user, OrderKind kind,
                     const Change& change) {
  Option option{{.kind = kind}, change.rings};
  if (kind == OrderKind::exchange && sides[user].exchanged) {
    option.refusal = {"refusal.exchanged_already"};
  } else if (kind == OrderKind::transform && sides[user].transformed) {
    option.refusal = {"refusal.transformed_already"};
  } else if (!hold(content, sides, change.when, {user})) {
    option.refusal = {.reason = "refusal.condition", .subject = change.about};
  } else {
    option.refusal = price_refusal(sides, option);
  }
  return option;
}

}  // namespace

Ref<Ability> attack_of(const Content& content, const Fighter& fighter) {
  return form_of(content, fighter).attack.value_or(content.duel.attack);
}

const std::optional<Change>& change_of(const Content& content, const Fighter& fighter, OrderKind kind) {
  const Form& form = form_of(content, fighter);
  return kind == OrderKind::exchange ? form.exchange : form.transform;
}

int ring_price(const Content& content, const Sides& sides, Who user, const Ability& ability) {
  if (ability.rings == 0) return 0;
  return core::round_to_int(core::to_float(ability.rings) * stat(content, sides, user, Stat::cost) / 100);
}

Group targets_of(const Content& content, const Sides& sides, Who user, const Ability& ability) {
  return within_aim(sides, user, ability.aim).where([&](Who target) {
    return hold(content, sides, ability.when, {user, target});
  });
}

Intent intent_of(const Content& content, const Order& order) {
  const Aim aim = content.ability[*order.ability].aim;
  if (aim == Aim::nobody) return {order.ability};
  return {order.ability, Who{aim == Aim::foe ? Side::foes : Side::heroes, order.target}};
}

std::vector<Option> options(const Content& content, const Duel& duel, const Sides& sides) {
  if (duel.beat != Beat::choosing) return {};
  const Fighter& hero = sides[duel.actor];
  const Form& form = form_of(content, hero);
  std::vector<Option> menu;
  const auto offer = [&](Ref<Ability> ability) {
    menu.push_back(ability_option(content, sides, duel.actor, ability));
  };
  offer(attack_of(content, hero));
  offer(content.duel.guard);
  std::ranges::for_each(form.abilities, offer);
  if (form.limit) offer(*form.limit);
  for (const OrderKind kind : {OrderKind::exchange, OrderKind::transform}) {
    if (const auto& change = change_of(content, hero, kind))
      menu.push_back(change_option(content, sides, duel.actor, kind, *change));
  }
  return menu;
}

Refused order_refusal(const Content& content, const Duel& duel, const Sides& sides, const Order& order) {
  if (duel.beat != Beat::choosing) return core::Refusal{"refusal.not_your_turn"};
  for (const Option& option : options(content, duel, sides)) {
    if (option.order.kind != order.kind || option.order.ability != order.ability) continue;
    if (option.refusal || option.targets.empty()) return option.refusal;
    if (std::ranges::find(option.targets, order.target, &Who::slot) != option.targets.end())
      return std::nullopt;
    return core::Refusal{"refusal.bad_target"};
  }
  return core::Refusal{.reason = "refusal.not_on_card", .subject = name_of(content, sides[duel.actor])};
}

}  // namespace dash
