// What holds whatever the players do, and whatever a file or a command line says.
#include <numeric>
#include <set>

#include "match/paranoia.hpp"
#include "match/setup.hpp"
#include "party/rules/rig.hpp"
#include "support/random_fields.hpp"

namespace party {
namespace {

using testing::HasSubstr;

const match::Rulebook<Party>& shipped_rulebook() {
  static const match::Rulebook<Party> rulebook(shipped_games());
  return rulebook;
}

// Any stick and buttons, and now and then any choice, open or refused, or any command at all.
BySeat<Input> any_inputs(const State& state, core::Random& random) {
  BySeat<Input> inputs;
  for (const Seat seat : all_seats) {
    if (!random.chance(0.1F)) continue;
    support::randomise(inputs[seat], random, shipped_rulebook().catalog);
    const std::vector<Choice> all = choices(shipped_games(), state, seat);
    if (!all.empty() && random.chance(0.8F)) inputs[seat].command = random.pick(all).command;
  }
  return inputs;
}

// Ten turns on the Square, with coins and items enough for everything to happen.
Rig lavish_match(core::Seed seed) {
  Rig rig(Setup{.turns = 10}, seed);
  core::Random random = core::Random::from(seed);
  rig.set_coins({0, 25, 70, 150});
  for (Player& player : rig.state.players) {
    while (!player.bag_full()) player.bag.push_back(random.pick(rig.content.item.refs()));
  }
  return rig;
}

// Minigames are cut short, since they have suites of their own.
void play_at_random(Rig& rig, core::Random& random) {
  if (rig.state.contest && rig.state.contest->phase == Phase::playing) rig.state.contest->round.length = 20;
  rig.events.clear();
  rig.tick(any_inputs(rig.state, random));
}

TEST(AnyPlay, EveryMomentIsValidAndEveryMatchEnds) {
  for (core::Seed seed = 1; seed <= 4; ++seed) {
    Rig rig = lavish_match(seed);
    core::Random random = core::Random::from(seed);
    for (int left = 200'000; left > 0 && !rig.over(); --left) {
      play_at_random(rig, random);
      if (rig.count(EventKind::moment) == 0 || rig.state.now<Stride>() != nullptr) continue;
      ASSERT_EQ(rig.faults(), "") << "seed " << seed;
      ASSERT_EQ(rig.state.age, 0);
    }
    EXPECT_TRUE(rig.over());
  }
}

struct Ledger {
  BySeat<std::array<int, 3>> goods{};  // coins, stars and items

