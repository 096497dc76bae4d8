#include "net/native/asio/websocket.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <deque>

#include "net/allowance.hpp"
#include "net/native/client.hpp"
#include "net/socket_network.hpp"

namespace net::native {
namespace {

constexpr Seconds time_to_hang_up = 5;
// What a waiting message costs besides its bytes.
constexpr std::size_t bytes_to_queue = 64;

// It outlives its `Socket` for as long as it takes to hang up.
class WebSocket : public std::enable_shared_from_this<WebSocket> {
 public:
  explicit WebSocket(std::shared_ptr<Stream> stream) : stream_(std::move(stream)), frames_(*stream_) {
    frames_.binary(true);
    frames_.auto_fragment(false);
    frames_.read_message_max(max_message_bytes);
    frames_.control_callback([this](beast::websocket::frame_type /*type*/, beast::string_view /*text*/) {
      if (!pings_.take(Loop::now())) stream_->close();
    });
    stream_->expire_after(time_to_connect);
  }

  void accept(const http::request<http::string_body>& request) {
    open_ = true;
    frames_.async_accept(request, [self = shared_from_this()](ErrorCode error) {
      error ? self->end(Socket::Ending::closed) : self->begin();
    });
  }

  void dial(const Url& url, const std::string& on_behalf_of) {
    if (!on_behalf_of.empty()) {
      frames_.set_option(
          beast::websocket::stream_base::decorator([on_behalf_of](beast::websocket::request_type& request) {
            request.set("X-Forwarded-For", on_behalf_of);
          }));
    }
    stream_->connect(url, [weak = weak_from_this(), url](std::optional<Socket::Ending> failure) {
      if (const auto self = weak.lock()) failure ? self->end(*failure) : self->shake_hands(url);
    });
  }

  void listen(Socket::Listener listener) {
    listener_ = std::make_shared<Socket::Listener>(std::move(listener));
  }

  void send(ByteView message) {
    if (ended_) return;
    unsent_bytes_ += message.size() + bytes_to_queue;
    if (unsent_bytes_ > max_unsent_bytes) return stream_->close();
    unsent_.emplace_back(message.begin(), message.end());
    write();
  }

  void hang_up() {
    listener_.reset();
    if (!open_) return stream_->close();
    leaving_ = true;
    stream_->expire_after(time_to_hang_up);
    write();
  }

  bool is_open() const { return open_; }
  const std::string& address() const { return stream_->address(); }

 private:
  void shake_hands(const Url& url) {
    frames_.async_handshake(
        greeting_, url.authority(), url.target, [self = shared_from_this()](ErrorCode error) {
          if (!error) return self->begin();
          const bool refused = self->greeting_.result() == http::status::too_many_requests;
          self->end(refused ? Socket::Ending::refused : Socket::Ending::unreachable);
        });
  }

  void begin() {
    if (!leaving_) stream_->never_expire();
    open_ = may_write_ = true;
    write();
    read();
  }

  void read() {
    frames_.async_read(message_, [self = shared_from_this()](ErrorCode error, std::size_t size) {
      if (error) return self->end(Socket::Ending::closed);
      if (const auto listener = self->listener_)
        listener->heard({static_cast<const std::uint8_t*>(self->message_.cdata().data()), size});
      self->message_.clear();
      self->read();
    });
  }

  void write() {
    if (!may_write_ || ended_ || (unsent_.empty() && !leaving_)) return;
    may_write_ = false;
    if (unsent_.empty())
      return frames_.async_close(beast::websocket::close_code::normal,
                                 [self = shared_from_this()](ErrorCode) {});
    frames_.async_write(asio::buffer(unsent_.front()),
                        [self = shared_from_this()](ErrorCode error, std::size_t) {
                          self->unsent_bytes_ -= self->unsent_.front().size() + bytes_to_queue;
                          self->unsent_.pop_front();
                          self->may_write_ = !error;
                          self->write();
                        });
  }

  void end(Socket::Ending ending) {
    open_ = false;
    ended_ = true;
    stream_->close();
    if (const auto listener = std::exchange(listener_, {})) listener->ended(ending);
  }

  std::shared_ptr<Stream> stream_;
  beast::websocket::stream<Stream&, false> frames_;
  beast::websocket::response_type greeting_;
  beast::flat_buffer message_;
  // Shared, because one of its functions may replace it.
  std::shared_ptr<Socket::Listener> listener_;
  std::deque<core::Bytes> unsent_;
  std::size_t unsent_bytes_ = 0;
  Allowance pings_{5, 50};
  bool open_ = false;
  bool may_write_ = false;
  bool leaving_ = false;
  bool ended_ = false;
};

class OwnedSocket final : public Socket {
 public:
  explicit OwnedSocket(std::shared_ptr<WebSocket> socket) : socket_(std::move(socket)) {}
  // NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws.
  ~OwnedSocket() override { socket_->hang_up(); }

  void listen(Listener listener) override { socket_->listen(std::move(listener)); }
  void send(ByteView message) override { socket_->send(message); }
  bool is_open() const override { return socket_->is_open(); }
  std::string address() const override { return socket_->address(); }

 private:
  std::shared_ptr<WebSocket> socket_;
};

}  // namespace

std::unique_ptr<Socket> accept_socket(std::shared_ptr<Stream> stream,
                                      const http::request<http::string_body>& request) {
  const auto socket = std::make_shared<WebSocket>(std::move(stream));
  socket->accept(request);
  return std::make_unique<OwnedSocket>(socket);
}

std::unique_ptr<Socket> dial_socket(Loop& loop, const Url& url, const std::string& on_behalf_of) {
  const auto socket = std::make_shared<WebSocket>(std::make_shared<Stream>(loop));
  socket->dial(url, on_behalf_of);
  return std::make_unique<OwnedSocket>(socket);
}

}  // namespace net::native
