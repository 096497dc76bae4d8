#include "net/native/asio/conversation.hpp"

#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <charconv>

#include "core/text.hpp"

namespace net::native {
namespace {

constexpr std::uint32_t max_header_bytes = 8U << 10U;
constexpr Seconds time_to_linger = 2;

std::string percent_decoded(std::string_view text, char plus) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const bool escape = text[at] == '%' && at + 2 < text.size() &&
                        std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ptr == &text[at + 2] + 1;
    plain += escape ? static_cast<char>(byte) : text[at] == '+' ? plus : text[at];
    if (escape) at += 2;
  }
  return plain;
}

// What comes before the first `mark`. Both are taken off `text`.
std::string_view take_until(std::string_view& text, char mark) {
  const std::string_view front = text.substr(0, text.find(mark));
  text.remove_prefix(std::min(text.size(), front.size() + 1));
  return front;
}

HttpRequest without_body(const http::request<http::string_body>& message) {
  HttpRequest request;
  request.method = message.method() == http::verb::head ? "GET" : std::string(message.method_string());
  std::string_view target = message.target();
  request.path = percent_decoded(take_until(target, '?'), '+');
  while (!target.empty()) {
    std::string_view pair = take_until(target, '&');
    const std::string name = percent_decoded(take_until(pair, '='), ' ');
    request.query[name] = percent_decoded(pair, ' ');
  }
  for (const auto& field : message) {
    std::string name(field.name_string());
    for (char& letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    std::string& value = request.headers[name];
    value += (value.empty() ? "" : ", ") + std::string(field.value());
  }
  return request;
}

// The proxy adds the last one. The client may have made up the others.
std::optional<std::string> forwarded_for(const HttpRequest& request) {
  const auto header = request.headers.find("x-forwarded-for");
  if (header == request.headers.end()) return std::nullopt;
  const std::string_view list = header->second;
  ErrorCode error;
  const auto address =
      asio::ip::make_address(std::string(core::trimmed(list.substr(list.rfind(',') + 1))), error);
  return error ? std::nullopt : std::optional(address_text(address));
}

std::string phrase_of(int status) {
  return std::string(http::obsolete_reason(http::int_to_status(static_cast<unsigned>(status))));
}

}  // namespace

HttpResponse plain_response(int status) {
  return {.status = status, .body = phrase_of(status) + "\n"};
}

Conversation::Conversation(std::shared_ptr<Server::Inside> server, std::shared_ptr<Stream> stream)
    : server_(std::move(server)), stream_(std::move(stream)) {
  server_->conversations.insert(this);
}

Conversation::~Conversation() {
  server_->conversations.erase(this);
}

void Conversation::start() {
  const ServerOptions& options = server_->options;
  const std::string client = options.trust_proxy ? "" : stream_->address();
  const int others = server_->connections_of(client);
  // Even saying no takes a connection for a while.
  if (server_->connections >= options.max_connections || others / 2 >= options.max_connections_each) return;
  stream_->place = server_->take_place(client);
  others < options.max_connections_each ? read_header() : refuse(429);
}

void Conversation::close() {
  if (stream_) stream_->close();
  patience_.reset();
  awaiting_reply_.reset();
}

void Conversation::read_header() {
  parser_.emplace();
  parser_->header_limit(max_header_bytes);
  parser_->body_limit(server_->options.max_body_bytes);
  headers_only_ = false;
  stream_->expire_after(server_->options.time_for_header);
  http::async_read_header(*stream_, buffer_, *parser_,
                          [self = shared_from_this()](ErrorCode error, std::size_t) {
                            error ? self->give_up(error) : self->consider_header();
                          });
}

