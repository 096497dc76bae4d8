#include "net/native/asio/conversation.hpp"

namespace net::native {
namespace {

// Accepting fails while the program is out of descriptors.
constexpr Seconds pause_after_failure = 0.1;

bool is_under(std::string_view path, std::string_view pattern) {
  return pattern.ends_with('*') ? path.starts_with(pattern.substr(0, pattern.size() - 1)) : path == pattern;
}

}  // namespace

Server::Inside::Inside(Loop& its_loop, ServerOptions its_options)
    : loop(its_loop), options(std::move(its_options)), acceptor(executor_of(loop)) {
  const std::string where = options.bind + ":" + std::to_string(options.port);
  if (options.port < 0 || options.port > 0xFFFF) throw Parted({Reason::cannot_listen, where});
  try {
    const asio::ip::tcp::endpoint endpoint(asio::ip::make_address(options.bind),
                                           static_cast<std::uint16_t>(options.port));
    acceptor.open(endpoint.protocol());
    acceptor.set_option(asio::socket_base::reuse_address(true));
    acceptor.bind(endpoint);
    acceptor.listen();
    port = acceptor.local_endpoint().port();
  } catch (const boost::system::system_error& error) {
    throw Parted({Reason::cannot_listen, where + ": " + error.code().message()});
  }
}

void Server::Inside::accept() {
  acceptor.async_accept([this, self = shared_from_this()](ErrorCode error, TcpSocket socket) {
    if (!acceptor.is_open()) return;
    if (error) {
      pause = loop.after(pause_after_failure, [this] { accept(); });
      return;
    }
    std::make_shared<Conversation>(self, std::make_shared<Stream>(loop, std::move(socket)))->start();
    accept();
  });
}

void Server::Inside::stop_listening() {
  ErrorCode ignored;
  std::ignore = acceptor.close(ignored);
  pause.reset();
  socket_routes.clear();
}

std::shared_ptr<void> Server::Inside::take_place(const std::string& client) {
  const std::string origin = origin_of(client);
  ++connections;
  ++connections_by_origin[origin];
  return {nullptr, [self = shared_from_this(), origin](void* /*nothing*/) {
            --self->connections;
            if (--self->connections_by_origin[origin] == 0) self->connections_by_origin.erase(origin);
          }};
}

int Server::Inside::connections_of(const std::string& client) const {
  const auto found = connections_by_origin.find(origin_of(client));
  return client.empty() || found == connections_by_origin.end() ? 0 : found->second;
}

void Server::Inside::answer(const HttpRequest& request, const Reply& reply) const {
  int status = 404;
  for (const Route& route : routes) {
    if (!is_under(request.path, route.path)) continue;
    status = 405;
    if (route.method != request.method) continue;
    try {
      return route.handler(request, reply);
    } catch (const std::exception&) {
      return reply(plain_response(500));
    }
  }
  reply(plain_response(status));
}

void Server::Inside::notice_if_drained() {
  if (on_drained && std::ranges::none_of(conversations, &Conversation::is_answering))
    loop.poster()(std::exchange(on_drained, {}));
}

Server::Server(Loop& loop, const ServerOptions& options) : inside_(std::make_shared<Inside>(loop, options)) {
  inside_->accept();
}

// NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws.
Server::~Server() {
  inside_->stop_listening();
  inside_->routes.clear();
  inside_->on_drained = {};
  for (Conversation* conversation : std::set(inside_->conversations)) conversation->close();
}

void Server::route(std::string method, std::string path, Handler handler) {
  inside_->routes.push_back({std::move(method), std::move(path), std::move(handler)});
}

void Server::route_sockets(std::string path, SocketHandler handler) {
  inside_->socket_routes.insert_or_assign(std::move(path), std::move(handler));
}

void Server::drain(Loop::Task done) {
  inside_->stop_listening();
  inside_->on_drained = std::move(done);
  inside_->notice_if_drained();
}

int Server::port() const {
  return inside_->port;
}

const ServerOptions& Server::options() const {
  return inside_->options;
}

std::string origin_of(const std::string& client) {
  ErrorCode error;
  auto bytes = asio::ip::make_address_v6(client, error).to_bytes();
  if (error) return client;
  std::fill(bytes.begin() + bytes.size() / 2, bytes.end(), 0);
  return asio::ip::address_v6(bytes).to_string();
}

}  // namespace net::native
