#include "online/siege/common.hpp"

namespace siege {
namespace {

TEST(CreatingAWorld, TheNumberOfPlayersSetsItsSizeThoughOnlyTheHostIsThere) {
  int smaller = 0;
  for (int players = 1; players <= seat_limit; ++players) {
    const Scene scene({.players = players, .guests = true});
    EXPECT_GT(scene.state.world.half_size, std::exchange(smaller, scene.state.world.half_size));
    EXPECT_EQ(Siege::seats(scene.state), players);
    for (Seat seat = 0; seat < players; ++seat) {
      EXPECT_EQ(Siege::is_present(scene.state, seat), seat == 0);
      EXPECT_EQ(match::awaits_guest<Siege>(scene.state, seat), seat > 0);
    }
    EXPECT_EQ(faults_of(scene), "");
    EXPECT_TRUE(Siege::ranked(scene.state.setup));
  }
}

TEST(CreatingAWorld, TheHostPicksEachClassOrTheyFollowItsOwn) {
  const auto classes_in = [](const siege::Setup& setup) {
    const Scene scene(setup);
    std::vector<std::string> ids;
    ids.reserve(scene.state.heroes.size());
    for (const Hero& hero : scene.state.heroes) ids.push_back(scene.content.class_.id(hero.class_));
    return ids;
  };
  const Ref<HeroClass> knight = named(shipped().class_, "knight");
  EXPECT_THAT(classes_in({.class_ = knight, .players = 3}),
              testing::ElementsAre("knight", "wizard", "marksman"));
  EXPECT_THAT(classes_in({.class_ = knight, .players = 3, .class2 = knight}),
              testing::ElementsAre("knight", "knight", "marksman"));
  EXPECT_THAT(classes_in({.players = 3, .class2 = Ref<HeroClass>{999}, .class3 = knight}),
              testing::ElementsAre("marksman", "knight", "knight"));
}

TEST(CreatingAWorld, OnlyAGuestCanBeAway) {
  Scene with_guests(for_three);
  leave(with_guests, 0);
  EXPECT_TRUE(with_guests.hero().present);
  with_guests.hero().present = false;
  EXPECT_THAT(faults_of(with_guests), testing::HasSubstr("the host cannot be away"));

  Scene with_bots({.players = 2});
  leave(with_bots, 1);
  EXPECT_TRUE(with_bots.state.heroes[1].present);
  with_bots.state.heroes[1].present = false;
  EXPECT_THAT(faults_of(with_bots), testing::HasSubstr("only a guest can be away"));
}

TEST(CreatingAWorld, AnInputStillStartsWithItsSixControls) {
  const core::Bytes bytes = core::packed(Input{1, 2, 3, 4, 5, 6, Attend{}});
  EXPECT_THAT(std::span(bytes).first(6), testing::ElementsAre(1, 2, 3, 4, 5, 6));
}

}  // namespace
}  // namespace siege
