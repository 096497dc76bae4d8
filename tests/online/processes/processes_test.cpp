// The real program as host and as guests, in real time, on loopback.
#include <gmock/gmock.h>

#include <csignal>

#include "content/json.hpp"
#include "servers/bad_line.hpp"
#include "servers/servers.hpp"
#include "store/safe_file.hpp"
#include "store/slots.hpp"

namespace {

using namespace std::chrono_literals;
using support::BadLine;
using support::Daemon;
using testing::HasSubstr;
using Words = std::vector<std::string>;

Words headless(Words words, const Words& more) {
  words.insert(words.begin(), support::build_folder() / "duskwheel");
  words.insert(words.end(), {"--headless", "--json"});
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

template <class T>
T at(const core::Value& value, const std::string& pointer) {
  const core::Value* found = value.at(pointer);
  if (found == nullptr) throw core::Error("there is no " + pointer + " in " + content::to_json(value));
  return core::decode<T>(*found, core::Decoder::Source::saved);
}

// Waits for it to end well.
core::Value last_line(Daemon& program) {
  EXPECT_EQ(program.end(0), 0) << program.err();
  const std::string out = program.out();
  return content::parse_json(out.substr(out.rfind('\n', out.size() - 2) + 1));
}

struct HostProgram {
  explicit HostProgram(const Words& more, const std::string& game = "siege")
      : process(headless({"host", game, "--bind", "127.0.0.1", "--port", "0", "--bot", "expert"}, more)) {
    support::wait_for("the IDs", [&] { return process.out().ends_with('\n') || !process.running(); });
    if (process.out().empty()) throw core::Error(process.err());
    const core::Value first = content::parse_json(process.out());
    id = std::get<net::DirectId>(net::read_game_id(at<std::string>(first, "/game_id")));
    characters = at<Words>(first, "/character_ids");
  }

  Words call(int character = 0, const BadLine* line = nullptr) const {
    net::DirectId way = id;
    if (line != nullptr) way.port = line->port();
    return headless({"join", to_text(way), characters.at(character)}, {"--bot", "expert"});
  }

  Daemon process;
  net::DirectId id;
  Words characters;
};

void expect_same_end(const core::Value& host, Daemon& guest) {
  const core::Value line = last_line(guest);
  EXPECT_EQ(at<int>(line, "/ticks"), at<int>(host, "/ticks"));
  EXPECT_EQ(at<std::string>(line, "/hash"), at<std::string>(host, "/hash"));
  EXPECT_EQ(at<int>(line, "/resyncs"), 0);
}

void wait_until_playing(const BadLine& line) {
  support::wait_for("the guest's inputs", [&] { return line.bytes_to_host > 4000; });
}

TEST(Responsive, ThreeProgramsPlayOnThroughDelayJitterLossAndASpike) {
  HostProgram host({"--wait", "2", "--ticks", "1200"});
  BadLine steady(host.id.port);
  BadLine spiky(host.id.port);
  for (BadLine* line : {&steady, &spiky}) {
    line->round_trip_ms = 150;
    line->jitter_ms = 15;
    line->loss_percent = 5;
  }
  Daemon first(host.call(0, &steady));
  Daemon second(host.call(1, &spiky));
  wait_until_playing(spiky);
  std::this_thread::sleep_for(6s);
  spiky.round_trip_ms = 2000;
  std::this_thread::sleep_for(1s);
  spiky.round_trip_ms = 150;

  const core::Value end = last_line(host.process);
  EXPECT_EQ(at<int>(end, "/ticks"), 1200);
  expect_same_end(end, first);
  expect_same_end(end, second);
  EXPECT_GT(steady.lost, 20);
}

TEST(Ping, AProgramAtFourHundredMillisecondsIsRemovedAndCanRejoin) {
  HostProgram host({"--set", "players=2"});
  BadLine line(host.id.port);
  line.round_trip_ms = 400;
  Daemon slow(host.call(0, &line));
  EXPECT_EQ(slow.end(0), 1);
  EXPECT_THAT(slow.err(), HasSubstr("ping stayed above 300 ms"));

  const BadLine better(host.id.port);
  Daemon again(host.call(0, &better));
  wait_until_playing(better);
  EXPECT_EQ(host.process.end(SIGTERM), 0);
  expect_same_end(last_line(host.process), again);
}

// Read as the game reads it, since there is only the backup for a moment of each save.
core::Value saved_state(const support::TempFolder& data) {
  const store::SafeFile file(store::DataFolder(data.path()).save("siege", 0), match::FileKind::save);
  core::Value state;
  store::Notices notices;
  file.peek([&](const auto& records) { state = records.back().value(); }, notices);
  return state;
}

TEST(Rejoining, AGuestAndThenTheHostKilledInAWaveLoseNoSave) {
  const support::TempFolder data;
  HostProgram host({"--set", "players=2", "--set", "horde=30", "--data-dir", data.path(), "--wait", "1"});
  const BadLine line(host.id.port);
  Daemon crashing(host.call(0, &line));
  wait_until_playing(line);
  crashing.end(SIGKILL);
  std::this_thread::sleep_for(4s);

  Daemon back(host.call());
  support::wait_for("an autosave", [&] { return at<int>(saved_state(data), "/tick") >= 1800; });
  host.process.end(SIGKILL);
  const core::Value saved = saved_state(data);
  EXPECT_EQ(at<std::string>(saved, "/phase"), "wave");
  EXPECT_TRUE(at<bool>(saved, "/heroes/1/present"));
  EXPECT_EQ(back.end(0), 1);
  EXPECT_THAT(back.err(), HasSubstr("connection to the host was lost"));

  const int until = at<int>(saved, "/tick") + 120;
  HostProgram resumed({"--data-dir", data.path(), "--slot", "1", "--wait", "1", "--ticks", "120"});
  EXPECT_EQ(resumed.characters, host.characters);
  Daemon guest(resumed.call());
  expect_same_end(last_line(resumed.process), guest);
  const core::Value later = saved_state(data);
  EXPECT_EQ(at<int>(later, "/tick"), until);
  EXPECT_EQ(at<int>(later, "/heroes/1/gear/0/id"), at<int>(saved, "/heroes/1/gear/0/id"));
  EXPECT_GT(at<int>(saved, "/heroes/1/xp") + at<int>(saved, "/heroes/1/level"), 1);
  EXPECT_GE(at<int>(later, "/heroes/1/level"), at<int>(saved, "/heroes/1/level"));
}

TEST(CrossPlay, TheSameCodeRunsPartyBetweenTwoPrograms) {
  HostProgram host({"--set", "humans=2", "--wait", "1", "--ticks", "1500"}, "party");
  Daemon guest(host.call());
  const core::Value end = last_line(host.process);
  EXPECT_EQ(at<std::string>(end, "/game"), "party");
  expect_same_end(end, guest);
}

TEST(TwoIds, TheCommandSaysWhatIsWrongAndLogsNoId) {
  const HostProgram host({});
  const BadLine line(host.id.port);
  const Daemon first(host.call(0, &line));
  wait_until_playing(line);
  const auto refusal = [&](const std::string& character, int status) {
    Daemon guest(headless({"join", to_text(host.id), character}, {}));
    EXPECT_EQ(guest.end(0), status);
    return guest.err();
  };
  EXPECT_THAT(refusal(host.characters[0], 1), HasSubstr("already playing that character"));
  EXPECT_THAT(refusal(net::to_text(net::CharacterId{}), 1), HasSubstr("no such character ID"));
  EXPECT_THAT(refusal(host.characters[1].substr(1), 2), HasSubstr("character ID has a mistake"));
  EXPECT_THAT(host.process.err() + first.err() + first.out(), testing::Not(HasSubstr(host.characters[0])));
}

}  // namespace
