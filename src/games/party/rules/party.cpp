#include "games/party/rules/party.hpp"

#include "core/audit.hpp"

namespace party {

Content Party::load(const content::Library& library, core::Problems& problems) {
  return library.read<Content>(id, content::Section::rules, problems);
}

State Party::start(const Content& content, const Setup& setup, core::Seed seed) {
  State state{.board = chosen_board(content.board, setup.board),
              .turns = setup.turns,
              .random = core::Random::from(seed)};
  for (const Seat seat : all_seats) {
    state.players[seat] = {.character = content.character.ref(seat),
                           .person = seat < setup.humans,
                           .level = setup.cpus.levels[seat],
                           .place = state.board.start,
                           .coins = 10};
  }
  if (setup.minigame) {
    if (setup.night) state.clock.hour = Hour::night;
    const Sides sides = random_sides(content.minigame[*setup.minigame].group(), setup.humans, state.random);
    state.contest =
        open_contest(content.minigame, *setup.minigame, sides, state.clock.hour, state.random.next());
    state.agenda = {Playing{Purpose::alone}};
  } else {
    state.agenda = {Question{}};
  }
  return state;
}

void Party::step(const Content& content, State& state, std::span<const Input> inputs, Events& events) {
  BySeat<Input> all{};
  std::copy_n(inputs.begin(), std::min(inputs.size(), all.size()), all.begin());
  if (!state.contest || state.agenda.empty()) return;
  step_contest(content.minigame, content.contest, *state.contest, all, events);
  if (state.contest->phase != Phase::done) return;
  state.agenda.clear();
  for (const Seat seat : all_seats) {
    state.players[seat].coins = wins(state.contest->round, seat) ? 10 : 0;
    if (wins(state.contest->round, seat) && state.winner == nobody) state.winner = seat;
  }
}

std::optional<core::Refusal> Party::refusal(const Content& /*content*/, const State& /*state*/, Seat /*seat*/,
                                            const Command& /*command*/) {
  return std::nullopt;
}

core::Status<Summary> Party::status(const State& state) {
  Summary summary{.winner = state.winner};
  for (const Seat seat : all_seats) summary.coins[seat] = state.players[seat].coins;
  return {.outcome = state.agenda.empty() ? core::Outcome::finished : core::Outcome::playing,
          .summary = summary};
}

core::Problems Party::validate(const Content& content, const State& state) {
  core::Problems problems;
  core::audit(state, "state", core::catalog_of(content), problems);
  return problems;
}

void Party::adapt(const Content& /*content*/, State& /*state*/) {}

std::vector<Choice> choices(const Content& /*content*/, const State& state, Seat seat) {
  std::vector<Choice> all;
  if (state.contest) {
    for (const Verb verb : contest_verbs(*state.contest, seat)) all.push_back({{verb}});
  }
  return all;
}

}  // namespace party
