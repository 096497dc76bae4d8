#include "loopback.hpp"

namespace wire {
namespace {

using net::native::HttpRequest;
using net::native::Server;

TEST(HttpServer, RoutesDecodesAndBoundsRequests) {
  Loopback here;
  Server server(here.loop, {.max_body_bytes = 200'000});
  server.route("GET", "/say/*", [](const HttpRequest& request, const Server::Reply& reply) {
    reply({.body = request.path + "|" + request.query.at("to") + "|" + request.client});
  });
  server.route("POST", "/count", [](const HttpRequest& request, const Server::Reply& reply) {
    reply({.status = 202, .body = std::to_string(request.body.size())});
  });
  const auto url = [&](const std::string& path) { return local_url(server.port(), path); };

  EXPECT_EQ(here.fetch(url("/say/a%20b%2?to=%3Cc%3E+d&x")).body, "/say/a b%2|<c> d|127.0.0.1");
  EXPECT_EQ(here.fetch(url("/say/")).status, 500);
  EXPECT_EQ(here.fetch(url("/say/" + std::string(20'000, 'a'))).status, 431);
  EXPECT_EQ(here.fetch(url("/count"), core::Bytes(200'000)).body, "200000");
  EXPECT_EQ(here.fetch(url("/count"), core::Bytes(2'000'000)).status, 413);
  EXPECT_EQ(here.fetch(url("/count")).status, 405);
  EXPECT_EQ(here.fetch(url("/other")).status, 404);
  EXPECT_EQ(here.fetch("ftp://127.0.0.1/").failure->reason, Reason::hub_unreachable);
}

TEST(HttpServer, DrainingWaitsForAnAnswerFromAnotherThread) {
  Loopback here;
  Server server(here.loop, {});
  Server::Reply kept;
  server.route("GET", "/", [&](const HttpRequest& /*request*/, const Server::Reply& reply) { kept = reply; });
  const auto request = here.network->request("localhost:" + std::to_string(server.port()));
  here.until([&] { return kept != nullptr; });

  bool drained = false;
  server.drain([&] { drained = true; });
  here.loop.poll();
  EXPECT_FALSE(drained);
  std::thread([&] { kept({.body = "late"}); }).join();
  here.until([&] { return drained && request->answer(); });
  EXPECT_EQ(request->answer()->body, "late");
}

TEST(HttpServer, AnAnswerThatNeverComesIsGivenUp) {
  Loopback here;
  Server server(here.loop, {.time_for_answer = 0.01});
  server.route("GET", "/", [](const HttpRequest& /*request*/, const Server::Reply& /*reply*/) {});
  EXPECT_EQ(here.fetch(local_url(server.port())).status, 503);
}

TEST(HttpServer, BelievesAForwardedAddressOnlyWhenToldTo) {
  for (const bool trusting : {false, true}) {
    Loopback here;
    Server server(here.loop, {.trust_proxy = trusting, .max_connections_each = 1});
    std::vector<std::string> clients;
    std::vector<std::unique_ptr<net::Socket>> sockets;
    server.route_sockets("/", [&](const HttpRequest& request, std::unique_ptr<net::Socket> socket) {
      clients.push_back(request.client);
      sockets.push_back(std::move(socket));
    });
    const auto gets_in = [&](const Talker& talker) {
      here.until([&] { return talker.socket->is_open() || talker.ending; });
      return !talker.ending;
    };

    const Talker first = here.dial(local_url(server.port()), "192.0.2.9, 192.0.2.1");
    EXPECT_TRUE(gets_in(first));
    EXPECT_EQ(clients.at(0), trusting ? "192.0.2.1" : "127.0.0.1");
    const Talker same = here.dial(local_url(server.port()), "192.0.2.1");
    EXPECT_FALSE(gets_in(same));
    EXPECT_EQ(same.ending, net::Socket::Ending::refused);
    EXPECT_EQ(gets_in(here.dial(local_url(server.port()), "192.0.2.2")), trusting);
  }
}

TEST(Urls, AreReadStrictly) {
  EXPECT_EQ(net::relay::url_of(" HTTPS://hub.example/games/ ")->for_socket(),
            "wss://hub.example/games/relay");
  EXPECT_EQ(net::relay::url_of("[::1]:8080")->for_socket(), "ws://[::1]:8080/relay");
  for (const char* text :
       {"", "http://", "file:///etc", "a:0", "a:65536", "a:1x", "a@b", "a/b\r\nc: d", "[::1", "[::1]x"})
    EXPECT_FALSE(net::read_url(text)) << text;
}

}  // namespace
}  // namespace wire