  explicit Ledger(const State& state) {
    for (const Seat seat : all_seats) {
      const Player& player = state.players[seat];
      goods[seat] = {player.coins, player.stars, static_cast<int>(player.bag.size())};
    }
  }
  void enter(const Event& event) {
    if (event.kind == EventKind::coins) goods[event.seat][0] += event.amount;
    if (event.kind == EventKind::stars) goods[event.seat][1] += event.amount;
    if (event.kind == EventKind::item_gained) ++goods[event.seat][2];
    if (event.kind == EventKind::item_lost || event.kind == EventKind::item_used) --goods[event.seat][2];
  }
  int total(Goods kind) const {
    return std::accumulate(goods.begin(), goods.end(), 0, [&](int sum, const auto& held) {
      return sum + held[static_cast<std::size_t>(kind)];
    });
  }
};

TEST(AnyPlay, EveryChangeOfGoodsHasItsEventAndATransferMovesExactlyWhatItShows) {
  int between_players = 0;
  for (core::Seed seed = 5; seed <= 10; ++seed) {
    Rig rig = lavish_match(seed);
    core::Random random = core::Random::from(seed);
    Ledger ledger(rig.state);
    std::optional<int> due;  // the players' total, once the present transfer is over
    while (!rig.over()) {
      play_at_random(rig, random);
      for (const Event& event : rig.events) ledger.enter(event);
      if (rig.events.empty()) continue;
      ASSERT_EQ(ledger.goods, Ledger(rig.state).goods);
      ASSERT_THAT(rig.coins(), testing::Each(testing::Ge(0)));
      if (rig.count(EventKind::moment) == 0) continue;
      ASSERT_EQ(ledger.total(Goods::coins), due.value_or(ledger.total(Goods::coins)));
      due.reset();
      const auto* transfer = rig.state.now<Transfer>();
      if (transfer == nullptr || transfer->goods != Goods::coins) continue;
      const int inflow = (transfer->from == nobody ? 1 : 0) - (transfer->to == nobody ? 1 : 0);
      due = ledger.total(Goods::coins) + inflow * transfer->amount;
      if (inflow == 0) ++between_players;
    }
  }
  EXPECT_GT(between_players, 3);
}

TEST(AnyPlay, ASaveAtAnyTickResumesAlike) {
  match::Match<Party> played(shipped_rulebook(), lavish_match(11).state, 0);
  match::Paranoia<Party> paranoia(played, 1, 150);
  core::Random random;
  while (played.state().turn < 4) {
    const BySeat<Input> inputs = any_inputs(played.state(), random);
    played.step(inputs);
    ASSERT_NO_THROW(paranoia.follow(played, inputs));
  }
}

TEST(AnyPlay, EveryQuestionHasAnOpenChoiceAndEveryRefusalItsText) {
  const platform::Path file = support::source_folder() / "content" / "party" / "text" / "refusals.toml";
  const std::string texts = platform::read_file(file, 100'000);
  std::set<std::string> reasons;
  for (core::Seed seed = 12; seed <= 15; ++seed) {
    Rig rig = lavish_match(seed);
    core::Random random = core::Random::from(seed);
    while (!rig.over()) {
      play_at_random(rig, random);
      if (!rig.topic() || rig.state.age > 0) continue;
      const std::vector<Choice> all = rig.offered();
      ASSERT_TRUE(std::ranges::any_of(all, [](const Choice& choice) { return !choice.refusal; }));
      for (const Choice& choice : all) {
        ASSERT_EQ(rig.refusal(choice.command), choice.refusal.value_or(core::Refusal{}).reason);
        if (choice.refusal) reasons.emplace(choice.refusal->reason);
      }
    }
  }
  EXPECT_GT(reasons.size(), 4U);
  for (const std::string& reason : reasons) {
    EXPECT_THAT(texts, HasSubstr('"' + reason + '"'));
  }
}

TEST(SavedParty, AStateThatIsUnsafeToStepOrShowIsRefused) {
  const std::vector<std::pair<std::string, std::function<void(State&)>>> spoils{
      {"off the board", [](State& state) { state.players[2].place = ring_size; }},
      {"state.star", [](State& state) { state.star = -2; }},
      {"state.order", [](State& state) { state.order = {0, 1, 2, 2}; }},
      {"go.seat", [](State& state) { state.go.seat = 4; }},
      {"coins", [](State& state) { state.players[0].coins = -1; }},
      {"refers to no item", [](State& state) { state.players[0].bag = {{999}}; }},
      {"history", [](State& state) { state.players[1].history.clear(); }},
      {"clock.turn", [](State& state) { state.clock.turn = 9; }},
      {"state.contest", [](State& state) { state.agenda = {Playing{}}; }},
      {"before its time", [](State& state) { state.agenda.emplace_back(Payout{}); }},
      {"begins with a chore", [](State& state) { state.agenda = {Chore{}}; }},
      {"state.length", [](State& state) { state.agenda = {Notice{}}; }},
      {"state.winner", [](State& state) { state.agenda = {Ceremony{}}; }},
      {"leads off the board", [](State& state) { state.agenda.emplace_back(Stride{0, -1}); }},
      {"agenda.item", [](State& state) { state.agenda = {Question{Topic::discard}}; }},
      {"agenda.rival", [](State& state) { state.agenda = {Question{Topic::stake}}; }}};
  for (const auto& [cause, spoil] : spoils) {
    Rig rig(ring_with());
    spoil(rig.state);
    EXPECT_THAT(rig.faults(), HasSubstr(cause));
  }
  Rig rig(ring_with());
  rig.idle_to<Playing>();
  rig.state.contest->round.sides = {0, 0, 0, 0};
  EXPECT_THAT(rig.faults(), HasSubstr("does not fit its minigame"));
}

TEST(SavedParty, AnItemOfAMissingModLiesDormantAndReturnsWithIt) {
  Rig rig(ring_with());
  rig.content.item.ids.emplace_back("gold_dice");
  rig.content.item.entries.push_back({.name = "Gold Dice", .price = 30});
  const Ref<Item> gold = *rig.content.item.find("gold_dice");
  rig.me().bag = {gold, item("magpie")};
  rig.player(1).bag = {gold};
  const match::Rulebook<Party> modded(rig.content);

  auto without = match::load_state(shipped_rulebook(), match::save_state(match::Match(modded, rig.state, 0)),
                                   0, modded.stamp);
  State state = without.match.state();
  EXPECT_EQ(state.players[0].bag, items({"magpie"}));
  state.players[1].bag = items({"gate_key", "gate_key", "gate_key"});

  const core::Value saved = match::save_state(match::Match(shipped_rulebook(), state, 0), without.dormant);
  state = match::load_state(modded, saved, 0, shipped_rulebook().stamp).match.state();
  EXPECT_THAT(state.players[0].bag, testing::ElementsAre(item("magpie"), gold));
  EXPECT_EQ(state.players[1].bag.size(), 3U);
  EXPECT_EQ(state.players[1].coins, 40) << "an item with no slot to return to is sold";
}

std::string setup_error(const std::string& assignment) {
  try {
    match::parse_setup(shipped_rulebook(), {assignment});
    return "";
  } catch (const core::Error& error) {
    return error.what();
  }
}

TEST(PartySetup, CpusAreFourLevelsAsTextOrAsAList) {
  using enum core::BotLevel;
  for (const char* text :
       {"cpus=expert,novice, Regular ,novice", R"(cpus=["expert","novice","regular","novice"])"}) {
    EXPECT_THAT(match::parse_setup(shipped_rulebook(), {text}).cpus.levels,
                testing::ElementsAre(expert, novice, regular, novice));
  }
  EXPECT_THAT(setup_error("cpus=expert,novice"), HasSubstr("each of the four seats"));
  EXPECT_THAT(setup_error("cpus=3"), HasSubstr("each of the four seats"));
  EXPECT_THAT(setup_error("cpus=expert,wizard,novice,novice"),
              HasSubstr("cpus[1]: 'wizard' is not a choice"));
}

TEST(PartySetup, ItsLimitsAreNamed) {
  for (const char* good : {"turns=10", "turns=50", "humans=0", "humans=4"}) EXPECT_EQ(setup_error(good), "");
  for (const char* bad : {"turns=9", "turns=51"}) EXPECT_THAT(setup_error(bad), HasSubstr("(10 to 50)"));
  EXPECT_THAT(setup_error("humans=5"), HasSubstr("(0 to 4)"));
  EXPECT_THAT(setup_error(R"(characters=["fox","fox"])"), HasSubstr("all different"));
}

TEST(PartySetup, PeopleTakeTheFirstSeatsAndFreeCharactersFillTheRest) {
  const Ref<Character> second = shipped_games().character.ref(1);
  Rig rig(party::Setup{.humans = 2, .characters = {second}});
  std::set<Ref<Character>> cast;
  for (const Seat seat : all_seats) {
    EXPECT_EQ(Party::computer(rig.state, seat), seat >= 2);
    cast.insert(rig.player(seat).character);
  }
  EXPECT_EQ(rig.me().character, second);
  EXPECT_EQ(cast.size(), 4U);
}

}  // namespace
}  // namespace party
