#include "games/party/rules/referee.hpp"

namespace party {
namespace {

// Returns by how much the purse changed.
int change_purse(int& purse, int amount) {
  const int before = purse;
  purse = std::clamp(purse + amount, 0, coin_limit);
  return purse - before;
}

}  // namespace

void Referee::add_coins(Seat owner, int amount) const {
  Player& player = state.players[owner];
  if (const int change = change_purse(player.coins, amount)) tell(EventKind::coins, owner, change);
  player.peak_coins = std::max(player.peak_coins, player.coins);
}

void Referee::add_stars(Seat owner, int amount) const {
  if (const int change = change_purse(state.players[owner].stars, amount))
    tell(EventKind::stars, owner, change);
}

void Referee::add_item(Seat owner, Ref<Item> item) const {
  state.players[owner].bag.push_back(item);
  tell(EventKind::item_gained, owner, 1, item);
}

bool Referee::remove_item(Seat owner, Ref<Item> item, EventKind how) const {
  auto& bag = state.players[owner].bag;
  const auto held = std::ranges::find(bag, item);
  if (held == bag.end()) return false;
  bag.erase(held);
  tell(how, owner, 1, item);
  return true;
}

bool Referee::spend(Seat owner, Power power) const {
  const auto& bag = state.players[owner].bag;
  const auto held = std::ranges::find(bag, power, [&](Ref<Item> item) { return content.item[item].power; });
  return held != bag.end() && remove_item(owner, *held, EventKind::item_used);
}

Choice priced(const State& state, Command command, int price) {
  Choice choice{command, price};
  const int lacking = price - state.mover().coins;
  if (lacking > 0) choice.refusal = {lacking == 1 ? "refusal.needs_coin" : "refusal.needs_coins", lacking};
  return choice;
}

void require(Choice& choice, bool condition, std::string_view reason, std::string_view subject) {
  if (!condition && !choice.refusal) choice.refusal = {.reason = reason, .subject = subject};
}

std::array<Seat, seat_count - 1> rivals_of(Seat seat) {
  std::array<Seat, seat_count - 1> rivals{};
  for (int index = 0; index < seat_count - 1; ++index) rivals[index] = index < seat ? index : index + 1;
  return rivals;
}

std::string_view name_at(const Content& content, const State& state, Seat seat) {
  return content.character[state.players[seat].character].name;
}

}  // namespace party
