#include "net/native/asio/stream.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/write.hpp>
#include <thread>

namespace net::native {

struct Stream::Tls {
  Tls(TcpSocket& socket, asio::ssl::context& context) : stream(socket, context) {}

  asio::ssl::stream<TcpSocket&> stream;
};

// What is slow to find out.
struct Stream::Directions {
  std::vector<asio::ip::tcp::endpoint> endpoints;
  std::shared_ptr<asio::ssl::context> trust;  // for TLS

  static Directions find(const Url& url) {
    Directions found;
    try {
      asio::io_context context;
      asio::ip::tcp::resolver resolver(context);
      for (const auto& entry :
           resolver.resolve(url.host, std::to_string(url.port), asio::ip::resolver_base::numeric_service))
        found.endpoints.push_back(entry.endpoint());
      // Only over IPv4 can a hub introduce peers.
      std::ranges::stable_partition(found.endpoints,
                                    [](const auto& endpoint) { return endpoint.address().is_v4(); });
      if (!url.secure) return found;
      found.trust = std::make_shared<asio::ssl::context>(asio::ssl::context::tls_client);
      found.trust->set_default_verify_paths();
      found.trust->set_verify_mode(asio::ssl::verify_peer);
      SSL_CTX_set_min_proto_version(found.trust->native_handle(), TLS1_2_VERSION);
      return found;
    } catch (const boost::system::system_error&) {
      return {};
    }
  }
};

namespace {

bool is_ip_address(const std::string& host) {
  ErrorCode error;
  asio::ip::make_address(host, error);
  return !error;
}

bool expect_name(SSL* ssl, std::string host) {
  if (is_ip_address(host)) return X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str()) == 1;
  return SSL_set1_host(ssl, host.c_str()) == 1 && SSL_set_tlsext_host_name(ssl, host.data()) == 1;
}

}  // namespace

Stream::Stream(Loop& loop) : loop_(loop), socket_(executor_of(loop)) {}

Stream::Stream(Loop& loop, TcpSocket accepted) : loop_(loop), socket_(std::move(accepted)) {
  settle_in();
}

Stream::~Stream() = default;

void Stream::settle_in() {
  ErrorCode ignored;
  std::ignore = socket_.set_option(asio::ip::tcp::no_delay(true), ignored);
  address_ = address_text(socket_.remote_endpoint(ignored).address());
}

void Stream::connect(const Url& url, Connected done) {
  connected_ = std::move(done);
  if (!url.secure && is_ip_address(url.host))
    return reach(url.host, {{{asio::ip::make_address(url.host), static_cast<std::uint16_t>(url.port)}}});

  // A look-up cannot be cancelled, so nobody waits for this thread.
  std::thread([url, post = loop_.poster(), weak = weak_from_this()] {
    post([weak, host = url.host, directions = Directions::find(url)] {
      const std::shared_ptr<Stream> self = weak.lock();
      if (self && self->connected_) self->reach(host, directions);
    });
  }).detach();
}

void Stream::reach(const std::string& host, const Directions& directions) {
  asio::async_connect(
      socket_, directions.endpoints,
      [self = shared_from_this(), host, directions](ErrorCode error, const auto& /*endpoint*/) {
        if (error) return self->report(Socket::Ending::unreachable);
        self->settle_in();
        directions.trust ? self->shake_hands(host, directions) : self->report(std::nullopt);
      });
}

void Stream::shake_hands(const std::string& host, const Directions& directions) {
  tls_ = std::make_unique<Tls>(socket_, *directions.trust);
  if (!expect_name(tls_->stream.native_handle(), host)) return report(Socket::Ending::untrusted);
  tls_->stream.async_handshake(asio::ssl::stream_base::client, [self = shared_from_this()](ErrorCode error) {
    if (!error) return self->report(std::nullopt);
    const bool doubted = SSL_get_verify_result(self->tls_->stream.native_handle()) != X509_V_OK;
    self->report(doubted ? Socket::Ending::untrusted : Socket::Ending::unreachable);
  });
}

void Stream::report(std::optional<Socket::Ending> failure) {
  if (const Connected done = std::exchange(connected_, {})) done(failure);
}

void Stream::read(asio::mutable_buffer into, Completion done) {
  if (!tls_) return socket_.async_read_some(into, std::move(done));
  tls_->stream.async_read_some(into, [done = std::move(done)](ErrorCode error, std::size_t size) mutable {
    // Many servers hang up without TLS's farewell.
    done(error == asio::ssl::error::stream_truncated ? asio::error::eof : error, size);
  });
}

void Stream::write(std::string bytes, Completion done) {
  writing_ = std::move(bytes);
  auto written = [this, done = std::move(done)](ErrorCode /*error*/, std::size_t /*size*/) mutable {
    const std::size_t size = std::exchange(writing_, {}).size();
    done({}, size);
  };
  if (tls_) return asio::async_write(tls_->stream, asio::buffer(writing_), std::move(written));
  asio::async_write(socket_, asio::buffer(writing_), std::move(written));
}

void Stream::stop_writing() {
  ErrorCode ignored;
  std::ignore = socket_.shutdown(TcpSocket::shutdown_send, ignored);
}

void Stream::close() {
  ErrorCode ignored;
  std::ignore = socket_.close(ignored);
  place.reset();
  never_expire();
  if (connected_)
    asio::post(get_executor(), [done = std::exchange(connected_, {})] { done(Socket::Ending::unreachable); });
}

void Stream::expire_after(Seconds delay) {
  expiry_ = loop_.after(delay, [this] { close(); });
}

std::string address_text(const asio::ip::address& address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped())
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  return address.to_string();
}

}  // namespace net::native
