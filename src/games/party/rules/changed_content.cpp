// Fits a save to content that has changed since it was made. The board is the save's own, and prices are
// looked up when they are paid, so neither can be out of step.
#include "core/audit.hpp"
#include "games/party/rules/mechanics.hpp"
#include "games/party/rules/party.hpp"

namespace party {
namespace {

// Where the decoder has put stand-ins for the things of a missing mod.
using Absentees = std::vector<core::Dormant>;

std::string path_into(std::string_view list, std::ptrdiff_t index, std::string_view rest = {}) {
  return "/" + std::string(list) + "/" + std::to_string(index) + std::string(rest);
}

// Takes the absentee at or below that path off the list, and returns its id.
std::optional<core::Value> take_absentee(Absentees& absentees, const std::string& path) {
  const auto found = std::ranges::find_if(
      absentees, [&](const core::Dormant& thing) { return (thing.path + "/").starts_with(path + "/"); });
  if (found == absentees.end()) return std::nullopt;
  core::Value id = std::move(found->value);
  absentees.erase(found);
  return id;
}

// A stand-in must not be the double of another player.
void recast(const Content& content, State& state, Absentees& absentees, Seat seat) {
  const std::string path = path_into("players", seat, "/character");
  const auto absentee = std::ranges::find(absentees, path, &core::Dormant::path);
  if (absentee == absentees.end()) return;
  for (const Ref<Character> character : content.character.refs()) {
    state.players[seat].character = character;
    absentee->stand_in = content.character.id(character);
    if (std::ranges::count(state.players, character, &Player::character) == 1) return;
  }
}

// It comes back with its mod, unless the player has another order open by then.
void shelve_order(State& state, Absentees& absentees, Seat seat) {
  const std::string path = path_into("players", seat, "/order");
  std::optional<Order>& order = state.players[seat].order;
  const auto id = take_absentee(absentees, path);
  if (!id || !order) return;
  absentees.push_back({path, core::Value::Object{{"item", *id}, {"left", order->left}}});
  order.reset();
}

void forget_missing_games(State& state, Absentees& absentees) {
  for (auto index = std::ssize(state.played) - 1; index >= 0; --index) {
    if (take_absentee(absentees, path_into("played", index)))
      state.played.erase(state.played.begin() + index);
  }
}

// The same sides begin again at the rules card, of another game if need be. A result that is in stands.
void reopen_contest(const core::Table<Minigame>& games, State& state, Contest& contest, bool missing) {
  const Contest old = contest;
  const auto suits = [&](Group group) { return fits(group, old.round.sides); };
  const std::span groups(core::enum_values<Group>);
  const auto group = std::ranges::find_if(groups, suits);
  if (group == groups.end()) return;
  const bool playable = !missing && games[old.game].group() == *group;
  const Ref<Minigame> game = playable ? old.game : draw_minigame(games, state, *group);
  contest = open_contest(games, game, old.round.sides, old.round.hour, state.random.next());
  if (old.phase < Phase::whistle || old.practice) return;
  contest.phase = Phase::done;
  contest.round = old.round;
}

// Whose the moment's item is, while it is in nobody's bag.
Seat owner_in_flight(const State& state, std::ptrdiff_t index) {
  const auto* transfer = std::get_if<Transfer>(&state.agenda[index]);
  if (transfer == nullptr) return state.go.seat;
  const bool handed_over = index == 0 && state.age >= half_way_age(state);
  return transfer->from == nobody && !handed_over ? transfer->to : nobody;
}

// A moment about a missing item is left out, and the item lies dormant in its owner's bag.
void skip_missing_items(const Content& content, State& state, Absentees& absentees) {
  Events unseen;
  Referee referee{content, state, unseen};
  for (auto index = std::ssize(state.agenda) - 1; index >= 0; --index) {
    const auto id = take_absentee(absentees, path_into("agenda", index));
    if (!id) continue;
    const Seat owner = owner_in_flight(state, index);
    if (owner != nobody) absentees.push_back({path_into("players", owner, "/bag"), *id});
    if (std::holds_alternative<ItemUse>(state.agenda[index])) state.go = {.seat = state.go.seat};
    state.agenda.erase(state.agenda.begin() + index);
    if (index == 0) open_next_moment(referee);
  }
}

void sell_overflow(const Content& content, Player& player) {
  for (; std::ssize(player.bag) > bag_slots; player.bag.pop_back()) {
    player.coins = std::min(player.coins + content.item[player.bag.back()].price, coin_limit);
  }
}

}  // namespace

void Party::salvage(const Content& content, State& state, std::vector<core::Dormant>& dormant) {
  if (!core::audit_state(content, state).empty()) return;
  for (const Seat seat : all_seats) {
    recast(content, state, dormant, seat);
    shelve_order(state, dormant, seat);
  }
  forget_missing_games(state, dormant);
  const bool missing = take_absentee(dormant, "/contest/game").has_value();
  if (state.contest && (missing || !is_sound(content.minigame, *state.contest))) {
    reopen_contest(content.minigame, state, *state.contest, missing);
  }
  skip_missing_items(content, state, dormant);
}

void Party::adapt(const Content& content, State& state) {
  for (Player& player : state.players) sell_overflow(content, player);
  if (state.clock.asleep == 0) state.clock.next_length = content.days.length;
}

}  // namespace party
