// Finds services by what they do, and sets the village up to sell them.
#pragma once

#include "siege/rules/arena.hpp"

namespace siege {

inline std::vector<Ref<Service>> services_for(Work work, std::string_view trade = "") {
  std::vector<Ref<Service>> found = shipped().service.refs();
  std::erase_if(found, [&](Ref<Service> service) {
    const Service& sold = shipped().service[service];
    return sold.work != work || (!trade.empty() && shipped().trade.id(sold.trade) != trade);
  });
  return found;
}

inline Ref<Service> service_for(Work work, std::string_view trade = "") {
  return services_for(work, trade).at(0);
}

inline Ref<Service> recipe(std::string_view item) {
  return recipe_for(shipped(), named(shipped().item, item)).value();
}

inline std::string trade_of(Ref<Service> service) {
  return shipped().trade.id(shipped().service[service].trade);
}

inline bool needs_rare(const Price& price) {
  return std::ranges::any_of(price, [](const Stack& stack) { return shipped().item[stack.item].rare; });
}

inline int coins_in(const Price& price) {
  return count_in(price, shipped().heroes.coin);
}

inline int materials_in(const Price& price) {
  int count = -coins_in(price);
  for (const Stack& stack : price) count += stack.count;
  return count;
}

inline void promote_all(Scene& scene, std::string_view rank) {
  for (Station& station : scene.state.village.stations) {
    station.experience = scene.content.rank[named(scene.content.rank, rank)].experience;
  }
}

// A rich hero among masters.
inline Scene market(const Setup& setup = {}) {
  Scene scene(setup);
  scene.make_rich();
  promote_all(scene, "master");
  return scene;
}

// The service that sells the walls' next tier.
inline Ref<Service> next_walls(const Scene& scene) {
  for (const Ref<Service> service : services_for(Work::upgrade_walls)) {
    if (scene.content.service[service].tier->index == scene.state.village.tier.index + 1) return service;
  }
  throw core::Error("the walls have no next tier");
}

// How many of an item one purchase gives.
inline int batch_of(Scene& scene, std::string_view item) {
  const int before = scene.count(item);
  EXPECT_EQ(scene.buy(recipe(item)), "");
  return scene.count(item) - before;
}

// The kits that place one sort of fixture.
inline std::vector<Ref<Item>> kits_of(FixtureSort sort) {
  std::vector<Ref<Item>> kits = shipped().item.refs();
  std::erase_if(kits, [&](Ref<Item> kit) {
    const std::optional<Design> design = design_of(shipped(), kit);
    return !design || design->sort != sort;
  });
  return kits;
}

// Walks up to the spot with a kit, and places it.
inline Id place(Scene& scene, Ref<Item> kit, Vec2 position) {
  give(scene.hero(), {kit, 1});
  scene.hero().body.position = position - Vec2{0, 2};
  EXPECT_EQ(scene.order(Place{kit, Spot::near(position)}), "") << scene.content.item.id(kit);
  return fixture_near(scene.content, scene.state, position, 0.5F).value().id;
}

inline Fixture fixture(const Scene& scene, Id id) {
  return find_fixture(scene.content, scene.state, id).value();
}

// What the hero has more of than `before` had, by item. A loss is below zero.
inline std::map<std::string, int> gains(const Hero& before, const Hero& after) {
  std::map<std::string, int> changes;
  for (const Ref<Item> item : shipped().item.refs()) {
    const int change = count_of(after, item) - count_of(before, item);
    if (change != 0) changes[shipped().item.id(item)] = change;
  }
  return changes;
}

inline std::map<std::string, int> listed(const Price& price, int sign = 1) {
  std::map<std::string, int> counts;
  for (const Stack& stack : price) {
    if (stack.count != 0) counts[shipped().item.id(stack.item)] = sign * stack.count;
  }
  return counts;
}

}  // namespace siege
