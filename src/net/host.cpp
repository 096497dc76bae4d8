#include "net/host.hpp"

#include <cmath>

namespace net {
namespace {

// A guest loads the game between the welcome and its first input, and may be a slow phone.
constexpr Seconds time_to_load = 30;
// Whoever has been quiet this long has probably crashed, and is the one who is knocking again.
constexpr Seconds presumed_gone = 3;
// Pings go on changing in a pause, when no tick brings a report.
constexpr Seconds longest_between_reports = 1.5;
constexpr core::Tick furthest_ahead = 5 * core::ticks_per_second;
constexpr core::Tick furthest_behind = 40 * core::ticks_per_second;

std::uint16_t ping_milliseconds(const Ping& ping) {
  return static_cast<std::uint16_t>(std::lround(1000 * ping.median(Ping::memory).value_or(0)));
}

void add_traffic(Traffic& sum, const Link& link) {
  sum.sent += link.traffic().sent;
  sum.received += link.traffic().received;
}

}  // namespace

Host::Host(Network& network, std::unique_ptr<Door> door, World world)
    : network_(network), porch_(std::move(door)), world_(std::move(world)) {}

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws.
Host::~Host() {
  while (!visitors_.empty()) dismiss(visitors_.begin()->first, {Reason::closed});
  network_.poll();
}

std::vector<Host::Arrival> Host::receive(core::Tick tick) {
  network_.poll();
  const Seconds now = network_.now();
  std::vector<Arrival> arrivals;
  for (core::Seat seat = 0; seat < std::ssize(world_.characters); ++seat) {
    if (!visitors_.contains(seat)) continue;
    Visitor& visitor = visitors_.at(seat);
    try {
      for (const core::Bytes& packet : visitor.link->receive()) {
        if (!visitor.packets.take(now)) throw Parted({Reason::flooding});
        if (packet.size() > max_guest_packet_bytes) throw Parted({Reason::malformed});
        visitor.heard = now;
        hear(seat, read_message(packet), tick, arrivals);
      }
      keep_watch(visitor);
    } catch (const Parted& parted) {
      dismiss(seat, parted.parting);
    } catch (const core::Error&) {
      dismiss(seat, {Reason::malformed});
    }
  }
  for (Porch::Caller& caller : porch_.callers(now)) admit(std::move(caller));
  std::erase_if(arrivals, [&](const Arrival& arrival) { return !is_playing(arrival.seat); });
  return arrivals;
}

// Throws Parted for one who has none.
core::Seat Host::seat_for(const Knock& knock) const {
  if (knock.protocol != protocol_version || knock.version != world_.version)
    throw Parted({Reason::other_version, world_.version});
  if (knock.world_key.value_or(world_.key) != world_.key) throw Parted({Reason::wrong_game});
  std::optional<core::Seat> found;
  for (core::Seat seat = 1; seat < std::ssize(world_.characters); ++seat) {
    const std::optional<CharacterId>& id = world_.characters[seat];
    if (id && same_secret(*id, knock.character)) found = seat;
  }
  if (!found) throw Parted({Reason::wrong_character});
  const auto holder = visitors_.find(*found);
  if (holder != visitors_.end() && network_.now() - holder->second.heard < presumed_gone)
    throw Parted({Reason::character_taken});
  return *found;
}

void Host::admit(Porch::Caller caller) {
  const Seconds now = network_.now();
  try {
    const core::Seat seat = seat_for(caller.knock);
    dismiss(seat, {Reason::silent});
    net::send(*caller.link, Welcome{world_.terms, seat, world_.seed, world_.ranked});
    visitors_.emplace(seat, Visitor{std::move(caller.link), clipped(caller.knock.name), now});
  } catch (const Parted& parted) {
    if (parted.parting.reason == Reason::wrong_character) porch_.count_wrong_guess(*caller.link, now);
    porch_.turn_away(std::move(caller.link), parted.parting, now);
  }
}

void Host::hear(core::Seat seat, const Message& message, core::Tick tick, std::vector<Arrival>& arrivals) {
  Visitor& visitor = visitors_.at(seat);
  if (const auto* parting = std::get_if<Parting>(&message)) {
    // Its own words are not shown to anyone.
    const bool differs = parting->reason == Reason::other_mods || parting->reason == Reason::other_rules;
    throw Parted({differs ? parting->reason : Reason::left});
  }
  if (std::holds_alternative<Ready>(message) && !visitor.stream) {
    visitor.wants_state = true;
  } else if (const auto* ticks = std::get_if<Ticks>(&message); ticks != nullptr && visitor.stream) {
    hear_ticks(seat, *ticks, tick, arrivals);
  } else if (const auto* differs = std::get_if<Differs>(&message); differs != nullptr && visitor.stream) {
    // One from before the last state has been answered already.
    visitor.wants_state = visitor.wants_state || differs->tick > visitor.state_tick;
  } else {
    throw Parted({Reason::malformed});
  }
}

void Host::hear_ticks(core::Seat seat, const Ticks& ticks, core::Tick tick, std::vector<Arrival>& arrivals) {
  Visitor& visitor = visitors_.at(seat);
  core::Tick next = visitor.stream->received();
  for (Frame& frame : visitor.stream->take(ticks, network_.now())) {
    if (frame.size() != 1) throw Parted({Reason::malformed});
    if (next > tick + furthest_ahead) throw Parted({Reason::flooding});
    arrivals.push_back({seat, next++, std::move(frame.front())});
  }
  if (std::exchange(visitor.playing, true)) return;
  visitor.watch.emplace(network_.now());
  relayed_ = relayed_ || visitor.link->relayed();
  news_.push_back({seat, visitor.name});
  next_report_ = 0;
}

void Host::keep_watch(Visitor& visitor) const {
  const Seconds now = network_.now();
  if (visitor.link->failure() || now - visitor.heard > (visitor.playing ? longest_silence : time_to_load))
    throw Parted({Reason::silent});
  if (visitor.stream && visitor.stream->backlog() > furthest_behind) throw Parted({Reason::silent});
  if (!visitor.watch) return;
  visitor.watch->update(visitor.stream->ping(), now);
  if (visitor.watch->hopeless(now))
    throw Parted({Reason::high_ping, std::to_string(ping_milliseconds(visitor.stream->ping()))});
}

bool Host::needs_state() const {
  return std::ranges::any_of(visitors_, [&](const auto& entry) {
    return entry.second.wants_state && entry.second.states.has(network_.now());
  });
}

void Host::give_state(core::Tick tick, const core::Bytes& snapshot) {
  for (auto& [seat, visitor] : visitors_) {
    if (!visitor.wants_state || !visitor.states.take(network_.now())) continue;
    visitor.wants_state = false;
    visitor.state_tick = tick;
    resyncs_ += int{visitor.stream.has_value()};
    if (!visitor.stream) visitor.stream.emplace(tick);
    for (std::span rest(snapshot); !rest.empty();) {
      const auto piece = rest.first(std::min(rest.size(), state_piece_bytes));
      rest = rest.subspan(piece.size());
      net::send(*visitor.link, StatePiece{tick, rest.empty(), {piece.begin(), piece.end()}});
    }
  }
}

void Host::confirm(const Frame& frame) {
  for (auto& [seat, visitor] : visitors_) {
    if (visitor.stream) visitor.stream->push(frame);
  }
}

void Host::report(core::Tick tick, core::Hash hash) {
  report_ = {tick, hash};
  next_report_ = 0;
}

void Host::send(bool paused) {
  const Seconds now = network_.now();
  const bool reporting = now >= next_report_;
  if (reporting) {
    report_.players = players();
    next_report_ = now + longest_between_reports;
  }
  for (auto& [seat, visitor] : visitors_) {
    // Ticks would only be in the way of the state.
    if (!visitor.playing) continue;
    if (reporting) net::send(*visitor.link, report_);
    visitor.stream->send(*visitor.link, now, paused);
  }
  network_.poll();
}

void Host::dismiss(core::Seat seat, const Parting& why) {
  auto leaving = visitors_.extract(seat);
  if (leaving.empty()) return;
  Visitor& visitor = leaving.mapped();
  add_traffic(past_traffic_, *visitor.link);
  news_.push_back({seat, visitor.name, why});
  porch_.turn_away(std::move(visitor.link), why, network_.now());
  next_report_ = 0;
}

void Host::replace_id(core::Seat seat, const CharacterId& id) {
  world_.characters.at(seat) = id;
  dismiss(seat, {Reason::removed});
}

bool Host::is_playing(core::Seat seat) const {
  return visitors_.contains(seat) && visitors_.at(seat).playing;
}

bool Host::delivered() const {
  return std::ranges::none_of(visitors_, [](const auto& entry) {
    return entry.second.playing && entry.second.stream->backlog() > 0;
  });
}

std::vector<Player> Host::players() const {
  std::vector<Player> all(world_.characters.size());
  all.front() = {clipped(world_.host_name), true};
  for (const auto& [seat, visitor] : visitors_) {
    if (visitor.playing)
      all[seat] = {visitor.name, true, ping_milliseconds(visitor.stream->ping()), visitor.watch->warned()};
  }
  return all;
}

Traffic Host::traffic() const {
  Traffic sum = past_traffic_;
  for (const auto& [seat, visitor] : visitors_) add_traffic(sum, *visitor.link);
  return sum;
}

}  // namespace net
