#include "net/native/enet_port.hpp"

#include <enet/enet.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <span>
#include <system_error>

#include "net/protocol.hpp"
#include "net/queued_link.hpp"

namespace net::native {
namespace {

constexpr std::size_t channel_count = 3;
constexpr std::size_t most_peers = 64;
constexpr std::size_t most_peers_each = 16;
// Passes whole through a VPN.
constexpr enet_uint32 datagram_bytes = 1200;
constexpr std::size_t udp_header_bytes = 28;
// The netcode decides who has gone. It waits up to 30 s for a guest who is loading.
constexpr enet_uint32 timeout_milliseconds = 40'000;
// Of packets that wait for an earlier one. ENet stalls at its limit, so a guest has room for a whole state.
constexpr std::size_t waiting_at_guest = max_state_bytes + (1U << 20U);
constexpr std::size_t waiting_at_host = 256U << 10U;
// However fast a peer sends, a frame gets its turn.
constexpr int most_events_in_poll = 512;
constexpr enet_uint16 prompt_attempts = 3;
constexpr enet_uint32 unmeasured_milliseconds = 250;
// Each side looks at its socket once a frame.
constexpr enet_uint32 two_frames_milliseconds = 34;

ENetAddress for_enet(const UdpAddress& address) {
  return {std::bit_cast<enet_uint32>(address.ip), address.port};
}

UdpAddress from_enet(const ENetAddress& address) {
  return {std::bit_cast<Ipv4>(address.host), address.port};
}

enet_uint32 wait_for_answer(const ENetPeer& peer) {
  const bool measured = peer.lastReceiveTime != 0;
  if (!measured) return unmeasured_milliseconds;
  const enet_uint32 spread = std::min(4 * peer.roundTripTimeVariance, peer.roundTripTime / 2);
  return peer.roundTripTime + spread + two_frames_milliseconds;
}

// Left alone, ENet waits about three round trips on a new link, and twice as long after each loss, so a state
// of which one piece is lost twice comes seconds late. This makes the first waits of each packet in flight
// follow the round trip. Later ones double, which spares a link that is choked or dead.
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

// ENet's `intercept` is given no pointer of ours.
thread_local EnetPort::Inside* port_in_service = nullptr;

}  // namespace

class EnetLink;

struct EnetPort::Inside : std::enable_shared_from_this<Inside> {
  void service();
  void handle(const ENetEvent& event);
  bool intercept();
  void share_out_sent();

  std::unique_ptr<ENetHost, void (*)(ENetHost*)> host{nullptr, enet_host_destroy};
  Role role = Role::guest;
  std::vector<EnetLink*> links;
  std::vector<std::unique_ptr<Link>> arrivals;
  Overhear overhear;
  SocketNetwork* network = nullptr;
  SocketNetwork::Chore chore;
};

class EnetLink final : public QueuedLink {
 public:
  EnetLink(std::shared_ptr<EnetPort::Inside> port, ENetPeer& peer)
      : port_(std::move(port)),
        peer_(&peer),
        address_(from_enet(peer.address)),
        until_(port_->network->now() + time_to_connect) {
    peer.data = this;
    port_->links.push_back(this);
  }

  ~EnetLink() override {
    enet_host_flush(port_->host.get());
    hang_up(Reason::left);
    std::erase(port_->links, this);
  }

  bool connected() const override { return connected_; }

  void send(Channel channel, ByteView packet) override {
    if (peer_ == nullptr) return;
    const enet_uint32 flags = channel == Channel::ticks
                                  ? ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT
                                  : ENET_PACKET_FLAG_RELIABLE;
    ENetPacket* made = enet_packet_create(packet.data(), packet.size(), flags);
    if (made != nullptr && enet_peer_send(peer_, static_cast<enet_uint8>(channel), made) != 0)
      enet_packet_destroy(made);
    queued_bytes += packet.size() + udp_header_bytes;
  }

  bool lossy() const override { return true; }
  bool relayed() const override { return false; }
  std::string origin() const override { return dotted(address_.ip); }

  void begin() {
    connected_ = true;
    enet_peer_timeout(peer_, 0, timeout_milliseconds, timeout_milliseconds);
    // Left alone, ENet drops unreliable packets on purpose whenever the ping rises.
    enet_peer_throttle_configure(peer_, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE,
                                 0);
  }

  void take(ENetPacket* packet) {
    arrive({packet->data, packet->dataLength});
    enet_packet_destroy(packet);
  }

  // ENet throws away what it has not yet handed over when the other side hangs up, last words included.
  void before_datagram(const UdpAddress& from, std::size_t size) {
    if (peer_ == nullptr || from != address_) return;
    count_received(size + udp_header_bytes);
    while (ENetPacket* packet = enet_peer_receive(peer_, nullptr)) take(packet);
  }

  void keep_watch(Seconds now) {
    if (failure() || (!connected_ && now > until_)) hang_up(Reason::unreachable);
  }

  void lose_peer() {
    cut(connected_ ? Reason::host_lost : Reason::unreachable);
    std::exchange(peer_, nullptr)->data = nullptr;
  }

  std::size_t queued_bytes = 0;

 private:
  void hang_up(Reason reason) {
    cut(reason);
    if (peer_ == nullptr) return;
    enet_peer_disconnect_now(peer_, 0);
    lose_peer();
  }

