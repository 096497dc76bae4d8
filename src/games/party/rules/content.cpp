#include <numeric>

#include "core/text.hpp"
#include "games/party/rules/moment.hpp"

namespace party {
namespace {

constexpr int dearest = 1000;

void check_coins(core::Check& that, std::initializer_list<const int*> amounts) {
  for (const int* coins : amounts) that.within(*coins, 0, dearest);
}

void check_draws(core::Check& that, const std::vector<int>& coins, int least) {
  that.not_empty(coins);
  that.all_within(coins, least, dearest);
}

template <core::NamedEnum E>
void check_choices(core::Check& that, const ByChoice& numbers, double low, double high) {
  const std::vector<std::string_view> names(core::enum_names<E>.begin(), core::enum_names<E>.end());
  that.holds(numbers, std::ranges::is_permutation(numbers.ids, names),
             "needs a number for each of these, and no other: " + core::joined(names));
  that.all_within(numbers, low, high);
}

}  // namespace

void check(const Item& item, core::Check& that) {
  that.not_empty(item.name);
  that.within(item.price, 0, dearest);
  that.within(item.dice, 1, most_dice);
  that.within(item.found, 0, 1000);
}

void decode_custom(const core::Value& value, std::vector<Ref<Item>>& items, core::Decoder& decoder) {
  const auto* ids = decoder.expect<core::Value::Array>(value, "a list");
  if (ids == nullptr) return;
  items.clear();
  for (const core::Value& id : *ids) {
    const std::size_t dormant_before = decoder.dormant.size();
    decoder.read(id, items.emplace_back());
    if (decoder.dormant.size() == dormant_before) continue;
    items.pop_back();
    decoder.dormant.back().stand_in.clear();
  }
}

void check(const TurnRules& rules, core::Check& that) {
  check_coins(that, {&rules.starting_coins, &rules.star_price, &rules.minigame_prize});
  that.within(rules.die, seat_count, most_faces);
  that.within(rules.leaden_die, 1, most_faces);
  that.within(rules.last_turns, 1, 10);
  that.within(rules.last_factor, 1, 10);
  that.within(rules.watch_turns, 0, 50);
}

void check(const SpaceRules& rules, core::Check& that) {
  check_coins(that, {&rules.blue, &rules.red, &rules.bank_fee});
  check_draws(that, rules.windfalls, -dearest);
  check_draws(that, rules.gifts, 1);
  check_draws(that, rules.fines, 1);
  check_choices<Deal>(that, rules.deals, 0, 1000);
  check_choices<Misfortune>(that, rules.misfortunes, 0, 1000);
}

void check(const WagerRules& rules, core::Check& that) {
  check_draws(that, rules.battle_stakes, 1);
  check_draws(that, rules.duel_stakes, 1);
  that.holds(rules.duel_stakes, std::ranges::is_sorted(rules.duel_stakes), "must rise");
  that.all_within(rules.battle_shares, 0, 100);
  const auto total = std::accumulate(rules.battle_shares.begin(), rules.battle_shares.end(), std::int64_t{});
  that.holds(rules.battle_shares, total == 100, "must add up to 100");
}

void check(const GhostRules& rules, core::Check& that) {
  check_coins(that, {&rules.coins_price, &rules.star_price, &rules.least_haul});
  that.within(rules.most_haul, rules.least_haul, dearest);
}

void check(const FavourRules& rules, core::Check& that) {
  that.within(rules.stars_behind, 1, dearest);
  that.within(rules.coins, 1, dearest);
}

void check(const DayRules& rules, core::Check& that) {
  that.within(rules.length, 1, 10);
  that.within(rules.longest, rules.length, 20);
  that.within(rules.shortest, 1, rules.length);
  check_coins(that, {&rules.coach_fare});
}

void check(const CartWare& ware, core::Check& that) {
  check_coins(that, {&ware.refund});
}

void check(const CartRules& rules, core::Check& that) {
  check_coins(that, {&rules.price});
  that.within(rules.parcels, 1, 9);
}

void check(const ClockSector& sector, core::Check& that) {
  that.within(sector.centre, 0, 360);
  that.within(sector.width, 1, 360);
  check_coins(that, {&sector.day_coins, &sector.night_coins});
}

void check(const ClockStopRules& rules, core::Check& that) {
  that.all_within(rules.top_speeds, 1, 90);
  that.within(rules.change, 0.05, 90);
  that.within(rules.notch, 1, 360);
}

void check(const MatchPace& pace, core::Check& that) {
  for (const float* seconds : {&pace.roll_off, &pace.roll, &pace.alley, &pace.item_use, &pace.payment,
                               &pace.baron, &pace.chance, &pace.hand, &pace.payout, &pace.bonus}) {
    that.within(*seconds, 0.1, 20);
  }
  that.within(pace.metre, 0.01, 1);
  check_choices<News>(that, pace.notice, 0.1, 20);
  check_choices<Cause>(that, pace.transfer, 0.1, 20);
  check_choices<Means>(that, pace.journey, 0.1, 20);
}

void check(const Judgement& judgement, core::Check& that) {
  that.within(judgement.foresight, 1, 6);
  that.within(judgement.blur, 0, dearest);
  that.within(judgement.spite, 0, 10);
  that.within(judgement.nerve, 0, 1);
}

void check(const Appetite& appetite, core::Check& that) {
  for (const float* coins : {&appetite.star, &appetite.item_space, &appetite.baron, &appetite.clock_stop,
                             &appetite.happening, &appetite.shop}) {
    that.within(*coins, -dearest, dearest);
  }
  check_choices<Power>(that, appetite.items, 0, dearest);
}

void check(const HandHabit& habit, core::Check& that) {
  that.within(habit.from, 0, 360);
  that.within(habit.arc, 90, 360);  // so that even the fastest hand is seen in it
  that.within(habit.count, 1, 1000);
}

void check(const CpuRules& rules, core::Check& that) {
  that.within(rules.pause, 0, 10);
  that.within(rules.applause, 0, 60);
  that.within(rules.discount, 0.1, 1);
  that.within(rules.patience, 0, 10);
  check_coins(that, {&rules.income});
  that.within(rules.plenty, 1, dearest);
  that.within(rules.lesser_rival, 0, 1);
}

void check(const Content& content, core::Check& that) {
  that.holds(content.character, content.character.size() >= seat_count, "needs one for each of four seats");
  that.holds(content.board, !content.board.empty(), "needs at least one");
  for (const Group group : core::enum_values<Group>) {
    that.holds(content.minigame, std::ranges::count(content.minigame, group, &Minigame::group) > 0,
               "needs at least one of the group " + std::string(core::name_of(group)));
  }
}

}  // namespace party
