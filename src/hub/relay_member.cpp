#include "hub/relay_member.hpp"

#include "net/native/server.hpp"
#include "net/protocol.hpp"

namespace hub {
namespace {

// A guest that is loading the game may not answer for half a minute.
constexpr net::Seconds longest_member_silence = 40;

struct Quota {
  net::Allowance messages;
  net::Allowance bytes;
  std::size_t largest;
};

// Play takes about 30 messages and at most 7 KB a second, each way for each guest. The bursts are what piles
// up in a stall and, for a host, a state for each guest.
Quota quota_of(Member::Role role) {
  if (role == Member::Role::guest) return {{150, 1000}, {16'000, 256'000}, net::max_guest_packet_bytes + 16};
  return {{600, 4000}, {256'000, 3.0 * net::max_state_bytes}, net::max_message_bytes};
}

}  // namespace

Member::Member(std::unique_ptr<net::Socket> socket, std::string address)
    : socket_(std::move(socket)),
      address_(std::move(address)),
      origin_(net::native::origin_of(address_)),
      heard_(net::native::Loop::now()) {}

void Member::listen(Role role, Listener listener) {
  const Quota quota = quota_of(role);
  messages_ = quota.messages;
  bytes_ = quota.bytes;
  const auto heard = [this, listener, largest = quota.largest](net::ByteView bytes) {
    heard_ = net::native::Loop::now();
    const bool allowed = messages_.take(heard_) && bytes_.take(heard_, static_cast<double>(bytes.size()));
    auto message = allowed && bytes.size() <= largest ? net::relay::parse_message(bytes) : std::nullopt;
    if (message) return listener.heard(*message);
    refuse(allowed ? net::Reason::malformed : net::Reason::flooding);
    listener.ended();
  };
  socket_->listen({heard, [ended = std::move(listener.ended)](net::Socket::Ending /*ending*/) { ended(); }});
}

bool Member::is_silent(net::Seconds now) const {
  return now - heard_ > longest_member_silence;
}

}  // namespace hub
