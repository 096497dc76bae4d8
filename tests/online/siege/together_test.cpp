#include "fake_network/gathering.hpp"
#include "games/siege/bot/bot.hpp"
#include "online/siege/common.hpp"

namespace siege {
namespace {

using Online = support::Gathering<Siege>;
using Tally = std::map<EventKind, int>;

constexpr support::Weather poor{.round_trip = 0.15, .jitter = 0.02, .loss = 0.05F};

const match::Rulebook<Siege>& rulebook() {
  static const auto rules = match::Rulebook<Siege>::load(support::built_in_library());
  return rules;
}

bool gather(Online& online, int players) {
  online.network.weather = poor;
  for (Seat seat = 1; seat < players; ++seat) online.invite(seat);
  return online.run_until([&] { return players_present(online.match.state()) == players; }, 15);
}

TEST(Responsive, ThreeSiegeBotsFightAndCraftThroughARoundInStep) {
  Online online({rulebook(), for_three, 1});
  ASSERT_TRUE(gather(online, 3));
  online.run(1);

  match::Bots<Siege, Bot> bots(core::BotLevel::expert, 1);
  std::map<Tick, core::Hash> hashes;
  std::array<Tally, seat_limit> done;   // by each seat
  std::array<Tally, seat_limit> shown;  // to each guest
  Tally happened;
  int compared = 0;
  online.play = [&](const Online::Match& known, Seat seat) { return bots.play(known, seat); };
  online.on_shown = [&](const auto& events, Seat seat) {
    for (const Event& event : events) ++shown.at(seat)[event.kind];
  };
  online.on_confirmed = [&](const Online::Match& known, Seat seat) {
    if (known.tick() % 30 == 0) {
      const auto [hosts, first] = hashes.emplace(known.tick(), known.hash());
      EXPECT_EQ(hosts->second, known.hash()) << known.tick();
      compared += int{!first};
    }
    if (seat != 0) return;
    for (const Event& event : known.events()) {
      ++happened[event.kind];
      if (event.seat != no_seat) ++done.at(event.seat)[event.kind];
    }
  };
  ASSERT_TRUE(online.run_until([&] { return online.match.state().round == 2; }, 900));
  online.play = [](const Online::Match& /*known*/, Seat /*seat*/) { return Input{}; };
  online.run(2);

  EXPECT_GT(compared, 1000);
  EXPECT_EQ(online.hosting.host.resyncs(), 0);
  EXPECT_EQ(happened[EventKind::hero_leaves], 0);
  using enum EventKind;
  for (const Seat seat : {1, 2}) {
    EXPECT_GT(done.at(seat)[kill], 20) << seat;
    EXPECT_GT(done.at(seat)[craft], 0) << seat;
    // A wrong guess can invent a blow, or win a race for a building site, but none of these.
    for (const EventKind kind : {craft, learn, wave_start, boss_arrives, spawn})
      EXPECT_EQ(shown.at(seat)[kind], happened[kind]) << core::name_of(kind) << ", seat " << seat;
    for (const EventKind kind : {shot, kill, pickup})
      EXPECT_NEAR(shown.at(seat)[kind], happened[kind], happened[kind] * 0.15) << core::name_of(kind);
  }
}

TEST(Rejoining, TheSameIdsBringBackTheSameSiegeHero) {
  Online online({rulebook(), for_three, 1});
  ASSERT_TRUE(gather(online, 2));
  const Hero& hero = online.match.state().heroes[1];
  const Id cast_off = hero.id_in(Slot::body);
  online.play = [&](const Online::Match& /*known*/, Seat seat) {
    return seat == 1 ? Input{.command = Unequip{cast_off}} : Input{};
  };
  ASSERT_TRUE(online.run_until([&] { return hero.in(Slot::body) == nullptr; }, 5));
  online.play = [](const Online::Match& /*known*/, Seat /*seat*/) { return Input{}; };

  online.network.weather_of(0).cut = true;
  ASSERT_TRUE(online.run_until([&] { return !hero.present; }, 15));
  ASSERT_TRUE(gather(online, 2));
  EXPECT_EQ(hero.in(Slot::body), nullptr);
  EXPECT_NE(hero.piece(cast_off), nullptr);
}

TEST(UntrustedPeers, ASiegeGuestCannotWriteItsOwnAttendance) {
  for (const bool present : {false, true}) {
    Online online({rulebook(), for_three, 1});
    ASSERT_TRUE(gather(online, 3));
    online.play = [&](const Online::Match& /*known*/, Seat seat) {
      return seat == 1 ? Input{.command = Attend{present}} : Input{};
    };
    online.run(2);
    EXPECT_EQ(online.visitors.at(1).guest->parting().value().reason, net::Reason::malformed);
    EXPECT_FALSE(Siege::is_present(online.match.state(), 1));
    EXPECT_TRUE(Siege::is_present(online.match.state(), 2));
  }
}

}  // namespace
}  // namespace siege
