// Replays one recorded game many times at once through a real hub, and times each packet from the moment it
// is sent until it is heard. That includes this program's own share, so the hub adds no more than is
// reported. Usage: duskwheel-bench-relay [GAMES [SECONDS]]
#include <fmt/format.h>

#include <ctime>
#include <deque>
#include <iostream>

#include "core/random.hpp"
#include "net/native/client.hpp"
#include "net/relay_protocol.hpp"
#include "recording.hpp"
#include "servers/servers.hpp"

namespace bench {
namespace {

namespace relay = net::relay;
using net::Seconds;
using net::native::Loop;

constexpr double target_milliseconds = 5;
// Real games do not tick in step.
constexpr Seconds starts_spread_over = 2;
constexpr Seconds sending_period = 0.0005;
constexpr Seconds time_to_settle = 30;

// The three sockets of one game.
class Game {
 public:
  Game(Loop& loop, const net::Url& hub, std::vector<Seconds>& delays)
      : loop_(loop), hub_(hub), delays_(delays) {
    host_ = greet(relay::Register{}, std::nullopt);
  }

  bool is_seated() const { return seated_ == recorded_guests; }

  void send(const Packet& packet) {
    Guest& guest = guests_.at(packet.guest);
    (packet.to_host ? guest.sent_up : guest.sent_down).push_back(Loop::now());
    (packet.to_host ? guest.socket : host_)
        ->send(relay::to_bytes(relay::Carried{guest.number, packet.bytes}));
  }

 private:
  struct Guest {
    std::unique_ptr<net::Socket> socket;
    relay::GuestNumber number = 0;
    std::deque<Seconds> sent_up;
    std::deque<Seconds> sent_down;
  };

  // For the host, or one of the guests.
  std::unique_ptr<net::Socket> greet(const relay::Message& greeting, std::optional<int> guest) {
    std::unique_ptr<net::Socket> socket = net::native::dial_socket(loop_, hub_);
    socket->listen({[this, guest, &own = *socket](net::ByteView bytes) {
                      hear(relay::parse_message(bytes).value(), own, guest);
                    },
                    [](net::Socket::Ending /*ending*/) { throw core::Error("the hub has hung up"); }});
    socket->send(relay::to_bytes(greeting));
    return socket;
  }

  void hear(const relay::Message& message, net::Socket& socket, std::optional<int> guest) {
    if (const auto* carried = std::get_if<relay::Carried>(&message)) {
      std::deque<Seconds>& sent = guest ? guests_.at(*guest).sent_down
                                        : std::ranges::find(guests_, carried->guest, &Guest::number)->sent_up;
      delays_.push_back(Loop::now() - sent.front());
      sent.pop_front();
    } else if (const auto* registered = std::get_if<relay::Registered>(&message)) {
      code_ = registered->code;
      seat_next();
    } else if (const auto* arrived = std::get_if<relay::Arrived>(&message)) {
      guests_.at(seated_++).number = arrived->guest;
      seat_next();
    } else if (std::holds_alternative<relay::Keepalive>(message)) {
      socket.send(relay::to_bytes(message));
    }
  }

  void seat_next() {
    if (!is_seated()) guests_.at(seated_).socket = greet(relay::Call{.code = code_}, seated_);
  }

  Loop& loop_;
  net::Url hub_;
  std::vector<Seconds>& delays_;
  std::unique_ptr<net::Socket> host_;
  std::array<Guest, recorded_guests> guests_;
  std::uint32_t code_ = 0;
  int seated_ = 0;
};

struct Due {
  Seconds time;
  Game* game;
  const Packet* packet;
};

std::vector<Due> timetable(std::deque<Game>& games, const std::vector<Packet>& packets) {
  std::vector<Due> all;
  core::Random random = core::Random::from(1, 1);
  for (Game& game : games) {
    const Seconds start = starts_spread_over * random.fraction();
    for (const Packet& packet : packets) all.push_back({start + packet.time, &game, &packet});
  }
  std::ranges::stable_sort(all, {}, &Due::time);
  return all;
}

// Calls `step` again and again, until it returns true.
void run_until(Loop& loop, Seconds patience, const std::function<bool()>& step) {
  const Loop::Timer stepping = loop.every(sending_period, [&] {
    if (step()) loop.stop();
  });
  const Loop::Timer deadline =
      loop.after(patience, [] { throw core::Error("the hub has stopped answering"); });
  loop.run();
}

double milliseconds_at(std::vector<Seconds>& times, double fraction) {
  const auto at =
      times.begin() + static_cast<std::ptrdiff_t>(fraction * static_cast<double>(times.size() - 1));
  std::ranges::nth_element(times, at);
  return 1000 * *at;
}

double processor_seconds(const support::Daemon& process) {
  clockid_t clock{};
  timespec time{};
  if (::clock_getcpuclockid(process.id(), &clock) != 0 || ::clock_gettime(clock, &time) != 0) return 0;
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

void measure(int game_count, int seconds) {
  const std::vector<Packet> packets = record_siege(seconds);
  // They all come from one address.
  const std::string plenty = std::to_string(4 * game_count);
  const support::RunningHub hub(
      {"--games", plenty, "--games-each", plenty, "--calls-each", plenty, "--connections-each", plenty});
  Loop loop;
  std::vector<Seconds> delays;
  std::deque<Game> games;
  for (int count = 0; count < game_count; ++count)
    games.emplace_back(loop, relay::url_of(hub.url).value(), delays);
  const std::vector<Due> due = timetable(games, packets);
  std::vector<Seconds> lateness;
  lateness.reserve(due.size());
  delays.reserve(due.size());
  run_until(loop, time_to_settle, [&] { return std::ranges::all_of(games, &Game::is_seated); });

  const double busy_before = processor_seconds(hub.process);
  const Seconds start = Loop::now();
  auto next = due.begin();
  run_until(loop, seconds + time_to_settle, [&] {
    for (const Seconds now = Loop::now() - start; next != due.end() && next->time <= now; ++next) {
      lateness.push_back(now - next->time);
      next->game->send(*next->packet);
    }
    return delays.size() == due.size();
  });

  const double load = (processor_seconds(hub.process) - busy_before) / seconds;
  const double slow = milliseconds_at(delays, 0.99);
  std::cout << fmt::format("Relay: {} games of three, {} packets a second, {:.0f}% of a core in the hub\n",
                           game_count, due.size() / seconds, 100 * load)
            << fmt::format("{:<42} {:6.2f}\n", "Added delay, median, milliseconds",
                           milliseconds_at(delays, 0.5))
            << fmt::format("{:<42} {:6.2f}  at most  {:<3} {}\n", "Added delay, 99th percentile", slow,
                           target_milliseconds, slow <= target_milliseconds ? "met" : "MISSED")
            << fmt::format("{:<42} {:6.2f}\n", "Sent late by this program, 99th percentile",
                           milliseconds_at(lateness, 0.99));
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
  const int games = argc > 1 ? std::stoi(argv[1]) : 200;
  const int seconds = argc > 2 ? std::stoi(argv[2]) : 30;
  if (games < 1 || seconds < 1) throw core::Error("usage: duskwheel-bench-relay [GAMES [SECONDS]]");
  bench::measure(games, seconds);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
