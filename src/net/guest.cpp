#include "net/guest.hpp"

#include "match/deflate.hpp"
#include "net/host.hpp"

namespace net {
namespace {

// An honest host is never this far ahead, since it gives up on a guest well before.
constexpr std::size_t most_unread_frames = 120 * std::size_t{core::ticks_per_second};
constexpr std::size_t most_unread_reports = 256;

// Each of `mods` that `others` lacks, after `sign`.
void list_lacking(const Terms& terms, const Terms& others, char sign, std::string& list) {
  for (const std::string& mod : terms.mods) {
    if (std::ranges::count(others.mods, mod) == 0) list += (list.empty() ? "" : ", ") + (sign + clipped(mod));
  }
}

}  // namespace

std::optional<Parting> difference(const Terms& hosts, const Terms& own) {
  std::string mods;
  list_lacking(hosts, own, '+', mods);
  list_lacking(own, hosts, '-', mods);
  if (!mods.empty()) return Parting{Reason::other_mods, mods};
  if (hosts.stamp != own.stamp) return Parting{Reason::other_rules, clipped(hosts.stamp.game)};
  return std::nullopt;
}

Guest::Guest(Network& network, Call call)
    : network_(network),
      call_(std::move(call)),
      link_(network.call(call_.game, call_.hub)),
      heard_(network.now()) {}

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws.
Guest::~Guest() {
  leave({Reason::left});
}

void Guest::receive() {
  network_.poll();
  if (parting_) return;
  if (link_->connected() && !std::exchange(knocked_, true)) {
    const auto* direct = std::get_if<DirectId>(&call_.game);
    net::send(*link_, Knock{protocol_version, call_.version,
                            direct != nullptr ? std::optional(direct->world_key) : std::nullopt,
                            call_.character, clipped(call_.name)});
    heard_ = network_.now();
    network_.poll();
  }
  try {
    for (const core::Bytes& packet : link_->receive()) {
      heard_ = network_.now();
      if (!parting_) hear(read_message(packet));
    }
  } catch (const core::Error&) {
    leave({Reason::malformed});
  }
  if (parting_) return;
  if (!knocked_) {
    parting_ = link_->failure();
  } else if (link_->failure() || silence() > longest_silence) {
    parting_ = {welcome_ ? Reason::host_lost : Reason::unreachable};
  }
}

void Guest::hear(Message message) {
  if (const auto* parting = std::get_if<Parting>(&message)) {
    parting_ = {parting->reason, clipped(parting->detail)};
  } else if (const auto* welcome = std::get_if<Welcome>(&message); welcome != nullptr && !welcome_) {
    welcome_ = *welcome;
  } else if (const auto* piece = std::get_if<StatePiece>(&message); piece != nullptr && agreed_) {
    hear_piece(*piece);
  } else if (const auto* ticks = std::get_if<Ticks>(&message); ticks != nullptr && stream_) {
    hear_ticks(*ticks);
  } else if (auto* report = std::get_if<Report>(&message); report != nullptr && stream_) {
    players_ = std::move(report->players);
    for (Player& player : players_) player.name = clipped(player.name);
    if (mail_.reports.size() < most_unread_reports) mail_.reports.push_back({report->tick, report->hash});
  } else {
    throw core::Error("the message is out of turn");
  }
}

void Guest::hear_piece(const StatePiece& piece) {
  if (pieces_.size() + piece.bytes.size() > max_state_bytes) throw core::Error("the state is too large");
  pieces_.insert(pieces_.end(), piece.bytes.begin(), piece.bytes.end());
  if (!piece.last) return;
  if (match::inflated_size(pieces_) > max_inflated_state_bytes) throw core::Error("the state is too large");
  mail_.state = {piece.tick, std::exchange(pieces_, {})};
  resyncs_ += int{stream_.has_value()};
  if (stream_) return;
  stream_.emplace(piece.tick);
  ticked_ = network_.now();
}

void Guest::hear_ticks(const Ticks& ticks) {
  std::vector<Frame> frames = stream_->take(ticks, network_.now());
  if (!frames.empty() || ticks.paused) ticked_ = network_.now();
  if (mail_.frames.size() + frames.size() > most_unread_frames) throw core::Error("the host runs too fast");
  std::ranges::move(frames, std::back_inserter(mail_.frames));
}

double Guest::heard_tick() const {
  return stream_->received() + (network_.now() - ticked_) * core::ticks_per_second;
}

void Guest::agree(const Terms& own) {
  if (parting_) return;
  if (const std::optional<Parting> differing = difference(welcome_.value().terms, own))
    return leave(*differing);
  agreed_ = true;
  heard_ = network_.now();
  net::send(*link_, Ready{});
  network_.poll();
}

void Guest::send() {
  if (!parting_) stream_->send(*link_, network_.now());
  network_.poll();
}

void Guest::ask_for_state(core::Tick differing) {
  if (!parting_) net::send(*link_, Differs{differing});
}

void Guest::leave(const Parting& why) {
  if (parting_) return;
  parting_ = why;
  if (knocked_ && !link_->failure()) net::send(*link_, Parting{why.reason});
  network_.poll();
}

}  // namespace net
