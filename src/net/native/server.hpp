// An HTTP and WebSocket server, without TLS, on the thread of a Loop.
#pragma once

#include <map>

#include "net/native/loop.hpp"
#include "net/socket.hpp"

namespace net::native {

struct HttpRequest {
  std::string method;                          // a HEAD arrives as "GET", and is answered without the body
  std::string path;                            // percent-decoded, without the query
  std::map<std::string, std::string> query;    // percent-decoded
  std::map<std::string, std::string> headers;  // by names in lower case
  std::string body;
  std::string client;  // an IP address
};

struct HttpResponse {
  int status = 200;
  std::string type = "text/plain; charset=utf-8";
  std::string body;
  std::map<std::string, std::string> headers;
};

struct ServerOptions {
  std::string bind = "127.0.0.1";  // an IP address
  int port = 0;                    // 0 is any
  // Takes the last address in X-Forwarded-For as the client's.
  bool trust_proxy = false;

  std::size_t max_body_bytes = 0;  // past it, 413
  int max_connections = 4096;      // WebSockets included; past it, a connection is closed at once
  int max_connections_each = 64;   // from one client; past it, 429
  Seconds time_for_header = 10;    // also how long an idle connection is kept
  Seconds time_for_body = 60;      // to read one, or to write one
  Seconds time_for_answer = 30;    // past it, 503
};

class Server {
 public:
  // Call it once, at any time and from any thread. It does nothing if the client or the server has gone.
  using Reply = std::function<void(HttpResponse)>;
  // An exception from it is answered with 500.
  using Handler = std::function<void(const HttpRequest&, const Reply&)>;
  using SocketHandler = std::function<void(const HttpRequest&, std::unique_ptr<Socket>)>;
  struct Inside;

  // Throws Parted: `cannot_listen`. Destroying it closes all but the sockets that it has handed out.
  Server(Loop& loop, const ServerOptions& options);
  ~Server();

  // A `path` that ends in '*' takes all that begin with the rest. The first route that fits is used. With
  // none the answer is 404, or 405 if only the method is wrong.
  void route(std::string method, std::string path, Handler handler);
  void route_sockets(std::string path, SocketHandler handler);

  // Stops listening, and calls `done` once each request that has been read is answered.
  void drain(Loop::Task done);

  int port() const;
  const ServerOptions& options() const;

 private:
  std::shared_ptr<Inside> inside_;
};

// What a limit on one client should count by: its address or, since one home has so many, its IPv6 network.
std::string origin_of(const std::string& client);

}  // namespace net::native
