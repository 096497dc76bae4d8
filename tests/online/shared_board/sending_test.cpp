#include <gmock/gmock.h>

#include "content/json.hpp"
#include "fake_network/fake_network.hpp"
#include "playtest/playtest.hpp"
#include "servers/servers.hpp"
#include "store/shelf.hpp"

namespace {

using support::Playtest;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Answer = net::Request::Answer;

constexpr std::string_view send_button = "Send to the shared leaderboard";

template <class T>
Answer json_answer(const T& said) {
  return {{}, 200, content::to_json(core::encode(said))};
}

bool shows(Playtest& player, std::string_view text) {
  player.wait(1);
  return player.text().find(text) != std::string::npos;
}

void wait_to_see(Playtest& player, const std::string& text) {
  support::wait_for("'" + text + "' on the screen", [&] { return shows(player, text); });
}

void lose_as(Playtest& player, const std::string& name) {
  player.app().data.change_profile([name](store::Profile& profile) { profile.name = name; });
  player.start_match();
  player.lose();
  player.wait(40);
}

void open_board(Playtest& player) {
  player.choose("Siege");
  player.choose("Leaderboard");
  player.choose("Shared: solo", ui::MenuKey::next_tab);
}

std::vector<store::OutboundRun> outbox_of(Playtest& player) {
  store::Notices notices;
  return store::read_outbox(player.folder(), "siege", notices);
}

// A player whose hub is whatever `network->server` says.
struct Offline {
  explicit Offline(support::Desk desk = {}) : player((desk.network = network, desk)) {
    player.relaunch_with_settings("[online]\nhub = 'http://localhost:1/'");
  }

  // Its clock runs fast, so that every wait is soon over.
  void wait_to_see(const std::string& text) {
    support::wait_for("'" + text + "' on the screen", [&] {
      network->time += 10;
      return shows(player, text);
    });
    EXPECT_THAT(player.layout_faults(), IsEmpty());
  }

