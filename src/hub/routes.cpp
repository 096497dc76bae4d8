#include "hub/routes.hpp"

#include "content/json.hpp"
#include "store/profile.hpp"

namespace hub {
namespace {

// Any page may read the board or send a run: there are no cookies for it to borrow.
Routes::Response respond(int status, std::string type, std::string body) {
  return {status,
          std::move(type),
          std::move(body),
          {{"Access-Control-Allow-Origin", "*"},
           {"Cache-Control", "no-store"},
           {"X-Content-Type-Options", "nosniff"}}};
}

Routes::Response json_response(int status, const core::Value& value) {
  return respond(status, "application/json", content::to_json(value) + "\n");
}

Routes::Response error_response(int status, std::string_view cause) {
  Routes::Response response = json_response(status, core::Value::Object{{"error", cause}});
  if (status == 429 || status == 503) response.headers["Retry-After"] = "30";
  return response;
}

Routes::Response preflight_response() {
  Routes::Response response = respond(200, "text/plain", "");
  response.headers.insert({{"Access-Control-Allow-Methods", "GET, POST, OPTIONS"},
                           {"Access-Control-Allow-Headers", "*"},
                           {"Access-Control-Allow-Private-Network", "true"},
                           {"Access-Control-Max-Age", "86400"}});
  return response;
}

Routes::Response page_response(std::string html) {
  Routes::Response response = respond(200, "text/html; charset=utf-8", std::move(html));
  response.headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'";
  return response;
}

std::string asked_for(const Routes::Request& request, const std::string& key, const std::string& usual) {
  const auto found = request.query.find(key);
  return found == request.query.end() ? usual : found->second;
}

bool is_ticket(std::string_view text) {
  return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::vector<std::string> names_sent(const Routes::Request& request) {
  std::vector<std::string> names;
  for (int seat = 0; seat < net::most_players_ranked; ++seat) {
    const auto found = request.query.find("name" + std::to_string(seat + 1));
    if (found == request.query.end()) continue;
    names.resize(seat);
    names.push_back(store::tidy_name(found->second));
  }
  return names;
}

// What is not even a whole replay file takes no place in the queue.
std::optional<net::Receipt> refusal_at_the_door(const Submission& run) {
  const auto refusal = [&](match::Objection cause, std::string detail) {
    return net::Receipt{run.ticket, net::RunState::refused, cause, std::move(detail)};
  };
  if (run.replay.size() > net::max_run_bytes)
    return refusal(match::Objection::too_large, "it is over 16 MiB");
  try {
    if (!match::read_records(run.replay, match::FileKind::replay).torn) return std::nullopt;
    return refusal(match::Objection::tampered, "it is damaged or cut short");
  } catch (const match::NewerFile& error) {
    return refusal(match::Objection::other_rules, error.what());
  } catch (const core::Error& error) {
    return refusal(match::Objection::tampered, error.what());
  }
}

}  // namespace

Routes::Routes(Ledger ledger, const content::Library& library, const std::vector<std::string>& games,
               const QueueOptions& options, std::function<void()> queued)
    : ledger_(std::move(ledger)),
      usual_game_(games.empty() ? "" : games.front()),
      options_(options),
      queued_(std::move(queued)) {
  for (const std::string& game : games) pages_.try_emplace(game, library, game);
}

Routes::Response Routes::answer(Request request, net::Seconds now) {
  try {
    Response response = route(std::move(request), now);
    if (response.status == 200 && !response.body.empty()) trouble_.worked();
    return response;
  } catch (const std::exception& error) {
    trouble_.failed(error.what());
    return error_response(503, "the database is away");
  }
}

Routes::Response Routes::busy() {
  return error_response(503, "the hub is too busy");
}

Routes::Response Routes::route(Request request, net::Seconds now) {
  constexpr std::string_view one_run = "/runs/";
  const std::string path = request.path;
  if (request.method == "OPTIONS") return preflight_response();
  if (request.method != (path == "/runs" ? "POST" : "GET"))
    return error_response(405, "not with that method");
  if (path == "/runs") return take_run(std::move(request), now);
  if (path.starts_with(one_run)) return tell_of_run(path.substr(one_run.size()));
  if (path == "/" || path == "/board.json") return show_board(request, path == "/");
  if (path != "/health") return error_response(404, "no such route");
  return json_response(200, core::Value::Object{{"status", "ok"}, {"pending", ledger_.backlog("").all}});
}

Routes::Response Routes::take_run(Request request, net::Seconds now) {
  Submission run{asked_for(request, "ticket", core::to_hex(store::unique_id())),
                 net::native::origin_of(request.client),
                 names_sent(request),
                 {request.body.begin(), request.body.end()}};
  if (!is_ticket(run.ticket)) return error_response(400, "a ticket is 16 hexadecimal digits in lower case");
  if (const auto known = ledger_.receipt(run.ticket)) return json_response(200, core::encode(*known));
  if (const auto refusal = refusal_at_the_door(run))
    return json_response(refusal->cause == match::Objection::too_large ? 413 : 422, core::encode(*refusal));

  const Ledger::Backlog backlog = ledger_.backlog(run.sender);
  if (backlog.all >= options_.max_pending) return error_response(429, "the queue is full");
  if (backlog.of_sender >= options_.max_pending_each || !may_send(run.sender, now))
    return error_response(429, "too many runs from this address");
  const net::Receipt receipt{run.ticket};
  ledger_.enqueue(std::move(run));
  queued_();
  return json_response(202, core::encode(receipt));
}

bool Routes::may_send(const std::string& sender, net::Seconds now) {
  std::erase_if(allowances_, [&](const auto& entry) { return entry.second.is_full(now); });
  const double each_hour = options_.runs_each_hour;
  return allowances_.try_emplace(sender, each_hour / 3600, each_hour).first->second.take(now);
}

Routes::Response Routes::tell_of_run(const std::string& ticket) {
  const auto receipt = is_ticket(ticket) ? ledger_.receipt(ticket) : std::nullopt;
  return receipt ? json_response(200, core::encode(*receipt)) : error_response(404, "no such run");
}

Routes::Response Routes::show_board(const Request& request, bool as_page) {
  const auto page = pages_.find(asked_for(request, "game", usual_game_));
  if (page == pages_.end()) return error_response(404, "no such game has a leaderboard");
  net::Board board{page->first, {}};
  for (int players = 1; players <= net::most_players_ranked; ++players) {
    const std::string number = std::to_string(players);
    if (asked_for(request, "players", number) == number)
      board.rankings.push_back(ledger_.ranking(board.game, players));
  }
  if (board.rankings.empty()) return error_response(400, "players is 1, 2 or 3");
  return as_page ? page_response(page->second.html_of(board)) : json_response(200, core::encode(board));
}

}  // namespace hub
