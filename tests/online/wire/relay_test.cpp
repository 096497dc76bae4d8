#include "hub/rendezvous.hpp"
#include "loopback.hpp"
#include "net/protocol.hpp"

namespace wire {
namespace {

namespace relay = net::relay;

std::uint32_t code_of(const net::Door& door) {
  return std::get<net::HubId>(door.game_id().value()).code;
}

TEST(Rendezvous, TwoDesktopsConnectDirectlyAndNoLongerNeedTheHub) {
  Loopback here;
  std::optional<Hub> hub(std::in_place, here.loop, here.directory);
  const auto door = here.open(hub->url());
  const auto guest = here.network->call(*door->game_id(), hub->url());
  const auto host = here.knock(*guest, *door);
  EXPECT_FALSE(guest->relayed());
  EXPECT_TRUE(guest->lossy());
  hub.reset();
  here.expect_to_carry(*guest, *host);
}

TEST(Rendezvous, ABrowserIsRelayedWhetherItJoinsOrHosts) {
  Loopback here;
  const Hub hub(here.loop, here.directory);
  for (const bool browser_hosts : {false, true}) {
    const auto door = browser_hosts ? relay::open(here.sockets(), hub.url()) : here.open(hub.url());
    here.until([&] { return door->game_id().has_value(); });
    const auto guest = browser_hosts ? here.network->call(*door->game_id(), hub.url())
                                     : here.call_by_relay(*door, hub.url());
    auto host = here.knock(*guest, *door);
    EXPECT_TRUE(guest->relayed() && host->relayed());
    here.expect_to_carry(*guest, *host);

    auto second = here.call_by_relay(*door, hub.url());
    const auto seconds_end = here.knock(*second, *door);
    EXPECT_EQ(seconds_end->origin(), host->origin());
    EXPECT_THAT(host->origin(), testing::Not(testing::HasSubstr("127.0.0.1")));
    second.reset();
    here.failure_of(*seconds_end);

    host->send(net::Channel::control, core::Bytes{9});
    host.reset();
    EXPECT_EQ(here.failure_of(*guest), Reason::host_lost);
    EXPECT_THAT(guest->receive(), testing::ElementsAre(core::Bytes{9}));
  }
}

TEST(Rendezvous, AGuestAtAnotherHubIsForwarded) {
  Loopback here;
  const Hub one(here.loop, here.directory);
  const Hub other(here.loop, here.directory);
  const auto door = here.open(one.url());
  for (const bool desktop : {true, false}) {
    const auto guest =
        desktop ? here.network->call(*door->game_id(), other.url()) : here.call_by_relay(*door, other.url());
    const auto host = here.knock(*guest, *door);
    EXPECT_EQ(guest->relayed(), !desktop);
    here.expect_to_carry(*guest, *host);
  }
  EXPECT_EQ(other.relay.games(), 0);
}

TEST(Rendezvous, AHostKeepsItsCodeWhenTheHubComesBack) {
  Loopback here;
  std::optional<Hub> hub(std::in_place, here.loop, here.directory);
  const int port = hub->server.port();
  const auto door = here.open(hub->url());
  const std::uint32_t code = code_of(*door);
  const auto guest = here.call_by_relay(*door, hub->url());
  const auto host = here.knock(*guest, *door);

  hub.reset();
  EXPECT_EQ(here.failure_of(*guest), Reason::hub_unreachable);
  EXPECT_EQ(here.failure_of(*host), Reason::hub_unreachable);
  EXPECT_EQ(door->trouble()->reason, Reason::hub_unreachable);
  hub.emplace(here.loop, here.directory, net::native::ServerOptions{.port = port});
  here.until([&] { return !door->trouble(); });
  EXPECT_EQ(code_of(*door), code);
  EXPECT_TRUE(here.knock(*here.call_by_relay(*door, hub->url()), *door));
}

TEST(Rendezvous, EachFailureHasItsOwnReason) {
  Loopback here;
  const Hub hub(here.loop, here.directory, {}, {.max_games_each = 1, .max_guests = 1});
  auto door = here.open(hub.url());
  const net::GameId id = *door->game_id();
  const auto failure = [&](const std::string& url) { return here.failure_of(*here.network->call(id, url)); };

  EXPECT_EQ(failure(""), Reason::needs_hub);
  EXPECT_EQ(failure("not a URL"), Reason::hub_unreachable);
  EXPECT_EQ(failure(hub.url() + "/elsewhere"), Reason::hub_unreachable);
  EXPECT_EQ(here.open(hub.url())->trouble()->reason, Reason::hub_refused);
  const auto guest = here.call_by_relay(*door, hub.url());
  here.until([&] { return guest->connected(); });
  EXPECT_EQ(failure(hub.url()), Reason::busy);

  door.reset();
  EXPECT_EQ(here.failure_of(*guest), Reason::host_lost);
  EXPECT_EQ(failure(hub.url()), Reason::no_such_game);
  here.directory.broken = true;
  EXPECT_EQ(here.open(hub.url())->trouble()->reason, Reason::hub_refused);
}

TEST(Rendezvous, GuessingCodesIsRateLimited) {
  Loopback here;
  const Hub hub(here.loop, here.directory, {}, {.max_calls_each = 1});
  EXPECT_EQ(here.failure_of(*here.network->call(net::HubId{1}, hub.url())), Reason::no_such_game);
  EXPECT_EQ(here.failure_of(*here.network->call(net::HubId{2}, hub.url())), Reason::too_many_guesses);
}

TEST(Rendezvous, NobodyCanTakeAnothersCodeOrReachAnothersGuest) {
  Loopback here;
  const Hub hub(here.loop, here.directory);
  const auto door = here.open(hub.url());
  const auto guest = here.call_by_relay(*door, hub.url());
  const auto host = here.knock(*guest, *door);

  Talker stranger = here.dial(hub.url() + relay::path);
  stranger.say(relay::Register{.code = code_of(*door)});
  here.until([&] { return !stranger.all<relay::Registered>().empty(); });
  EXPECT_NE(stranger.all<relay::Registered>().front().code, code_of(*door));
  stranger.say(relay::Carried{1, {66}});
  stranger.say(relay::Gone{1});
  stranger.say(relay::Call{});
  EXPECT_EQ(here.refusal_of(stranger), Reason::malformed);

  Talker fellow = here.dial(hub.url() + relay::path);
  fellow.say(relay::Call{.code = code_of(*door)});
  fellow.say(relay::Carried{1, {66}});
  fellow.say(relay::Gone{1});
  EXPECT_EQ(here.refusal_of(fellow), Reason::malformed);
  here.expect_to_carry(*guest, *host);
}

TEST(Rendezvous, OnlyNeighboursLearnLanAddresses) {
  const net::UdpAddress seen{{198, 51, 100, 1}, 5};
  const net::UdpAddress at_home{{192, 168, 1, 5}, 5};
  const std::vector<net::UdpAddress> claimed{at_home, {{192, 0, 2, 7}, 5}, {net::loopback_address, 5}};
  EXPECT_TRUE(hub::ways_to(seen, claimed, {203, 0, 113, 1}) == std::vector{seen});
  EXPECT_TRUE(hub::ways_to(seen, claimed, seen.ip) == (std::vector{seen, at_home}));
  EXPECT_TRUE(hub::ways_to({net::loopback_address, 5}, claimed, {192, 168, 1, 6}) == std::vector{at_home});
}

TEST(UntrustedPeers, TheHubDropsWhoeverBreaksItsLimitsAndTheGameGoesOn) {
  Loopback here;
  const Hub hub(here.loop, here.directory);
  const auto door = here.open(hub.url());
  const auto guest = here.call_by_relay(*door, hub.url());
  const auto host = here.knock(*guest, *door);
  const auto refusal_for = [&](const core::Bytes& message, int times) {
    Talker bad = here.dial(hub.url() + relay::path);
    bad.say(relay::Call{.code = code_of(*door)});
    for (int time = 0; time < times; ++time) bad.socket->send(message);
    return here.refusal_of(bad);
  };

  EXPECT_EQ(refusal_for({0xFF, 1, 2}, 1), Reason::malformed);
  EXPECT_EQ(refusal_for(relay::to_bytes(relay::Carried{0, core::Bytes(2 * net::max_guest_packet_bytes)}), 1),
            Reason::malformed);
  EXPECT_EQ(refusal_for(relay::to_bytes(relay::Carried{0, core::Bytes(1000)}), 2000), Reason::flooding);
  EXPECT_EQ(refusal_for(relay::to_bytes(relay::Keepalive{}), 10'000), Reason::flooding);

  Talker newer = here.dial(hub.url() + relay::path);
  newer.say(relay::Call{.version = relay::version + 1, .code = code_of(*door)});
  EXPECT_EQ(here.refusal_of(newer), Reason::hub_refused);
  here.expect_to_carry(*guest, *host);
}

}  // namespace
}  // namespace wire
