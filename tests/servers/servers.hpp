// Real servers on loopback, each with its files in a temporary folder. All end with the test, however it
// ends.
#pragma once

#include <sys/types.h>

#include <functional>

#include "net/network.hpp"
#include "net/scores.hpp"
#include "support/folders.hpp"

namespace support {

// Asks again and again, and throws an Error that names `what` after two minutes.
void wait_for(const std::string& what, const std::function<bool()>& done);

// A program in the background, with an empty home and no other environment but the path and `environment`.
class Daemon {
 public:
  enum class User : std::uint8_t { own, not_root };

  explicit Daemon(std::vector<std::string> words, std::vector<std::string> environment = {},
                  User user = User::own);
  Daemon(const Daemon&) = delete;
  Daemon& operator=(const Daemon&) = delete;
  ~Daemon();

  // Sends the signal, unless it is 0, and returns the exit status, or 128 plus the signal that ended it.
  int end(int signal);
  bool running();
  pid_t id() const { return id_; }
  std::vector<pid_t> children() const;
  std::string out() const;
  std::string err() const;
  const TempFolder& home() const { return home_; }

 private:
  TempFolder home_;
  pid_t id_ = 0;
  std::optional<int> status_;
};

// Through the game's own network.
net::Request::Answer fetch(const std::string& url, std::optional<core::Bytes> body = {});

// A hub, or whatever stands in front of several. Each call throws an Error at an answer of another kind.
struct HubClient {
  net::Receipt send(const core::Bytes& replay, const std::string& query = "") const;
  net::Receipt receipt(const std::string& ticket) const;
  // Waits until it is listed or refused.
  net::Receipt verdict(const std::string& ticket) const;
  net::Receipt judge(const core::Bytes& replay, const std::string& query = "") const;
  std::vector<net::ListedRun> board(int players) const;

  std::string url;
};

// duskwheel-hub on any free port, unless `options` name one. It is listening once it has been made.
struct RunningHub : HubClient {
  explicit RunningHub(std::vector<std::string> options = {}, std::vector<std::string> environment = {});

  Daemon process;
};

std::string hub_program();

class Postgres {
 public:
  static constexpr const char* password = "pass-of-this-test";
  static bool installed();

  Postgres();
  void start();
  void stop() { server_.reset(); }
  std::string url() const;

 private:
  TempFolder folder_;
  int port_;
  std::optional<Daemon> server_;
};

// nginx with packaging/hub/nginx.conf, in which only the addresses and the certificate are replaced.
class Nginx {
 public:
  static bool installed();

  Nginx(const RunningHub& first, const RunningHub& second);
  std::string url(const std::string& host = "localhost") const;
  // It is for "localhost" alone, and signs itself.
  platform::Path certificate() const { return folder_ / "certificate.pem"; }

 private:
  TempFolder folder_;
  int port_;
  std::optional<Daemon> server_;
};

}  // namespace support
