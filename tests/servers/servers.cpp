#include "servers/servers.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <grp.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "content/json.hpp"
#include "core/text.hpp"
#include "net/native/network.hpp"

namespace support {
namespace {

constexpr uid_t nobody = 65534;
constexpr std::size_t most_text = 16U << 20U;
constexpr const char* nginx_program = "/usr/sbin/nginx";

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

void hand_to_nobody(const TempFolder& folder) {
  if (::geteuid() == 0 && ::chown(folder.path().c_str(), nobody, nobody) != 0)
    throw core::Error("cannot hand over " + folder.path().string());
}

void run_to_its_end(const std::vector<std::string>& words) {
  Daemon program(words, {}, Daemon::User::not_root);
  if (program.end(0) != 0) throw core::Error(words.front() + " failed: " + program.err());
}

// For the servers that cannot be asked to choose one.
int free_port() {
  const int probe = ::socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* const any = reinterpret_cast<sockaddr*>(&address);
  const bool found = ::bind(probe, any, size) == 0 && ::getsockname(probe, any, &size) == 0;
  ::close(probe);
  if (!found) throw core::Error("no port is free");
  return ntohs(address.sin_port);
}

void wait_until_ready(Daemon& server, const std::function<bool()>& ready) {
  wait_for("a server to start", [&] {
    if (!server.running()) throw core::Error("a server did not start: " + server.err());
    return ready();
  });
}

template <class T>
T decoded(const net::Request::Answer& answer, std::string_view key) {
  if (answer.failure) throw net::Parted(*answer.failure);
  const core::Value json = content::parse_json(answer.body);
  if (json.find(key) == nullptr) throw core::Error(fmt::format("{}: {}", answer.status, answer.body));
  return core::decode<T>(json, core::Decoder::Source::authored);
}

std::vector<std::string> hub_words(std::vector<std::string> options) {
  options.insert(options.begin(), {hub_program(), "--port", "0"});
  return options;
}

std::string postgres_program(const char* name) {
  const std::vector<platform::Path> versions = platform::list_folder("/usr/lib/postgresql");
  return versions.empty() ? "" : (versions.back() / "bin" / name).string();
}

void replace_once(std::string& text, const std::string& sample, const std::string& ours) {
  const std::size_t at = text.find(sample);
  if (at == std::string::npos) throw core::Error("nginx.conf no longer holds " + sample);
  text.replace(at, sample.size(), ours);
}

}  // namespace

void wait_for(const std::string& what, const std::function<bool()>& done) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!done()) {
    if (std::chrono::steady_clock::now() > deadline) throw core::Error("gave up waiting for " + what);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

Daemon::Daemon(std::vector<std::string> words, std::vector<std::string> environment, User user) {
  environment.insert(environment.end(), {"HOME=" + home_.path().string(), "PATH=/usr/bin:/bin"});
  const std::vector<char*> arguments = pointers_to(words);
  const std::vector<char*> variables = pointers_to(environment);
  const platform::Path out = home_.write("out", "");
  const platform::Path err = home_.write("err", "");
  const bool drops_root = user == User::not_root && ::geteuid() == 0;
  if (drops_root) hand_to_nobody(home_);
  const pid_t parent = ::getpid();
  id_ = ::fork();
  if (id_ < 0) throw core::Error("cannot run " + words.front());
  if (id_ > 0) return;
  ::dup2(::open("/dev/null", O_RDONLY), STDIN_FILENO);
  ::dup2(::open(out.c_str(), O_WRONLY | O_APPEND), STDOUT_FILENO);
  ::dup2(::open(err.c_str(), O_WRONLY | O_APPEND), STDERR_FILENO);
  ::closefrom(STDERR_FILENO + 1);
  if (drops_root && (::setgroups(0, nullptr) != 0 || ::setgid(nobody) != 0 || ::setuid(nobody) != 0))
    ::_exit(1);
  // After the change of user, which would undo it. At SIGINT these servers take their own children with them.
  ::signal(SIGINT, SIG_DFL);
  ::prctl(PR_SET_PDEATHSIG, SIGINT);
  if (::getppid() == parent && ::chdir(home_.path().c_str()) == 0)
    ::execvpe(arguments[0], arguments.data(), variables.data());
  ::_exit(1);
}

Daemon::~Daemon() {
  end(SIGINT);
}

int Daemon::end(int signal) {
  if (running()) ::kill(id_, signal);
  while (running()) std::this_thread::sleep_for(std::chrono::milliseconds(2));
  return *status_;
}

bool Daemon::running() {
  int status = 0;
  if (!status_ && ::waitpid(id_, &status, WNOHANG) != 0)
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return !status_;
}

std::vector<pid_t> Daemon::children() const {
  std::vector<pid_t> found;
  for (const platform::Path& thread : platform::list_folder(fmt::format("/proc/{}/task", id_))) {
    std::ifstream list(thread / "children");
    for (pid_t child = 0; list >> child;) found.push_back(child);
  }
  return found;
}

std::string Daemon::out() const {
  return platform::read_file(home_ / "out", most_text);
}

std::string Daemon::err() const {
  return platform::read_file(home_ / "err", most_text);
}

net::Request::Answer fetch(const std::string& url, std::optional<core::Bytes> body) {
  const auto network = net::native::make_network();
  const auto request = network->request(url, std::move(body));
  std::optional<net::Request::Answer> answer;
  wait_for(url, [&] {
    network->poll();
    return (answer = request->answer()).has_value();
  });
  return *answer;
}

net::Receipt HubClient::send(const core::Bytes& replay, const std::string& query) const {
  return decoded<net::Receipt>(fetch(url + "/runs" + query, replay), "ticket");
}

net::Receipt HubClient::receipt(const std::string& ticket) const {
  return decoded<net::Receipt>(fetch(url + "/runs/" + ticket), "ticket");
}

net::Receipt HubClient::verdict(const std::string& ticket) const {
  net::Receipt latest;
  wait_for("a verdict", [&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(60));  // within nginx's limit of requests
    return (latest = receipt(ticket)).state != net::RunState::pending;
  });
  return latest;
}

