#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "table.hpp"

namespace netcode {
namespace {

// A guest that has its seat and the state, and then says whatever the test likes.
struct Rogue {
  Table table;
  std::unique_ptr<net::Link> link = table.network.call(table.call.game, "");
  core::Tick first = 0;

  Rogue() {
    net::send(*link, net::Knock{.version = "1.0", .character = the_id});
    table.run(1);
    net::send(*link, net::Ready{});
    first = table.match.tick();
    table.run(1);
  }

  void send_frames(const net::Frame& frame, int count = 1) {
    net::FrameWriter writer;
    for (int tick = 0; tick < count; ++tick) writer.add(frame);
    net::send(*link, net::Ticks{.first = std::exchange(first, first + count), .frames = writer.bytes()});
  }

  // Why it was dropped, if it was. Either way the match must have gone on.
  std::optional<Reason> fate(int frames = 2) {
    const core::Tick before = table.match.tick();
    table.run(frames);
    EXPECT_EQ(table.match.tick(), before + frames);
    return table.last_parting();
  }
};

TEST(UntrustedPeers, AGuestPlaysItsOwnSeatAlone) {
  Rogue rogue;
  rogue.send_frames({core::packed(tilted(5))});
  EXPECT_EQ(rogue.fate(), std::nullopt);
  EXPECT_EQ(rogue.table.played.back(), tilted(5));
  rogue.send_frames({core::packed(tilted(5)), core::packed(tilted(6))});
  EXPECT_EQ(rogue.fate(), Reason::malformed);
}

TEST(UntrustedPeers, AnInputMustBeWholeAndNameOnlyWhatExists) {
  const Input unknown_charm{.command = fireflies::Buy{{99}}};
  core::Bytes too_long = core::packed(Input{});
  too_long.push_back(0);
  for (const core::Bytes& input : {core::packed(unknown_charm), too_long, core::Bytes{1}}) {
    Rogue rogue;
    rogue.send_frames({input});
    EXPECT_EQ(rogue.fate(), Reason::malformed);
  }
}

TEST(UntrustedPeers, AMessageThatIsTheHostsOrTooLargeDropsAGuest) {
  for (const net::Message& message : std::vector<net::Message>{
           net::Welcome{.seat = 1}, net::Report{}, net::Knock{}, net::Ready{}, net::Ticks{.wanted = 9999},
           net::Ticks{.first = 9999}, net::Ticks{.frames = core::Bytes(2000, 1)}}) {
    Rogue rogue;
    net::send(*rogue.link, message);
    EXPECT_EQ(rogue.fate(), Reason::malformed) << message.index();
  }
}

TEST(UntrustedPeers, AFloodOfPacketsOrOfTicksDropsAGuest) {
  Rogue chatty;
  for (int packet = 0; packet < 1000; ++packet) net::send(*chatty.link, net::Ticks{});
  EXPECT_EQ(chatty.fate(), Reason::flooding);

  Rogue hasty;
  for (int packet = 0; packet < 2; ++packet) hasty.send_frames({core::packed(Input{})}, 200);
  EXPECT_EQ(hasty.fate(), Reason::flooding);
}

TEST(UntrustedPeers, AskingForTheStateAgainAndAgainGetsFew) {
  Rogue rogue;
  for (int frame = 0; frame < 4 * second; ++frame) {
    net::send(*rogue.link, net::Differs{100'000});
    rogue.table.run(1);
  }
  EXPECT_EQ(rogue.table.host().resyncs(), 3);
}

TEST(UntrustedPeers, ThoseWhoSayNothingAreDroppedAndKeepNobodyOut) {
  Table table;
  std::vector<std::unique_ptr<net::Link>> idlers(100);
  for (auto& link : idlers) link = table.network.call(table.call.game, "");
  table.network.origin = "10.0.0.3";
  const Caller& honest = table.join();
  table.run(8 * second);
  EXPECT_TRUE(table.agrees(honest));
  for (const auto& link : idlers) EXPECT_TRUE(link->failure());
}

RC_GTEST_PROP(UntrustedPeers, NoBytesFromAGuestStopTheMatch, (std::uint8_t kind, core::Bytes packet)) {
  Rogue rogue;
  packet.insert(packet.begin(), kind % std::variant_size_v<net::Message>);
  rogue.link->send(net::Channel::control, packet);
  const core::Tick before = rogue.table.match.tick();
  rogue.table.run(3);
  RC_ASSERT(rogue.table.match.tick() == before + 3);
}

// What a guest makes of a host that welcomes it and then sends these.
std::optional<Reason> verdict_on(const std::vector<net::Message>& messages) {
  support::FakeNetwork network;
  const std::unique_ptr<net::Door> door = network.open({});
  Caller caller{std::make_unique<net::Guest>(network, net::Call{door->game_id().value()})};
  const std::unique_ptr<net::Link> link = std::move(door->accept().at(0));
  net::send(*link, net::Welcome{caller.terms, 1});
  caller.frame();
  try {
    for (const net::Message& message : messages) {
      net::send(*link, message);
      caller.frame();
    }
    caller.frame();
    if (!caller.hashes.empty()) ADD_FAILURE() << "a tick was played";
  } catch (const core::Error&) {
    return Reason::malformed;
  }
  return caller.reason();
}

net::StatePiece state_with_jar(int jar) {
  Example::State state = Example::start(long_nights().content, {}, 1);
  state.friends[0].jar = jar;
  return {0, true, match::snapshot(support::ExampleMatch(long_nights(), state, 0))};
}

TEST(UntrustedPeers, ACountThatLiesClaimsNoMemory) {
  core::Bytes bytes = core::packed(std::uint32_t{100'000});
  bytes.resize(200'000, 0xFF);
  std::span<const std::uint8_t> rest = bytes;
  std::vector<net::Player> players;
  EXPECT_THROW(core::unpack(rest, players), core::Error);
  EXPECT_LT(players.capacity(), 10U);
}

TEST(UntrustedPeers, AStateThatInflatesTooFarIsNotInflated) {
  support::FakeNetwork network;
  const std::unique_ptr<net::Door> door = network.open({});
  net::Guest guest(network, {door->game_id().value()});
  const std::unique_ptr<net::Link> link = std::move(door->accept().at(0));
  net::send(*link, net::Welcome{.seat = 1});
  guest.receive();
  guest.agree({});
  net::send(*link, net::StatePiece{0, true, core::packed(std::uint32_t{net::max_inflated_state_bytes + 1})});
  guest.receive();
  EXPECT_FALSE(guest.has_state());
  EXPECT_EQ(guest.parting().value().reason, Reason::malformed);
}

TEST(UntrustedPeers, TheHostsStateAndInputsAreValidatedToo) {
  net::FrameWriter one_seat;
  one_seat.add({core::packed(Input{})});
  EXPECT_EQ(verdict_on({state_with_jar(5)}), std::nullopt);
  EXPECT_EQ(verdict_on({state_with_jar(-5)}), Reason::malformed);
  EXPECT_EQ(verdict_on({state_with_jar(5), state_with_jar(-5)}), Reason::malformed);
  EXPECT_EQ(verdict_on({state_with_jar(5), net::Ticks{.frames = one_seat.bytes()}}), Reason::malformed);
  net::FrameWriter half_sound;
  half_sound.add({core::packed(Input{}), core::Bytes{1}});
  EXPECT_EQ(verdict_on({state_with_jar(5), net::Ticks{.frames = half_sound.bytes()}}), Reason::malformed);
  EXPECT_EQ(verdict_on({net::Ticks{}}), Reason::malformed);
  EXPECT_EQ(verdict_on(std::vector<net::Message>(
                300, net::StatePiece{0, false, core::Bytes(net::state_piece_bytes)})),
            Reason::malformed);
}

}  // namespace
}  // namespace netcode