  std::shared_ptr<support::FakeNetwork> network = std::make_shared<support::FakeNetwork>();
  Playtest player;
};

TEST(SharedLeaderboard, ARunGoesFromItsResultsToARealHubAndShowsOnTheBoard) {
  const support::RunningHub hub;
  Playtest player;
  player.relaunch_with_settings("[online]\nhub = '" + hub.url + "'");
  open_board(player);
  wait_to_see(player, "No run is listed yet");

  lose_as(player, "");
  player.choose(send_button);
  ASSERT_EQ(player.screen(), "name_entry");
  const std::string name = "<i>O'Hara</i> & {x}+%41";
  player.ask({{"text", name}});
  player.hold("Return");
  wait_to_see(player, "Your run is in place 1");
  EXPECT_THAT(hub.board(1).at(0).names, testing::ElementsAre(name));

  player.relaunch();
  EXPECT_THAT(outbox_of(player), IsEmpty());
  open_board(player);
  wait_to_see(player, name);
  player.choose("Shared: 2", ui::MenuKey::next_tab);
  EXPECT_TRUE(shows(player, "No run is listed yet"));
}

TEST(SharedLeaderboard, ARunThatCannotBeSentIsKeptWithItsReplayAndSentAfterARestart) {
  Offline offline(support::phone("siege"));
  Playtest& player = offline.player;
  lose_as(player, "Wren");
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  player.choose(send_button);
  offline.wait_to_see("will be sent later");

  player.relaunch([&] { store::tidy_shelf(player.folder(), "siege", 0); });
  ASSERT_EQ(outbox_of(player).size(), 1U);
  EXPECT_EQ(store::read_shelf(player.folder(), "siege").size(), 1U);

  int uploads = 0;
  offline.network->server = [&](const std::string& url, const std::optional<core::Bytes>& body) -> Answer {
    EXPECT_THAT(url, testing::StartsWith("http://localhost:1/runs"));
    if (!body)
      return uploads == 0 ? Answer{{}, 404}
                          : json_answer(net::Receipt{"a", net::RunState::listed, {}, "", 7});
    ++uploads;
    EXPECT_EQ(match::Replay(*body).last_standing().outcome, core::Outcome::lost);
    // It has arrived, but the answer is lost.
    return {net::Parting{net::Reason::hub_unreachable}};
  };
  support::wait_for("the news", [&] {
    offline.network->time += 10;
    return shows(player, "Your run is in place 7");
  });
  EXPECT_EQ(uploads, 1);
  player.relaunch([&] { store::tidy_shelf(player.folder(), "siege", 0); });
  EXPECT_THAT(outbox_of(player), IsEmpty());
  EXPECT_THAT(store::read_shelf(player.folder(), "siege"), IsEmpty());
}

TEST(SharedLeaderboard, TheResultsFollowARunUntilItIsRefused) {
  Offline offline(support::phone("siege"));
  Answer answer{{}, 429, R"({"error":"the queue is full"})"};
  offline.network->server = [&](const auto& /*url*/, const auto& /*body*/) { return answer; };
  lose_as(offline.player, "Wren");
  offline.player.choose(send_button);
  offline.wait_to_see("too busy");
  answer = {{}, 200, "<html>"};
  offline.wait_to_see("not a hub");
  answer = {net::Parting{net::Reason::hub_untrusted, "self-signed certificate"}};
  offline.wait_to_see("certificate");
  answer = json_answer(net::Receipt{"a"});
  offline.wait_to_see("checking the run");
  answer = json_answer(net::Receipt{"a", net::RunState::refused, match::Objection::other_rules});
  offline.wait_to_see("another version of the rules");
  offline.player.relaunch();
  EXPECT_THAT(outbox_of(offline.player), IsEmpty());

  for (const std::string_view cause : core::enum_names<match::Objection>)
    EXPECT_THAT(offline.player.app().ui.tr("shared.refused." + std::string(cause)),
                HasSubstr("refused the run"));
}

TEST(SharedLeaderboard, OnlyARankedRunIsOfferedAndOnlyWithAHub) {
  Offline offline;
  Playtest& player = offline.player;
  player.start_match({"round=12"});
  player.lose();
  EXPECT_FALSE(shows(player, send_button));
  player.start_match();
  player.let_a_bot_play(2);
  player.lose();
  EXPECT_FALSE(shows(player, send_button));

  player.relaunch_with_settings("");
  lose_as(player, "Wren");
  EXPECT_FALSE(shows(player, send_button));
  player.relaunch();
  open_board(player);
  EXPECT_TRUE(shows(player, "under Settings"));
}

TEST(SharedLeaderboard, TheBoardSaysThatTheHubIsDeadAndTriesAgain) {
  for (const support::Desk& desk : {support::Desk{}, support::phone("siege")}) {
    Offline offline(desk);
    open_board(offline.player);
    offline.wait_to_see("Try again");
    EXPECT_THAT(offline.player.text(), Not(HasSubstr("parting.")));

    const core::Value summary = core::Value::Object{{"round", 12}, {"wave", 3}};
    const net::ListedRun run{{"Wren\n", "One too many"}, 12, summary};
    offline.network->server = [&](const auto& /*url*/, const auto& /*body*/) {
      return json_answer(net::Board{"siege", {{1, std::vector(500, run)}, {-4, {run}}}});
    };
    offline.player.choose("Try again");
    offline.wait_to_see("1\nRound 12, wave 3\nWren\n2\n");
  }
}

TEST(SharedLeaderboard, AFullBoardOfTheWidestNamesFitsEveryScreen) {
  const std::string name = "WЩWЩWЩWЩWЩWЩWЩWЩWЩWЩWЩWЩ";
  const core::Value summary = core::Value::Object{{"round", 888}, {"wave", 4}};
  net::Board board{"siege", {}};
  for (int players = 1; players <= net::most_players_ranked; ++players)
    board.rankings.push_back(
        {players, std::vector(12, net::ListedRun{std::vector(players, name), 888, summary})});
  for (const support::Desk& desk : {support::Desk{.screen = {640, 360}}, support::Desk{.screen = {1280, 720}},
                                    support::Desk{.screen = {3440, 1440}}, support::phone("siege")}) {
    Offline offline(desk);
    offline.network->server = [&](const auto& /*url*/, const auto& /*body*/) { return json_answer(board); };
    open_board(offline.player);
    offline.wait_to_see(name);
    for (const char* tab : {"Shared: 2", "Shared: 3"}) {
      offline.player.choose(tab, ui::MenuKey::next_tab);
      offline.wait_to_see(name);
    }
  }
}

}  // namespace
