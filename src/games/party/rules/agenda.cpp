// Plays the moment at the front of the agenda, and brings on the next.
#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

void finish(Referee& referee, const Chore& chore) {
  switch (chore.task) {
    case Task::begin_turn: return begin_turn(referee);
    case Task::begin_go: return begin_go(referee);
    case Task::walk: return walk(referee);
    case Task::land: return land(referee);
    case Task::end_go: return end_go(referee);
    case Task::end_turn: return end_turn(referee);
    case Task::move_star: return place_star(referee.state);
    case Task::challenge: return challenge_on_landing(referee, chore.rival);
    case Task::hold_minigame: return hold_minigame(referee);
    case Task::hold_battle: return hold_battle(referee, chore.pot);
    case Task::hold_duel: return hold_duel(referee, chore.rival, chore.pot);
    case Task::name_winner: return name_winner(referee);
  }
}

void run(Referee& referee, Transfer& transfer, const BySeat<Input>& /*inputs*/) {
  if (half_way(referee.state)) hand_over(referee, transfer);
}

void run(Referee& referee, Payout& payout, const BySeat<Input>& /*inputs*/) {
  if (!half_way(referee.state)) return;
  for (const Seat seat : all_seats) referee.add_coins(seat, payout.coins[seat]);
}

void run(Referee& referee, Bonus& bonus, const BySeat<Input>& /*inputs*/) {
  if (!half_way(referee.state)) return;
  for (const Seat seat : all_seats) referee.add_stars(seat, bonus.winners[seat] ? 1 : 0);
}

// Those that follow end by making their length their age.

void run(Referee& referee, Question& question, const BySeat<Input>& inputs) {
  const std::optional<Command>& command = inputs[question.seat].command;
  if (!command) return;
  answer(referee, question, *command);
  referee.state.length = referee.state.age;
}

void run(Referee& referee, Playing& /*playing*/, const BySeat<Input>& inputs) {
  State& state = referee.state;
  step_contest(referee.content.minigame, referee.content.contest, *state.contest, inputs, referee.events);
  if (state.contest->phase == Phase::done) state.length = state.age;
}

void run(Referee& referee, Ceremony& ceremony, const BySeat<Input>& inputs) {
  for (const Seat seat : all_seats) {
    if (!inputs[seat].command) continue;
    ceremony.ready[seat] = true;
    referee.tell(EventKind::readied, seat);
  }
  if (std::ranges::count(ceremony.ready, false) == 0) referee.state.length = referee.state.age;
}

void schedule_next(Referee& referee, int position) {
  auto& agenda = referee.state.agenda;
  agenda.insert(agenda.begin() + position, referee.next.begin(), referee.next.end());
  referee.next.clear();
}

void close_moment(Referee& referee) {
  auto& agenda = referee.state.agenda;
  const Moment ended = std::move(agenda.front());
  agenda.erase(agenda.begin());
  std::visit(
      [&](const auto& moment) {
        if constexpr (requires { finish(referee, moment); }) finish(referee, moment);
      },
      ended);
  schedule_next(referee, 0);
}

// Nobody is made to watch nothing change hands, or to answer where they can only say no.
bool prepare_to_show(const Content& content, State& state) {
  Moment& moment = state.agenda.front();
  if (auto* transfer = std::get_if<Transfer>(&moment)) return fit_to_giver(state, *transfer);
  if (const auto* question = std::get_if<Question>(&moment))
    return is_worth_asking(content, state, *question);
  return !std::holds_alternative<Chore>(moment);
}

}  // namespace

void open_next_moment(Referee& referee) {
  State& state = referee.state;
  while (!state.agenda.empty() && !prepare_to_show(referee.content, state)) close_moment(referee);
  state.age = 0;
  state.length = 0;
  if (state.agenda.empty()) return;
  if (!waits(state.agenda.front())) state.length = length_of(referee.content, state, state.agenda.front());
  referee.tell(EventKind::moment, nobody);
}

void play_moment(Referee& referee, const BySeat<Input>& inputs) {
  State& state = referee.state;
  // A moment that waits for weeks begins to count anew, and so leaves room for its ending.
  state.age = state.length == 0 ? state.age % (count_limit / 2) + 1 : state.age + 1;
  std::visit(
      [&](auto& moment) {
        if constexpr (requires { run(referee, moment, inputs); }) run(referee, moment, inputs);
      },
      state.agenda.front());
  if (!referee.next.empty()) schedule_next(referee, 1);
  if (state.length == 0 || state.age < state.length) return;
  close_moment(referee);
  open_next_moment(referee);
}

}  // namespace party
