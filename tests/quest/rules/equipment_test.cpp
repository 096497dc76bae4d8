#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/ground.hpp"
#include "match/saving.hpp"
#include "quest/rules/party.hpp"
#include "support/random_fields.hpp"

namespace quest {
namespace {

Party laden(int players = 1) {
  Party party("town", players);
  party.own({"bow", "lantern", "spade", "bombs", "flute", "rod"});
  return party;
}

// Such as "freya", or "at_tavern town".
std::string place_of(const Party& party, std::string_view tool) {
  const Belonging& owned = *belonging_of(party.state, party.tool(tool));
  if (owned.where == Whereabouts::carried) return std::string(core::name_of(owned.hero));
  return std::string(core::name_of(owned.where)) +
         (owned.map ? " " + party.content().map.id(*owned.map) : "");
}

void open_box(Party& party) {
  party.put_before(Who::freya, "box");
  party.tick({.act = true});
}

TEST(CarryLimit, EachHeroHasRoomForThreeOfAtLeastTenThatAllDiffer) {
  Party party = laden();
  EXPECT_EQ(carried_by(party.state, Who::freya).size(), 3U);
  EXPECT_EQ(carried_by(party.state, Who::benjamin).size(), 3U);
  EXPECT_EQ(party.give({Verb::hand, party.tool("bow")}), "refusal.no_room");
  EXPECT_EQ(party.give({Verb::hand, party.tool("bow"), party.tool("rod")}), "");
  EXPECT_EQ(place_of(party, "bow"), "benjamin");
  EXPECT_EQ(place_of(party, "rod"), "freya");
  std::set<std::pair<Delivery, Element>> uses;
  for (const Tool& tool : party.content().tool) uses.emplace(tool.use.delivery, tool.use.element);
  EXPECT_GE(uses.size(), 10U);
}

TEST(Taverns, WhatIsLeftAtOneCanBeCollectedOrExchangedOnlyThere) {
  Party party = laden();
  EXPECT_EQ(party.give({Verb::store, party.tool("bow")}), "refusal.not_now");
  party.visit("town_host");
  party.give({Verb::store, party.tool("bow")});
  EXPECT_EQ(place_of(party, "bow"), "at_tavern town");
  party.visit("port_host");
  EXPECT_EQ(party.give({Verb::collect, party.tool("bow")}), "refusal.not_here");
  party.own({"mallet"});
  party.visit("town_host");
  EXPECT_EQ(party.give({Verb::collect, party.tool("bow")}), "refusal.no_room");
  EXPECT_EQ(party.give({Verb::collect, party.tool("bow"), party.tool("spade")}), "");
  EXPECT_EQ(place_of(party, "bow"), "freya");
  EXPECT_EQ(place_of(party, "spade"), "at_tavern town");
}

TEST(Mail, AParcelComesTheNextDayFromAnywhereAndWaits) {
  Party party;
  const Command collect{Verb::collect, party.tool("bow")};
  gain_tool(party.world(), party.tool("bow"), Who::freya, party.content().map.find("town"));
  party.visit("port_clerk");
  EXPECT_EQ(party.give({Verb::order, party.tool("bow")}), "");
  EXPECT_EQ(party.give({Verb::order, party.tool("bow")}), "refusal.ordered");
  party.visit("town_host");
  EXPECT_EQ(party.give(collect), "refusal.not_here");
  for (const Verb sleep : {Verb::sleep_until_dusk, Verb::sleep_until_dawn, Verb::sleep_until_dawn}) {
    party.visit("port_host");
    party.give({sleep});
    party.hold(3);
    party.visit("port_clerk");
    EXPECT_EQ(Quest::refusal(party.content(), party.state, 0, collect).has_value(),
              sleep == Verb::sleep_until_dusk);
  }
  party.give(collect);
  EXPECT_EQ(place_of(party, "bow"), "freya");
  EXPECT_EQ(Quest::status(party.state).summary.parcels_received, 1);
}

TEST(Mail, AParcelCanBeSentOnAndWhatIsCarriedCannotBeOrdered) {
  Party party;
  party.own({"spade"});
  gain_tool(party.world(), party.tool("bow"), Who::freya, party.content().map.find("town"));
  party.visit("port_clerk");
  EXPECT_EQ(party.give({Verb::order, party.tool("spade")}), "refusal.not_stored");
  party.give({Verb::order, party.tool("bow")});
  party.visit("town_clerk");
  party.give({Verb::order, party.tool("bow")});
  EXPECT_EQ(place_of(party, "bow"), "in_post town");
}

TEST(NeverStranded, WithNoRoomThePlayerChoosesWhatGoesBackToTheLastTavernOrTheFirst) {
  Party party = laden();
  open_box(party);
  EXPECT_EQ(party.give({Verb::reset}), "refusal.choose");
  party.give({Verb::send_back, party.tool("mallet")});
  EXPECT_EQ(place_of(party, "mallet"), "at_tavern town");

  party.visit("port_host");
  party.give({Verb::close});
  party.own({"spear"});
  party.give({Verb::send_back, party.tool("bombs")});
  EXPECT_EQ(place_of(party, "bombs"), "at_tavern port");
  EXPECT_EQ(place_of(party, "spear"), "benjamin");
}

TEST(NeverStranded, AHeroWhoIsCutOffKeepsTheFindAndSendsSomethingElse) {
  Party party = laden();
  send(party.world(), Who::benjamin, party.content().named.at("cave_in"));
  party.own({"mallet"}, Who::benjamin);
  EXPECT_EQ(party.give({Verb::send_back, party.tool("mallet")}), "refusal.needed_here");
  EXPECT_EQ(party.give({Verb::send_back, party.tool("rod")}), "");
  EXPECT_EQ(place_of(party, "mallet"), "benjamin");
}

TEST(NeverStranded, StoryItemsTakeNoRoom) {
  Party party = laden();
  apply(party.world(), {.sets = {"seal"}}, Who::freya);
  EXPECT_EQ(party.told(EventKind::found_keepsake), 1);
  EXPECT_EQ(pending_find(party.state, 0), nullptr);
}

TEST(NeverStranded, AChestThatBothOpenOnOneTickGivesOnceAndNotAgainAfterAReset) {
  Party party("town", 2);
  party.put_before(Who::benjamin, "box");
  party.put_before(Who::freya, "box");
  party.tick({.act = true}, {.act = true});
  party.give({Verb::reset});
  open_box(party);
  EXPECT_EQ(party.state.coins, 13);
  EXPECT_EQ(party.state.belongings.size(), 1U);
}

// Each stands at a counter or by the other, and both give whatever command is allowed, on the same tick.
TEST(NeverStranded, RandomDealingsByTwoNeverLoseOrDoubleATool) {
  Party party = laden(2);
  core::Random random = core::Random::from(5);
  const std::array keepers{"town_host", "town_clerk", "port_host", "port_clerk"};
  std::map<Verb, int> given;
  for (int round = 0; round < 4000; ++round) {
    if (round == 100) party.own({"mallet", "spear", "grapple"});
    const bool is_free = party.state.clock.still == 0 && pending_find(party.state, 0) == nullptr &&
                         party.state.clock.turn == party.state.clock.time / Clock::half_day;
    if (round % 20 == 0 && is_free) {
      for (Hero& hero : party.state.heroes) hero.task = {};
      const int town = 2 * random.below(2);
      const int first = random.below(2);
      party.visit(keepers.at(town + first), 0);
      party.visit(keepers.at(town + 1 - first), 1);
      party.benjamin().body.at = party.freya().body.at;
    }
    std::array<Input, 2> inputs;
    for (core::Seat seat = 0; seat < 2; ++seat) {
      for (int tries = 0; tries < 200 && !inputs.at(seat).command; ++tries) {
        Command command;
        support::randomise(command, random, party.rules.catalog);
        const bool is_a_deal = command.verb >= Verb::hand && command.verb <= Verb::sleep_until_dawn &&
                               command.verb != Verb::reset;
        if (is_a_deal && (command.tool || round % 50 == 19) &&
            !Quest::refusal(party.content(), party.state, seat, command))
          ++given[inputs.at(seat).command.emplace(command).verb];
      }
    }
    party.tick(inputs[0], inputs[1]);
    if (party.state.clock.turn != party.state.clock.time / Clock::half_day) {
      for (Hero& hero : party.state.heroes) hero.task = {};
      party.hold(3);
    }
    ASSERT_EQ(core::to_string(Quest::validate(party.content(), party.state)), "") << round;
    ASSERT_EQ(party.state.belongings.size(), round < 100 ? 6U : 9U);
  }
  for (const Verb verb : {Verb::hand, Verb::send_back, Verb::store, Verb::collect, Verb::order})
    EXPECT_GT(given[verb], 0) << core::name_of(verb);
  EXPECT_GT(party.state.tally.parcels_received, 10);
}

State reloaded(const Party& party, const match::Rulebook<Quest>& rules,
               std::vector<core::Dormant>* dormant = nullptr) {
  auto loaded =
      match::load_state(rules, core::encode(party.state, party.rules.catalog), 0, party.rules.stamp);
  if (dormant != nullptr) *dormant = loaded.dormant;
  return loaded.match.state();
}

TEST(DamagedSave, AHeroOnAMapThatHasChangedResumesAtItsEntranceWithProgressKept) {
  Party party = laden();
  party.state.flags.set("met");
  party.put(Who::freya, {112, 130});
  const State state =
      reloaded(party, Party("town", 1, "map.town.props = [{ at = [112, 130], size = [8, 8] }]").rules);
  EXPECT_EQ(state.hero(Who::freya).body.at, party.freya().entrance);
  EXPECT_TRUE(state.flags.has("met"));
  EXPECT_EQ(state.belongings.size(), 6U);
}

TEST(DamagedSave, AMissingModsToolLiesDormantAndItsMapGivesWayToTheChaptersStart) {
  Party party("isle", 1, R"(
    tool.whistle = { name = "Whistle" }
    cinematic.sail = { beats = [{ say = "Off." }], moves = [{ to = "beach" }] }
    map.isle = { tile = [5, 5], vales = [{ points = [[112, 112, 0]] }], things = [{ kind = "spot", name = "beach", at = [112, 112] }] })");
  party.own({"bow", "whistle"});
  std::vector<core::Dormant> dormant;
  const Party plain;
  const State state = reloaded(party, plain.rules, &dormant);
  EXPECT_EQ(plain.content().map.id(state.hero(Who::freya).map), "town");
  EXPECT_EQ(state.belongings.size(), 1U);
  ASSERT_EQ(dormant.size(), 1U);
  EXPECT_EQ(dormant[0].path, "/belongings");
}

}  // namespace
}  // namespace quest
