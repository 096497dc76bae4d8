#include "games/party/rules/party.hpp"

#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

// Those that were chosen, and then the first that are free.
std::vector<Ref<Character>> cast_of(const Content& content, const Setup& setup) {
  std::vector<Ref<Character>> cast = setup.characters;
  for (const Ref<Character> character : content.character.refs()) {
    if (std::ranges::count(cast, character) == 0) cast.push_back(character);
  }
  return cast;
}

void seat_players(const Content& content, const Setup& setup, State& state) {
  const std::vector<Ref<Character>> cast = cast_of(content, setup);
  const int coins = setup.minigame ? 0 : content.turn.starting_coins;
  for (const Seat seat : all_seats) {
    state.players[seat] = {.character = cast[seat],
                           .person = seat < setup.humans,
                           .level = setup.cpus.levels[seat],
                           .place = state.board.start,
                           .coins = coins,
                           .peak_coins = coins};
  }
  record_history(state);
}

void open_lone_minigame(const Content& content, const Setup& setup, State& state) {
  if (setup.night) state.clock.hour = Hour::night;
  const Sides sides = random_sides(content.minigame[*setup.minigame].group(), setup.humans, state.random);
  state.contest =
      open_contest(content.minigame, *setup.minigame, sides, state.clock.hour, state.random.next());
  state.agenda = {Playing{Purpose::alone}};
}

}  // namespace

Content Party::load(const content::Library& library, core::Problems& problems) {
  return library.read<Content>(id, content::Section::rules, problems);
}

State Party::start(const Content& content, const Setup& setup, core::Seed seed) {
  State state{.board = chosen_board(content.board, setup.board),
              .turns = setup.turns,
              .clock = {.length = content.days.length, .next_length = content.days.length},
              .random = core::Random::from(seed)};
  seat_players(content, setup, state);
  if (setup.minigame) {
    open_lone_minigame(content, setup, state);
  } else {
    place_star(state);
    state.agenda = {RollOff{.rolling = {true, true, true, true}}};
  }
  return state;
}

void Party::step(const Content& content, State& state, std::span<const Input> inputs, Events& events) {
  if (state.agenda.empty()) return;
  // From here on, any command is one of its seat's open choices.
  BySeat<Input> allowed{};
  for (Seat seat = 0; seat < seat_count && seat < std::ssize(inputs); ++seat) {
    Input& input = allowed[seat] = inputs[seat];
    if (input.command && refusal(content, state, seat, *input.command)) input.command.reset();
  }
  Referee referee{content, state, events};
  play_moment(referee, allowed);
}

std::optional<core::Refusal> Party::refusal(const Content& content, const State& state, Seat seat,
                                            const Command& command) {
  const std::vector<Choice> all = choices(content, state, seat);
  const auto choice = std::ranges::find(all, command, &Choice::command);
  if (choice != all.end()) return choice->refusal;
  return core::Refusal{all.empty() ? "refusal.not_now" : "refusal.not_offered"};
}

core::Status<Summary> Party::status(const State& state) {
  Summary summary{.turns = std::max(state.turn, 1), .winner = state.winner, .events = state.tally};
  for (const Seat seat : all_seats) {
    summary.stars[seat] = state.players[seat].stars;
    summary.coins[seat] = state.players[seat].coins;
  }
  return {.outcome = state.agenda.empty() ? core::Outcome::finished : core::Outcome::playing,
          .score = state.winner == nobody ? 0 : state.players[state.winner].stars,
          .summary = summary};
}

}  // namespace party
