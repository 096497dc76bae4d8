#include "net/native/puncher.hpp"

#include "net/native/lan.hpp"

namespace net::native {
namespace {

constexpr Seconds punch_period = 0.1;
constexpr std::size_t most_attempts = 16;
constexpr std::size_t most_addresses_tried = 8;

std::vector<UdpAddress> addresses_of(const UdpAddress& bound) {
  if (bound.ip != any_address) return {bound};
  std::vector<UdpAddress> addresses;
  for (const Ipv4& ip : lan_addresses()) {
    if (addresses.size() < relay::max_lan_addresses) addresses.push_back({ip, bound.port});
  }
  return addresses;
}

// Until it has chosen a way, it is not connected. From then on it is that way's link.
class HubCall final : public Link, private relay::Shortcut {
 public:
  HubCall(SocketNetwork& network, HubId game, const std::string& hub)
      : network_(network),
        link_(relay::call(network, game, hub, this)),
        choosing_(network.each_poll([this] { choose(); })) {}

  bool connected() const override { return !puncher_ && link_->connected(); }
  std::optional<Parting> failure() const override { return link_->failure(); }
  void send(Channel channel, ByteView packet) override { link_->send(channel, packet); }
  std::vector<core::Bytes> receive() override { return link_->receive(); }
  bool lossy() const override { return link_->lossy(); }
  bool relayed() const override { return link_->relayed(); }
  std::string origin() const override { return link_->origin(); }
  Traffic traffic() const override { return link_->traffic(); }

 private:
  void probe(const relay::Mirror& mirror) override {
    try {
      port_.emplace(network_, facing(mirror.address), EnetPort::Role::guest);
    } catch (const Parted&) {
      return;
    }
    puncher_.emplace(network_, *port_).probe(mirror);
    until_ = network_.now() + relay::time_to_punch;
  }

  void approach(const relay::Introduction& introduction) override {
    if (puncher_) puncher_->approach(introduction);
  }

  void choose() {
    if (!puncher_) return;
    if (const std::optional<UdpAddress> host = puncher_->found(); host && !direct_)
      direct_ = port_->connect(*host);
    const bool through = direct_ && direct_->connected();
    if (!through && network_.now() < until_ && !link_->failure()) return;
    if (through) link_ = std::move(direct_);
    direct_.reset();
    puncher_.reset();
    port_.reset();
  }

  SocketNetwork& network_;
  std::optional<EnetPort> port_;
  std::optional<Puncher> puncher_;
  std::unique_ptr<Link> direct_;
  Seconds until_ = 0;
  std::unique_ptr<Link> link_;
  SocketNetwork::Chore choosing_;
};

}  // namespace

Puncher::Puncher(SocketNetwork& network, EnetPort& port)
    : network_(network), port_(port), sending_(network.each_poll([this] { send_what_is_due(); })) {
  port_.overhear([this](const UdpAddress& from, const relay::Datagram& datagram) {
    if (const auto* punch = std::get_if<relay::Punch>(&datagram)) hear(from, *punch);
  });
}

Puncher::~Puncher() {
  port_.overhear(nullptr);
}

void Puncher::probe(const relay::Mirror& mirror) {
  if (attempts_.size() >= most_attempts) return;
  lan_ = addresses_of(port_.address());
  attempts_.push_back({mirror, network_.now() + relay::time_to_punch});
}

void Puncher::approach(const relay::Introduction& introduction) {
  for (Attempt& attempt : attempts_) {
    if (attempt.mirror.ticket != introduction.ticket || attempt.introduction) continue;
    attempt.introduction = introduction;
    attempt.next_send = 0;
  }
}

void Puncher::send_what_is_due() {
  const Seconds now = network_.now();
  std::erase_if(attempts_, [&](const Attempt& attempt) { return now > attempt.until; });
  for (Attempt& attempt : attempts_) {
    if (now < attempt.next_send) continue;
    attempt.next_send = now + punch_period;
    if (!attempt.introduction) {
      port_.send(attempt.mirror.address, relay::Probe{attempt.mirror.ticket, lan_});
      continue;
    }
    for (const UdpAddress& address : attempt.introduction->addresses)
      port_.send(address, relay::Punch{attempt.introduction->password, is_host()});
  }
}

void Puncher::hear(const UdpAddress& from, const relay::Punch& punch) {
  for (Attempt& attempt : attempts_) {
    if (!attempt.introduction || attempt.introduction->password != punch.password ||
        punch.from_host == is_host())
      continue;
    if (!found_) found_ = from;
    // Some routers use another port for each destination, so this may not be what the hub saw.
    std::vector<UdpAddress>& addresses = attempt.introduction->addresses;
    if (addresses.size() < most_addresses_tried && std::ranges::count(addresses, from) == 0)
      addresses.push_back(from);
  }
}

std::unique_ptr<Link> call_through_hub(SocketNetwork& network, HubId game, const std::string& hub) {
  return std::make_unique<HubCall>(network, game, hub);
}

}  // namespace net::native
