#include <csignal>

#include "hub/referee.hpp"
#include "match/recorder.hpp"
#include "online/hub/runs.hpp"
#include "support/programs.hpp"

namespace hub_tests {
namespace {

using match::RecordType;

// The head of the answer and its body.
std::string curl(const std::string& url, std::vector<std::string> words = {}) {
  words.insert(words.begin(), {"curl", "--disable", "--silent", "--include", "--noproxy", "*", url});
  return support::run_program(words).out;
}

TEST(SharedLeaderboard, ListsTheNamesAndTheRoundThatItComputed) {
  const RunningHub hub;
  const Played run = idle_run(1);
  const core::Bytes boastful = reworked(run.replay, [](const match::Record& record, core::Value& value) {
    if (record.type == RecordType::inputs) *value.at("/end/summary/round") = 99;
    if (record.type == RecordType::state && record.tick > 0) *value.at("/round") = 99;
  });
  const net::Receipt sent = hub.send(boastful, "?name1=Zo%C3%AB");
  EXPECT_EQ(sent.state, RunState::pending);
  const net::Receipt verdict = hub.verdict(sent.ticket);
  ASSERT_EQ(verdict.state, RunState::listed) << verdict.detail;
  EXPECT_EQ(verdict.place, 1);
  EXPECT_EQ(verdict.score, run.end.score);

  const net::ListedRun listed = hub.board(1).at(0);
  EXPECT_THAT(listed.names, ElementsAre("Zoë"));
  EXPECT_EQ(listed.summary, run.end.summary);
  EXPECT_EQ(listed.ticks, run.end.tick);
  EXPECT_THAT(hub.board(2), IsEmpty());
}

TEST(SharedLeaderboard, AWorldForThreeIsARunOfThreeAndAnEmptySeatHasNoName) {
  const RunningHub hub;
  const Played run = idle_run(1, {"players=3", "guests=true"}, {2});
  const net::Receipt verdict =
      hub.judge(match::without_later_keyframes(run.replay), "?name1=Host&name2=Absent&name3=Guest");
  ASSERT_EQ(verdict.state, RunState::listed) << verdict.detail;
  EXPECT_EQ(verdict.players, 3);
  EXPECT_THAT(hub.board(3).at(0).names, ElementsAre("Host", "Guest"));
  EXPECT_THAT(hub.board(1), IsEmpty());
}

TEST(SharedLeaderboard, NamesWithHtmlOrSqlShowAsTyped) {
  const RunningHub hub;
  hub.judge(idle_run(1).replay, "?name1=%3Cb%3E%22Tom%22%20%26%20%7Bname%7D%3C/b%3E");
  hub.judge(idle_run(2).replay, "?name1=%27);DROP%20TABLE%20scores;--");
  hub.judge(idle_run(3).replay, "?name1=a%00%0Ab%FF");
  std::vector<std::string> names;
  for (const net::ListedRun& run : hub.board(1)) names.push_back(run.names.at(0));
  EXPECT_THAT(names, testing::UnorderedElementsAre(R"(<b>"Tom" & {name}</b>)", "');DROP TABLE scores;--",
                                                   "ab\uFFFD"));

  const std::string page = curl(hub.url);
  EXPECT_THAT(page, HasSubstr("&#60;b&#62;&#34;Tom&#34; &#38; {name}&#60;/b&#62;"));
  EXPECT_THAT(page, HasSubstr("&#39;);DROP TABLE scores;--"));
  EXPECT_THAT(page, Not(HasSubstr("<b>")));
  EXPECT_THAT(page, HasSubstr("default-src 'none'"));
  EXPECT_THAT(page, HasSubstr("Round 1, wave"));
  EXPECT_THAT(page, Not(HasSubstr("shared.")));
}

TEST(SharedLeaderboard, AnyPageMayReadItAndSendToIt) {
  const RunningHub hub;
  for (const char* path : {"/board.json", "/runs/0000000000000000"})
    EXPECT_THAT(curl(hub.url + path), HasSubstr("Access-Control-Allow-Origin: *"));
  const std::string preflight = curl(hub.url + "/runs", {"--request", "OPTIONS"});
  EXPECT_THAT(preflight, testing::StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(preflight, HasSubstr("Access-Control-Allow-Methods: GET, POST"));
  EXPECT_THAT(preflight, HasSubstr("Access-Control-Allow-Headers: *"));

  EXPECT_EQ(fetch(hub.url + "/board.json?players=4").status, 400);
  EXPECT_EQ(fetch(hub.url + "/board.json?game=party").status, 404);
  EXPECT_EQ(fetch(hub.url + "/runs").status, 405);
  EXPECT_EQ(fetch(hub.url + "/runs?ticket=%27", core::Bytes{1}).status, 400);
}

TEST(SharedLeaderboard, RefusesWhatWasTamperedWith) {
  const RunningHub hub;
  const core::Bytes honest = idle_run(1).replay;
  const auto changed = [&](RecordType type, core::Tick tick, std::string_view pointer,
                           const core::Value& to) {
    return reworked(honest, [&](const match::Record& record, core::Value& value) {
      if (record.type == type && record.tick == tick) *value.at(pointer) = to;
    });
  };
  const core::Tick last = match::Replay(honest).last_tick();
  const core::Value walking = core::Value::Object{{"runs", core::Value::Array{600, 16}}};
  core::Bytes flipped = honest;
  flipped[flipped.size() / 2] ^= 1U;
  core::Bytes prolonged = honest;
  match::append_record(
      prolonged, RecordType::inputs, last + 1,
      core::Value::Object{{"start", last}, {"end", core::Value::Object{{"tick", last + 1}}}});

  const std::vector<std::pair<core::Bytes, std::string>> cheats{
      {changed(RecordType::inputs, 600, "/seats/0/fields/move_x", walking), "lead elsewhere"},
      {changed(RecordType::inputs, last, "/end/score", 50), "lead elsewhere"},
      {changed(RecordType::inputs, 600, "/seats/0", 7), "malformed"},
      {changed(RecordType::state, 0, "/kills", 1), "starting state"},
      {with_header(honest, "/seed", 2), "starting state"},
      {with_header(honest, "/setup/players", 900), "players"},
      {reworked(honest,
                [](const match::Record& record, core::Value& value) {
                  const bool first_keyframe =
                      record.type == RecordType::state && record.tick == match::keyframe_ticks;
                  if (record.type != RecordType::header && record.tick <= match::keyframe_ticks &&
                      !first_keyframe)
                    value = {};
                }),
       "first tick"},
      {prolonged, "after its end"},
      {flipped, "damaged"},
      {{'h', 'i'}, "not a Duskwheel replay"}};
  for (const auto& [replay, detail] : cheats) {
    const net::Receipt verdict = hub.judge(replay);
    EXPECT_EQ(verdict.cause, Objection::tampered) << detail;
    EXPECT_THAT(verdict.detail, HasSubstr(detail));
  }
  EXPECT_THAT(hub.board(1), IsEmpty());
}

TEST(SharedLeaderboard, RefusesEachOtherRunForItsOwnCause) {
  const RunningHub hub;
  const core::Bytes honest = idle_run(1).replay;
  EXPECT_EQ(hub.judge(idle_run(1, {"round=12"}).replay).cause, Objection::unranked);
  EXPECT_EQ(hub.judge(with_header(honest, "/stamp/content_hash", 1)).cause, Objection::unranked);
  EXPECT_EQ(hub.judge(with_header(honest, "/stamp/rules_version", 999)).cause, Objection::other_rules);
  EXPECT_EQ(hub.judge(with_header(honest, "/stamp/game", "chess")).cause, Objection::other_rules);
  EXPECT_EQ(hub.judge(match::file_head(match::FileKind::replay, match::format_version + 1)).cause,
            Objection::other_rules);

  core::Bytes opening = reworked(honest, [](const match::Record& record, core::Value& value) {
    if (record.tick > 600) value = {};
  });
  EXPECT_EQ(hub.judge(opening).cause, Objection::unfinished);
  for (core::Tick tick = 1200; tick <= match::max_proven_ticks + 600; tick += 600)
    match::append_record(opening, RecordType::inputs, tick, 0);
  EXPECT_EQ(hub.judge(opening).cause, Objection::too_long);

  EXPECT_THAT(curl(hub.url + "/runs", {"--data", "x", "--header", "Content-Length: 16777217"}),
              testing::StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(hub.board(1), IsEmpty());
}

TEST(SharedLeaderboard, RefusesARunOfAGameWithNoLeaderboard) {
  content::Library library = support::built_in_library();
  ASSERT_THAT(library.add({"mod", {{"party/look.toml", "poster.leaderboard = false"}}}), IsEmpty());
  hub::Referee referee({{.id = "party"}}, library);
  EXPECT_EQ(referee.judge(with_header(idle_run(1).replay, "/stamp/game", "party")).objection,
            Objection::unranked);
}

TEST(SharedLeaderboard, RenamingOrRewritingARunDoesNotListItTwice) {
  const RunningHub hub;
  const core::Bytes honest = idle_run(1).replay;
  const std::string ticket = "?ticket=00000000000000aa";
  ASSERT_EQ(hub.judge(honest, ticket).state, RunState::listed);
  // A game that never heard the answer sends the same ticket again.
  EXPECT_EQ(hub.send(honest, ticket).state, RunState::listed);

  const core::Bytes rewritten = reworked(honest, [](const match::Record& record, core::Value& value) {
    if (record.type == RecordType::header) value.set("started", 12345);
    if (record.type == RecordType::state && record.tick > 0) value = {};
    if (record.type == RecordType::inputs) *value.at("/seats/0/fields") = core::Value::Object{};
  });
  EXPECT_EQ(hub.judge(honest, "?name1=Copycat").cause, Objection::repeated);
  EXPECT_EQ(hub.judge(rewritten).cause, Objection::repeated);
  ASSERT_EQ(hub.board(1).size(), 1U);
  EXPECT_THAT(hub.board(1)[0].names, ElementsAre("Recorded"));
}

TEST(SharedLeaderboard, AnswersWhileItVerifiesAndRefusesARunThatIsOutOfTime) {
  RunningHub hub;
  const Stalled stalled = stall_a_verification(hub);
  EXPECT_THAT(fetch(hub.url + "/health").body, HasSubstr(R"("pending":1)"));
  EXPECT_EQ(fetch(hub.url).status, 200);
  EXPECT_EQ(hub.receipt(stalled.ticket).state, RunState::pending);
  const std::string next = hub.send(idle_run(1).replay).ticket;

  // What the kernel sends at the limit.
  ::kill(stalled.child, SIGXCPU);
  ::kill(stalled.child, SIGCONT);
  EXPECT_EQ(hub.verdict(stalled.ticket).cause, Objection::too_long);
  EXPECT_EQ(hub.verdict(next).state, RunState::listed);
}

TEST(SharedLeaderboard, RefusesARunThatIsOutOfMemory) {
#if defined(DUSKWHEEL_SANITIZE)
  GTEST_SKIP() << "AddressSanitizer allows no limit on memory";
#endif
  const RunningHub hub({"--verify-megabytes", "128"});
  const core::Bytes honest = idle_run(1).replay;
  const core::Bytes swollen = with_header(honest, "/setup", core::Value::Array(1'500'000, core::Value(0)));
  const net::Receipt verdict = hub.judge(swollen);
  EXPECT_EQ(verdict.cause, Objection::too_large) << verdict.detail;
  EXPECT_EQ(hub.judge(honest).state, RunState::listed);
}

TEST(SharedLeaderboard, LimitsTheQueueAndEachAddress) {
  RunningHub hub({"--behind-proxy", "--queue", "4", "--queue-each", "2"});
  stall_a_verification(hub);
  const support::TempFolder folder;
  platform::write_file(folder / "run", idle_run(1).replay);
  const auto send_as = [&](const std::string& address) {
    return curl(hub.url + "/runs", {"--data-binary", "@" + (folder / "run").string(), "--header",
                                    "X-Forwarded-For: " + address});
  };
  EXPECT_THAT(send_as("127.0.0.2"), HasSubstr("pending"));
  EXPECT_THAT(send_as("127.0.0.2"), HasSubstr("pending"));
  EXPECT_THAT(send_as("127.0.0.2"), HasSubstr("too many runs from this address"));
  EXPECT_THAT(send_as("127.0.0.3"), HasSubstr("pending"));
  EXPECT_THAT(send_as("127.0.0.4"),
              testing::AllOf(HasSubstr("HTTP/1.1 429"), HasSubstr("the queue is full")));

  const RunningHub hourly({"--runs-each", "1"});
  hourly.judge(idle_run(1).replay);
  EXPECT_EQ(fetch(hourly.url + "/runs", idle_run(2).replay).status, 429);
}

}  // namespace
}  // namespace hub_tests
