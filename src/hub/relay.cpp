#include "hub/relay.hpp"

#include "hub/relay_registry.hpp"
#include "hub/relay_room.hpp"
#include "net/native/client.hpp"

namespace hub {
namespace {

using net::Reason;

// To say what it wants, and to be answered.
constexpr net::Seconds time_at_reception = 10;
constexpr std::size_t most_remembered_origins = 1U << 16U;
// Keepalives go to a part of the games at a time, so that no packet waits behind all of them.
constexpr std::uint32_t keepalive_turns = 32;

std::string url_for_other_hubs(const net::native::Server& server, const RelayOptions& options) {
  if (!options.internal_url.empty()) return options.internal_url;
  const std::string& bind = server.options().bind;
  return "http://" +
         net::Url{.host = bind == "0.0.0.0" || bind == "::" ? "127.0.0.1" : bind, .port = server.port()}
             .authority();
}

net::Ipv4 public_udp_ip(const RelayOptions& options) {
  const auto ip = options.udp_address.empty() ? net::any_address : net::read_ipv4(options.udp_address);
  if (!ip) throw net::Parted({Reason::cannot_listen, options.udp_address + " is not an IPv4 address"});
  return *ip;
}

net::UdpAddress udp_binding(const net::native::Server& server, const RelayOptions& options) {
  const int port = options.udp_port.value_or(server.options().port);
  if (port < 0 || port > 0xFFFF)
    throw net::Parted({Reason::cannot_listen, "UDP port " + std::to_string(port)});
  const std::string& bind = server.options().bind;
  net::Ipv4 ip = net::read_ipv4(bind).value_or(bind == "::" ? net::any_address : net::loopback_address);
  // Behind a proxy the server is on loopback, but datagrams come straight from outside.
  if (!options.udp_address.empty() && !net::is_loopback(public_udp_ip(options))) ip = net::any_address;
  return {ip, static_cast<std::uint16_t>(port)};
}

}  // namespace

class Relay::Inside {
 public:
  Inside(net::native::Loop& loop, net::native::Server& server, Directory& directory,
         const RelayOptions& options)
      : rendezvous(loop, udp_binding(server, options), public_udp_ip(options)),
        loop_(loop),
        options_(options),
        registry_(loop, directory, url_for_other_hubs(server, options)),
        keeping_alive_(loop.every(net::relay::keepalive_period / keepalive_turns, [this] { keep_alive(); })),
        renewing_(loop.every(Directory::lease_seconds / 4.0, [this] { renew(); })) {}

  // NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws.
  ~Inside() {
    for (const auto& [code, room] : rooms) registry_.release(code);
  }

  void receive(std::unique_ptr<net::Socket> socket, const std::string& address) {
    const Number number = ++last_number_;
    Caller& caller = callers_[number];
    caller.member = std::make_unique<Member>(std::move(socket), address);
    caller.patience =
        loop_.after(time_at_reception, [this, number] { turn_away(number, Reason::hub_refused); });
    caller.member->listen(Member::Role::guest,
                          {[this, number](net::relay::Message& message) { greet(number, message); },
                           [this, number] { callers_.erase(number); }});
  }

  Rendezvous rendezvous;
  std::map<std::uint32_t, Room> rooms;  // by code

 private:
  using Number = std::uint64_t;

  // One who is in no room here: not yet, or because its game is at another hub.
  struct Caller {
    std::unique_ptr<Member> member;
    net::native::Loop::Timer patience;
    bool greeted = false;
    std::unique_ptr<net::Socket> onward;
  };

  void greet(Number number, const net::relay::Message& message) {
    Caller& caller = callers_.at(number);
    if (caller.onward) return caller.onward->send(net::relay::to_bytes(message));
    const auto* asking = std::get_if<net::relay::Register>(&message);
    const auto* call = std::get_if<net::relay::Call>(&message);
    if (std::exchange(caller.greeted, true) || (asking == nullptr && call == nullptr))
      return turn_away(number, Reason::malformed);
    const std::uint8_t version = asking != nullptr ? asking->version : call->version;
    if (version != net::relay::version || registry_.is_swamped())
      return turn_away(number, Reason::hub_refused);
    if (!may_call(caller.member->origin()))
      return turn_away(number, call != nullptr ? Reason::too_many_guesses : Reason::hub_refused);
    asking != nullptr ? claim_code(number, *asking) : find_game(number, *call);
  }

  bool may_call(const std::string& origin) {
    if (calls_.size() >= most_remembered_origins && !calls_.contains(origin)) calls_.erase(calls_.begin());
    const double each = options_.max_calls_each;
    return calls_.try_emplace(origin, each / 60, each).first->second.take(net::native::Loop::now());
  }

