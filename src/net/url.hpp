#pragma once

#include <optional>
#include <string>

namespace net {

struct Url {
  bool secure = false;
  std::string host;  // an IPv6 address is without its brackets
  int port = 80;
  std::string target = "/";  // the path and the query

  // As in a Host header.
  std::string authority() const;
  std::string for_request() const;
  std::string for_socket() const;
};

// Of http, https, ws or wss. With no scheme it is http.
std::optional<Url> read_url(std::string_view text);

}  // namespace net
