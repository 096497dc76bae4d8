#include "app/shared_board.hpp"

#include <fmt/format.h>

#include "content/json.hpp"
#include "core/text.hpp"
#include "store/shelf.hpp"

namespace app {
namespace {

constexpr int http_not_found = 404;
constexpr int http_too_large = 413;
constexpr int http_too_many = 429;
constexpr int http_server_error = 500;

std::string hub_route(std::string_view hub, std::string_view route) {
  hub = core::trimmed(hub);
  while (hub.ends_with('/')) hub.remove_suffix(1);
  return fmt::format("{}/{}", hub, route);
}

std::string query_of(const store::OutboundRun& outbound) {
  std::string query = "?ticket=" + core::to_hex(outbound.ticket);
  for (std::size_t seat = 0; seat < outbound.names.size(); ++seat) {
    query += fmt::format("&name{}=", seat + 1);
    for (const char byte : outbound.names[seat])
      query += fmt::format("%{:02X}", static_cast<std::uint8_t>(byte));
  }
  return query;
}

// `key` is one that every such answer has, and that tells it from the JSON of some other server.
template <class T>
std::optional<T> hub_says(const net::Request::Answer& answer, std::string_view key) {
  try {
    const core::Value json = content::parse_json(answer.body);
    if (answer.failure || json.find(key) == nullptr) return std::nullopt;
    return core::decode<T>(json, core::Decoder::Source::saved);
  } catch (const core::Error&) {
    return std::nullopt;
  }
}

store::Notice trouble_with(const net::Request::Answer& answer) {
  if (const auto& failure = answer.failure)
    return {"parting." + std::string(core::name_of(failure->reason)), {{"detail", failure->detail}}};
  if (answer.status == http_too_many) return {"shared.hub_busy", {}};
  return {answer.status >= http_server_error ? "shared.hub_down" : "shared.not_a_hub", {}};
}

store::Notice refusal_for(match::Objection cause) {
  return {"shared.refused." + std::string(core::name_of(cause)), {}};
}

}  // namespace

Courier::Courier(const Collection& games, net::Network& network, const PlayerData& data)
    : network_(network), data_(data) {
  for (const auto& game : games.games) {
    if (!game->front().poster.leaderboard) continue;
    worker_.post([this, id = game->id()] {
      for (const store::OutboundRun& outbound : store::read_outbox(data_.folder(), id, tray_.notices))
        tray_.found.push_back({id, outbound});
    });
  }
}

store::Notices Courier::update() {
  if (const std::string& hub = data_.settings.online.hub; hub != hub_ && current_ == nullptr) {
    hub_ = hub;
    for (Delivery& delivery : deliveries_) delivery.due = 0;
  }
  if (worker_.idle()) empty_tray();
  if (current_ == nullptr && !hub_.empty()) ask_after_next();
  if (request_) {
    network_.poll();
    if (const auto answer = request_->answer()) take(*answer);
  }
  watched_.reset();
  return std::exchange(notices_, {});
}

void Courier::send(const std::string& game, const store::Run& run) {
  for (Delivery& delivery : deliveries_) {
    if (delivery.outbound.run != run.id) continue;
    if (delivery.progress.stage == Stage::will_retry)
      delivery = {game, delivery.outbound, {Stage::sending, {"shared.sending", {}}}};
    return;
  }
  const store::OutboundRun outbound{run.id, store::unique_id(), run.names};
  deliveries_.push_back({game, outbound, {Stage::sending, {"shared.sending", {}}}});
  worker_.post(
      [this, game, outbound] { store::add_to_outbox(data_.folder(), game, outbound, tray_.notices); });
}

const Courier::Progress* Courier::watch(std::uint64_t run) {
  watched_ = run;
  const auto found =
      std::ranges::find(deliveries_, run, [](const Delivery& each) { return each.outbound.run; });
  return found == deliveries_.end() ? nullptr : &found->progress;
}

void Courier::empty_tray() {
  Tray tray = std::exchange(tray_, {});
  deliveries_.splice(deliveries_.end(), tray.found);
  std::ranges::move(tray.notices, std::back_inserter(notices_));
  if (tray.replay) upload(std::move(*tray.replay));
}

// Asking always comes first: the hub may have the run although its answer was lost, or be another hub.
void Courier::ask_after_next() {
  const auto next = std::ranges::find_if(deliveries_, [&](const Delivery& delivery) {
    return delivery.progress.stage < Stage::listed && delivery.due <= network_.now();
  });
  if (next == deliveries_.end()) return;
  current_ = &*next;
  uploading_ = false;
  request_ = network_.request(hub_route(hub_, "runs/" + core::to_hex(next->outbound.ticket)));
}

void Courier::read_replay() {
  worker_.post([this, path = store::replay_path(data_.folder(), current_->game, current_->outbound.run)] {
    try {
      tray_.replay = match::without_later_keyframes(platform::read_bytes(path, match::max_file_bytes));
    } catch (const core::Error&) {
      tray_.replay.emplace();
    }
  });
}

void Courier::upload(core::Bytes replay) {
  if (replay.empty()) return conclude(Stage::refused, {"shared.no_replay", {}});
  if (replay.size() > net::max_run_bytes)
    return conclude(Stage::refused, refusal_for(match::Objection::too_large));
  uploading_ = true;
  request_ = network_.request(hub_route(hub_, "runs" + query_of(current_->outbound)), std::move(replay));
}

void Courier::take(const net::Request::Answer& answer) {
  request_.reset();
  if (answer.status == http_not_found && !uploading_) return read_replay();
  if (answer.status == http_too_large)
    return conclude(Stage::refused, refusal_for(match::Objection::too_large));
  const auto receipt = hub_says<net::Receipt>(answer, "ticket");
  if (!receipt) return come_back(Stage::will_retry, trouble_with(answer));
  switch (receipt->state) {
    case net::RunState::pending: return come_back(Stage::pending, {"shared.pending", {}});
    case net::RunState::listed:
      return conclude(Stage::listed, {"shared.listed", {{"place", std::to_string(receipt->place)}}});
    case net::RunState::refused:
      return conclude(Stage::refused, refusal_for(receipt->cause.value_or(match::Objection::tampered)));
  }
}

void Courier::come_back(Stage stage, store::Notice news) {
  constexpr std::array<net::Seconds, 8> while_pending{1, 1, 2, 2, 5, 5, 10, 30};
  constexpr std::array<net::Seconds, 8> after_failing{5, 10, 20, 30, 60, 120, 180, 300};
  Delivery& delivery = *std::exchange(current_, nullptr);
  const auto& waits = stage == Stage::pending ? while_pending : after_failing;
  const int last = static_cast<int>(waits.size()) - 1;
  delivery.tries = stage == delivery.progress.stage ? std::min(delivery.tries + 1, last) : 0;
  delivery.due = network_.now() + waits[delivery.tries];
  delivery.progress = {stage, std::move(news)};
}

void Courier::conclude(Stage stage, store::Notice news) {
  Delivery& delivery = *std::exchange(current_, nullptr);
  if (watched_ != delivery.outbound.run) notices_.push_back(news);
  delivery.progress = {stage, std::move(news)};
  worker_.post([this, game = delivery.game, run = delivery.outbound.run] {
    store::remove_from_outbox(data_.folder(), game, run, tray_.notices);
  });
}

BoardReading::BoardReading(net::Network& network, const std::string& hub, const std::string& game)
    : network_(network), request_(network.request(hub_route(hub, "board.json?game=" + game))) {}

void BoardReading::update() {
  if (!request_) return;
  network_.poll();
  const auto answer = request_->answer();
  if (!answer) return;
  request_.reset();
  auto board = hub_says<net::Board>(*answer, "rankings");
  if (!board) {
    failure_ = trouble_with(*answer);
    return;
  }
  runs_.resize(net::most_players_ranked);
  for (auto& [players, runs] : board->rankings) {
    if (players < 1 || players > net::most_players_ranked) continue;
    if (std::ssize(runs) > net::places_shown) runs.resize(net::places_shown);
    for (net::ListedRun& run : runs) {
      if (std::ssize(run.names) > players) run.names.resize(players);
      for (std::string& name : run.names) name = store::tidy_name(name);
      if (auto* figures = run.summary.get<core::Value::Object>())
        std::erase_if(*figures, [](const core::Member& figure) { return !figure.value.number(); });
    }
    runs_[players - 1] = std::move(runs);
  }
}

const std::vector<net::ListedRun>* BoardReading::runs_of(int players) const {
  return runs_.empty() ? nullptr : &runs_.at(players - 1);
}

std::string gist_of_trouble(const std::string& text) {
  const std::size_t stop = text.find(". ");
  return stop == std::string::npos ? text : text.substr(0, stop + 1);
}

}  // namespace app
