// A match that a test sets up as it likes, and then plays through `Input` alone.
#pragma once

#include <gmock/gmock.h>

#include <functional>

#include "party/minigames/rig.hpp"
#include "party/rules/boards.hpp"

namespace party {

inline Ref<Item> item(std::string_view id) {
  return shipped_games().item.find(id).value();
}

inline std::vector<Ref<Item>> items(std::initializer_list<std::string_view> ids) {
  std::vector<Ref<Item>> all;
  for (const std::string_view id : ids) all.push_back(item(id));
  return all;
}

inline Board clockwork_square() {
  return chosen_board(shipped_games().board, {"clockwork_square"});
}

inline Place first_place_of(const Board& board, Kind kind) {
  return static_cast<Place>(std::ranges::find(board.places, kind, &Node::kind) - board.places.begin());
}

class Rig {
 public:
  // A match as it really starts.
  explicit Rig(const Setup& setup, core::Seed seed = 1) : state(Party::start(content, setup, seed)) {}

  // Seat 0 is to roll from `place` on the first turn, and the others follow in the order of their seats. They
  // stand far apart on a ring, and at the start of any other board. There is no star.
  explicit Rig(Board board, Place place = 0, core::Seed seed = 1) : Rig(Setup{}, seed) {
    state.board = std::move(board);
    for (const Seat seat : all_seats) {
      state.players[seat].place = state.board.id == "ring" ? 18 * seat : state.board.start;
    }
    me().place = place;
    state.star = nowhere;
    state.turn = 1;
    state.agenda = {Question{}};
    EXPECT_EQ(faults(), "");
  }

  Player& me() { return state.players[0]; }
  Player& player(Seat seat) { return state.players[seat]; }
  bool over() const { return state.agenda.empty(); }
  std::string faults() const { return core::to_string(Party::validate(content, state)); }

  BySeat<int> coins() const {
    return {state.players[0].coins, state.players[1].coins, state.players[2].coins, state.players[3].coins};
  }
  void set_coins(const BySeat<int>& coins) {
    for (const Seat seat : all_seats) player(seat).coins = coins[seat];
  }

  std::optional<Topic> topic() const {
    const auto* question = state.now<Question>();
    return question != nullptr ? std::optional(question->topic) : std::nullopt;
  }
  std::vector<Choice> offered() const { return choices(content, state, state.go.seat); }
  // The text key, or nothing if the mover may give the command.
  std::string_view refusal(const Command& command) const {
    return Party::refusal(content, state, state.go.seat, command).value_or(core::Refusal{}).reason;
  }

  // The moments of one kind that have begun since the rig was made.
  template <class M>
  std::vector<M> seen() const {
    std::vector<M> found;
    for (const Moment& moment : moments) {
      if (const auto* wanted = std::get_if<M>(&moment)) found.push_back(*wanted);
    }
    return found;
  }
  auto count(News news) const { return std::ranges::count(seen<Notice>(), news, &Notice::news); }
  auto count(Topic topic) const { return std::ranges::count(seen<Question>(), topic, &Question::topic); }
  auto count(Cause cause) const { return std::ranges::count(seen<Transfer>(), cause, &Transfer::cause); }
  auto count(EventKind kind) const { return std::ranges::count(events, kind, &Event::kind); }

  void tick(const BySeat<Input>& inputs = {}) {
    const std::size_t before = events.size();
    Party::step(content, state, inputs, events);
    for (std::size_t index = before; index < events.size(); ++index) {
      if (events[index].kind == EventKind::moment) moments.push_back(state.agenda.front());
    }
  }
  void send(Seat seat, const Input& input) {
    BySeat<Input> inputs;
    inputs[seat] = input;
    tick(inputs);
  }
  // Until the match waits for somebody, or is over.
  void settle() {
    while (state.length > 0) tick();
  }

  // These are for the mover, and play on until the match waits again.
  void answer(const Command& command) {
    EXPECT_EQ(refusal(command), "");
    send(state.go.seat, {.command = command});
    settle();
  }
  void use(std::string_view id, Seat rival = nobody) { answer({Verb::use, item(id), rival}); }
  void go(Place place) { answer({.verb = Verb::go, .place = place}); }
  // With one die, which luck makes show that face.
  void roll(int face) {
    load_die(face);
    answer({Verb::roll});
  }

  void load_die(int face) {
    const int faces = highest_face(content, state.mover());
    if (face > faces) throw std::logic_error("the die has no such face");
    while (core::Random(state.random).between(1, faces) != face) state.random.next();
  }

  // Takes the minigame that is on to its payout, as if it had ended with those scores by side.
  void end_minigame(const BySeat<int>& scores = {}) {
    state.contest->round.scores = scores;
    state.contest->phase = Phase::done;
    tick();
    settle();
  }

  // Everyone rolls 1, takes the first path and turns down every offer, and minigames are drawn.
  void idle_until(const std::function<bool()>& done) {
    for (settle(); !done() && !over(); settle()) idle_once();
  }
  // Until that seat is to roll on that turn.
  void idle_to(int turn, Seat seat = 0) {
    idle_until([&] { return state.turn == turn && state.go.seat == seat && topic() == Topic::turn; });
  }
  template <class M>
  void idle_to() {
    idle_until([&] { return state.now<M>() != nullptr; });
  }

  Content content = shipped_games();
  State state;
  Events events;
  std::vector<Moment> moments;

 private:
  void idle_once() {
    if (state.now<Playing>() != nullptr) return end_minigame();
    if (topic() == Topic::turn) return roll(1);
    BySeat<Input> inputs;
    for (const Seat seat : all_seats) {
      inputs[seat].press(Button::act);
      for (const Choice& choice : choices(content, state, seat)) {
        if (choice.refusal) continue;
        if (!inputs[seat].command || choice.command.verb == Verb::decline)
          inputs[seat].command = choice.command;
      }
    }
    tick(inputs);
  }
};

}  // namespace party
