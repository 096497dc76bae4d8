#include <set>

#include "core/pack.hpp"
#include "siege/rules/market.hpp"

namespace siege {
namespace {

// A sword with a modifier of the test's own.
Id wield_modified(Arena& arena, const Bonuses& bonuses) {
  tweak(arena.content.modifier, {}) = {.name = "Odd", .bonuses = bonuses};
  return arena.wield({.weapon = plain(Family::sword), .modifier = Ref<Modifier>{}});
}

Gear set_piece(Ref<ArmourSet> set, Slot slot) {
  for (const Ref<Armour> armour : shipped().armour.refs()) {
    if (shipped().armour[armour].set == set && shipped().armour[armour].slot == slot)
      return {.armour = armour};
  }
  throw core::Error("the set " + shipped().armour_set.id(set) + " lacks a piece");
}

std::map<Stat, int> summed(std::initializer_list<Bonuses> sources) {
  std::map<Stat, int> totals;
  for (const Bonuses& bonuses : sources) {
    for (const Bonus& bonus : bonuses) totals[bonus.stat] += bonus.amount;
  }
  std::erase_if(totals, [](const auto& total) { return total.second == 0; });
  return totals;
}

std::map<Stat, int> in_force(Scene& scene) {
  Bonuses bonuses;
  for (const BonusLine& line : bonus_lines(scene.stats().boosts)) bonuses.push_back(line.bonus);
  return summed({bonuses});
}

// All the gear that so many kills leave, with no limit to a wave's drops.
std::vector<Gear> spoils_of(std::string_view kind, int kills, std::string_view hero_class = "knight") {
  Arena arena(hero_class);
  arena.content.gear.bag_size = 1000;
  arena.content.gear.drop_chance = 1;
  arena.wield({.weapon = plain(Family::sword)});
  const auto own = std::ssize(arena.hero().gear);
  for (int kill = 0; kill < kills; ++kill) {
    arena.state.gear_dropped = 0;
    piece_in(arena, Slot::hand).condition = 1;
    arena.spawn(kind, Arena::middle + Vec2{2, 0}).health = 0.01F;
    arena.hero().immune = count_limit;
    arena.hero().body.position = Arena::middle;
    EXPECT_TRUE(arena.play_until(EventKind::kill, 3, holding(Button::attack, {1, 0})));
    arena.state.enemies.clear();
  }
  std::vector<Gear> spoils(arena.hero().gear.begin() + own, arena.hero().gear.end());
  for (const Pickup& pickup : arena.state.pickups) {
    if (pickup.gear) spoils.push_back(*pickup.gear);
  }
  return spoils;
}

TEST(Modifiers, TwentyOrMoreEachRaiseSomethingOfTheirOwnWhileInHand) {
  std::set<std::map<Stat, int>> different;
  int with_penalties = 0;
  for (const Ref<Modifier> ref : shipped().modifier.refs()) {
    const Modifier& modifier = shipped().modifier[ref];
    Arena arena;
    const Id first = arena.hero().in_hand().id;
    const Family family = modifier.families.empty() ? Family::sword : modifier.families.front();
    arena.wield({.weapon = plain(family), .modifier = ref});
    EXPECT_EQ(in_force(arena), summed({modifier.bonuses})) << modifier.name;
    different.insert(in_force(arena));
    EXPECT_GT(std::ranges::max(modifier.bonuses, {}, &Bonus::amount).amount, 0);
    with_penalties += std::ranges::min(modifier.bonuses, {}, &Bonus::amount).amount < 0 ? 1 : 0;
    arena.order(Equip{first});
    EXPECT_TRUE(in_force(arena).empty());
  }
  EXPECT_GE(different.size(), 20U);
  EXPECT_GT(with_penalties, 0);
}

TEST(Modifiers, RaiseAndLowerWhatABlowDoes) {
  const auto blow = [](int amount) {
    Arena arena;
    wield_modified(arena, {{Stat::damage, amount}});
    return arena.blow();
  };
  EXPECT_NEAR(blow(30), 1.3F * Arena(Family::sword).blow(), 0.01F);
  EXPECT_NEAR(blow(-30), 0.7F * Arena(Family::sword).blow(), 0.01F);
}

void expect_a_fitting_modifier(const Gear& weapon) {
  ASSERT_TRUE(weapon.modifier);
  const std::vector<Family>& families = shipped().modifier[*weapon.modifier].families;
  EXPECT_TRUE(families.empty() || std::ranges::count(families, shipped().weapon[*weapon.weapon].family) > 0);
}

TEST(Modifiers, EveryDroppedWeaponHasOneThatFits) {
  std::set<Ref<Modifier>> found;
  for (const Gear& piece : spoils_of("gnasher", 200)) {
    if (!piece.weapon) continue;
    expect_a_fitting_modifier(piece);
    found.insert(piece.modifier.value());
  }
  EXPECT_GT(found.size(), 10U);
}

TEST(Modifiers, EveryCraftedWeaponHasOneThatFits) {
  Scene scene = market();
  std::set<Family> crafted;
  for (int wave = 0; wave < 40; ++wave) {
    for (const Ref<Service> service : services_for(Work::craft_weapon)) {
      if (!scene.buy(service).empty()) continue;
      const Gear made = scene.hero().gear.back();
      expect_a_fitting_modifier(made);
      crafted.insert(scene.content.weapon[*made.weapon].family);
      ASSERT_EQ(scene.order(Discard{made.id}), "");
    }
    scene.make_rich();
    scene.win_wave();
  }
  EXPECT_EQ(crafted.size(), core::enum_values<Family>.size());
}

TEST(Modifiers, AScavengedWeaponHasOneToo) {
  Arena arena;
  const Ref<Resource> wreck = named(arena.content.resource, "wreck");
  for (int search = 0; search < 100 && arena.seen(EventKind::weapon_found) == 0; ++search) {
    arena.state.world.nodes = {{wreck, 1, Arena::middle + Vec2{1.6F, 0}}};
    arena.play(120, holding(Button::gather));
  }
  ASSERT_EQ(arena.seen(EventKind::weapon_found), 1);
  expect_a_fitting_modifier(arena.hero().gear.back());
}

TEST(ArmourSets, EnemiesDropEverySetAndSlotWithRandomAttributes) {
  std::set<Ref<ArmourSet>> sets;
  std::set<Slot> slots;
  std::set<std::map<Stat, int>> rolls;
  for (const Gear& piece : spoils_of("gnasher", 200)) {
    if (!piece.armour) continue;
    sets.insert(shipped().armour[*piece.armour].set.value());
    slots.insert(slot_for(shipped(), piece));
    EXPECT_FALSE(piece.attributes.empty());
    rolls.insert(summed({piece.attributes}));
  }
  EXPECT_GE(sets.size(), 6U);
  EXPECT_EQ(slots, (std::set{Slot::head, Slot::body, Slot::legs}));
  EXPECT_GT(rolls.size(), 30U);
}

TEST(ArmourSets, EachGivesOneBonusAtTwoPiecesAndAnotherAtThree) {
  for (const Ref<ArmourSet> ref : shipped().armour_set.refs()) {
    const ArmourSet& set = shipped().armour_set[ref];
    SCOPED_TRACE(set.name);
    EXPECT_FALSE(set.two.empty() || set.three.empty());
    Arena arena;
    equip(arena, set_piece(ref, Slot::head));
    carry(arena, set_piece(ref, Slot::body));
    EXPECT_TRUE(in_force(arena).empty());
    equip(arena, set_piece(ref, Slot::legs));
    EXPECT_EQ(in_force(arena), summed({set.two}));
    equip(arena, set_piece(ref, Slot::body));
    EXPECT_EQ(in_force(arena), summed({set.two, set.three}));
  }
}

TEST(ArmourSets, MixFreelyAndAttributesAddUp) {
  Arena arena;
  Gear stranger = set_piece({1}, Slot::legs);
  stranger.attributes = {{Stat::speed, 7}};
  equip(arena, set_piece({0}, Slot::head));
  equip(arena, set_piece({0}, Slot::body));
  equip(arena, stranger);
  EXPECT_EQ(in_force(arena), summed({arena.content.armour_set.entries[0].two, stranger.attributes}));
}

TEST(Durability, AttacksWearOnlyTheWeaponInHandUntilItBreaks) {
  Arena arena(Family::sword);
  const int attacks = figures_of(arena.content, arena.hero(), arena.hero().in_hand()).durability;
  arena.post({2, 0}, 1e8F);
  ASSERT_TRUE(arena.play_until(EventKind::gear_broken, 3600, holding(Button::attack, {1, 0})));
  EXPECT_NEAR(arena.seen(EventKind::swing), attacks, 1);
  for (const Gear& piece : arena.hero().gear) {
    EXPECT_EQ(piece.condition, piece.id == arena.hero().in_hand().id ? 0 : 1);
  }
}

TEST(Durability, ABrokenWeaponDealsFarLessAndKeepsOnlyItsPenalties) {
  Arena arena;
  wield_modified(arena, {{Stat::damage, 50}, {Stat::speed, -20}});
  piece_in(arena, Slot::hand).condition = 0;
  EXPECT_EQ(in_force(arena), summed({{{Stat::speed, -20}}}));
  EXPECT_GT(arena.blow(), 0);
  EXPECT_LE(arena.blow(), Arena(Family::sword).blow() / 2);
}

TEST(Durability, WoundsWearArmourAndBrokenArmourGivesNothingNotEvenToItsSet) {
  Arena bare;
  for (const Slot slot : {Slot::head, Slot::body, Slot::legs}) bare.order(Unequip{bare.hero().id_in(slot)});
  Arena arena = bare;
  for (const Slot slot : {Slot::head, Slot::body, Slot::legs}) {
    Gear piece = set_piece({}, slot);
    piece.attributes = {{Stat::defence, 10}};
    piece.condition = 1e-4F;
    equip(arena, piece);
  }
  const float naked = bare.bite();
  EXPECT_LT(arena.bite(), naked);
  EXPECT_EQ(arena.seen(EventKind::gear_broken), 3);
  EXPECT_TRUE(in_force(arena).empty());
  EXPECT_EQ(arena.bite(), naked);
}

TEST(Durability, StationsRepairOnePieceOrAllThatIsEquipped) {
  Scene scene = market();
  EXPECT_EQ(scene.buy(service_for(Work::repair), scene.hero().in_hand().id), "refusal.undamaged");
  EXPECT_EQ(scene.buy(service_for(Work::repair_all)), "refusal.undamaged");
  const Id bagged = carry(scene, {.weapon = plain(Family::axe)});
  for (Gear& piece : scene.hero().gear) piece.condition = 0;
  EXPECT_EQ(scene.buy(service_for(Work::repair_all)), "");
  for (const Gear& piece : scene.hero().gear) EXPECT_EQ(piece.condition, piece.id == bagged ? 0 : 1);
  EXPECT_EQ(scene.buy(service_for(Work::repair), bagged), "");
  EXPECT_EQ(scene.hero().piece(bagged)->condition, 1);
}

TEST(BossLoot, EveryBossDropsRareGearForTheClassThatFellsIt) {
  for (const Ref<HeroClass> hero_class : shipped().class_.refs()) {
    int own_style = 0;
    for (const Ref<EnemyKind> kind : shipped().enemy.refs()) {
      if (!shipped().enemy[kind].boss) continue;
      std::vector<Gear> rare = spoils_of(shipped().enemy.id(kind), 1, shipped().class_.id(hero_class));
      std::erase_if(rare,
                    [](const Gear& piece) { return !piece.weapon || !shipped().weapon[*piece.weapon].rare; });
      ASSERT_EQ(rare.size(), 1U) << shipped().enemy.id(kind);
      expect_a_fitting_modifier(rare[0]);
      own_style +=
          style_of(shipped().weapon[*rare[0].weapon].family) == shipped().class_[hero_class].style ? 1 : 0;
    }
    EXPECT_GT(own_style, 0);
  }
}

TEST(BossLoot, NothingElseGivesRareGearOrMaterials) {
  const Content& content = shipped();
  for (const Gear& piece : spoils_of("gnasher", 200))
    EXPECT_FALSE(piece.weapon && content.weapon[*piece.weapon].rare);
  const auto any_rare = [&](const std::vector<Drop>& drops) {
    return std::ranges::any_of(drops, [&](const Drop& drop) { return content.item[drop.item].rare; });
  };
  for (const EnemyKind& kind : content.enemy) EXPECT_EQ(any_rare(kind.drops), kind.boss) << kind.name;
  for (const Resource& resource : content.resource) EXPECT_FALSE(any_rare(resource.yields));
  for (const FurnitureKind& furniture : content.furniture) EXPECT_FALSE(any_rare(furniture.yields));
  for (const Service& service : content.service) {
    EXPECT_FALSE(service.makes && content.item[service.makes->item].rare);
    EXPECT_FALSE(service.weapon && content.weapon[*service.weapon].rare);
  }
}

}  // namespace
}  // namespace siege
