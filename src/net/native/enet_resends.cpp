#include "net/native/enet_resends.hpp"

#include <algorithm>
#include <span>

namespace net::native {
namespace {

constexpr enet_uint16 prompt_attempts = 3;
constexpr enet_uint32 unmeasured_milliseconds = 250;
// Each side looks at its socket once a frame.
constexpr enet_uint32 two_frames_milliseconds = 34;

enet_uint32 wait_for_answer(const ENetPeer& peer) {
  const bool measured = peer.lastReceiveTime != 0;
  if (!measured) return unmeasured_milliseconds;
  const enet_uint32 spread = std::min(4 * peer.roundTripTimeVariance, peer.roundTripTime / 2);
  return peer.roundTripTime + spread + two_frames_milliseconds;
}

}  // namespace

void hasten_resends(ENetHost& host) {
  for (ENetPeer& peer : std::span(host.peers, host.peerCount)) {
    ENetList* in_flight = &peer.sentReliableCommands;
    for (ENetListNode* node = enet_list_begin(in_flight); node != enet_list_end(in_flight);
         node = node->next) {
      auto* command = reinterpret_cast<ENetOutgoingCommand*>(node);
      if (command->sendAttempts <= prompt_attempts) command->roundTripTimeout = wait_for_answer(peer);
    }
    // ENet would look at none of them until the oldest is due.
    peer.nextTimeout = host.serviceTime;
  }
}

}  // namespace net::native
