#include "net/native/network.hpp"

#include "net/native/client.hpp"
#include "net/native/door.hpp"
#include "net/native/puncher.hpp"
#include "net/native/secrets.hpp"

namespace net::native {
namespace {

class DesktopNetwork final : public SocketNetwork {
 public:
  explicit DesktopNetwork(platform::Path site) : site_(std::move(site)) {}
  // NOLINTNEXTLINE(bugprone-exception-escape): only sockets that are hanging up are left.
  ~DesktopNetwork() override { loop_.poll(); }

  void poll() override {
    loop_.poll();
    do_chores();
  }

  Seconds now() const override { return Loop::now(); }
  core::Bytes random_bytes(std::size_t count) override { return secure_random(count); }
  std::unique_ptr<Door> open(const Opening& opening) override {
    return open_door(*this, loop_, opening, site_);
  }

  std::unique_ptr<Link> call(const GameId& game, const std::string& hub) override {
    if (const auto* code = std::get_if<HubId>(&game)) return call_through_hub(*this, *code, hub);
    const auto& direct = std::get<DirectId>(game);
    const UdpAddress host{direct.address, direct.port};
    try {
      return EnetPort(*this, facing(host), EnetPort::Role::guest).connect(host);
    } catch (const Parted&) {
      return failed_link(Reason::unreachable);
    }
  }

  std::unique_ptr<Request> request(const std::string& url, std::optional<core::Bytes> body) override {
    return start_request(loop_, url, body);
  }

  std::unique_ptr<Socket> dial(const Url& url) override { return dial_socket(loop_, url); }

 private:
  platform::Path site_;
  Loop loop_;
};

}  // namespace

std::unique_ptr<Network> make_network(platform::Path site) {
  return std::make_unique<DesktopNetwork>(std::move(site));
}

}  // namespace net::native
