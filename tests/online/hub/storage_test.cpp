#include <csignal>

#include "hub/ledger.hpp"
#include "hub/stored_directory.hpp"
#include "net/native/network.hpp"
#include "online/hub/runs.hpp"
#include "support/programs.hpp"

namespace hub_tests {
namespace {

TEST(HubStorage, StartsWithNoSetUpOnLocalhostAndStopsCleanly) {
  for (const int signal : {SIGTERM, SIGINT}) {
    RunningHub hub;
    EXPECT_THAT(hub.url, testing::StartsWith("http://127.0.0.1:"));
    EXPECT_TRUE(platform::is_there(hub.process.home() / ".local/share/duskwheel/hub.sqlite"));
    EXPECT_EQ(fetch(hub.url + "/health").status, 200);
    EXPECT_EQ(hub.process.end(signal), 0);
    EXPECT_EQ(hub.process.err(), "");
  }
}

TEST(HubStorage, AnAcknowledgedRunSurvivesAKillOrAStop) {
  for (const int signal : {SIGKILL, SIGTERM}) {
    const support::TempFolder folder;
    // A hub that stops hands its claim back. That of one which dies has to run out.
    const std::vector<std::string> options{"--database", folder / "hub.sqlite", "--claim-seconds",
                                           signal == SIGKILL ? "1" : "1000"};
    RunningHub first(options);
    const Stalled claimed = stall_a_verification(first);
    const std::string queued = first.send(idle_run(1).replay).ticket;
    EXPECT_EQ(first.process.end(signal), signal == SIGKILL ? 128 + SIGKILL : 0);

    RunningHub second(options);
    EXPECT_EQ(second.verdict(claimed.ticket).state, RunState::listed);
    EXPECT_EQ(second.verdict(queued).state, RunState::listed);
    const std::size_t listed = second.board(1).size();
    second.process.end(SIGKILL);
    EXPECT_EQ(RunningHub(options).board(1).size(), listed);
  }
}

TEST(HubStorage, ARunIsTriedAgainIfItsVerificationIsKilled) {
  RunningHub hub({"--claim-seconds", "1"});
  const Stalled stalled = stall_a_verification(hub);
  ::kill(stalled.child, SIGKILL);
  EXPECT_EQ(hub.verdict(stalled.ticket).state, RunState::listed);
}

TEST(HubStorage, SaysWhyItCannotStart) {
  const auto failure = [](const std::vector<std::string>& options, int status) {
    std::vector<std::string> words{support::hub_program(), "--port", "0"};
    words.insert(words.end(), options.begin(), options.end());
    support::Daemon hub(words);
    EXPECT_EQ(hub.end(0), status) << options.back();
    return hub.err();
  };
  const support::TempFolder folder;
  hub::open_database(folder / "newer")->run("UPDATE schema_version SET version = version + 1");
  EXPECT_THAT(failure({"--database", folder / "newer"}, 1), HasSubstr("from a newer hub"));
  EXPECT_THAT(failure({"--database", folder.write("text", std::string(999, 'x'))}, 1),
              HasSubstr("not a database"));
  EXPECT_THAT(failure({"--database", "postgresql://hub:secret@[/"}, 1),
              testing::AllOf(HasSubstr("malformed"), Not(HasSubstr("secret"))));
  const RunningHub other;
  EXPECT_THAT(failure({"--port", other.url.substr(other.url.rfind(':') + 1)}, 1), HasSubstr("cannot listen"));
  EXPECT_THAT(failure({"--port", "70000"}, 2), HasSubstr("from 0 to 65535"));
  EXPECT_THAT(failure({"--prot"}, 2), HasSubstr("--port"));
}

TEST(HubStorage, TheManualsHaveEachOption) {
  const std::string help = support::run_program({support::hub_program(), "--help"}).out;
  std::string page =
      platform::read_file(support::source_folder() / "packaging/duskwheel-hub.6.in", 1U << 20U);
  std::erase(page, '\\');
  const std::string docs = platform::read_file(support::source_folder() / "docs/hub.md", 1U << 20U);
  int options = 0;
  for (std::size_t at = 0; (at = help.find("\n  --", at + 1)) != std::string::npos; ++options) {
    const std::string option = help.substr(at + 3, help.find(' ', at + 3) - at - 3);
    EXPECT_THAT(page, HasSubstr(" " + option));
    EXPECT_THAT(docs, HasSubstr("`" + option));
  }
  EXPECT_GT(options, 10);
}

void expect_exclusive_claims(const std::string& address) {
  hub::Ledger one(hub::open_database(address));
  hub::Ledger other(hub::open_database(address));
  const core::Bytes bytes{0, 255, '\'', '\\'};
  one.enqueue({"a", "127.0.0.1", {"'; --"}, bytes});
  const hub::Claim first = one.claim(1000).value();
  EXPECT_EQ(first.run.replay, bytes);
  EXPECT_FALSE(other.claim(1000));
  EXPECT_TRUE(one.extend(first, 1));
  std::optional<hub::Claim> second;
  support::wait_for("the claim to run out", [&] { return (second = other.claim(1000)).has_value(); });
  EXPECT_FALSE(one.extend(first, 1000));

  // Both may still finish, and it is listed once.
  match::Proof proof{.stamp = {"siege"}, .end = {.score = 3}, .players = 1, .taken = {0}, .fingerprint = 1};
  EXPECT_EQ(one.settle(first, proof).state, RunState::listed);
  EXPECT_EQ(other.settle(*second, proof).state, RunState::listed);
  for (const auto& [ticket, score] : {std::pair{"b", 12}, {"c", 3}}) {
    one.enqueue({ticket, "127.0.0.1", {ticket}, bytes});
    proof.end.score = score;
    ++proof.fingerprint;
    one.settle(one.claim(1000).value(), proof);
  }
  std::vector<std::string> order;
  for (const net::ListedRun& run : other.ranking("siege", 1).runs) order.push_back(run.names.at(0));
  EXPECT_THAT(order, ElementsAre("b", "'; --", "c"));
  EXPECT_EQ(other.receipt("a").value().place, 2);
  EXPECT_EQ(other.receipt("c").value().place, 3);
}

void expect_one_directory(const std::string& address) {
  hub::StoredDirectory one(hub::open_database(address));
  hub::StoredDirectory other(hub::open_database(address));
  const auto lapse = [&] { hub::open_database(address)->run("UPDATE games SET held_until = {now} - 1"); };
  EXPECT_TRUE(one.claim(17, "key", "one"));
  EXPECT_TRUE(one.claim(7, "key", "one"));
  EXPECT_FALSE(other.claim(17, "another key", "other"));
  other.release(17, "other");
  EXPECT_EQ(other.find(17), "one");

  lapse();
  other.renew(std::array{7U}, "other");
  one.renew(std::array{17U, 99U}, "one");
  EXPECT_EQ(other.find(17), "one");
  EXPECT_EQ(other.find(7), std::nullopt);
  EXPECT_TRUE(other.claim(7, "another key", "other"));

  EXPECT_TRUE(other.claim(17, "key", "other"));
  EXPECT_EQ(one.find(17), "other");
  other.release(17, "other");
  EXPECT_EQ(one.find(17), std::nullopt);
}

TEST(HubStorage, SqliteKeepsClaimsAndCodesExclusive) {
  const support::TempFolder folder;
  expect_exclusive_claims(folder / "hub.sqlite");
  expect_one_directory(folder / "hub.sqlite");
}

TEST(HubStorage, PostgresKeepsClaimsAndCodesExclusive) {
  if (!support::Postgres::installed()) GTEST_SKIP() << "PostgreSQL is not installed";
  const support::Postgres postgres;
  expect_exclusive_claims(postgres.url());
  expect_one_directory(postgres.url());
  hub::open_database(postgres.url())->run("UPDATE schema_version SET version = version + 1");
  EXPECT_THROW(hub::open_database(postgres.url()), core::Error);
}

TEST(HubStorage, CarriesOnWhenTheDatabaseComesBack) {
  if (!support::Postgres::installed()) GTEST_SKIP() << "PostgreSQL is not installed";
  support::Postgres postgres;
  RunningHub hub({"--claim-seconds", "1"}, {"DUSKWHEEL_HUB_DATABASE=" + postgres.url()});
  const Stalled stalled = stall_a_verification(hub);
  postgres.stop();
  ::kill(stalled.child, SIGCONT);
  EXPECT_EQ(fetch(hub.url + "/health").status, 503);
  EXPECT_EQ(fetch(hub.url + "/runs", idle_run(1).replay).status, 503);

  postgres.start();
  support::wait_for("its health", [&] { return fetch(hub.url + "/health").status == 200; });
  EXPECT_EQ(hub.verdict(stalled.ticket).state, RunState::listed);
  EXPECT_EQ(hub.judge(idle_run(1).replay).state, RunState::listed);
  EXPECT_THAT(hub.process.err(), Not(HasSubstr(support::Postgres::password)));
}

// A guest who asks `guests_hub` for a game that was opened through `hosts_hub` is heard by its host.
void expect_to_meet(const std::string& hosts_hub, const std::string& guests_hub) {
  SCOPED_TRACE(hosts_hub + " and " + guests_hub);
  const auto host = net::native::make_network();
  const auto guest = net::native::make_network();
  const auto door = host->open({.hub = hosts_hub, .bind = "127.0.0.1", .port = 0});
  std::unique_ptr<net::Link> caller;
  std::unique_ptr<net::Link> called;
  const core::Bytes hello{1, 2, 3};
  bool sent = false;
  support::wait_for("the guest to be heard", [&] {
    host->poll();
    guest->poll();
    if (const auto trouble = caller ? caller->failure() : door->trouble()) throw net::Parted(*trouble);
    if (!caller && door->game_id()) caller = guest->call(*door->game_id(), guests_hub);
    if (caller && caller->connected() && !std::exchange(sent, true))
      caller->send(net::Channel::control, hello);
    for (auto& link : door->accept()) called = std::move(link);
    return called && std::ranges::count(called->receive(), hello) > 0;
  });
}

TEST(HubStorage, TwoHubsBehindNginxShareOneBoardAndOneDirectory) {
  if (!support::Postgres::installed() || !support::Nginx::installed())
    GTEST_SKIP() << "PostgreSQL or nginx is not installed";
  const support::Postgres postgres;
  const std::vector<std::string> options{"--behind-proxy", "--claim-seconds", "1"};
  RunningHub first(options, {"DUSKWHEEL_HUB_DATABASE=" + postgres.url()});
  RunningHub second(options, {"DUSKWHEEL_HUB_DATABASE=" + postgres.url()});
  const support::Nginx nginx(first, second);
  const auto failure_at = [](const std::string& url) {
    return fetch(url + "/health").failure.value_or(net::Parting{}).reason;
  };

  ::setenv("SSL_CERT_FILE", "/dev/null", 1);
  EXPECT_EQ(failure_at(nginx.url()), net::Reason::hub_untrusted);
  EXPECT_THAT([&] { expect_to_meet(nginx.url(), nginx.url()); },
              testing::ThrowsMessage<net::Parted>(HasSubstr("hub_untrusted")));
  ::setenv("SSL_CERT_FILE", nginx.certificate().c_str(), 1);
  EXPECT_EQ(failure_at(nginx.url("127.0.0.1")), net::Reason::hub_untrusted);
  EXPECT_THAT([&] { expect_to_meet(first.url, nginx.url("127.0.0.1")); },
              testing::ThrowsMessage<net::Parted>(HasSubstr("hub_untrusted")));

  const support::HubClient front{nginx.url()};
  EXPECT_EQ(front.judge(idle_run(1).replay, "?name1=%27);DROP%20TABLE%20scores;--").state, RunState::listed);
  EXPECT_THAT(first.board(1).at(0).names, ElementsAre("');DROP TABLE scores;--"));
  EXPECT_THAT(second.board(1).at(0).names, ElementsAre("');DROP TABLE scores;--"));

  // The same run, at both at once.
  const core::Bytes twice = idle_run(2).replay;
  const std::array tickets{first.send(twice).ticket, second.send(twice).ticket};
  EXPECT_THAT((std::array{front.verdict(tickets[0]).cause, front.verdict(tickets[1]).cause}),
              testing::UnorderedElementsAre(std::nullopt, Objection::repeated));

  expect_to_meet(first.url, second.url);
  // nginx takes turns, so each of these lands on both hubs.
  for (int turn = 0; turn < 2; ++turn) expect_to_meet(first.url, nginx.url());
  expect_to_meet(nginx.url(), nginx.url());

  const std::string orphan = first.send(idle_run(3).replay).ticket;
  first.process.end(SIGKILL);
  EXPECT_EQ(front.verdict(orphan).state, RunState::listed);
  EXPECT_EQ(front.board(1).size(), 3U);
  ::unsetenv("SSL_CERT_FILE");
}

}  // namespace
}  // namespace hub_tests
