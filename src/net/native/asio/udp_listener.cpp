#include "net/native/udp_listener.hpp"

#include <boost/asio/ip/udp.hpp>

#include "net/native/asio/context.hpp"

namespace net::native {

struct UdpListener::Inside : std::enable_shared_from_this<Inside> {
  Inside(Loop& loop, Handler on_datagram) : socket(executor_of(loop)), handler(std::move(on_datagram)) {}

  void receive() {
    socket.async_receive_from(
        asio::buffer(buffer), sender, [self = shared_from_this()](ErrorCode error, std::size_t size) {
          if (!self->socket.is_open()) return;
          if (!error)
            self->handler({self->sender.address().to_v4().to_bytes(), self->sender.port()},
                          ByteView(self->buffer).first(size));
          self->receive();
        });
  }

  asio::basic_datagram_socket<asio::ip::udp, Executor> socket;
  Handler handler;
  asio::ip::udp::endpoint sender;
  std::array<std::uint8_t, 256> buffer{};
};

UdpListener::UdpListener(Loop& loop, const UdpAddress& address, Handler handler)
    : inside_(std::make_shared<Inside>(loop, std::move(handler))) {
  try {
    inside_->socket.open(asio::ip::udp::v4());
    inside_->socket.bind({asio::ip::address_v4(address.ip), address.port});
  } catch (const boost::system::system_error& error) {
    throw Parted({Reason::cannot_listen, "UDP " + dotted(address.ip) + ":" + std::to_string(address.port) +
                                             ": " + error.code().message()});
  }
  inside_->receive();
}

UdpListener::~UdpListener() {
  ErrorCode ignored;
  std::ignore = inside_->socket.close(ignored);
}

std::uint16_t UdpListener::port() const {
  return inside_->socket.local_endpoint().port();
}

}  // namespace net::native
