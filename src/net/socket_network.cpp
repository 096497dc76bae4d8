#include "net/socket_network.hpp"

#include "net/queued_link.hpp"

namespace net {
namespace {

class SocketLink final : public QueuedLink {
 public:
  SocketLink(SocketNetwork& network, std::unique_ptr<Socket> socket)
      : socket_(std::move(socket)), origin_(socket_->address()) {
    socket_->listen({[this](ByteView packet) {
                       count_received(size_over_tcp(packet.size()));
                       arrive(packet);
                     },
                     [this](Socket::Ending ending) {
                       cut(ending == Socket::Ending::closed ? Reason::host_lost : Reason::unreachable);
                     }});
    patience_ = network.each_poll([this, &network, until = network.now() + time_to_connect] {
      if (!socket_->is_open() && network.now() > until) cut(Reason::unreachable);
    });
  }

  bool connected() const override { return socket_->is_open(); }

  void send(Channel /*channel*/, ByteView packet) override {
    count_sent(size_over_tcp(packet.size()));
    socket_->send(packet);
  }

  bool lossy() const override { return false; }
  bool relayed() const override { return false; }
  std::string origin() const override { return origin_; }

 private:
  std::unique_ptr<Socket> socket_;
  std::string origin_;
  SocketNetwork::Chore patience_;
};

class FailedLink final : public QueuedLink {
 public:
  explicit FailedLink(Reason reason) { cut(reason); }

  bool connected() const override { return false; }
  void send(Channel /*channel*/, ByteView /*packet*/) override {}
  bool lossy() const override { return false; }
  bool relayed() const override { return false; }
  std::string origin() const override { return {}; }
};

}  // namespace

SocketNetwork::Chore SocketNetwork::each_poll(std::function<void()> work) {
  Chore chore = std::make_shared<std::function<void()>>(std::move(work));
  chores_.push_back(chore);
  return chore;
}

void SocketNetwork::do_chores() {
  std::erase_if(chores_, [](const auto& chore) { return chore.expired(); });
  // NOLINTNEXTLINE(modernize-loop-convert): one chore may add another.
  for (std::size_t index = 0; index < chores_.size(); ++index) {
    if (const Chore chore = chores_[index].lock()) (*chore)();
  }
}

std::unique_ptr<Link> socket_link(SocketNetwork& network, std::unique_ptr<Socket> socket) {
  return std::make_unique<SocketLink>(network, std::move(socket));
}

std::unique_ptr<Link> failed_link(Reason reason) {
  return std::make_unique<FailedLink>(reason);
}

std::size_t size_over_tcp(std::size_t message_bytes) {
  constexpr std::size_t frame_header = 4;
  constexpr std::size_t segment_header = 52;
  constexpr std::size_t segment = 1448;
  return message_bytes + frame_header + segment_header * (1 + message_bytes / segment);
}

}  // namespace net
