// Packets that nobody answers, on ENet's own clock, which the test puts forward.
#include <enet/enet.h>

#include "loopback.hpp"
#include "net/native/enet_port.hpp"

namespace wire {
namespace {

TEST(Responsive, ALostPacketIsSentAgainPromptlyThreeTimesAndThenEverMoreSeldom) {
  using net::native::EnetPort;
  const Loopback here;
  const net::UdpAddress any_port{net::loopback_address, 0};
  // A guest's port answers no call.
  const EnetPort deaf(here.sockets(), any_port, EnetPort::Role::guest);
  EnetPort caller(here.sockets(), any_port, EnetPort::Role::guest);
  const auto link = caller.connect(deaf.address());
  here.network->poll();

  const auto resends_in = [&](int quarter_seconds) {
    int resends = 0;
    for (; quarter_seconds > 0; --quarter_seconds) {
      const std::int64_t before = link->traffic().sent;
      enet_time_set(enet_time_get() + 255);
      here.network->poll();
      resends += link->traffic().sent > before ? 1 : 0;
    }
    return resends;
  };
  EXPECT_EQ(resends_in(3), 3);
  // They are due after 0.5, 1.5 and 3.5 s. The real clock runs on meanwhile, and may bring in more.
  EXPECT_THAT(resends_in(8), testing::AllOf(testing::Ge(2), testing::Le(4)));
}

}  // namespace
}  // namespace wire
