#pragma once

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <set>

#include "net/native/asio/websocket.hpp"
#include "net/native/server.hpp"

namespace net::native {

class Conversation;

// Its body is the name of its status.
HttpResponse plain_response(int status);

struct Server::Inside : std::enable_shared_from_this<Inside> {
  struct Route {
    std::string method;
    std::string path;
    Handler handler;
  };

  Inside(Loop& its_loop, ServerOptions its_options);

  void accept();
  void stop_listening();
  // Counts a connection, until the result is destroyed. One whose client is not yet known has "".
  std::shared_ptr<void> take_place(const std::string& client);
  int connections_of(const std::string& client) const;
  void answer(const HttpRequest& request, const Reply& reply) const;
  void notice_if_drained();

  Loop& loop;
  ServerOptions options;
  asio::basic_socket_acceptor<asio::ip::tcp, Executor> acceptor;
  Loop::Timer pause;
  int port = 0;
  std::vector<Route> routes;
  std::map<std::string, SocketHandler> socket_routes;
  std::set<Conversation*> conversations;
  int connections = 0;
  std::map<std::string, int> connections_by_origin;
  Loop::Task on_drained;
};

// One connection to a server: request after request, until it ends or becomes a WebSocket.
class Conversation : public std::enable_shared_from_this<Conversation> {
 public:
  Conversation(std::shared_ptr<Server::Inside> server, std::shared_ptr<Stream> stream);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  ~Conversation();

  void start();
  void close();
  bool is_answering() const { return answering_; }

 private:
  void read_header();
  void consider_header();
  void read_body();
  void give_up(ErrorCode error);
  void dispatch();
  void refuse(int status);
  void respond(const HttpResponse& response);
  void linger();

  std::shared_ptr<Server::Inside> server_;
  std::shared_ptr<Stream> stream_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
  HttpRequest request_;
  Loop::Timer patience_;
  // Nothing else holds it while it waits for a reply.
  std::shared_ptr<Conversation> awaiting_reply_;
  int requests_ = 0;
  bool answering_ = false;
  bool headers_only_ = false;
  bool keep_alive_ = false;
};

}  // namespace net::native
