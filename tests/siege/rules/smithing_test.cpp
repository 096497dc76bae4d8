#include <set>

#include "core/pack.hpp"
#include "siege/rules/market.hpp"

namespace siege {
namespace {

// Buys the first service of that work which will take the piece.
std::optional<Ref<Service>> have_done(Scene& scene, Work work, Id piece) {
  scene.make_rich();
  for (const Ref<Service> service : services_for(work)) {
    if (scene.buy(service, piece).empty()) return service;
  }
  return std::nullopt;
}

TEST(Upgrades, TheBlacksmithMakesBlowsHarderAndBitesSofter) {
  Arena arena(Family::sword);
  Arena before = arena;
  arena.make_rich();
  for (const Slot slot : {Slot::hand, Slot::body}) {
    EXPECT_EQ(arena.buy(service_for(Work::upgrade, "blacksmith"), arena.hero().id_in(slot)), "");
  }
  arena.hero().body.position = Arena::middle;
  EXPECT_GT(arena.blow(), before.blow());
  EXPECT_LT(arena.bite(), before.bite());
}

TEST(Upgrades, AGoodOldPieceBeatsANewDropOfTheNextTier) {
  Arena old(Family::sword);
  promote_all(old, "master");
  for (int visit = 0; visit < 5; ++visit) ASSERT_TRUE(have_done(old, Work::upgrade, old.hero().in_hand().id));
  old.hero().body.position = Arena::middle;
  Arena fresh;
  fresh.wield({.weapon = plain(Family::sword), .tier = {1}});
  EXPECT_GT(fresh.blow(), Arena(Family::sword).blow());
  EXPECT_GT(old.blow(), fresh.blow());
}

TEST(Upgrades, TheHigherOnesAreTheWeaponsMakersAndNeedRareMaterials) {
  Scene scene = market();
  const Id weapon = scene.hero().in_hand().id;
  std::vector<Ref<Service>> used;
  for (int upgrade = 1; upgrade <= 25; ++upgrade) {
    used.push_back(have_done(scene, Work::upgrade, weapon).value());
    EXPECT_EQ(scene.hero().in_hand().upgrades, upgrade);
  }
  EXPECT_EQ(trade_of(used.front()), "blacksmith");
  EXPECT_EQ(trade_of(used.back()), "weapons_maker");
  EXPECT_FALSE(needs_rare(scene.content.service[used.front()].cost));
  EXPECT_TRUE(needs_rare(scene.price(used.back(), weapon)));
  EXPECT_NE(scene.buy(used.front(), weapon), "");
}

TEST(Upgrades, EachAddsLessThanTheLast) {
  const auto blow = [](int upgrades) {
    Arena arena;
    arena.wield({.weapon = plain(Family::sword), .upgrades = upgrades});
    return arena.blow();
  };
  EXPECT_GT(blow(20), blow(10));
  EXPECT_LT(blow(20) - blow(10), (blow(10) - blow(0)) / 2);
}

TEST(Upgrades, ReforgingClimbsEveryTierAndKeepsTheRest) {
  Scene scene = market();
  const Id sword = carry(scene, {.weapon = plain(Family::sword), .modifier = Ref<Modifier>{}, .upgrades = 3});
  EXPECT_FALSE(have_done(scene, Work::reforge, scene.hero().id_in(Slot::body)));
  Ref<Service> last;
  for (int tier = 1; tier < scene.content.weapon_tier.size(); ++tier) {
    last = have_done(scene, Work::reforge, sword).value();
    EXPECT_EQ(trade_of(last), "weapons_maker");
    EXPECT_EQ(scene.hero().piece(sword)->tier.index, tier);
  }
  EXPECT_TRUE(needs_rare(scene.content.service[last].cost));
  EXPECT_FALSE(have_done(scene, Work::reforge, sword));
  EXPECT_EQ(scene.hero().piece(sword)->upgrades, 3);
  EXPECT_EQ(scene.hero().piece(sword)->modifier, Ref<Modifier>{});
}

TEST(Rerolling, ForAFeeAWeaponGetsAnotherModifierAndNothingElseChanges) {
  Scene scene = market();
  const Ref<Service> reroll = service_for(Work::reroll, "weapons_maker");
  const Id sword = carry(
      scene, {.weapon = plain(Family::sword), .modifier = Ref<Modifier>{}, .upgrades = 2, .condition = 0.5F});
  std::set<Ref<Modifier>> rolled;
  for (int roll = 0; roll < 40; ++roll) {
    scene.make_rich();
    Gear expected = *scene.hero().piece(sword);
    const int coins = scene.count("coin");
    ASSERT_EQ(scene.buy(reroll, sword), "");
    const Gear& now = *scene.hero().piece(sword);
    EXPECT_LT(scene.count("coin"), coins);
    EXPECT_NE(now.modifier, expected.modifier);
    expected.modifier = now.modifier;
    ++expected.rerolls;
    EXPECT_EQ(core::hash_of(now), core::hash_of(expected));
    rolled.insert(now.modifier.value());
  }
  EXPECT_GT(rolled.size(), 8U);
}

TEST(Rerolling, ArmourGetsAsManyNewAttributes) {
  Scene scene = market();
  const Id piece = carry(scene, {.armour = scene.content.armour.refs().back(),
                                 .attributes = {{Stat::speed, 1}, {Stat::health, 1}, {Stat::damage, 1}}});
  std::set<core::Hash> rolled;
  for (int roll = 0; roll < 10; ++roll) {
    ASSERT_EQ(scene.buy(service_for(Work::reroll, "weapons_maker"), piece), "");
    EXPECT_EQ(scene.hero().piece(piece)->attributes.size(), 3U);
    rolled.insert(core::hash_of(scene.hero().piece(piece)->attributes));
  }
  EXPECT_GE(rolled.size(), 9U);
}

constexpr int five_seconds = 5 * core::ticks_per_second;

TEST(Dismantling, FiveSecondsOfStandingStillInTheFieldGiveRawParts) {
  const std::set<std::string> raw{"wood", "iron_ore", "gold_ore"};
  for (const Ref<WeaponTier> tier : shipped().weapon_tier.refs()) {
    Arena arena;
    const Id axe = carry(arena, {.weapon = plain(Family::axe), .tier = tier});
    const Hero before = arena.hero();
    ASSERT_EQ(arena.order(Dismantle{axe}), "");
    arena.play(five_seconds - 2);
    EXPECT_NE(arena.hero().piece(axe), nullptr);
    EXPECT_TRUE(gains(before, arena.hero()).empty());
    arena.play(2);
    EXPECT_EQ(arena.hero().piece(axe), nullptr);
    arena.play(60);
    EXPECT_FALSE(gains(before, arena.hero()).empty());
    for (const auto& [item, count] : gains(before, arena.hero()))
      EXPECT_TRUE(raw.contains(item) && count > 0) << item;
  }
}

TEST(Dismantling, MovingCancelsItAndKeepsTheWeapon) {
  for (const Input& move : {moving({0, 1}), pressing(Button::dodge)}) {
    Arena arena;
    const Id axe = carry(arena, {.weapon = plain(Family::axe)});
    const Hero before = arena.hero();
    arena.order(Dismantle{axe});
    arena.play(five_seconds - 10);
    arena.play(1, move);
    arena.play(2 * five_seconds);
    arena.order(Dismantle{axe});
    arena.play(five_seconds - 10);
    EXPECT_NE(arena.hero().piece(axe), nullptr);
    EXPECT_TRUE(gains(before, arena.hero()).empty());
  }
}

TEST(Dismantling, NeverEmptiesTheHand) {
  Arena arena;
  EXPECT_EQ(arena.order(Dismantle{arena.hero().in_hand().id}), "refusal.in_hand");
  const Id axe = carry(arena, {.weapon = plain(Family::axe)});
  for (const bool by_swapping : {false, true}) {
    Arena other = arena;
    other.order(Equip{axe, true});
    ASSERT_EQ(other.order(Dismantle{axe}), "");
    other.play(1, by_swapping ? pressing(Button::swap) : Input{.command = Equip{axe}});
    other.play(2 * five_seconds);
    EXPECT_EQ(other.hero().id_in(Slot::hand), axe);
    EXPECT_NE(other.hero().piece(axe), nullptr);
  }
}

TEST(Dismantling, APieceThrownAwayMeanwhileGivesNothing) {
  Arena arena;
  const Id axe = carry(arena, {.weapon = plain(Family::axe)});
  const Hero before = arena.hero();
  arena.order(Dismantle{axe});
  EXPECT_EQ(arena.order(Discard{axe}), "");
  arena.play(2 * five_seconds);
  EXPECT_TRUE(gains(before, arena.hero()).empty());
}

TEST(Bag, HoldsOnlySoManyAndLeavesTheRestOnTheGround) {
  Scene scene = market();
  scene.order(Equip{carry(scene, {.weapon = plain(Family::axe)}), true});
  Id last = 0;
  while (bag_count(scene.hero()) < scene.content.gear.bag_size)
    last = carry(scene, {.weapon = plain(Family::axe)});
  const auto makes_a_bow = [&](Ref<Service> service) {
    return scene.content.service[service].weapon == plain(Family::bow);
  };
  const std::vector<Ref<Service>> crafts = services_for(Work::craft_weapon);
  EXPECT_EQ(scene.buy(*std::ranges::find_if(crafts, makes_a_bow)), "refusal.bag_full");
  EXPECT_EQ(scene.order(Unequip{scene.hero().id_in(Slot::body)}), "refusal.bag_full");

  const Gear found{.id = ++scene.state.last_id, .weapon = plain(Family::spear)};
  scene.state.pickups.push_back(
      {.id = ++scene.state.last_id, .gear = found, .position = scene.hero().body.position});
  scene.play(60);
  EXPECT_EQ(scene.hero().piece(found.id), nullptr);
  EXPECT_EQ(scene.order(Discard{last}), "");
  scene.play(60);
  EXPECT_NE(scene.hero().piece(found.id), nullptr);
}

}  // namespace
}  // namespace siege
