// The network as the app sees it. native/ is the desktop's, and web/ the browser's.
#pragma once

#include "net/link.hpp"

namespace net {

// From some moment that stays the same while the program runs.
using Seconds = double;

constexpr int usual_port = 28316;

struct Opening {
  std::uint16_t world_key = 0;
  std::string hub;          // its URL; with none, the game ID holds `address` and the port
  std::string bind;         // an IPv4 address; with none, all of this machine's
  std::string address;      // where guests find this machine; with none, `bind` or its address on the LAN
  std::optional<int> port;  // for both UDP and TCP. 0 is any; with none, the usual one if it is free.
};

// An HTTP request that is under way. Destroying it gives it up.
class Request {
 public:
  struct Answer {
    std::optional<Parting> failure;  // `hub_unreachable` or `hub_untrusted`
    int status = 0;
    std::string body;
  };

  virtual ~Request() = default;
  // Nothing until it has been answered, or has failed.
  virtual std::optional<Answer> answer() = 0;
};

// It must outlive all that it makes.
class Network {
 public:
  virtual ~Network() = default;

  // Moves what is waiting, both ways. Call it before reading links, and after writing to them.
  virtual void poll() = 0;
  virtual Seconds now() const = 0;
  // Fit for secrets.
  virtual core::Bytes random_bytes(std::size_t count) = 0;

  // Throws Parted: `cannot_listen`, or `needs_hub` in a browser.
  virtual std::unique_ptr<Door> open(const Opening& opening) = 0;
  // Whatever goes wrong is the link's `failure`, within ten seconds.
  virtual std::unique_ptr<Link> call(const GameId& game, const std::string& hub) = 0;
  // A GET, or with a `body` a POST.
  virtual std::unique_ptr<Request> request(const std::string& url, std::optional<core::Bytes> body = {}) = 0;
};

}  // namespace net
