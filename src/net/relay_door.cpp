// A host's side of the relay. All of its guests share one socket.
#include <bit>
#include <map>

#include "net/queued_link.hpp"
#include "net/relay_line.hpp"

namespace net::relay {
namespace {

constexpr Seconds first_retry = 0.5;
constexpr Seconds slowest_retry = 8;
// Far more than an honest hub lets in.
constexpr std::size_t most_callers = 64;

class CalledLink;

// One connection to the hub. The links that came by it keep it, and end with it.
struct Trunk {
  struct Caller {
    std::string origin;
    CalledLink* link = nullptr;  // from its first packet on: until then it may find a direct way
  };

  std::optional<HubLine> line;
  std::map<GuestNumber, Caller> callers;
};

class CalledLink final : public QueuedLink {
 public:
  CalledLink(std::shared_ptr<Trunk> trunk, GuestNumber guest)
      : trunk_(std::move(trunk)), guest_(guest), origin_(trunk_->callers.at(guest).origin) {
    trunk_->callers.at(guest).link = this;
  }

  // NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws.
  ~CalledLink() override {
    const auto caller = trunk_->callers.find(guest_);
    if (caller == trunk_->callers.end() || caller->second.link != this) return;
    trunk_->callers.erase(caller);
    trunk_->line->send(Gone{guest_});
  }

  bool connected() const override { return true; }

  void send(Channel /*channel*/, ByteView packet) override {
    if (failure()) return;
    count_sent(carried_size(packet.size()));
    trunk_->line->send(Carried{guest_, {packet.begin(), packet.end()}});
  }

  bool lossy() const override { return false; }
  bool relayed() const override { return true; }
  std::string origin() const override { return origin_; }

 private:
  std::shared_ptr<Trunk> trunk_;
  GuestNumber guest_;
  std::string origin_;
};

void drop_caller(Trunk& trunk, GuestNumber guest, Reason reason) {
  const auto caller = trunk.callers.extract(guest);
  if (caller && caller.mapped().link != nullptr) caller.mapped().link->cut(reason);
}

// Returns whether the message was for a link that exists.
bool pass_to_link(Trunk& trunk, const Message& message) {
  if (const auto* gone = std::get_if<Gone>(&message)) {
    drop_caller(trunk, gone->guest, Reason::left);
    return true;
  }
  const auto* carried = std::get_if<Carried>(&message);
  const auto caller = carried != nullptr ? trunk.callers.find(carried->guest) : trunk.callers.end();
  if (caller == trunk.callers.end() || caller->second.link == nullptr) return false;
  caller->second.link->count_received(carried_size(carried->packet.size()));
  caller->second.link->arrive(carried->packet);
  return true;
}

class RelayDoor final : public Door {
 public:
  RelayDoor(SocketNetwork& network, std::string hub, Shortcut* shortcut, std::string page)
      : network_(network),
        hub_(std::move(hub)),
        shortcut_(shortcut),
        page_(std::move(page)),
        key_(random_array<Key>(network.random_bytes(sizeof(Key)))) {
    connect();
    retrying_ = network.each_poll([this] {
      if (trunk_->line->has_ended() && network_.now() >= next_try_) connect();
    });
  }

  std::vector<std::unique_ptr<Link>> accept() override { return std::exchange(arrivals_, {}); }
  std::optional<GameId> game_id() const override {
    return code_ ? std::optional<GameId>(HubId{*code_}) : std::nullopt;
  }
  std::optional<Parting> trouble() const override { return trouble_; }
  std::string page() const override { return page_; }

 private:
  void connect() {
    trunk_ = std::make_shared<Trunk>();
    Trunk& trunk = *trunk_;
    const std::weak_ptr door = self_;
    const auto heard = [&trunk, door](const Message& message) {
      if (pass_to_link(trunk, message)) return;
      if (const auto open = door.lock()) return (*open)->hear(message);
      if (const auto* arrived = std::get_if<Arrived>(&message)) trunk.line->send(Gone{arrived->guest});
    };
    const auto ended = [&trunk, door](Reason reason) {
      while (!trunk.callers.empty()) drop_caller(trunk, trunk.callers.begin()->first, reason);
      if (const auto open = door.lock()) (*open)->lose_hub(reason);
    };
    trunk.line.emplace(network_, hub_, Register{.key = key_, .code = code_, .punches = shortcut_ != nullptr},
                       HubLine::Listener{heard, ended});
  }

  void lose_hub(Reason reason) {
    trouble_ = {reason == Reason::flooding || reason == Reason::malformed ? Reason::hub_refused : reason};
    next_try_ = network_.now() + pause_;
    pause_ = std::min(2 * pause_, slowest_retry);
  }

  void hear(const Message& message) {
    if (const auto* registered = std::get_if<Registered>(&message)) {
      code_ = registered->code;
      trouble_.reset();
      pause_ = first_retry;
    } else if (const auto* arrived = std::get_if<Arrived>(&message)) {
      expect(*arrived);
    } else if (const auto* met = std::get_if<Introduction>(&message);
               met != nullptr && shortcut_ != nullptr) {
      shortcut_->approach(*met);
    } else if (const auto* carried = std::get_if<Carried>(&message)) {
      // It may have crossed this side's `Gone`.
      if (!trunk_->callers.contains(carried->guest) || arrivals_.size() >= most_callers) return;
      arrivals_.push_back(std::make_unique<CalledLink>(trunk_, carried->guest));
      pass_to_link(*trunk_, message);
    } else {
      trunk_->line->end(Reason::hub_unreachable);
    }
  }

  void expect(const Arrived& arrived) {
    if (trunk_->callers.size() >= most_callers) return trunk_->line->send(Gone{arrived.guest});
    const std::string origin = "relay " + std::to_string(std::bit_cast<std::uint64_t>(arrived.origin));
    trunk_->callers.try_emplace(arrived.guest, Trunk::Caller{origin});
    const std::optional<Mirror> mirror = trunk_->line->located(arrived.mirror);
    if (mirror && shortcut_ != nullptr) shortcut_->probe(*mirror);
  }

  SocketNetwork& network_;
  std::string hub_;
  Shortcut* shortcut_;
  std::string page_;
  Key key_;
  std::optional<std::uint32_t> code_;
  std::optional<Parting> trouble_;
  Seconds next_try_ = 0;
  Seconds pause_ = first_retry;
  std::shared_ptr<Trunk> trunk_;
  std::vector<std::unique_ptr<Link>> arrivals_;
  SocketNetwork::Chore retrying_;
  // Tells a trunk that has outlived the door.
  std::shared_ptr<RelayDoor*> self_ = std::make_shared<RelayDoor*>(this);
};

}  // namespace

std::unique_ptr<Door> open(SocketNetwork& network, const std::string& hub, Shortcut* shortcut,
                           std::string page) {
  return std::make_unique<RelayDoor>(network, hub, shortcut, std::move(page));
}

}  // namespace net::relay
