// What a state from a file must keep to.
#include "core/audit.hpp"
#include "games/party/rules/mechanics.hpp"
#include "games/party/rules/party.hpp"

namespace party {
namespace {

constexpr Seat last_seat = seat_count - 1;
constexpr int longest_agenda = 100;
constexpr int longest_phase = 20;
// Dormant items may come back to a bag that has filled up since.
constexpr int fullest_bag = 100;

void check_rival(core::Check& that, const Seat& rival, bool needed) {
  that.within(rival, needed ? 0 : nobody, last_seat);
}

bool stays_on(const Board& board, const Moment& moment) {
  if (const auto* stride = std::get_if<Stride>(&moment))
    return board.has(stride->from) && board.has(stride->to);
  const auto* journey = std::get_if<Journey>(&moment);
  return journey == nullptr ||
         std::ranges::all_of(journey->to, [&](Place place) { return place == nowhere || board.has(place); });
}

bool needs_contest(const Moment& moment) {
  return std::holds_alternative<Playing>(moment) || std::holds_alternative<Payout>(moment);
}

// These come on as soon as a chore has made the state ready for them.
bool cannot_queue(const Moment& moment) {
  return needs_contest(moment) || std::holds_alternative<Ceremony>(moment);
}

void check_agenda(const State& state, core::Check& that) {
  const std::vector<Moment>& agenda = state.agenda;
  that.holds(agenda, std::ssize(agenda) <= longest_agenda, "is too long");
  that.holds(agenda,
             std::ranges::all_of(agenda, [&](const Moment& each) { return stays_on(state.board, each); }),
             "leads off the board");
  if (agenda.empty()) return;
  const Moment& now = agenda.front();
  that.holds(agenda, !std::holds_alternative<Chore>(now), "begins with a chore");
  that.holds(agenda, std::none_of(agenda.begin() + 1, agenda.end(), cannot_queue),
             "holds a minigame or a ceremony before its time");
  that.holds(state.contest, state.contest || !needs_contest(now), "is missing");
  that.holds(state.length, waits(now) ? state.length == 0 : state.age < state.length,
             "does not fit the moment");
  const auto* question = state.now<Question>();
  that.holds(agenda, question == nullptr || question->seat == state.go.seat, "asks someone who is not up");
  that.holds(state.winner, state.winner != nobody || state.now<Ceremony>() == nullptr, "is missing");
}

}  // namespace

void check(const RollOff& roll_off, core::Check& that) {
  that.holds(roll_off.rolling, std::ranges::count(roll_off.rolling, true) > 1, "needs two players");
  that.all_within(roll_off.faces, 0, most_faces);
}

void check(const Notice& notice, core::Check& that) {
  constexpr std::array for_all{News::new_turn, News::hour_change, News::last_five, News::star_moves,
                               News::finale};
  check_rival(that, notice.seat, std::ranges::count(for_all, notice.news) == 0);
  check_rival(that, notice.rival, notice.news == News::duel);
}

void check(const Question& question, core::Check& that) {
  that.within(question.seat, 0, last_seat);
  check_rival(that, question.rival, question.topic == Topic::stake);
  that.holds(question.item, question.item || question.topic != Topic::discard, "is missing");
}

void check(const Roll& roll, core::Check& that) {
  that.holds(roll.faces, !roll.faces.empty() && roll.faces.size() <= most_dice, "needs one to three dice");
  that.all_within(roll.faces, 1, most_faces);
}

void check(const ItemUse& use, core::Check& that) {
  check_rival(that, use.rival, false);
}

void check(const Transfer& transfer, core::Check& that) {
  that.within(transfer.from, nobody, last_seat);
  that.within(transfer.to, nobody, last_seat);
  that.holds(transfer.to, transfer.to != transfer.from, "is the giver");
  that.within(transfer.amount, 0, coin_limit);
  that.holds(transfer.item, transfer.item || transfer.goods != Goods::item, "is missing");
}

void check(const Chance& chance, core::Check& that) {
  that.within(chance.giver, 0, last_seat);
  that.within(chance.taker, 0, last_seat);
  that.holds(chance.taker, chance.taker != chance.giver, "is the giver");
  that.within(chance.amount, 0, coin_limit);
}

void check(const ClockStop& hand, core::Check& that) {
  that.within(hand.angle, 0, 360);
  that.within(hand.top_speed, 1, 90);
  that.within(hand.speed, 0, hand.top_speed);
}

void check(const Playing& playing, core::Check& that) {
  that.within(playing.pot, 0, coin_limit);
}

void check(const Payout& payout, core::Check& that) {
  that.all_within(payout.coins, 0, coin_limit);
}

void check(const Chore& chore, core::Check& that) {
  check_rival(that, chore.rival, chore.task == Task::hold_duel);
  that.within(chore.pot, 0, coin_limit);
}

void check(const Order& order, core::Check& that) {
  that.within(order.left, 1, 9);
}

void check(const Worth& worth, core::Check& that) {
  that.within(worth.stars, 0, coin_limit);
  that.within(worth.coins, 0, coin_limit);
}

void check(const Player& player, core::Check& that) {
  for (const int* purse : {&player.coins, &player.stars, &player.peak_coins})
    that.within(*purse, 0, coin_limit);
  that.within(player.minigame_coins, 0, count_limit);
  that.within(player.happenings, 0, count_limit);
  that.holds(player.bag, std::ssize(player.bag) <= fullest_bag, "holds too much");
  that.holds(player.history, !player.history.empty() && std::ssize(player.history) <= turn_limit + 2,
             "needs the start, and at most an entry for each turn and the bonus stars");
}

void check(const Clock& clock, core::Check& that) {
  that.within(clock.length, 1, longest_phase);
  that.within(clock.next_length, 1, longest_phase);
  that.within(clock.turn, 1, clock.length);
  that.within(clock.asleep, 0, 2);
}

void check(const Go& go, core::Check& that) {
  that.within(go.seat, 0, last_seat);
  that.within(go.dice, 1, most_dice);
  that.within(go.steps, 0, most_dice * most_faces);
}

void check(const Tally& tally, core::Check& that) {
  core::for_each_field(
      tally, [&](std::string_view /*key*/, const int& count) { that.within(count, 0, count_limit); });
}

void check(const State& state, core::Check& that) {
  for (const Player& player : state.players) {
    that.holds(state.players, state.board.has(player.place), "one is off the board");
    that.holds(state.players, player.history.size() == state.players[0].history.size(),
               "their histories differ in length");
  }
  that.holds(state.order, std::ranges::is_permutation(state.order, all_seats), "needs each seat once");
  that.within(state.turns, 1, turn_limit);
  that.within(state.turn, 0, state.turns);
  that.holds(state.star, state.star == nowhere || state.board.has(state.star), "is off the board");
  that.within(state.bank, 0, coin_limit);
  that.within(state.age, 0, count_limit);
  that.within(state.length, 0, count_limit);
  that.within(state.winner, nobody, last_seat);
  that.within(state.favoured, nobody, last_seat);
  check_agenda(state, that);
}

core::Problems Party::validate(const Content& content, const State& state) {
  core::Problems problems = core::audit_state(content, state);
  if (problems.empty() && state.contest && !is_sound(content.minigame, *state.contest)) {
    problems.push_back({.cause = "state.contest: does not fit its minigame"});
  }
  return problems;
}

}  // namespace party
