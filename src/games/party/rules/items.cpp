// Finding, buying and using items.
#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

// The bag with no item twice.
std::vector<Ref<Item>> kinds_in(const std::vector<Ref<Item>>& bag) {
  std::vector<Ref<Item>> kinds;
  for (const Ref<Item> item : bag) {
    if (std::ranges::count(kinds, item) == 0) kinds.push_back(item);
  }
  return kinds;
}

std::vector<Seat> targets_of(Power power, Seat user) {
  const auto rivals = rivals_of(user);
  std::vector<Seat> targets(rivals.begin(), rivals.end());
  if (power == Power::gauntlet || power == Power::magpie) return targets;
  if (power != Power::backspring && power != Power::lead_boots) return {nobody};
  targets.push_back(user);
  return targets;
}

void require_target(const Content& content, const State& state, Power power, Choice& use) {
  const Player& target = state.players[use.command.rival];
  const std::string_view name = name_at(content, state, use.command.rival);
  if (power == Power::backspring) require(use, !target.reversed, "refusal.already_reversed", name);
  if (power == Power::lead_boots) require(use, !target.leaden, "refusal.already_leaden", name);
  if (power == Power::magpie) require(use, !target.bag.empty(), "refusal.no_items", name);
  if (power == Power::gauntlet) {
    require(use, state.mover().coins > 0, "refusal.nothing_to_stake");
    require(use, target.coins > 0, "refusal.no_coins", name);
  }
}

Choice use_of(const Content& content, const State& state, Ref<Item> item, Seat target) {
  const Power power = content.item[item].power;
  Choice use{{.verb = Verb::use, .item = item, .rival = target}};
  require(use, power != Power::gate_key, "refusal.at_a_gate");
  require(use, power != Power::ward, "refusal.works_alone");
  require(use, !state.go.used_item, "refusal.one_item");
  if (target != nobody) require_target(content, state, power, use);
  if (power == Power::lantern) require(use, state.star != nowhere, "refusal.no_star");
  if (power == Power::bell) {
    if (!use.refusal) use.refusal = priced(state, {}, content.ghost.coins_price).refusal;
    require(use, is_worth_asking(content, state, {Topic::ghost}), "refusal.nothing_to_steal");
  }
  return use;
}

// The wrong hour is named before a lack of coins, since saving up would not help.
Choice sale_of(const Content& content, const State& state, Ref<Item> item) {
  const Item& ware = content.item[item];
  const Hour hour = state.clock.hour;
  Choice sale{{Verb::buy, item}, ware.price};
  require(sale, ware.sold_by.value_or(hour) == hour,
          hour == Hour::day ? "refusal.sold_by_night" : "refusal.sold_by_day");
  return sale.refusal ? sale : priced(state, sale.command, sale.price);
}

void swap_places(Referee& referee, Seat rival) {
  Journey journey{Means::swap};
  journey.to[referee.seat()] = referee.state.players[rival].place;
  journey.to[rival] = referee.mover().place;
  referee.then(journey);
}

void use_on(Referee& referee, Power power, Seat rival) {
  Player& target = referee.state.players[rival];
  if (power == Power::backspring) target.reversed = true;
  if (power == Power::lead_boots) target.leaden = true;
  if (power == Power::swap) swap_places(referee, rival);
  if (power == Power::gauntlet) challenge(referee, rival);
  if (power == Power::magpie && !target.bag.empty()) {
    referee.give(Cause::magpie, referee.state.random.pick(target.bag), rival);
  }
}

void wind_watch(Referee& referee) {
  referee.state.turns = std::min(referee.state.turn + referee.content.turn.last_turns, turn_limit);
  referee.announce(News::odd_watch);
}

}  // namespace

bool carries(const Content& content, const Player& player, Power power) {
  return std::ranges::any_of(player.bag, [&](Ref<Item> item) { return content.item[item].power == power; });
}

Choices turn_choices(const Content& content, const State& state) {
  Choices all{{{Verb::roll}}};
  for (const Ref<Item> item : kinds_in(state.mover().bag)) {
    for (const Seat target : targets_of(content.item[item].power, state.go.seat)) {
      all.push_back(use_of(content, state, item, target));
    }
  }
  return all;
}

void use_item(Referee& referee, Ref<Item> item, Seat rival) {
  State& state = referee.state;
  if (referee.content.item[item].power == Power::swap) rival = state.random.pick(rivals_of(referee.seat()));
  referee.remove_item(referee.seat(), item, EventKind::item_used);
  state.go.used_item = true;
  state.go.dice = referee.content.item[item].dice;
  referee.then(ItemUse{item, rival});
  referee.ask(Topic::turn);
}

void finish(Referee& referee, const ItemUse& use) {
  const Power power = referee.content.item[use.item].power;
  if (use.rival != nobody) use_on(referee, power, use.rival);
  if (power == Power::bell) referee.ask(Topic::ghost);
  if (power == Power::lantern) referee.carry(Means::lantern, referee.state.star);
  if (power == Power::watch) wind_watch(referee);
}

void find_item(Referee& referee) {
  const core::Table<Item>& items = referee.content.item;
  State& state = referee.state;
  const bool watch_due = !state.watch_found && state.turns - state.turn < referee.content.turn.watch_turns;
  const int drawn = state.random.weighted(items.size(), [&](int index) {
    const Item& item = items.entries[index];
    return item.power != Power::watch || watch_due ? item.found : 0;
  });
  if (drawn < 0) return referee.announce(News::no_luck);
  if (items.entries[drawn].power == Power::watch) state.watch_found = true;
  referee.give(Cause::item_space, items.ref(drawn));
}

Choices shop_choices(const Content& content, const State& state) {
  Choices all;
  for (const Ref<Item> item : content.item.refs()) {
    if (content.item[item].price > 0) all.push_back(sale_of(content, state, item));
  }
  return all;
}

void buy_item(Referee& referee, Ref<Item> item) {
  referee.charge(Cause::shop, referee.content.item[item].price);
  referee.give(Cause::shop, item);
}

Choices discard_choices(const State& state) {
  Choices all;
  for (const Ref<Item> item : kinds_in(state.mover().bag)) all.push_back({{Verb::discard, item}});
  return all;
}

}  // namespace party
