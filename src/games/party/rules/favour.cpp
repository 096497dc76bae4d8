// The owl's favour, which gives whoever is last a way back into the match.
#include "games/party/rules/mechanics.hpp"

namespace party {

// Of several who are last, it goes to the one who moves first.
void promise_favour(Referee& referee) {
  State& state = referee.state;
  const auto worth = [&](Seat seat) { return state.players[seat].worth(); };
  const Seat last = std::ranges::min(state.order, {}, worth);
  const int behind = worth(std::ranges::max(state.order, {}, worth)).stars - worth(last).stars;
  state.favoured = behind >= referee.content.favour.stars_behind ? last : nobody;
}

void offer_favour(Referee& referee) {
  if (referee.state.favoured != referee.seat()) return;
  referee.state.favoured = nobody;
  referee.ask(Topic::favour);
}

Choices favour_choices(const Content& content) {
  Choices all;
  for (const Ref<Item> item : content.favour.items) all.push_back({{Verb::take, item}});
  all.push_back({{.verb = Verb::accept, .coins = content.favour.coins}});
  return all;
}

void grant_favour(Referee& referee, const Command& command) {
  if (command.item) return referee.give(Cause::favour, *command.item);
  referee.pay(Cause::favour, command.coins);
}

}  // namespace party
