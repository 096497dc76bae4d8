// The conformance suite spoils saves from the first minutes. These come from every kind of moment.
#include <map>

#include "games/party/bot/bot.hpp"
#include "match/bots.hpp"
#include "match/saving.hpp"
#include "party/rules/rig.hpp"
#include "support/random_fields.hpp"

namespace party {
namespace {

using PartyBots = match::Bots<Party, Bot>;

// The last state of each kind of moment, and of each question, in one match.
std::vector<match::Match<Party>> one_of_each_moment(const match::Rulebook<Party>& rulebook) {
  match::Match<Party> played(rulebook, {.turns = 10, .humans = 0}, 3);
  PartyBots bots(core::BotLevel::novice, 3);
  std::map<std::pair<std::size_t, Topic>, match::Match<Party>> latest;
  for (; !played.over(); played.step(bots.play(played))) {
    const State& state = played.state();
    const auto* question = state.now<Question>();
    const std::pair kind{state.agenda.front().index(), question != nullptr ? question->topic : Topic::turn};
    if (state.age == 0) latest.insert_or_assign(kind, played);
  }
  std::vector<match::Match<Party>> all;
  all.reserve(latest.size());
  for (const auto& [kind, each] : latest) all.push_back(each);
  return all;
}

// It takes the sanitizers to see most of what this could find.
TEST(SavedParty, AnySpoiledMomentIsRefusedOrSafeToPlay) {
  const match::Rulebook<Party> rulebook(shipped_games());
  core::Random random;
  int accepted = 0;
  int refused = 0;
  for (const match::Match<Party>& sound : one_of_each_moment(rulebook)) {
    const core::Value whole = match::save_state(sound);
    for (const char* part :
         {"agenda", "agenda", "agenda", "agenda", "go", "players", "clock", "age", "turn", "star"}) {
      core::Value saved = whole;
      support::spoil(*saved.find(part), random);
      try {
        auto loaded = match::load_state(rulebook, saved, 0, {}).match;
        PartyBots bots(core::BotLevel::regular, 1);
        while (loaded.tick() < 400) loaded.step(bots.play(loaded));
        ++accepted;
      } catch (const core::Error&) {
        ++refused;
      }
    }
  }
  EXPECT_GT(accepted, 10);
  EXPECT_GT(refused, 10);
}

}  // namespace
}  // namespace party