void Conversation::consider_header() {
  const http::request<http::string_body>& message = parser_->get();
  request_ = without_body(message);
  request_.client = stream_->address();
  headers_only_ = message.method() == http::verb::head;
  keep_alive_ = message.keep_alive();
  if (server_->options.trust_proxy) {
    request_.client = forwarded_for(request_).value_or(request_.client);
    stream_->place.reset();
    stream_->place = server_->take_place(request_.client);
    if (server_->connections_of(request_.client) > server_->options.max_connections_each) return refuse(429);
  }

  const auto route = server_->socket_routes.find(request_.path);
  if (route != server_->socket_routes.end() && beast::websocket::is_upgrade(message))
    return route->second(request_, accept_socket(std::move(stream_), message));
  if (parser_->is_done()) return dispatch();
  stream_->expire_after(server_->options.time_for_body);
  if (!beast::iequals(message[http::field::expect], "100-continue")) return read_body();
  stream_->write("HTTP/1.1 100 Continue\r\n\r\n",
                 [self = shared_from_this()](ErrorCode, std::size_t) { self->read_body(); });
}

void Conversation::read_body() {
  // Beast reads no more at a time than there is room for.
  buffer_.reserve(64U << 10U);
  http::async_read(*stream_, buffer_, *parser_, [self = shared_from_this()](ErrorCode error, std::size_t) {
    error ? self->give_up(error) : self->dispatch();
  });
}

void Conversation::give_up(ErrorCode error) {
  const bool is_of_http = error.category() == make_error_code(http::error::bad_method).category();
  if (!is_of_http || error == http::error::end_of_stream) return;
  refuse(error == http::error::body_limit ? 413 : error == http::error::header_limit ? 431 : 400);
}

void Conversation::dispatch() {
  if (!server_->acceptor.is_open()) return refuse(503);
  request_.body = std::move(parser_->get().body());
  answering_ = true;
  awaiting_reply_ = shared_from_this();
  stream_->never_expire();
  patience_ = server_->loop.after(server_->options.time_for_answer, [this] { refuse(503); });

  const auto reply = [post = server_->loop.poster(), weak = weak_from_this(),
                      turn = ++requests_](HttpResponse response) {
    post([weak, turn, response = std::move(response)] {
      const std::shared_ptr<Conversation> self = weak.lock();
      if (self && self->awaiting_reply_ && self->requests_ == turn) self->respond(response);
    });
  };
  server_->answer(std::exchange(request_, {}), reply);
}

void Conversation::refuse(int status) {
  keep_alive_ = false;
  respond(plain_response(status));
}

void Conversation::respond(const HttpResponse& response) {
  const std::shared_ptr<Conversation> self = shared_from_this();
  awaiting_reply_.reset();
  patience_.reset();
  keep_alive_ = keep_alive_ && server_->acceptor.is_open();

  std::map<std::string, std::string> headers = response.headers;
  headers.emplace("X-Content-Type-Options", "nosniff");
  headers.emplace("Connection", keep_alive_ ? "keep-alive" : "close");
  const bool has_body = response.status != 204 && response.status != 304;
  if (has_body) {
    headers.emplace("Content-Type", response.type);
    headers.emplace("Content-Length", std::to_string(response.body.size()));
  }
  std::string text =
      "HTTP/1.1 " + std::to_string(response.status) + " " + phrase_of(response.status) + "\r\n";
  for (const auto& [name, value] : headers) text.append(name).append(": ").append(value).append("\r\n");
  text += "\r\n";
  if (has_body && !headers_only_) text += response.body;

  stream_->expire_after(server_->options.time_for_body);
  stream_->write(std::move(text), [self](ErrorCode, std::size_t) {
    self->answering_ = false;
    self->server_->notice_if_drained();
    if (self->keep_alive_) return self->read_header();
    self->stream_->stop_writing();
    self->stream_->expire_after(time_to_linger);
    self->linger();
  });
}

// Closing on unread bytes would reset the connection, and the client might lose the response.
void Conversation::linger() {
  buffer_.clear();
  stream_->read(buffer_.prepare(16U << 10U), [self = shared_from_this()](ErrorCode error, std::size_t) {
    if (!error) self->linger();
  });
}

}  // namespace net::native
