// The hub's HTTP routes, which docs/hub.md describes.
#pragma once

#include "hub/board_page.hpp"
#include "hub/ledger.hpp"
#include "hub/log.hpp"
#include "net/allowance.hpp"
#include "net/native/server.hpp"

namespace hub {

struct QueueOptions {
  int max_pending = 200;
  int max_pending_each = 5;  // from one address
  int runs_each_hour = 30;   // likewise
};

// It waits for the database, so it belongs on a thread of its own. It inflates nothing that it is sent.
class Routes {
 public:
  using Request = net::native::HttpRequest;
  using Response = net::native::HttpResponse;

  // `games` are those with a leaderboard. `queued` is called for each new run.
  Routes(Ledger ledger, const content::Library& library, const std::vector<std::string>& games,
         const QueueOptions& options, std::function<void()> queued);

  Response answer(Request request, net::Seconds now);
  // For a request that there is no time for.
  static Response busy();

 private:
  Response route(Request request, net::Seconds now);
  Response take_run(Request request, net::Seconds now);
  Response tell_of_run(const std::string& ticket);
  Response show_board(const Request& request, bool as_page);
  bool may_send(const std::string& sender, net::Seconds now);

  Ledger ledger_;
  std::map<std::string, BoardPage> pages_;
  std::string usual_game_;
  QueueOptions options_;
  std::function<void()> queued_;
  std::map<std::string, net::Allowance> allowances_;
  TroubleLog trouble_{"answering"};
};

}  // namespace hub
