#include "net/native/door.hpp"

#include "net/native/lan.hpp"
#include "net/native/puncher.hpp"
#include "net/native/site.hpp"
#include "platform/worker.hpp"

namespace net::native {
namespace {

// A port that is free for TCP may be taken for UDP.
constexpr int tries_for_any_port = 16;
constexpr std::size_t most_unaccepted = 64;

Ipv4 address_or(const std::string& text, const Ipv4& otherwise) {
  const std::optional<Ipv4> ip = text.empty() ? otherwise : read_ipv4(text);
  if (!ip) throw Parted({Reason::cannot_listen, text});
  return *ip;
}

Ipv4 address_for_guests(const Opening& opening, const Ipv4& bound) {
  const Ipv4 named = address_or(opening.address, bound);
  if (named != any_address) return named;
  const std::vector<Ipv4> lan = lan_addresses();
  return lan.empty() ? loopback_address : lan.front();
}

class DesktopDoor final : public Door {
 public:
  DesktopDoor(SocketNetwork& network, Loop& loop, const Opening& opening, int port,
              const platform::Path& site)
      : bound_(address_or(opening.bind, any_address)),
        server_(loop, {.bind = dotted(bound_),
                       .port = port,
                       .max_connections = 96,
                       .max_connections_each = 24,
                       .time_for_body = 300}),
        id_{address_for_guests(opening, bound_), static_cast<std::uint16_t>(server_.port()),
            opening.world_key},
        enet_(network, {bound_, id_.port}, EnetPort::Role::host) {
    server_.route_sockets(play_path,
                          [this, &network](const HttpRequest& /*request*/, std::unique_ptr<Socket> socket) {
                            if (arrivals_.size() < most_unaccepted)
                              arrivals_.push_back(socket_link(network, std::move(socket)));
                          });
    if (is_site(site)) serve(site);
    if (!opening.hub.empty()) relay_ = relay::open(network, opening.hub, &puncher_.emplace(network, enet_));
  }

  std::vector<std::unique_ptr<Link>> accept() override {
    std::ranges::move(enet_.accept(), std::back_inserter(arrivals_));
    if (relay_) std::ranges::move(relay_->accept(), std::back_inserter(arrivals_));
    return std::exchange(arrivals_, {});
  }

  std::optional<GameId> game_id() const override { return relay_ ? relay_->game_id() : id_; }
  std::optional<Parting> trouble() const override { return relay_ ? relay_->trouble() : std::nullopt; }

  std::string page() const override {
    return reader_ ? "http://" + id_.dotted() + ":" + std::to_string(id_.port) + "/" : "";
  }

 private:
  void serve(const platform::Path& site) {
    reader_.emplace();
    server_.route("GET", "/*", [this, site](const HttpRequest& request, const Server::Reply& reply) {
      reader_->post([site, path = request.path, reply] { reply(site_file(site, path)); });
    });
  }

  Ipv4 bound_;
  Server server_;
  DirectId id_;
  EnetPort enet_;
  std::optional<platform::Worker> reader_;
  std::optional<Puncher> puncher_;
  std::unique_ptr<Door> relay_;
  std::vector<std::unique_ptr<Link>> arrivals_;
};

}  // namespace

std::unique_ptr<Door> open_door(SocketNetwork& network, Loop& loop, const Opening& opening,
                                const platform::Path& site) {
  const bool any_will_do = opening.port.value_or(0) == 0;
  for (int tries = 0;; ++tries) {
    try {
      return std::make_unique<DesktopDoor>(network, loop, opening,
                                           tries == 0 ? opening.port.value_or(usual_port) : 0, site);
    } catch (const Parted&) {
      if (!any_will_do || tries == tries_for_any_port) throw;
    }
  }
}

}  // namespace net::native
