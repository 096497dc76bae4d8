#include "games/quest/rules/effects.hpp"

#include "games/quest/rules/equipment.hpp"

namespace quest {
namespace {

void add_ration(State& state, Ref<Food> food) {
  const auto held = std::ranges::find(state.rations, food, &Ration::food);
  if (held == state.rations.end()) return state.rations.push_back({food});
  held->count = std::min(held->count + 1, most_food);
}

}  // namespace

void apply(const World& world, const Effects& effects, Who receiver) {
  State& state = world.state;
  for (const std::string& flag : effects.sets) {
    const auto keepsake = world.content.keepsake.find(flag);
    if (keepsake && !state.flags.has(flag))
      world.report(EventKind::found_keepsake, receiver, keepsake->index);
    state.flags.set(flag);
  }
  for (const std::string& flag : effects.clears) state.flags.set(flag, false);
  if (effects.coins > 0) {
    state.coins = std::min(state.coins + effects.coins, most_coins);
    world.report(EventKind::coins, receiver, effects.coins);
  }
  if (effects.hearts > 0) {
    state.full_health = std::min(state.full_health + 2 * effects.hearts, most_health);
    heal_both(state);
    world.report(EventKind::hearts, receiver, effects.hearts);
  }
  if (effects.food) {
    add_ration(state, *effects.food);
    world.report(EventKind::found_food, receiver, effects.food->index);
  }
  if (effects.tool) gain_tool(world, *effects.tool, receiver, effects.left_at);
  if (effects.scene && std::ranges::count(state.cinematics, *effects.scene, &Cinematic::scene) == 0)
    state.cinematics.push_back({*effects.scene});
}

Charm charms_of(const Content& content, const Flags& flags) {
  Charm all;
  for (const Ref<Keepsake> ref : content.keepsake.refs()) {
    if (!flags.has(content.keepsake.id(ref))) continue;
    const Charm& one = content.keepsake[ref].charm;
    all = {all.edge + one.edge, all.padding + one.padding, all.parry + one.parry};
  }
  return all;
}

int count_of(const State& state, Ref<Food> food) {
  const auto held = std::ranges::find(state.rations, food, &Ration::food);
  return held == state.rations.end() ? 0 : held->count;
}

Refused refuse_to_eat(const State& state, Who who, std::optional<Ref<Food>> food) {
  if (!food || count_of(state, *food) == 0) return core::Refusal{"refusal.no_food"};
  if (state.hero(who).health >= state.full_health) return core::Refusal{"refusal.not_hungry"};
  return {};
}

void eat(const World& world, Who who, Ref<Food> food) {
  State& state = world.state;
  const auto held = std::ranges::find(state.rations, food, &Ration::food);
  if (--held->count == 0) state.rations.erase(held);
  Hero& hero = state.hero(who);
  hero.health = std::min(hero.health + world.content.food[food].heals, state.full_health);
  world.report(EventKind::ate, who, food.index);
}

void heal_both(State& state) {
  for (Hero& hero : state.heroes) {
    hero.health = state.full_health;
    if (hero.task.doing == Doing::fallen) hero.task = {};
  }
}

int price_of(const Content& content, const Ware& ware) {
  return ware.gives.food ? content.food[*ware.gives.food].price : ware.price;
}

bool is_sold(const State& state, const Ware& ware) {
  return state.flags.has(ware.flag) || belonging_of(state, ware.gives.tool) != nullptr;
}

Refused refuse_to_buy(const Content& content, const State& state, const Ware& ware) {
  if (is_sold(state, ware)) return core::Refusal{"refusal.sold"};
  if (ware.gives.food && count_of(state, *ware.gives.food) >= most_food)
    return core::Refusal{"refusal.too_much_food", most_food};
  if (const int lacking = price_of(content, ware) - state.coins; lacking > 0)
    return core::Refusal{"refusal.coins", lacking};
  return {};
}

void buy(const World& world, Who who, const Ware& ware) {
  world.state.coins -= price_of(world.content, ware);
  world.state.flags.set(ware.flag);
  world.report(EventKind::bought, who);
  apply(world, ware.gives, who);
}

}  // namespace quest
