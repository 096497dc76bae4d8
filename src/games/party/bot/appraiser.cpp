#include "games/party/bot/appraiser.hpp"

namespace party {

float Appraiser::cost_of(int coins) const {
  const int plenty = content.cpu.plenty;
  return core::to_float(coins * plenty) / core::to_float(std::max(player().coins, plenty));
}

float Appraiser::grudge(Seat rival) const {
  const auto is_ahead = [&](Seat other) {
    return state.players[other].worth() > state.players[rival].worth();
  };
  return judgement.spite * (std::ranges::any_of(rivals_of(seat), is_ahead) ? content.cpu.lesser_rival : 1);
}

float Appraiser::coin_theft(Seat rival) const {
  const Player& victim = state.players[rival];
  const int usual = (content.ghost.least_haul + content.ghost.most_haul) / 2;
  const int haul = carries(content, victim, Power::ward) ? 0 : std::min(usual, victim.coins);
  return core::to_float(haul) * (1 + grudge(rival)) - cost_of(content.ghost.coins_price);
}

float Appraiser::star_theft(Seat rival) const {
  const Player& victim = state.players[rival];
  const bool foiled = victim.stars == 0 || carries(content, victim, Power::ward);
  const float haul = foiled ? 0 : content.cpu.worth.star + core::to_float(content.turn.star_price);
  return haul * (1 + grudge(rival)) - cost_of(content.ghost.star_price);
}

float Appraiser::best_theft(int coins) const {
  float best = 0;
  for (const Seat rival : rivals_of(seat)) {
    if (coins >= content.ghost.coins_price) best = std::max(best, coin_theft(rival));
    if (coins >= content.ghost.star_price) best = std::max(best, star_theft(rival));
  }
  return best;
}

float Appraiser::item_theft(Seat rival) const {
  const std::vector<Ref<Item>>& bag = state.players[rival].bag;
  float total = 0;
  for (const Ref<Item> item : bag) total += number_for(content.cpu.worth.items, content.item[item].power);
  return bag.empty() ? 0 : total / core::to_float(bag.size()) * (1 + grudge(rival));
}

float Appraiser::keeping(Ref<Item> item, int coins) const {
  if (turns_after_this() == 0) return 0;
  const Item& thing = content.item[item];
  const float usual = number_for(content.cpu.worth.items, thing.power);
  const int next_turn = coins + content.cpu.income;
  switch (thing.power) {
    case Power::dice: return usual * core::to_float(thing.dice - 1);
    case Power::lantern: return next_turn >= content.turn.star_price ? usual : usual / 2;
    case Power::bell: return std::max(usual, best_theft(next_turn) * content.cpu.discount);
    case Power::ward: return player().stars > 0 ? usual : usual / 2;
    default: return usual;
  }
}

float Appraiser::stake_against(Seat rival) const {
  const int spare = std::max(player().coins - content.turn.star_price, 0);
  return std::min(judgement.nerve * core::to_float(spare), core::to_float(state.players[rival].coins));
}

}  // namespace party
