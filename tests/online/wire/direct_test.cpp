#include "loopback.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "support/folders.hpp"

namespace wire {
namespace {

int port_of(const net::Door& door) {
  return std::get<net::DirectId>(door.game_id().value()).port;
}

std::unique_ptr<net::Link> call_as_browser(const Loopback& here, const net::Door& door) {
  return net::socket_link(
      here.sockets(),
      here.sockets().dial({.host = "127.0.0.1", .port = port_of(door), .target = net::play_path}));
}

TEST(NoServerNeeded, DesktopsAndBrowsersComeInByOnePort) {
  Loopback here;
  const auto door = here.open();
  EXPECT_EQ(std::get<net::DirectId>(*door->game_id()).dotted(), "127.0.0.1");
  EXPECT_EQ(std::get<net::DirectId>(*door->game_id()).world_key, 7);

  for (const bool desktop : {true, false}) {
    const auto guest = desktop ? here.network->call(*door->game_id(), "") : call_as_browser(here, *door);
    const auto host = here.knock(*guest, *door);
    here.expect_to_carry(*guest, *host);
    EXPECT_EQ(host->lossy(), desktop);
    EXPECT_EQ(host->origin(), "127.0.0.1");
    EXPECT_FALSE(host->relayed());
    EXPECT_GT(host->traffic().sent, 20 * net::max_packet_bytes + 10'000) << "headers count";
    EXPECT_GT(guest->traffic().received, 20 * net::max_packet_bytes + 10'000);
  }
}

TEST(NoServerNeeded, LastWordsArriveBeforeTheHangingUp) {
  Loopback here;
  const auto door = here.open();
  for (const bool desktop : {true, false}) {
    const auto guest = desktop ? here.network->call(*door->game_id(), "") : call_as_browser(here, *door);
    auto host = here.knock(*guest, *door);
    host->send(net::Channel::control, core::Bytes{8});
    host->send(net::Channel::control, core::Bytes{9});
    host.reset();
    EXPECT_EQ(here.failure_of(*guest), Reason::host_lost);
    EXPECT_THAT(guest->receive(), testing::ElementsAre(core::Bytes{8}, core::Bytes{9}));
  }
}

TEST(NoServerNeeded, AGuestIsWelcomedAndLaterToldThatTheWorldHasClosed) {
  Loopback here;
  const net::CharacterId id{1, 2, 3};
  std::optional<net::Host> host;
  host.emplace(*here.network, here.open(),
               net::World{.version = "1", .key = 7, .characters = {std::nullopt, id}});
  net::Guest guest(*here.network, {*host->door().game_id(), id, "", "Zoë", "1"});
  here.until([&] {
    if (host) host->receive(0);
    guest.receive();
    if (guest.welcome()) host.reset();
    return guest.parting().has_value();
  });
  EXPECT_EQ(guest.parting()->reason, Reason::closed);
}

TEST(NoServerNeeded, AHostThatDoesNotAnswerIsUnreachable) {
  Loopback here;
  Loopback frozen;
  const auto door = frozen.open();
  const auto desktop = here.network->call(*door->game_id(), "");
  const auto browser = call_as_browser(here, *door);
  EXPECT_EQ(here.failure_of(*desktop), Reason::unreachable);
  EXPECT_EQ(here.failure_of(*browser), Reason::unreachable);
}

TEST(NoServerNeeded, APortIsHeldUntilItsDoorHasGone) {
  Loopback here;
  auto door = here.open();
  const net::Opening same{.bind = "127.0.0.1", .address = "10.1.2.3", .port = port_of(*door)};
  EXPECT_THROW(here.network->open(same), net::Parted);
  EXPECT_THROW(here.network->open({.bind = "nowhere", .port = 0}), net::Parted);
  door.reset();
  EXPECT_EQ(std::get<net::DirectId>(*here.network->open(same)->game_id()).dotted(), "10.1.2.3");
}

TEST(NoServerNeeded, TheDoorServesThePageAndNothingBesideIt) {
  const support::TempFolder folder;
  const std::string program(3U << 20U, 'w');
  folder.write("site/index.html", "<p>Hello");
  folder.write("site/main.js", "start()");
  folder.write("site/program-1.bin", program);
  folder.write("site/.hidden", "secret");
  folder.write("outside.txt", "secret");
  Loopback here(folder / "site");
  const auto door = here.open();

  ASSERT_EQ(door->page(), local_url(port_of(*door), "/"));
  EXPECT_EQ(here.fetch(door->page()).body, "<p>Hello");
  EXPECT_EQ(here.fetch(door->page() + "main.js?1").body, "start()");
  EXPECT_TRUE(here.fetch(door->page() + "program-1.bin").body == program);
  for (const char* path : {"../outside.txt", "%2e%2e/outside.txt", "..%2foutside.txt", ".hidden",
                           "main.js%00", "none", "/main.js"})
    EXPECT_EQ(here.fetch(door->page() + path).status, 404) << path;
  EXPECT_EQ(here.fetch(door->page(), core::Bytes{}).status, 405);
  EXPECT_EQ(Loopback(folder / "none").open()->page(), "");
}

TEST(UntrustedPeers, AnOversizedMessageEndsOnlyItsOwnLink) {
  Loopback here;
  const auto door = here.open();
  const auto good = here.network->call(*door->game_id(), "");
  const auto goods_end = here.knock(*good, *door);
  for (const std::size_t size : {net::max_packet_bytes + 1, std::size_t{1} << 20U}) {
    const auto bad = call_as_browser(here, *door);
    const auto bads_end = here.knock(*bad, *door);
    bad->send(net::Channel::control, core::Bytes(size));
    here.failure_of(*bads_end);
    EXPECT_THAT(bads_end->receive(), testing::IsEmpty());
  }
  here.expect_to_carry(*good, *goods_end);
}

TEST(UntrustedPeers, WhatNobodyReadsDoesNotPileUp) {
  Loopback here;
  const auto door = here.open();
  const auto guest = call_as_browser(here, *door);
  const auto host = here.knock(*guest, *door);
  for (int count = 0; count < 9000; ++count) guest->send(net::Channel::ticks, core::Bytes{1});
  EXPECT_EQ(here.failure_of(*host), Reason::flooding);
}

}  // namespace
}  // namespace wire
