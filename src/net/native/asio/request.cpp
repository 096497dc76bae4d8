#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>

#include "net/native/asio/websocket.hpp"
#include "net/native/client.hpp"
#include "net/socket_network.hpp"

namespace net::native {
namespace {

constexpr std::size_t max_answer_bytes = 4U << 20U;
constexpr Seconds time_to_be_answered = 20;
constexpr double slowest_upload = 20'000;  // bytes a second

std::string request_text(const Url& url, const std::optional<core::Bytes>& body) {
  std::string text = (body ? "POST " : "GET ") + url.target + " HTTP/1.1\r\nHost: " + url.authority() +
                     "\r\nUser-Agent: Duskwheel\r\nConnection: close\r\n";
  if (!body) return text + "\r\n";
  text += "Content-Type: application/octet-stream\r\nContent-Length: " + std::to_string(body->size()) +
          "\r\n\r\n";
  return text.append(body->begin(), body->end());
}

struct Errand : std::enable_shared_from_this<Errand> {
  explicit Errand(Loop& loop) : stream(std::make_shared<Stream>(loop)) {
    parser.body_limit(max_answer_bytes);
  }

  void start(const Url& url, const std::optional<core::Bytes>& body) {
    question = request_text(url, body);
    stream->expire_after(time_to_connect);
    stream->connect(url, [weak = weak_from_this()](std::optional<Socket::Ending> failure) {
      const auto self = weak.lock();
      if (!self) return;
      if (!failure) return self->ask();
      self->fail(failure == Socket::Ending::untrusted ? Reason::hub_untrusted : Reason::hub_unreachable);
    });
  }

  void ask() {
    stream->expire_after(time_to_be_answered + static_cast<double>(question.size()) / slowest_upload);
    stream->write(std::move(question), [self = shared_from_this()](ErrorCode, std::size_t) { self->read(); });
  }

  void read() {
    http::async_read(*stream, buffer, parser, [self = shared_from_this()](ErrorCode error, std::size_t) {
      if (error) return self->fail(Reason::hub_unreachable);
      auto& response = self->parser.get();
      self->answer = {std::nullopt, static_cast<int>(response.result_int()), std::move(response.body())};
      self->stream->close();
    });
  }

  void fail(Reason reason) {
    answer = {Parting{reason}};
    stream->close();
  }

  std::shared_ptr<Stream> stream;
  std::string question;
  beast::flat_buffer buffer;
  http::response_parser<http::string_body> parser;
  std::optional<Request::Answer> answer;
};

class OwnedRequest final : public Request {
 public:
  explicit OwnedRequest(std::shared_ptr<Errand> errand) : errand_(std::move(errand)) {}
  // NOLINTNEXTLINE(bugprone-exception-escape): only running out of memory throws.
  ~OwnedRequest() override { errand_->stream->close(); }

  std::optional<Answer> answer() override { return errand_->answer; }

 private:
  std::shared_ptr<Errand> errand_;
};

}  // namespace

std::unique_ptr<Request> start_request(Loop& loop, const std::string& url,
                                       const std::optional<core::Bytes>& body) {
  const auto errand = std::make_shared<Errand>(loop);
  const std::optional<Url> where = read_url(url);
  where ? errand->start(*where, body) : errand->fail(Reason::hub_unreachable);
  return std::make_unique<OwnedRequest>(errand);
}

}  // namespace net::native
