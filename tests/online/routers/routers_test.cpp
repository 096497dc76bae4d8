// The real programs, behind routers in network namespaces that routers.sh makes.
#include <gtest/gtest.h>

#include "content/json.hpp"
#include "support/folders.hpp"
#include "support/programs.hpp"

namespace routers {
namespace {

// Everything in them ends when the command does, or when this program dies.
support::Ran run_in_namespaces(const std::vector<std::string>& command) {
  std::vector<std::string> words{
      "setpriv", "--pdeathsig=KILL", "timeout", "--signal=KILL", "180",   "setpriv",     "--pdeathsig=KILL",
      "unshare", "--map-root-user",  "--net",   "--mount",       "--pid", "--kill-child"};
  words.insert(words.end(), command.begin(), command.end());
  return support::run_program(words);
}

void expect_a_match(const std::string& weather, bool relayed) {
  const support::Ran trial = run_in_namespaces({"sh", "-c",
                                                "PATH=$PATH:/usr/sbin:/sbin; ip link add type veth && ip "
                                                "link add type bridge && nft add table ip trial"});
  if (trial.status != 0 && std::getenv("CI") == nullptr)
    GTEST_SKIP() << "No network namespaces here: " << trial.err;
  ASSERT_EQ(trial.status, 0) << trial.err;

  const support::Ran ran = run_in_namespaces(
      {support::source_folder() / "tests/online/routers/routers.sh", support::build_folder(), weather});
  ASSERT_EQ(ran.status, 0) << ran.out << ran.err;
  const std::size_t second_line = ran.out.find('\n') + 1;
  const core::Value host = content::parse_json(ran.out.substr(0, second_line));
  const core::Value guest = content::parse_json(ran.out.substr(second_line));
  const auto field = [](const core::Value& line, const char* key) {
    return line.find(key) != nullptr ? content::to_json(*line.find(key)) : "no " + std::string(key);
  };
  EXPECT_EQ(field(guest, "relayed"), relayed ? "true" : "false") << ran.out;
  EXPECT_EQ(field(guest, "ticks"), "180") << ran.out;
  EXPECT_EQ(field(guest, "hash"), field(host, "hash")) << ran.out;
  EXPECT_EQ(field(guest, "resyncs"), "0") << ran.out;
}

TEST(Rendezvous, TwoHomesConnectDirectlyThroughTheirRouters) {
  expect_a_match("open", false);
}

TEST(Rendezvous, TheyDoSoEvenWhenDatagramsAreLost) {
  expect_a_match("lossy", false);
}

TEST(Rendezvous, TwoPlayersInOneHomeConnectOverTheirLan) {
  expect_a_match("one-home", false);
}

TEST(Rendezvous, WithUdpBlockedTheHubRelays) {
  expect_a_match("no-udp", true);
}

}  // namespace
}  // namespace routers
