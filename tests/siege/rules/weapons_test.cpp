#include <set>

#include "siege/rules/market.hpp"

namespace siege {
namespace {

// All that a player would feel of a weapon, whatever its damage: how often one attack hits each of a field of
// dummies, and whether it needs reloading.
std::vector<int> handling_of(Ref<Weapon> weapon) {
  Arena arena;
  arena.wield({.weapon = weapon});
  std::vector<Id> dummies;
  for (int x = -1; x <= 8; ++x) {
    for (int y = -2; y <= 2; ++y) {
      if (x != 0 || y != 0) dummies.push_back(arena.post(Vec2(x, y) * 1.2F));
    }
  }
  arena.attack({5, 0});
  std::vector<int> hits{weapon_in_hand(arena.content, arena.hero()).magazine > 0 ? 1 : 0};
  for (const Id dummy : dummies) hits.push_back(static_cast<int>(arena.hits_on(dummy).size()));
  return hits;
}

TEST(WeaponFamilies, AllThirteenAndEveryRareWeaponHandleDifferently) {
  std::map<std::vector<int>, std::string> seen;
  std::set<Family> families;
  for (const Ref<Weapon> weapon : shipped().weapon.refs()) {
    const auto [other, fresh] = seen.emplace(handling_of(weapon), shipped().weapon.id(weapon));
    EXPECT_TRUE(fresh) << shipped().weapon.id(weapon) << " handles like " << other->second;
    families.insert(shipped().weapon[weapon].family);
  }
  EXPECT_EQ(families.size(), 13U);
}

TEST(WeaponFamilies, EachDoesTheDamageASecondThatItsCardShows) {
  for (const Ref<Weapon> weapon : shipped().weapon.refs()) {
    Arena arena;
    arena.wield({.weapon = weapon});
    const GearFigures card = figures_of(arena.content, arena.hero(), arena.hero().in_hand());
    // As wide as a boss, so that it takes every pellet.
    tweak(arena.content.enemy, named(arena.content.enemy, "gnasher")).radius = 1.4F;
    arena.post({2, 0});
    arena.play(300, holding(Button::attack, {2, 0}));
    arena.events.clear();
    arena.play(1800, holding(Button::attack, {2, 0}));
    EXPECT_NEAR(total_of(arena, EventKind::hit) / 30, card.damage_per_second, 0.25F * card.damage_per_second)
        << shipped().weapon.id(weapon);
  }
}

bool reaches(Family family, Vec2 offset) {
  Arena arena(family);
  const Id target = arena.post(offset);
  arena.attack({offset.x, 0});
  return arena.struck(target);
}

TEST(WeaponFamilies, ASwordSweepsWideAndASpearThrustsFar) {
  const Vec2 aside{1.2F, 1.4F};
  const Vec2 ahead{Arena(Family::spear).strike().reach, 0};
  EXPECT_TRUE(reaches(Family::sword, aside) && !reaches(Family::sword, ahead));
  EXPECT_TRUE(reaches(Family::spear, ahead) && !reaches(Family::spear, aside));
}

TEST(WeaponFamilies, AnAxeFellsATreeSoonerThanASword) {
  const auto strikes = [](Family family) {
    Arena arena(family);
    arena.state.world.nodes = {{named(arena.content.resource, "oak"), 20, Arena::middle + Vec2{1.5F, 0}}};
    arena.attack();
    return arena.seen(EventKind::gather);
  };
  EXPECT_GT(strikes(Family::axe), strikes(Family::sword));
}

TEST(WeaponFamilies, AGunEmptiesItsMagazineAndPausesToReload) {
  Arena arena(Family::rifle);
  const Weapon& rifle = weapon_in_hand(arena.content, arena.hero());
  const Input fire = holding(Button::attack, {1, 0});
  ASSERT_TRUE(arena.play_until(EventKind::reload, 30, fire));
  arena.play(core::to_ticks(rifle.reload) - 1, fire);
  EXPECT_EQ(arena.seen(EventKind::swing), rifle.magazine);
  EXPECT_TRUE(arena.play_until(EventKind::swing, 1, fire));
}

TEST(WeaponFamilies, AShotgunIsDeadlyOnlyUpClose) {
  const auto pellets_at = [](float distance) {
    Arena arena(Family::shotgun);
    arena.blow(distance);
    return arena.seen(EventKind::hit);
  };
  EXPECT_GE(pellets_at(1.2F), 2 * pellets_at(Arena(Family::shotgun).strike().reach - 0.5F));
  EXPECT_GE(pellets_at(1.2F), 4);
}

TEST(WeaponFamilies, AStaffsMinionsFightOnWhileTheHeroDoesNothing) {
  Arena arena(Family::summoning_staff);
  arena.attack({2, 0}, 30);
  const Id target = arena.post({-4, 0});
  arena.play(150);
  EXPECT_TRUE(arena.struck(target));
}

TEST(WeaponFamilies, TwoAreEquippedAndSwapWithAButton) {
  Arena arena;
  const Id bow = arena.hero().in_hand().id;
  const Id sword = carry(arena, {.weapon = plain(Family::sword)});
  ASSERT_EQ(arena.order(Equip{sword, true}), "");
  EXPECT_GT(arena.blow(7), 0);
  arena.play(1, pressing(Button::swap));
  EXPECT_EQ(arena.hero().in_hand().id, sword);
  EXPECT_EQ(arena.blow(7), 0);
  arena.play(1, pressing(Button::swap));
  EXPECT_EQ(arena.hero().in_hand().id, bow);
}

TEST(WeaponFamilies, SwappingNeverLendsOneWeaponsWindUpToAnother) {
  Arena arena(Family::hammer);
  arena.order(Equip{carry(arena, {.weapon = plain(Family::sword)}), true});
  const Id target = arena.post({2, 0});
  arena.play(1, pressing(Button::attack, {1, 0}));
  arena.play(1, pressing(Button::swap));
  arena.play(90);
  EXPECT_FALSE(arena.struck(target));
}

}  // namespace
}  // namespace siege
