// HTTP and WebSocket from the client's side. With TLS, the certificate is checked against the system's store
// and the host's name. Nothing blocks, not even to look up a name.
#pragma once

#include "net/native/loop.hpp"
#include "net/socket.hpp"
#include "net/url.hpp"

namespace net::native {

// `on_behalf_of` is an address for X-Forwarded-For.
std::unique_ptr<Socket> dial_socket(Loop& loop, const Url& url, const std::string& on_behalf_of = {});
// A GET, or with a `body` a POST.
std::unique_ptr<Request> start_request(Loop& loop, const std::string& url,
                                       const std::optional<core::Bytes>& body);

}  // namespace net::native
