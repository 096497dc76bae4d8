// Saves that are made with one set of mods, and loaded with another.
#include <set>

#include "match/saving.hpp"
#include "party/rules/rig.hpp"

namespace party {
namespace {

// A save file, which goes from one rig's content to another's as it would between two runs of the game.
class SaveFile {
 public:
  explicit SaveFile(const Rig& rig) { write(rig); }

  void write(const Rig& rig) {
    const match::Rulebook<Party> rulebook(rig.content);
    saved_ = match::save_state(match::Match(rulebook, rig.state, 0), dormant_);
    stamp_ = rulebook.stamp;
  }

  Rig open(const Content& content = shipped_games()) {
    const match::Rulebook<Party> rulebook(content);
    auto loaded = match::load_state(rulebook, saved_, 0, stamp_);
    dormant_ = std::move(loaded.dormant);
    Rig rig(ring_with());
    rig.content = content;
    rig.state = loaded.match.state();
    EXPECT_EQ(rig.faults(), "");
    return rig;
  }

 private:
  core::Value saved_;
  match::Stamp stamp_;
  std::vector<core::Dormant> dormant_;
};

template <class T>
Ref<T> add_to(core::Table<T>& table, T entry) {
  table.ids.emplace_back("from_a_mod");
  table.entries.push_back(std::move(entry));
  return table.ref(table.size() - 1);
}

Ref<Item> add_gold_dice(Rig& rig) {
  return add_to(rig.content.item, {.name = "Gold Dice", .price = 8, .dice = 3});
}

// The turn's minigame is a mod's copy of that one, and has begun.
Rig in_a_mods_copy_of(Ref<Minigame> original) {
  Rig rig(ring_with());
  rig.idle_to<Playing>();
  core::Table<Minigame>& games = rig.content.minigame;
  const Ref<Minigame> game = add_to(games, games[original]);
  const Sides sides = random_sides(games[game].group(), seat_count, rig.state.random);
  rig.state.contest = open_contest(games, game, sides, Hour::night, 1);
  rig.state.contest->phase = Phase::playing;
  rig.state.played = {game};
  return rig;
}

Rig in_a_mods_copy_of(std::string_view id) {
  return in_a_mods_copy_of(shipped_games().minigame.find(id).value());
}

TEST(DamagedSave, AMissingMinigameGivesWayToAnotherForTheSameSides) {
  for (const Ref<Minigame> original : shipped_games().minigame.refs()) {
    const Rig modded = in_a_mods_copy_of(original);
    Rig rig = SaveFile(modded).open();
    const Contest contest = rig.state.contest.value();
    EXPECT_EQ(contest.phase, Phase::card);
    EXPECT_EQ(contest.round.sides, modded.state.contest->round.sides);
    EXPECT_EQ(contest.round.hour, Hour::night);
    EXPECT_EQ(rig.state.played, std::vector{contest.game});
    EXPECT_EQ(rig.coins(), modded.coins());
    rig.idle_to(2);
    EXPECT_EQ(rig.state.turn, 2);
  }
}

TEST(DamagedSave, TheResultOfAMissingMinigameStandsAndIsPaidOnce) {
  Rig modded = in_a_mods_copy_of("bell_choir");
  modded.state.contest->round.scores = {0, 0, 1, 0};
  modded.state.contest->phase = Phase::whistle;
  const int before = modded.player(2).coins;
  for (; modded.state.contest; modded.tick()) {
    if (modded.state.age % 60 != 0) continue;
    Rig rig = SaveFile(modded).open();
    while (rig.state.contest) rig.tick();
    EXPECT_EQ(rig.player(2).coins, before + 10);
  }
}

TEST(DamagedSave, AMinigameWithOtherRulesBeginsAgainAndOneOfAnotherGroupIsReplaced) {
  for (const auto& [id, stays] : {std::pair{"cog_sumo", true}, {"quick_chime", false}}) {
    const Rig modded = in_a_mods_copy_of("bell_choir");
    Content changed = modded.content;
    changed.minigame.entries.back() = changed.minigame[changed.minigame.find(id).value()];
    const Contest contest = SaveFile(modded).open(changed).state.contest.value();
    EXPECT_EQ(contest.phase, Phase::card);
    EXPECT_EQ(contest.game == modded.state.contest->game, stays) << id;
  }
}

TEST(DamagedSave, AMinigameThatTheChangeLeavesAloneGoesOn) {
  const Rig modded = in_a_mods_copy_of("bell_choir");
  Content changed = modded.content;
  ++changed.turn.star_price;
  EXPECT_EQ(SaveFile(modded).open(changed).state.contest->phase, Phase::playing);
}

TEST(DamagedSave, AnOrderForAMissingItemLiesDormantAndReturnsWithIt) {
  Rig modded(ring_with());
  const Ref<Item> gold = add_gold_dice(modded);
  modded.me().order = {gold, 2};
  SaveFile file(modded);
  Rig without = file.open();
  without.idle_to(7);
  EXPECT_EQ(without.count(Cause::delivery), 0);

  file.write(without);
  Rig with = file.open(modded.content);
  with.idle_to(13);
  EXPECT_EQ(with.me().bag, std::vector{gold});
  EXPECT_EQ(with.me().order.value().left, 1);

  without.me().order = {item("gate_key"), 2};
  SaveFile reordered(modded);
  reordered.open();
  reordered.write(without);
  EXPECT_EQ(reordered.open(modded.content).me().order.value().item, item("gate_key"));
}

TEST(DamagedSave, AMissingItemThatWasBeingBoughtOrUsedLiesDormantInTheBag) {
  Rig modded(ring_with({Kind::shop}));
  const Ref<Item> gold = add_gold_dice(modded);
  const auto expect_one_and_no_stand_in = [&] {
    SaveFile file(modded);
    Rig without = file.open();
    without.idle_until([&] { return without.topic() == Topic::turn; });
    EXPECT_THAT(without.me().bag, testing::IsEmpty());
    EXPECT_EQ(without.state.go.dice, 1);
    file.write(without);
    EXPECT_EQ(file.open(modded.content).me().bag, std::vector{gold});
  };
  modded.roll(1);
  for (modded.send(0, {.command = Command{Verb::buy, gold}}); modded.state.now<Transfer>(); modded.tick()) {
    if (modded.state.age % 20 == 0) expect_one_and_no_stand_in();
  }
  modded.idle_to(2);
  modded.send(0, {.command = Command{Verb::use, gold}});
  expect_one_and_no_stand_in();
}

TEST(DamagedSave, NobodyIsAskedToMakeRoomForAMissingItem) {
  Rig modded(ring_with({Kind::shop}));
  const Ref<Item> gold = add_gold_dice(modded);
  modded.me().bag = items({"magpie", "magpie", "magpie"});
  modded.roll(1);
  modded.answer({Verb::buy, gold});
  ASSERT_EQ(modded.topic(), Topic::discard);
  const Rig rig = SaveFile(modded).open();
  EXPECT_NE(rig.state.now<Stride>(), nullptr);
}

TEST(DamagedSave, AFreeCharacterStandsInForAMissingOneUntilItReturns) {
  Rig modded(ring_with());
  modded.player(2).character = add_to(modded.content.character, {.name = "Guest"});
  SaveFile file(modded);
  const Rig without = file.open();
  std::set<Ref<Character>> cast;
  for (const Player& player : without.state.players) cast.insert(player.character);
  EXPECT_EQ(cast.size(), 4U);
  file.write(without);
  EXPECT_EQ(file.open(modded.content).player(2).character, modded.player(2).character);
}

TEST(DamagedSave, AMatchOnAMissingBoardIsPlayedToItsEnd) {
  Rig modded(party::Setup{});
  add_to(modded.content.board, modded.content.board.entries.back());
  modded.state = Party::start(modded.content, {.board = {"from_a_mod"}, .turns = 10}, 1);
  modded.idle_to(9);
  Rig rig = SaveFile(modded).open();
  EXPECT_EQ(rig.state.board.id, "from_a_mod");
  rig.idle_to<Ceremony>();
  EXPECT_NE(rig.state.winner, nobody);
}

}  // namespace
}  // namespace party
