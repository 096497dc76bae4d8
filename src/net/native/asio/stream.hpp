#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/role.hpp>

#include "net/native/asio/context.hpp"
#include "net/socket.hpp"
#include "net/url.hpp"

namespace net::native {

namespace beast = boost::beast;
using TcpSocket = asio::basic_stream_socket<asio::ip::tcp, Executor>;

// A std::function for handlers that can only be moved, as Beast's are.
class Completion {
 public:
  template <std::invocable<ErrorCode, std::size_t> Handler>
    requires(!std::is_same_v<Handler, Completion>)
  Completion(Handler handler) : held_(std::make_unique<Held<Handler>>(std::move(handler))) {}

  void operator()(ErrorCode error, std::size_t size) { held_->call(error, size); }

 private:
  struct Callable {
    virtual ~Callable() = default;
    virtual void call(ErrorCode error, std::size_t size) = 0;
  };

  template <class Handler>
  struct Held final : Callable {
    explicit Held(Handler&& given) : handler(std::move(given)) {}
    void call(ErrorCode error, std::size_t size) override { handler(error, size); }
    Handler handler;
  };

  std::unique_ptr<Callable> held_;
};

// A TCP connection, with or without TLS. It is one type for both, and forgets its handlers' types, so that
// Beast and Asio are each compiled once. A handler must keep it alive.
class Stream : public std::enable_shared_from_this<Stream> {
 public:
  using executor_type = Executor;
  // With nothing, it has connected.
  using Connected = std::function<void(std::optional<Socket::Ending>)>;

  explicit Stream(Loop& loop);
  Stream(Loop& loop, TcpSocket accepted);
  ~Stream();

  void connect(const Url& url, Connected done);
  void read(asio::mutable_buffer into, Completion done);
  // Writes all of it, and never fails: a broken connection shows in `read`, after what arrived before.
  void write(std::string bytes, Completion done);
  void stop_writing();
  void close();
  // Closes it after that long, unless this or `never_expire` is called first.
  void expire_after(Seconds delay);
  void never_expire() { expiry_.reset(); }

  Loop& loop() const { return loop_; }
  const std::string& address() const { return address_; }

  // Its place among a server's connections.
  std::shared_ptr<void> place;

  // The rest is what Beast asks of a stream.
  Executor get_executor() const { return executor_of(loop_); }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    read(beast::buffers_front(buffers), std::forward<Handler>(handler));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    std::string bytes(asio::buffer_size(buffers), '\0');
    asio::buffer_copy(asio::buffer(bytes), buffers);
    write(std::move(bytes), std::forward<Handler>(handler));
  }

  friend void beast_close_socket(Stream& stream) { stream.close(); }

  template <class Handler>
  friend void async_teardown(beast::role_type /*role*/, Stream& stream, Handler&& handler) {
    stream.close();
    asio::post(stream.get_executor(),
               [done = std::forward<Handler>(handler)]() mutable { done(ErrorCode{}); });
  }

 private:
  struct Tls;
  struct Directions;

  void reach(const std::string& host, const Directions& directions);
  void shake_hands(const std::string& host, const Directions& directions);
  void settle_in();
  void report(std::optional<Socket::Ending> failure);

  Loop& loop_;
  TcpSocket socket_;
  std::unique_ptr<Tls> tls_;
  std::string address_;
  std::string writing_;
  Connected connected_;
  Loop::Timer expiry_;
};

// An IPv4 address in IPv6's clothing is written as IPv4.
std::string address_text(const asio::ip::address& address);

}  // namespace net::native
