// Buying with the missing goods sent for.
#include "siege/rules/market.hpp"

namespace siege {
namespace {

// At the station that sells it, with plenty of all that the world gives and nothing that a trade makes.
Scene with_raw_materials(Ref<Service> service) {
  Scene scene;
  for (const Ref<Item> item : scene.content.item.refs()) {
    if (!recipe_for(scene.content, item)) give(scene.hero(), {item, 1000});
  }
  scene.hero().body.position = station_front(scene.content.trade[scene.content.service[service].trade]);
  return scene;
}

TEST(SupplyChain, ACommissionIsTheWalkRoundTheWorkshopsPlusAFee) {
  const Ref<Service> ballista = recipe("turret_kit");
  Scene sent = with_raw_materials(ballista);
  Scene walked = sent;
  const Bill bill = bill_for(sent.content, sent.state, sent.hero(), {ballista});
  EXPECT_EQ(Siege::refusal(sent.content, sent.state, 0, Buy{ballista}).value().reason, "refusal.needs_goods");
  ASSERT_EQ(sent.order(Commission{{ballista}}), "");
  for (const char* item : {"plank", "plank", "iron_bar", "turret_kit"})
    ASSERT_EQ(walked.buy(recipe(item)), "");

  EXPECT_GT(bill.fee, 0);
  EXPECT_EQ(gains(walked.hero(), sent.hero()), listed({{sent.content.heroes.coin, bill.fee}}, -1));
  for (const std::string& trade : sent.content.trade.ids)
    EXPECT_EQ(sent.station(trade).experience, walked.station(trade).experience) << trade;
}

TEST(SupplyChain, ACommissionUsesWhatIsInTheBagFirst) {
  const Ref<Service> ballista = recipe("turret_kit");
  Scene scene = with_raw_materials(ballista);
  scene.grant("plank", scene.price(ballista).at(1).count);
  const Bill bill = bill_for(scene.content, scene.state, scene.hero(), {ballista});
  ASSERT_EQ(bill.jobs.size(), 1);
  EXPECT_EQ(bill.jobs.front().service, recipe("iron_bar"));
  EXPECT_EQ(scene.order(Commission{{ballista}}), "");
  EXPECT_EQ(scene.count("plank"), 0);
}

TEST(SupplyChain, ACommissionNeedsRawMaterialsAndALivingMakerOfTheRank) {
  const Ref<Service> ballista = recipe("turret_kit");
  Scene scene = with_raw_materials(ballista);
  Scene bereaved = scene;
  scene.grant("iron_ore", -1000);
  EXPECT_EQ(scene.order(Commission{{ballista}}), "refusal.needs_more");
  bereaved.kill_keeper("blacksmith");
  EXPECT_EQ(bereaved.order(Commission{{ballista}}), "refusal.needs_goods");

  Scene novices = with_raw_materials(ballista);
  novices.content.service.entries[recipe("iron_bar").index].rank = novices.content.rank.refs().back();
  EXPECT_EQ(novices.order(Commission{{ballista}}), "refusal.needs_goods");
}

TEST(SupplyChain, ACommissionIsRefusedIfAModsRecipesRunInACircle) {
  const Ref<Service> planks = recipe("plank");
  Scene scene = with_raw_materials(planks);
  scene.content.service.entries[planks.index].cost = {{named(scene.content.item, "plank"), count_limit}};
  EXPECT_EQ(scene.order(Commission{{planks}}), "refusal.needs_goods");
}

}  // namespace
}  // namespace siege
