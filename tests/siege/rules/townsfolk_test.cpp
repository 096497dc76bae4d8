#include <set>

#include "siege/rules/market.hpp"

namespace siege {
namespace {

float& happiness_of(Scene& scene, std::string_view trade) {
  return scene.station(trade).keeper->happiness;
}

TEST(Mastery, WorkLiftsOnlyTheWorkerThroughFourRanks) {
  Scene scene;
  std::vector<std::string> ranks;
  for (int batch = 0; batch < 2000 && ranks.size() < 4; ++batch) {
    const std::string rank =
        scene.content.rank.id(mastery_of(scene.content, scene.station("woodworker")).rank);
    if (ranks.empty() || ranks.back() != rank) ranks.push_back(rank);
    for (const Stack& due : scene.price(recipe("plank"))) give(scene.hero(), due);
    ASSERT_EQ(scene.buy(recipe("plank")), "");
  }
  EXPECT_EQ(ranks, (std::vector<std::string>{"novice", "apprentice", "adept", "master"}));
  EXPECT_EQ(scene.seen(EventKind::promoted), 3);
  EXPECT_EQ(scene.station("stonecutter").experience, 0);
}

TEST(Mastery, IsEarnedIndependentlyOfHappiness) {
  const auto earned = [](float happiness) {
    Scene scene;
    scene.make_rich();
    happiness_of(scene, "woodworker") = happiness;
    scene.buy(recipe("plank"));
    return scene.station("woodworker").experience;
  };
  EXPECT_GT(earned(0), 0);
  EXPECT_EQ(earned(0), earned(1));
}

TEST(Mastery, RankRaisesTheYieldMarkedly) {
  for (const char* item : {"plank", "block", "iron_bar"}) {
    std::vector<int> batches;
    for (const std::string& rank : shipped().rank.ids) {
      Scene scene = market();
      promote_all(scene, rank);
      batches.push_back(batch_of(scene, item));
    }
    EXPECT_TRUE(std::ranges::is_sorted(batches)) << item;
    EXPECT_GE(2 * batches.back(), 3 * batches.front()) << item;
  }
}

TEST(Mastery, RankUnlocksGoldAndThenTitaniumSmelting) {
  const auto first_rank_to_smelt = [](std::string_view bar) {
    Scene scene = market();
    for (const Ref<Rank> rank : scene.content.rank.refs()) {
      promote_all(scene, scene.content.rank.id(rank));
      const bool locked = offer_of(scene.content, scene.state, 0, recipe(bar)).locked_until.has_value();
      EXPECT_EQ(scene.buy(recipe(bar)).empty(), !locked);
      if (!locked) return int{rank.index};
    }
    return -1;
  };
  EXPECT_EQ(first_rank_to_smelt("iron_bar"), 0);
  EXPECT_GT(first_rank_to_smelt("gold_bar"), 0);
  EXPECT_GT(first_rank_to_smelt("titanium_bar"), first_rank_to_smelt("gold_bar"));
}

// Where the alchemist's happiness comes to rest, in a second if the meter is quick.
float settled(Scene& scene) {
  scene.content.village.happiness_rate = 2;
  scene.play(60);
  return happiness_of(scene, "alchemist");
}

TEST(Happiness, FollowsFurnitureWallsAndCalmAndShowsEachCause) {
  Scene start = market();
  start.buy(next_walls(start));
  const Ref<Trade> alchemist = named(start.content.trade, "alchemist");
  const float usual = settled(start);
  const Mood usual_mood = mood_of(start.content, start.state, alchemist);
  const auto expect_change = [&](Scene& scene, float Mood::* cause, float sign) {
    const float change = settled(scene) - usual;
    EXPECT_GT(change * sign, 0);
    EXPECT_NEAR(mood_of(scene.content, scene.state, alchemist).*cause - usual_mood.*cause, change, 0.001F);
  };

  Scene furnished = start;
  place(furnished, kits_of(FixtureSort::furniture).at(0), {3.5F, 0});
  expect_change(furnished, &Mood::furniture, 1);
  Scene battered = start;
  battered.hit_walls(battered.content.wall_tier.entries[1].health / 2);
  expect_change(battered, &Mood::walls, -1);
  Scene shaken = start;
  shaken.hit_walls(shaken.state.village.health - 1);
  shaken.state.village.health = start.state.village.health;
  expect_change(shaken, &Mood::calm, -1);
  shaken.empty_field();
  shaken.play(core::to_ticks(shaken.content.village.calm_time));
  EXPECT_NEAR(settled(shaken), usual, 0.001F);
}

TEST(Happiness, HappyKeepersMakeMoreAndChargeLess) {
  Scene glum = market();
  Scene glad = market();
  happiness_of(glum, "woodworker") = 0;
  happiness_of(glad, "woodworker") = 1;
  EXPECT_GT(batch_of(glad, "plank"), batch_of(glum, "plank"));
  EXPECT_GT(glad.count("coin"), glum.count("coin"));
  EXPECT_EQ(listed(glad.price(recipe("block"))), listed(glum.price(recipe("block"))));
}

TEST(Backstories, EveryoneHasANameALookAStoryAndRemarksOfTheirOwn) {
  std::set<std::string> said;
  for (const Folk& folk : shipped().folk) {
    const Remarks& lines = folk.remarks;
    for (const std::string& text : {folk.name, folk.about, folk.model.id, lines.calm, lines.victory,
                                    lines.promotion, lines.breach, lines.mourning, lines.ruin}) {
      EXPECT_FALSE(text.empty()) << folk.name;
      EXPECT_TRUE(said.insert(text).second) << text;
    }
  }
  EXPECT_GE(shipped().folk.size(), 12);
}

TEST(Backstories, KeepersRemarkOnWhatHasHappened) {
  Scene scene;
  const Townsperson& keeper = *scene.station("woodworker").keeper;
  const Remarks& lines = scene.content.folk[keeper.who].remarks;
  const auto remark = [&] { return remark_of(scene.content, scene.state, keeper); };
  const auto forget = [&] {
    scene.empty_field();
    scene.play(core::to_ticks(scene.content.village.news_time));
    EXPECT_EQ(remark(), lines.calm);
  };
  EXPECT_EQ(remark(), lines.calm);
  scene.win_round();
  EXPECT_EQ(remark(), lines.victory);
  forget();
  scene.make_rich();
  scene.station("woodworker").experience = scene.content.rank.entries[1].experience - 1;
  scene.buy(recipe("plank"));
  EXPECT_EQ(remark(), lines.promotion);
  scene.hit_walls(1);
  EXPECT_EQ(remark(), lines.breach);
  forget();
  const std::string lost = scene.content.folk[scene.station("alchemist").keeper->who].name;
  scene.kill_keeper("alchemist");
  EXPECT_NE(remark().find(lost), std::string::npos) << remark();
  scene.hit_walls(1e6F);
  scene.play(core::to_ticks(scene.content.village.news_time));
  EXPECT_EQ(remark(), lines.ruin);
}

TEST(RespawnDelay, AFirstDeathInRoundOneIsMadeGoodAtTheEndOfRoundTwo) {
  Scene scene;
  const Ref<Folk> first = scene.station("blacksmith").keeper->who;
  scene.kill_keeper("blacksmith");
  scene.win_round();
  for (int wave = 0; wave < 3; ++wave) scene.win_wave();
  EXPECT_FALSE(scene.station("blacksmith").keeper);
  scene.win_wave();
  ASSERT_TRUE(scene.station("blacksmith").keeper);
  EXPECT_NE(scene.station("blacksmith").keeper->who, first);
  EXPECT_EQ(scene.station("blacksmith").keeper->happiness, scene.content.village.first_happiness);
}

TEST(RespawnDelay, SecondDeathWaitsTwoRounds) {
  Scene scene({.round = 3});
  scene.kill_keeper("blacksmith");
  scene.kill_keeper("alchemist");
  scene.win_round();
  scene.win_round();
  EXPECT_FALSE(scene.station("alchemist").keeper);
  scene.win_round();
  ASSERT_TRUE(scene.station("alchemist").keeper);
  EXPECT_NE(scene.station("alchemist").keeper->who, scene.station("blacksmith").keeper->who);
}

TEST(RespawnDelay, DeathsAreCountedThroughTheWholeRun) {
  Scene scene;
  std::set<Ref<Folk>> keepers;
  for (int death = 1; death <= 4; ++death) {
    EXPECT_TRUE(keepers.insert(scene.station("trapsetter").keeper->who).second);
    const int died_in = scene.state.round;
    scene.kill_keeper("trapsetter");
    while (!scene.station("trapsetter").keeper && scene.state.round < 30) scene.win_round();
    ASSERT_EQ(scene.state.round, died_in + death + 1);
  }
}

TEST(RespawnDelay, TheNewcomerInheritsTheRankButNotTheHappiness) {
  Scene scene = market();
  happiness_of(scene, "blacksmith") = 1;
  scene.kill_keeper("blacksmith");
  scene.win_round();
  scene.win_round();
  EXPECT_EQ(happiness_of(scene, "blacksmith"), scene.content.village.first_happiness);
  EXPECT_EQ(scene.buy(recipe("titanium_bar")), "");
}

Scene ghost_town() {
  Scene scene = market();
  for (const std::string& trade : scene.content.trade.ids) scene.kill_keeper(trade);
  return scene;
}

TEST(AbandonedStation, CostsFarMoreCoinsAndMoreMaterialsThanEvenAGlumNovice) {
  Scene kept;
  for (Station& station : kept.state.village.stations) station.keeper->happiness = 0;
  for (const char* item : {"plank", "block", "iron_bar"}) {
    Scene scene = ghost_town();
    const Hero before = scene.hero();
    const Price price = scene.price(recipe(item));
    const int made = batch_of(scene, item);
    EXPECT_GE(coins_in(price), 2 * coins_in(kept.price(recipe(item)))) << item;
    EXPECT_GT(materials_in(price), materials_in(kept.price(recipe(item)))) << item;
    std::map<std::string, int> expected = listed(price, -1);
    expected[item] = made;
    EXPECT_EQ(gains(before, scene.hero()), expected);
  }
}

TEST(AbandonedStation, EveryTradeLosesRecipesAndNothingIsRerolled) {
  Scene scene = ghost_town();
  const Id sword = carry(scene, {.weapon = plain(Family::sword), .modifier = Ref<Modifier>{}});
  for (const Ref<Service> reroll : services_for(Work::reroll)) {
    EXPECT_EQ(scene.buy(reroll, sword), "refusal.no_keeper");
  }
  for (const Ref<Trade> trade : scene.content.trade.refs()) {
    EXPECT_TRUE(std::ranges::any_of(offers_at(scene.content, scene.state, 0, trade), [](const Offer& offer) {
      return offer.refusal && offer.refusal->reason == "refusal.no_keeper";
    })) << scene.content.trade.id(trade);
  }
}

TEST(AbandonedStation, RepairsAndRebuildingAlwaysRemain) {
  Scene scene = ghost_town();
  promote_all(scene, "novice");
  scene.hit_walls(1e6F);
  for (const Ref<Service> step : services_for(Work::rebuild)) EXPECT_EQ(scene.buy(step), "");
  EXPECT_TRUE(scene.state.village.walls_stand());
  EXPECT_EQ(scene.buy(service_for(Work::repair_walls, "woodworker")), "");
  for (const Slot slot : {Slot::hand, Slot::body}) {
    piece_in(scene, slot).condition = 0;
    EXPECT_EQ(scene.buy(service_for(Work::repair), scene.hero().id_in(slot)), "");
    EXPECT_EQ(piece_in(scene, slot).condition, 1);
  }
}

}  // namespace
}  // namespace siege
