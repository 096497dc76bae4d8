// A guest's side of the relay.
#include "net/queued_link.hpp"
#include "net/relay_line.hpp"

namespace net::relay {
namespace {

class CallingLink final : public QueuedLink {
 public:
  CallingLink(SocketNetwork& network, HubId game, const std::string& hub, Shortcut* shortcut)
      : shortcut_(shortcut),
        line_(network, hub, Call{.code = game.code, .punches = shortcut != nullptr},
              {[this](const Message& message) { hear(message); }, [this](Reason reason) { cut(reason); }}) {}

  bool connected() const override { return admitted_; }

  void send(Channel /*channel*/, ByteView packet) override {
    count_sent(carried_size(packet.size()));
    line_.send(Carried{0, {packet.begin(), packet.end()}});
  }

  bool lossy() const override { return false; }
  bool relayed() const override { return true; }
  std::string origin() const override { return {}; }

 private:
  void hear(const Message& message) {
    if (const auto* carried = std::get_if<Carried>(&message); carried != nullptr && admitted_) {
      count_received(carried_size(carried->packet.size()));
      arrive(carried->packet);
    } else if (const auto* admitted = std::get_if<Admitted>(&message); admitted != nullptr && !admitted_) {
      admitted_ = true;
      const std::optional<Mirror> mirror = line_.located(admitted->mirror);
      if (mirror && shortcut_ != nullptr) shortcut_->probe(*mirror);
    } else if (const auto* met = std::get_if<Introduction>(&message);
               met != nullptr && shortcut_ != nullptr) {
      shortcut_->approach(*met);
    } else {
      line_.end(Reason::hub_unreachable);
    }
  }

  Shortcut* shortcut_;
  bool admitted_ = false;
  HubLine line_;
};

}  // namespace

std::unique_ptr<Link> call(SocketNetwork& network, HubId game, const std::string& hub, Shortcut* shortcut) {
  if (hub.empty()) return failed_link(Reason::needs_hub);
  return std::make_unique<CallingLink>(network, game, hub, shortcut);
}

}  // namespace net::relay