  bool may_host(const Member& host) const {
    const auto alike = std::ranges::count_if(
        rooms, [&](const auto& entry) { return entry.second.host().origin() == host.origin(); });
    return std::ssize(rooms) < options_.max_games && alike < options_.max_games_each;
  }

  void claim_code(Number number, net::relay::Register asking) {
    if (const auto held = asking.code ? rooms.find(*asking.code) : rooms.end(); held != rooms.end()) {
      // Its host is back before the old socket was seen to end.
      held->second.key() == asking.key ? close_room(held->first) : asking.code.reset();
    }
    if (!may_host(*callers_.at(number).member)) return turn_away(number, Reason::hub_refused);
    // A code that is not used after all is left to lapse.
    registry_.claim(asking, [this, number, asking](std::optional<std::uint32_t> code) {
      if (!callers_.contains(number)) return;
      if (!code || rooms.contains(*code) || !may_host(*callers_.at(number).member))
        return turn_away(number, Reason::hub_refused);
      std::unique_ptr<Member> host = take_member(number);
      host->send(net::relay::Registered{*code});
      rooms.try_emplace(*code, std::move(host), asking, rendezvous, [this, code] { close_room(*code); });
    });
  }

  void find_game(Number number, const net::relay::Call& call) {
    if (const auto room = rooms.find(call.code); room != rooms.end()) {
      if (!room->second.has_place_for(*callers_.at(number).member, options_.max_guests))
        return turn_away(number, Reason::busy);
      return room->second.admit(take_member(number), call.punches);
    }
    if (call.forwarded) return turn_away(number, Reason::no_such_game);
    registry_.find(call.code, [this, number, call](const Registry::Whereabouts& found) {
      if (!callers_.contains(number)) return;
      const std::optional<net::Url> url = found.hub ? net::relay::url_of(*found.hub) : std::nullopt;
      url ? forward(number, call, *url)
          : turn_away(number, found.known ? Reason::no_such_game : Reason::hub_refused);
    });
  }

  // From here on the other hub keeps it alive, and decides when it has gone.
  void forward(Number number, net::relay::Call call, const net::Url& url) {
    Caller& caller = callers_.at(number);
    caller.onward = net::native::dial_socket(loop_, url, caller.member->address());
    const auto heard = [this, number, &caller](net::ByteView bytes) {
      caller.member->send_bytes(bytes);
      caller.patience = loop_.after(net::relay::longest_hub_silence,
                                    [this, number] { turn_away(number, Reason::host_lost); });
    };
    caller.onward->listen({heard, [this, number](net::Socket::Ending ending) {
                             turn_away(number, ending == net::Socket::Ending::closed ? Reason::host_lost
                                                                                     : Reason::unreachable);
                           }});
    call.forwarded = true;
    caller.onward->send(net::relay::to_bytes(call));
  }

  std::unique_ptr<Member> take_member(Number number) {
    return std::move(callers_.extract(number).mapped().member);
  }
  void turn_away(Number number, Reason reason) { take_member(number)->refuse(reason); }

  void close_room(std::uint32_t code) {
    rooms.extract(code).mapped().tell_of_lost_host();
    registry_.release(code);
  }

  void keep_alive() {
    turn_ = (turn_ + 1) % keepalive_turns;
    const net::Seconds now = net::native::Loop::now();
    for (auto next = rooms.begin(); next != rooms.end();) {
      auto& [code, room] = *next++;
      if (code % keepalive_turns == turn_ && !room.keep_alive(now)) close_room(code);
    }
  }

  void renew() {
    std::erase_if(calls_,
                  [now = net::native::Loop::now()](const auto& entry) { return entry.second.is_full(now); });
    std::vector<std::uint32_t> codes;
    codes.reserve(rooms.size());
    for (const auto& [code, room] : rooms) codes.push_back(code);
    if (!codes.empty()) registry_.renew(std::move(codes));
  }

  net::native::Loop& loop_;
  RelayOptions options_;
  Registry registry_;
  std::map<Number, Caller> callers_;
  Number last_number_ = 0;
  std::map<std::string, net::Allowance> calls_;  // by origin
  std::uint32_t turn_ = 0;
  net::native::Loop::Timer keeping_alive_;
  net::native::Loop::Timer renewing_;
};

Relay::Relay(net::native::Loop& loop, net::native::Server& server, Directory& directory,
             const RelayOptions& options)
    : inside_(std::make_shared<Inside>(loop, server, directory, options)) {
  server.route_sockets(net::relay::path,
                       [weak = std::weak_ptr(inside_)](const net::native::HttpRequest& request,
                                                       std::unique_ptr<net::Socket> socket) {
                         if (const auto inside = weak.lock())
                           inside->receive(std::move(socket), request.client);
                       });
}

Relay::~Relay() = default;

int Relay::games() const {
  return static_cast<int>(inside_->rooms.size());
}

int Relay::udp_port() const {
  return inside_->rendezvous.port();
}

}  // namespace hub
