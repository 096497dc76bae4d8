#include "net/url.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "core/text.hpp"

namespace net {
namespace {

int port_of_scheme(bool secure) {
  return secure ? 443 : 80;
}

bool read_authority(std::string_view text, Url& url) {
  const bool bracketed = text.starts_with('[');
  const std::size_t end = text.find(bracketed ? ']' : ':');
  if (bracketed && end == std::string_view::npos) return false;
  url.host = bracketed ? text.substr(1, end - 1) : text.substr(0, end);
  text.remove_prefix(url.host.size() + (bracketed ? 2 : 0));

  url.port = port_of_scheme(url.secure);
  if (!text.empty()) {
    const auto [stop, error] = std::from_chars(text.data() + 1, text.data() + text.size(), url.port);
    if (text.front() != ':' || error != std::errc{} || stop != text.data() + text.size()) return false;
  }
  const auto is_of_host = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '-' || letter == '_' || letter == ':';
  };
  return url.port > 0 && url.port <= 0xFFFF && !url.host.empty() && std::ranges::all_of(url.host, is_of_host);
}

}  // namespace

std::string Url::authority() const {
  const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
  return port == port_of_scheme(secure) ? name : name + ":" + std::to_string(port);
}

std::string Url::for_request() const {
  return (secure ? "https://" : "http://") + authority() + target;
}

std::string Url::for_socket() const {
  return (secure ? "wss://" : "ws://") + authority() + target;
}

std::optional<Url> read_url(std::string_view text) {
  text = core::trimmed(text.substr(0, text.find('#')));
  if (std::ranges::any_of(text, [](unsigned char letter) { return letter <= ' ' || letter >= 0x7F; }))
    return std::nullopt;

  Url url;
  if (const std::size_t end = text.find("://"); end < text.find('/')) {
    std::string scheme(text.substr(0, end));
    for (char& letter : scheme) letter = static_cast<char>(std::tolower(letter));
    url.secure = scheme == "https" || scheme == "wss";
    if (!url.secure && scheme != "http" && scheme != "ws") return std::nullopt;
    text.remove_prefix(end + 3);
  }
  const std::size_t path = text.find('/');
  if (path != std::string_view::npos) url.target = text.substr(path);
  return read_authority(text.substr(0, path), url) ? std::optional(url) : std::nullopt;
}

}  // namespace net