net::Receipt HubClient::judge(const core::Bytes& replay, const std::string& query) const {
  const net::Receipt first = send(replay, query);
  return first.state == net::RunState::pending ? verdict(first.ticket) : first;
}

std::vector<net::ListedRun> HubClient::board(int players) const {
  return decoded<net::Board>(fetch(fmt::format("{}/board.json?players={}", url, players)), "rankings")
      .rankings.at(0)
      .runs;
}

std::string hub_program() {
  return (build_folder() / "duskwheel-hub").string();
}

RunningHub::RunningHub(std::vector<std::string> options, std::vector<std::string> environment)
    : process(hub_words(std::move(options)), std::move(environment)) {
  wait_until_ready(process, [&] { return process.out().ends_with('\n'); });
  url = core::trimmed(process.out());
}

bool Postgres::installed() {
  return platform::is_there(postgres_program("initdb"));
}

Postgres::Postgres() : port_(free_port()) {
  hand_to_nobody(folder_);
  const platform::Path secret = folder_.write("password", password);
  std::filesystem::permissions(secret, std::filesystem::perms::others_read,
                               std::filesystem::perm_options::add);
  run_to_its_end({postgres_program("initdb"), "--no-sync", "--encoding=UTF8", "--locale=C", "--username=hub",
                  "--auth=scram-sha-256", "--pwfile=" + secret.string(), folder_ / "data"});
  start();
}

void Postgres::start() {
  server_.emplace(
      std::vector<std::string>{postgres_program("postgres"), "-D", folder_ / "data", "-h", "127.0.0.1", "-p",
                               std::to_string(port_), "-k", "", "-c", "shared_buffers=8MB"},
      std::vector<std::string>{}, Daemon::User::not_root);
  wait_until_ready(*server_,
                   [&] { return server_->err().find("ready to accept connections") != std::string::npos; });
}

std::string Postgres::url() const {
  return fmt::format("postgresql://hub:{}@127.0.0.1:{}/postgres", password, port_);
}

bool Nginx::installed() {
  return platform::is_there(nginx_program);
}

Nginx::Nginx(const RunningHub& first, const RunningHub& second) : port_(free_port()) {
  hand_to_nobody(folder_);
  run_to_its_end({"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                  "-days", "2", "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost",
                  "-keyout", folder_ / "key.pem", "-out", certificate()});
  const auto address_of = [](const RunningHub& hub) {
    return hub.url.substr(std::string_view("http://").size());
  };
  std::string site = platform::read_file(source_folder() / "packaging/hub/nginx.conf", most_text);
  replace_once(site, "127.0.0.1:28317", address_of(first));
  replace_once(site, "127.0.0.1:28318", address_of(second));
  replace_once(site, "listen 443", fmt::format("listen 127.0.0.1:{}", port_));
  replace_once(site, "/etc/ssl/duskwheel/fullchain.pem", "certificate.pem");
  replace_once(site, "/etc/ssl/duskwheel/privkey.pem", "key.pem");
  const platform::Path whole = folder_.write("nginx.conf", R"(
      daemon off; pid nginx.pid; error_log stderr notice; events {}
      http {
        access_log off;
        client_body_temp_path body; proxy_temp_path proxy;
        fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
        )" + site + "}");
  std::filesystem::permissions(whole, std::filesystem::perms::others_read,
                               std::filesystem::perm_options::add);
  server_.emplace(std::vector<std::string>{nginx_program, "-p", folder_.path(), "-c", whole, "-e", "stderr"},
                  std::vector<std::string>{}, Daemon::User::not_root);
  wait_until_ready(*server_,
                   [&] { return server_->err().find("start worker process ") != std::string::npos; });
}

std::string Nginx::url(const std::string& host) const {
  return fmt::format("https://{}:{}", host, port_);
}

}  // namespace support
