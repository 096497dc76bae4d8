// One person at Party, in the real app, from any moment of a match.
#pragma once

#include <gmock/gmock.h>

#include "app/screens/screens.hpp"
#include "games/party/package.hpp"
#include "match/bots.hpp"
#include "playtest/playtest.hpp"
#include "store/slots.hpp"

namespace party {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Played = match::Match<Party>;

inline const match::Rulebook<Party>& rulebook() {
  static const auto rules = match::Rulebook<Party>::load(support::built_in_library());
  return rules;
}

inline const ui::Assets& assets() {
  return support::collection().game("party")->assets();
}

// The first state in which that is so, as bots play match after match.
inline State first_state(const std::function<bool(const State&)>& wanted) {
  for (core::Seed seed = 1; seed <= 40; ++seed) {
    match::Bots<Party, Bot> bots(core::BotLevel::regular, seed);
    for (Played played(rulebook(), party::Setup{}, seed); !played.over(); played.step(bots.play(played))) {
      if (wanted(played.state())) return played.state();
    }
  }
  throw core::Error("no match came to that");
}

// The person has just been asked that.
inline State first_question(Topic topic) {
  return first_state([&](const State& state) {
    const auto* question = state.now<Question>();
    return question != nullptr && question->seat == 0 && question->topic == topic;
  });
}

// The first state that each of those fits, with its mover as the only person.
template <class Key>
std::map<Key, State> firsts(std::size_t count,
                            const std::function<std::optional<Key>(const State&)>& key_of) {
  std::map<Key, State> found;
  first_state([&](const State& state) {
    if (const std::optional<Key> key = key_of(state)) found.try_emplace(*key, state);
    return found.size() == count;
  });
  for (auto& [key, state] : found) {
    const Question* question = state.template now<Question>();
    const Seat person = question != nullptr ? question->seat : state.go.seat;
    for (const Seat seat : all_seats) state.players[seat].person = seat == person;
  }
  return found;
}

inline const std::map<Topic, State>& questions() {
  static const auto states = firsts<Topic>(core::enum_values<Topic>.size(), [](const State& state) {
    const auto* question = state.now<Question>();
    return question != nullptr ? std::optional(question->topic) : std::nullopt;
  });
  return states;
}

inline Ref<Item> item(std::string_view id) {
  return rulebook().content.item.find(id).value();
}

class Table : public support::Playtest {
 public:
  explicit Table(ui::Device hands = ui::Device::keyboard)
      : Playtest(hands == ui::Device::touch ? support::phone("party")
                                            : support::Desk{.hands = hands, .game = "party"}) {}
  // Continues from that state, as from the person's own save.
  explicit Table(const State& saved, ui::Device hands = ui::Device::keyboard) : Table(hands) {
    app::start_run(app(), game(), {game().setup_from({}), 1, app().player_name()}, 0);
    relaunch([&] {
      store::SaveHeader header = store::read_slots(folder(), rulebook().stamp)[0].header;
      header.bookmark = {};
      platform::write_file(folder().save("party", 0),
                           store::save_file(header, core::encode(saved, rulebook().catalog)));
    });
    choose("Continue");
    wait(2);
  }

  State now() { return core::decode<State>(state(), core::Decoder::Source::saved, rulebook().catalog); }
  bool shows(std::string_view words) { return text().find(words) != std::string::npos; }
  // In frames of one tick, for up to a minute.
  void wait_for(const std::function<bool()>& done) {
    for (int tick = 0; tick < 3600 && !done(); ++tick) wait(1);
    ASSERT_TRUE(done()) << text();
  }
};

}  // namespace party
