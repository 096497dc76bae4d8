#include "net/web/network.hpp"

#include <emscripten/emscripten.h>

#include "net/relay.hpp"

namespace net::web {
namespace {

using emscripten::val;

// JavaScript must copy it before the heap can move.
val view_of(ByteView bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

core::Bytes copy_of(const val& array) {
  core::Bytes bytes(array["length"].as<std::size_t>());
  view_of(bytes).call<void>("set", array);
  return bytes;
}

class BrowserSocket final : public Socket {
 public:
  BrowserSocket(SocketNetwork& network, val wire)
      : wire_(std::move(wire)),
        reading_(network.each_poll([wire = wire_, weak = std::weak_ptr(listener_)] { read(wire, weak); })) {}
  ~BrowserSocket() override { wire_.call<void>("close"); }

  void listen(Listener listener) override { *listener_ = std::move(listener); }
  void send(ByteView message) override { wire_.call<void>("send", view_of(message)); }
  bool is_open() const override { return wire_["open"].as<bool>(); }
  std::string address() const override { return {}; }

 private:
  // A listener may destroy the socket.
  static void read(const val& wire, const std::weak_ptr<Listener>& weak) {
    const auto listener = [&] { return weak.expired() ? Listener{} : *weak.lock(); };
    for (const val& message : emscripten::vecFromJSArray<val>(wire.call<val>("take"))) {
      if (const auto heard = listener().heard) heard(copy_of(message));
    }
    if (!wire["ended"].as<bool>() || weak.expired()) return;
    // A browser does not say why it could not connect.
    const Ending ending = wire["opened"].as<bool>() ? Ending::closed : Ending::unreachable;
    const auto ended = std::exchange(*weak.lock(), {}).ended;
    if (ended) ended(ending);
  }

  val wire_;
  std::shared_ptr<Listener> listener_ = std::make_shared<Listener>();
  SocketNetwork::Chore reading_;
};

class Fetch final : public Request {
 public:
  explicit Fetch(val errand) : errand_(std::move(errand)) {}
  ~Fetch() override { errand_.call<void>("abort"); }

  std::optional<Answer> answer() override {
    if (errand_["failed"].as<bool>()) return Answer{Parting{Reason::hub_unreachable}};
    const int status = errand_["status"].as<int>();
    if (status == 0) return std::nullopt;
    return Answer{std::nullopt, status, errand_["body"].as<std::string>()};
  }

 private:
  val errand_;
};

class Forbidden final : public Request {
 public:
  explicit Forbidden(Reason reason) : reason_(reason) {}

  std::optional<Answer> answer() override { return Answer{Parting{reason_}}; }

 private:
  Reason reason_;
};

class BrowserNetwork final : public SocketNetwork {
 public:
  explicit BrowserNetwork(val wires) : wires_(std::move(wires)) {}

  void poll() override { do_chores(); }
  Seconds now() const override { return emscripten_get_now() / 1000; }

  core::Bytes random_bytes(std::size_t count) override { return copy_of(wires_.call<val>("random", count)); }

  std::unique_ptr<Door> open(const Opening& opening) override {
    if (opening.hub.empty()) throw Parted({Reason::needs_hub});
    if (is_forbidden(read_url(opening.hub))) throw Parted({Reason::insecure_page});
    return relay::open(*this, opening.hub, nullptr, wires_["page"].as<std::string>());
  }

  std::unique_ptr<Link> call(const GameId& game, const std::string& hub) override {
    if (const auto* code = std::get_if<HubId>(&game))
      return is_forbidden(read_url(hub)) ? failed_link(Reason::insecure_page)
                                         : relay::call(*this, *code, hub);
    const auto& direct = std::get<DirectId>(game);
    const Url url{.host = direct.dotted(), .port = direct.port, .target = play_path};
    return is_forbidden(url) ? failed_link(Reason::insecure_page) : socket_link(*this, dial(url));
  }

  std::unique_ptr<Request> request(const std::string& url, std::optional<core::Bytes> body) override {
    const std::optional<Url> where = read_url(url);
    if (!where) return std::make_unique<Forbidden>(Reason::hub_unreachable);
    if (is_forbidden(where)) return std::make_unique<Forbidden>(Reason::insecure_page);
    return std::make_unique<Fetch>(
        wires_.call<val>("fetch", where->for_request(), body ? view_of(*body) : val::undefined()));
  }

  std::unique_ptr<Socket> dial(const Url& url) override {
    return std::make_unique<BrowserSocket>(
        *this, wires_.call<val>("dial", url.for_socket(), max_message_bytes, max_unsent_bytes));
  }

 private:
  // A browser lets a page that came by HTTPS make no plain connection.
  bool is_forbidden(const std::optional<Url>& url) const {
    return url && !url->secure && wires_["secure"].as<bool>();
  }

  val wires_;
};

}  // namespace

std::unique_ptr<Network> make_network(val wires) {
  return std::make_unique<BrowserNetwork>(std::move(wires));
}

}  // namespace net::web