  std::shared_ptr<EnetPort::Inside> port_;
  ENetPeer* peer_;
  UdpAddress address_;
  Seconds until_;
  bool connected_ = false;
};

void EnetPort::Inside::service() {
  port_in_service = this;
  hasten_resends(*host);
  ENetEvent event;
  // An error is of one datagram, and others may be waiting behind it.
  for (int count = 0; count < most_events_in_poll; ++count) {
    const int result = enet_host_service(host.get(), &event, 0);
    if (result == 0) break;
    if (result > 0) handle(event);
  }
  for (EnetLink* link : links) link->keep_watch(network->now());
  share_out_sent();
}

void EnetPort::Inside::handle(const ENetEvent& event) {
  auto* link = static_cast<EnetLink*>(event.peer->data);
  if (event.type == ENET_EVENT_TYPE_RECEIVE) {
    link != nullptr ? link->take(event.packet) : enet_packet_destroy(event.packet);
  } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
    if (link != nullptr) link->lose_peer();
  } else if (link != nullptr) {
    link->begin();
  } else if (host->duplicatePeers == 0 || event.peer->channelCount != channel_count ||
             arrivals.size() >= most_peers) {
    enet_peer_disconnect_now(event.peer, 0);
  } else {
    auto arrival = std::make_unique<EnetLink>(shared_from_this(), *event.peer);
    arrival->begin();
    arrivals.push_back(std::move(arrival));
  }
}

// Returns whether the datagram that has just come is not for ENet.
bool EnetPort::Inside::intercept() {
  const UdpAddress from = from_enet(host->receivedAddress);
  const ByteView bytes(host->receivedData, host->receivedDataLength);
  const std::optional<relay::Datagram> datagram = relay::parse_datagram(bytes);
  if (datagram && overhear) overhear(from, *datagram);
  if (datagram) return true;
  for (EnetLink* link : links) link->before_datagram(from, bytes.size());
  return false;
}

// ENet counts what it sends, repeats and acknowledgements included, only for the socket as a whole.
void EnetPort::Inside::share_out_sent() {
  std::size_t sent =
      std::exchange(host->totalSentData, 0) + udp_header_bytes * std::exchange(host->totalSentPackets, 0);
  std::size_t shares = 0;
  for (const EnetLink* link : links) shares += link->queued_bytes + 1;
  for (EnetLink* link : links) {
    const std::size_t share = std::exchange(link->queued_bytes, 0) + 1;
    const std::size_t part = sent * share / shares;
    link->count_sent(part);
    sent -= part;
    shares -= share;
  }
}

EnetPort::EnetPort(SocketNetwork& network, const UdpAddress& address, Role role)
    : inside_(std::make_shared<Inside>()) {
  [[maybe_unused]] static const int initialised = enet_initialize();
  const bool hosting = role == Role::host;
  const ENetAddress bound = for_enet(address);
  inside_->host.reset(enet_host_create(&bound, hosting ? most_peers : 1, channel_count, 0, 0));
  if (!inside_->host) {
    const std::string cause = std::generic_category().message(errno);
    throw Parted(
        {Reason::cannot_listen, dotted(address.ip) + ":" + std::to_string(address.port) + ": " + cause});
  }

  ENetHost& host = *inside_->host;
  host.mtu = datagram_bytes;
  for (ENetPeer& peer : std::span(host.peers, host.peerCount)) peer.mtu = datagram_bytes;
  host.maximumPacketSize = max_packet_bytes;
  host.maximumWaitingData = hosting ? waiting_at_host : waiting_at_guest;
  // With 0, nobody can connect to it.
  host.duplicatePeers = hosting ? most_peers_each : 0;
  host.intercept = [](ENetHost* /*host*/, ENetEvent* /*event*/) { return int{port_in_service->intercept()}; };

  inside_->role = role;
  inside_->network = &network;
  inside_->chore = network.each_poll([inside = inside_.get()] { inside->service(); });
}

EnetPort::~EnetPort() {
  inside_->host->duplicatePeers = 0;
  inside_->overhear = nullptr;
  inside_->arrivals.clear();
}

std::unique_ptr<Link> EnetPort::connect(const UdpAddress& to) {
  const ENetAddress address = for_enet(to);
  ENetPeer* peer = enet_host_connect(inside_->host.get(), &address, channel_count, 0);
  if (peer == nullptr) return failed_link(Reason::unreachable);
  return std::make_unique<EnetLink>(inside_, *peer);
}

std::vector<std::unique_ptr<Link>> EnetPort::accept() {
  return std::exchange(inside_->arrivals, {});
}

void EnetPort::send(const UdpAddress& to, const relay::Datagram& datagram) {
  core::Bytes bytes = relay::to_bytes(datagram);
  const ENetAddress address = for_enet(to);
  const ENetBuffer buffer{bytes.data(), bytes.size()};
  enet_socket_send(inside_->host->socket, &address, &buffer, 1);
}

void EnetPort::overhear(Overhear listener) {
  inside_->overhear = std::move(listener);
}

UdpAddress EnetPort::address() const {
  return from_enet(inside_->host->address);
}

EnetPort::Role EnetPort::role() const {
  return inside_->role;
}

UdpAddress facing(const UdpAddress& other) {
  return {is_loopback(other.ip) ? loopback_address : any_address, 0};
}

}  // namespace net::native
