#pragma once

#include <boost/beast/http/message.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/native/asio/stream.hpp"

namespace net::native {

namespace http = beast::http;

// Answers a request for a WebSocket, which has just been read from the stream.
std::unique_ptr<Socket> accept_socket(std::shared_ptr<Stream> stream,
                                      const http::request<http::string_body>& request);

}  // namespace net::native
