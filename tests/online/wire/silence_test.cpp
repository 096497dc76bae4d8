// A hub that stops answering without hanging up, on a clock that only the test moves.
#include <gtest/gtest.h>

#include "net/relay.hpp"

namespace mute_hub {
namespace {

class MuteHub final : public net::SocketNetwork {
 public:
  void poll() override { do_chores(); }
  net::Seconds now() const override { return time; }
  core::Bytes random_bytes(std::size_t count) override { return core::Bytes(count); }
  std::unique_ptr<net::Door> open(const net::Opening& /*opening*/) override { return nullptr; }
  std::unique_ptr<net::Link> call(const net::GameId& game, const std::string& hub) override {
    return net::relay::call(*this, std::get<net::HubId>(game), hub);
  }
  std::unique_ptr<net::Request> request(const std::string& /*url*/,
                                        std::optional<core::Bytes> /*body*/) override {
    return nullptr;
  }
  std::unique_ptr<net::Socket> dial(const net::Url& /*url*/) override {
    return std::make_unique<Line>(listener_);
  }

  void say(const net::relay::Message& message) const { listener_.heard(net::relay::to_bytes(message)); }

  void pass(int seconds) {
    for (; seconds > 0; --seconds) {
      ++time;
      poll();
    }
  }

  net::Seconds time = 0;

 private:
  struct Line final : net::Socket {
    explicit Line(Listener& place) : kept(place) {}
    void listen(Listener listener) override { kept = std::move(listener); }
    void send(net::ByteView /*message*/) override {}
    bool is_open() const override { return true; }
    std::string address() const override { return {}; }
    Listener& kept;
  };

  net::Socket::Listener listener_;
};

TEST(Rendezvous, ACallThatAHubNeverAnswersFailsWithinTenSeconds) {
  MuteHub hub;
  const auto link = hub.call(net::HubId{1}, "localhost");
  hub.pass(5);
  hub.say(net::relay::Keepalive{});
  hub.pass(5);
  EXPECT_EQ(link->failure().value().reason, net::Reason::hub_unreachable);
}

TEST(Rendezvous, AHubIsGivenUpForItsOwnSilenceAndNotForThisProgramsStall) {
  MuteHub hub;
  const auto link = hub.call(net::HubId{1}, "localhost");
  hub.say(net::relay::Admitted{});
  hub.time += 25;
  hub.pass(5);
  EXPECT_FALSE(link->failure());
  hub.pass(15);
  EXPECT_EQ(link->failure().value().reason, net::Reason::hub_unreachable);
}

}  // namespace
}  // namespace mute_hub
