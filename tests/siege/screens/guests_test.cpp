#include "games/siege/view/cast.hpp"
#include "siege/screens/common.hpp"

namespace siege {
namespace {

State three_friends() {
  State state = Siege::start(shipped_rules().content, {.players = 3, .guests = true}, 1);
  for (Hero& hero : state.heroes) hero.present = true;
  return state;
}

// One seat's view of a state that the test arranges, with the app's own interface around it.
struct Seated {
  explicit Seated(Seat seat, const support::Desk& desk = {}) : player(desk) {
    audio::Player& audio = player.driver().audio();
    audio.observe([this](std::string_view id, const audio::Cue& /*cue*/) { ++heard[std::string(id)]; });
    core::Problems problems;
    presentation = present(shipped_rules().content, shipped_assets(), problems);
    view = presentation->game_view(stage, state, seat);
    company = {{"Ann", true}, {"Zoë", true, 48}, {"Max", true, 250}};
  }

  // The text on the screen after that many frames.
  std::string look(int frames = 1) {
    for (; frames > 0; --frames) {
      stage.ui.begin_frame(shipped_assets(), core::tick_seconds);
      view->update({state, state}, core::tick_seconds, ui::Attention::playing);
      stage.ui.end_frame();
    }
    return player.text();
  }

  Playtest player;
  ui::Stage stage = player.app().stage_for(player.game());
  std::vector<ui::Companion>& company = stage.seating.company;
  State state = three_friends();
  std::map<std::string, int> heard;
  std::shared_ptr<const ui::Presentation<Siege>> presentation;
  std::unique_ptr<ui::GameView<Siege>> view;
};

TEST(Ping, SiegeShowsEachGuestsWithAMarkAndNoneForTheHost) {
  Seated host(0);
  EXPECT_THAT(host.look(),
              HasSubstr("48 ms\nGood connection\nZoë\nKnight\n250 ms\nPoor connection\nMax\nWizard\n"));
  EXPECT_THAT(host.look(), Not(HasSubstr("Your ping")));

  Seated guest(2);
  guest.company[2].ping = 150;
  EXPECT_THAT(guest.look(), HasSubstr("150 ms\nFair connection\nYour ping\nAnn\nMarksman\n48 ms\n"));
  guest.company[1].lagging = true;
  EXPECT_THAT(guest.look(), HasSubstr("48 ms\nPoor connection\n"));
}

TEST(MorePlayers, ARowSaysWhoIsAwayFallenOrReadyAndWhoIsWaitedFor) {
  Seated host(0);
  host.state.heroes[0].ready = true;
  EXPECT_THAT(host.look(), HasSubstr("Waiting for Zoë and Max\n"));
  host.state.heroes[2].ready = true;
  EXPECT_THAT(host.look(), testing::AllOf(HasSubstr("Waiting for Zoë\n"), HasSubstr("Ready\n250 ms")));
  host.state.heroes[1].body.begin(Doing::fallen);
  EXPECT_THAT(host.look(), HasSubstr("Fallen\n48 ms"));
  host.state.heroes[1].present = false;
  host.company.clear();
  EXPECT_THAT(host.look(), HasSubstr("Away\nPlayer 2\nKnight\n"));
}

TEST(MorePlayers, TheRowsFitEveryScreenWithTheWidestNames) {
  for (const support::Desk& desk : {support::Desk{}, support::phone("siege")}) {
    Seated guest(1, desk);
    for (ui::Companion& companion : guest.company) companion.name = std::string(24, 'W');
    guest.company[2].ping = 100'000;
    guest.state.heroes[1].ready = true;
    EXPECT_THAT(guest.look(30), HasSubstr("999 ms"));
    EXPECT_THAT(guest.player.layout_faults(), IsEmpty());
    guest.state.heroes[1].body.begin(Doing::fallen);
    guest.look(30);
    EXPECT_THAT(guest.player.layout_faults(), IsEmpty());
  }
}

TEST(MorePlayers, AFallenGuestWatchesTheHostAndIsToldWhenTheyReturn) {
  Seated guest(1);
  const auto mentions_of_the_host = [&] {
    guest.look(90);
    return std::ranges::count(guest.stage.ui.widgets(), "Ann", &ui::Widget::text);
  };
  guest.state.phase = Phase::wave;
  guest.state.heroes[0].body.position = {50, 0};
  EXPECT_EQ(mentions_of_the_host(), 2) << "a row and an arrow";
  guest.state.heroes[1].body = {.doing = Doing::fallen, .elapsed = 200};
  EXPECT_EQ(mentions_of_the_host(), 1);
  EXPECT_THAT(guest.look(), HasSubstr("Watching Ann. You return when this wave ends"));
  guest.state.heroes[1].present = false;
  EXPECT_THAT(guest.look(), HasSubstr("Entering the village"));
}

TEST(Hud, ThreatMarkersKeepBelowTheAlarm) {
  Seated host(0);
  host.state.phase = Phase::wave;
  host.state.village.intruders = 1;
  host.state.enemies.push_back({.id = ++host.state.last_id});
  host.state.enemies.back().body.position = {1, -40};
  host.look(30);
  const auto rect_of = [&](std::string_view text) {
    const auto found = std::ranges::find(host.stage.ui.widgets(), text, &ui::Widget::text);
    return host.stage.ui.widgets().at(found - host.stage.ui.widgets().begin()).rect;
  };
  EXPECT_GT(rect_of("Threat").y, rect_of("Enemies are inside the walls").bottom() + 19);
}

TEST(ViewUnderRollback, TrophiesAndTheEndWaitToBeConfirmed) {
  Seated guest(1);
  const State going_on = guest.state;
  const std::array<Event, 2> events{
      {{.kind = EventKind::evade, .seat = 1}, {.kind = EventKind::run_end, .seat = 0}}};
  guest.state.phase = Phase::over;
  guest.view->witness(guest.state, events);
  EXPECT_THAT(guest.look(30), Not(HasSubstr("has fallen")));
  EXPECT_THAT(guest.stage.requests.trophies, IsEmpty());
  guest.view->correct(guest.state, going_on);
  guest.state = going_on;
  EXPECT_THAT(guest.look(), HasSubstr("Tonight"));
  EXPECT_EQ(guest.heard["run_over"], 0);

  guest.state.phase = Phase::over;
  guest.view->confirm(guest.state, events);
  EXPECT_THAT(guest.look(30), HasSubstr("Ann has fallen"));
  EXPECT_THAT(guest.stage.requests.trophies, testing::ElementsAre("close_shave"));
  EXPECT_EQ(guest.heard["run_over"], 1);
}

// Far worse than any rollback: each frame is of another moment, with the events of a third.
TEST(ViewUnderRollback, SurvivesThingsVanishingAndComingBack) {
  Played played(shipped_rules(), {.players = 3, .round = 4, .horde = 60}, 1);
  Bots bots(core::BotLevel::expert, 1);
  std::vector<Played> moments;
  while (moments.size() < 40) {
    played.step(bots.play(played));
    if (played.tick() % 20 == 0) moments.push_back(played);
  }
  Seated guest(2);
  guest.state = played.state();
  core::Random random = core::Random::from(1, 1);
  for (int frame = 0; frame < 200; ++frame) {
    const State shown = std::exchange(guest.state, random.pick(moments).state());
    guest.view->correct(shown, guest.state);
    guest.view->witness(guest.state, random.pick(moments).events());
    ASSERT_THAT(guest.look(), HasSubstr("Round 4"));
  }
}

TEST(ViewUnderRollback, ACorrectionIsEasedOverATenthOfASecondUnlessItIsFar) {
  Playtest player;
  core::Problems problems;
  const ui::Assets& assets = shipped_assets();
  const auto look = assets.read<ViewLook>(assets.look.view, problems);
  const Setting setting{shipped_rules().content, assets, look, player.app().stage_for(player.game())};
  State state = three_friends();
  state.enemies.push_back(
      {.id = ++state.last_id, .body = {.position = {3, 0}}, .health = 1, .full_health = 2});
  state.heroes[1].body.position = {3, 0};
  const Landscape land(setting, state.world);
  gfx::Particles particles(assets.look.effect);
  Cast cast(setting, land, particles);
  const gfx::Viewpoint viewpoint{{{0, 0, 0}, 40, 0, 1}, {1280, 720}};

  // Where both are shown, that many frames after they prove to be at `x`.
  const auto shown_after = [&](float x, int frames) {
    const State shown = state;
    state.heroes[1].body.position.x = state.enemies[0].body.position.x = x;
    cast.correct(shown, state);
    for (; frames > 0; --frames) cast.update({state, state}, viewpoint, core::tick_seconds, false);
    std::vector<float> enemies;
    cast.for_each_hurt([&](Vec3 top, float /*share*/, bool /*friendly*/) { enemies.push_back(top.x); });
    EXPECT_THAT(enemies, testing::ElementsAre(cast.place_of(state.heroes[1]).x));
    return cast.place_of(state.heroes[1]).x;
  };
  EXPECT_EQ(shown_after(3, 1), 3);
  EXPECT_NEAR(shown_after(4, 1), 3.3F, 0.1F);
  EXPECT_NEAR(shown_after(4, 5), 3.9F, 0.05F);
  EXPECT_EQ(shown_after(-6, 1), -6);
}

TEST(CreatingAWorld, TheHostPicksEachFriendsClassWithAnyHands) {
  for (const support::Desk& desk :
       {support::Desk{}, support::Desk{.hands = ui::Device::pad}, support::phone("siege")}) {
    Playtest player(desk);
    player.choose("Siege");
    for (int press = 0; press < 4 && player.text().find("Two friends") == std::string::npos; ++press)
      player.choose("Company");
    player.choose("Wizard");
    player.choose("Wizard");
    player.wait(30);
    EXPECT_THAT(player.text(), HasSubstr("Choose for player 3"));
    EXPECT_THAT(player.layout_faults(), IsEmpty());
    player.choose("Knight");
    const State state = state_on_screen(player);
    std::vector<std::string> classes;
    classes.reserve(state.heroes.size());
    for (const Hero& hero : state.heroes) classes.push_back(shipped_rules().content.class_.id(hero.class_));
    EXPECT_THAT(classes, testing::ElementsAre("wizard", "wizard", "knight"));
    EXPECT_EQ(players_present(state), 1);
  }
}

TEST(CreatingAWorld, BackUndoesAPickAndALessonPointsToTheFriendsScreen) {
  Playtest player;
  player.choose("Siege");
  player.choose("Company");
  player.choose("Wizard");
  player.press(ui::MenuKey::back);
  EXPECT_THAT(player.text(), HasSubstr("Choose your mercenary"));
  player.choose("Knight");
  player.choose("Knight");
  player.hold("D", 70);
  EXPECT_THAT(player.text(), HasSubstr("choose Friends"));
  player.wait(20 * core::ticks_per_second);
  EXPECT_THAT(player.text(), Not(HasSubstr("choose Friends")));
}

}  // namespace
}  // namespace siege
