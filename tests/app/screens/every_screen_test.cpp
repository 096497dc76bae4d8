#include "app/screens/common.hpp"
#include "fake_network/fake_network.hpp"

namespace screens {
namespace {

const std::set<std::string> all_screens{
    "title",    "settings", "bindings",    "press_a_control", "trophies", "name_entry",
    "new_game", "slots",    "play",        "pause",           "rules",    "controls",
    "question", "results",  "leaderboard", "replays",         "replay"};

using Look = std::function<void()>;

void tour_settings(Playtest& player, const Look& look) {
  player.choose("Settings");
  look();
  player.choose("Picture", MenuKey::next_tab);
  look();
  player.choose("Controls", MenuKey::next_tab);
  look();
  player.choose("Keys and buttons");
  look();
  player.choose("Start the night: pad");
  look();
  player.wait_until([&] { return player.screen() == "bindings"; });
  look();
  player.back();
  player.back();
}

void tour_pause(Playtest& player, const Look& look) {
  player.pause();
  look();
  player.choose("Rules and controls");
  for (int card = 0; card < player.game().assets().look.guide.size(); ++card) {
    player.reach(player.game().assets().look.guide.entries[card].name);
    look();
  }
  player.choose("Controls", MenuKey::next_tab);
  look();
  player.back();
  player.choose("Resume");
}

void tour_trophies(Playtest& player, const Look& look) {
  player.choose("Trophies");
  for (const ui::Card& trophy : player.game().assets().look.trophy.entries) {
    player.reach(trophy.name);
    look();
  }
  player.choose("Change name", MenuKey::extra);
  look();
  player.choose("Done");
  player.back();
}

// Calls `look` on every screen, with saves, scores and replays to fill them, and returns their names.
std::set<std::string> tour(Playtest& player, const Look& inspect) {
  std::set<std::string> seen;
  const Look look = [&] {
    seen.insert(player.screen());
    inspect();
  };
  tour_settings(player, look);
  for (int slot = 0; slot < store::slots_per_game; ++slot) {
    player.start_game();
    look();
    if (slot == 0) tour_pause(player, look);
    player.save_and_quit();
    look();
  }
  player.start_game();
  look();
  player.choose("Slot 2");
  look();
  player.choose("Replace");
  player.lose();
  store::Notices notices;
  store::add_score(player.folder(), "siege",
                   {{.id = 1, .names = {player.app().player_name()}, .marks = {.imported = true}},
                    1,
                    player.app().show()->standing().summary},
                   notices);
  player.choose("Sign your name");
  player.choose("Done");
  for (int frame = 0; frame < 120; ++frame) player.app().frame(0.25F);  // for any toast to leave
  look();
  player.choose("Play again");
  look();
  player.choose("Leaderboard");
  look();
  player.back();
  player.choose("Back");
  tour_trophies(player, look);
  player.choose("Replays");
  look();
  player.choose("Round");
  look();
  player.choose("Back");
  player.back();
  look();
  return seen;
}

class AnyDevice : public testing::TestWithParam<Device> {};

TEST_P(AnyDevice, ReachesEveryScreenAndComesBack) {
  Playtest player({.hands = GetParam()});
  EXPECT_EQ(tour(player, [] {}), all_screens);
  EXPECT_EQ(player.screen(), "title");
  EXPECT_THAT(player.driver().audio().missing(), IsEmpty());
}

TEST_P(AnyDevice, SpellsANameFromTheGrid) {
  Playtest player({.hands = GetParam()});
  player.choose("Siege");
  player.choose("Name:");
  for (const char* key : {"Z", "o", "x", "Erase", "Accents", "ë", "Space", "Кириллица", "ж", "Done"})
    player.choose(key);
  EXPECT_THAT(player.text(), HasSubstr("Name: Zoë ж\n"));
}

std::string device_name(const testing::TestParamInfo<Device>& test) {
  return std::array{"Keyboard", "Mouse", "Pad"}[test.index];
}

INSTANTIATE_TEST_SUITE_P(With, AnyDevice, testing::Values(Device::keyboard, Device::mouse, Device::pad),
                         device_name);

class AnyScreen : public testing::TestWithParam<std::tuple<std::pair<int, int>, bool>> {};

TEST_P(AnyScreen, NothingIsCutOffOrOverlaps) {
  const auto [size, largest] = GetParam();
  Playtest player({.hands = largest ? Device::pad : Device::keyboard, .screen = {size.first, size.second}});
  if (largest) player.app().data.settings.picture.interface_scale = app::PictureSettings::largest_scale;
  player.choose("Trophies");
  player.choose("Change name", MenuKey::extra);
  for (int pair = 0; pair < 12; ++pair) player.ask({{"text", "WЩ"}});
  player.choose("Done");
  player.back();
  std::set<std::string> faults;
  tour(player, [&] {
    for (const std::string& fault : player.layout_faults()) faults.insert(fault);
  });
  EXPECT_THAT(faults, IsEmpty());
}

std::string screen_name(const testing::TestParamInfo<AnyScreen::ParamType>& test) {
  const auto [size, largest] = test.param;
  return std::to_string(size.first) + "x" + std::to_string(size.second) + (largest ? "Enlarged" : "");
}

INSTANTIATE_TEST_SUITE_P(At, AnyScreen,
                         testing::Combine(testing::Values(std::pair(640, 360), std::pair(1280, 720),
                                                          std::pair(1024, 768), std::pair(3840, 1080),
                                                          std::pair(3840, 2160)),
                                          testing::Bool()),
                         screen_name);

void act_at_random(Playtest& player, core::Random& random) {
  static const std::vector<std::string> controls{
      "Up",     "Down",      "Down",       "Left",        "Right",     "Return", "Return",
      "Escape", "X",         "E",          "Tab",         "pad:a",     "pad:b",  "pad:y",
      "pad:x",  "pad:start", "pad:dpdown", "mouse:right", "Backspace", "B",      "R"};
  switch (random.below(16)) {
    case 0: return player.send(platform::WheelTurned{random.between(-3, 3)});
    case 1: return player.send(platform::TextTyped{"{é}\xFF"});
    case 2:
      return player.send(random.chance(0.3F) ? platform::Event(platform::FocusLost{})
                                             : platform::PadChanged{});
    case 3: player.driver().platform().size = {random.between(640, 3840), random.between(360, 2160)}; return;
    case 4:
    case 5:
    case 6: return player.click(random.pick(player.app().ui.widgets()).rect.centre());
    case 7: player.ask({{"hold", core::Value::Array{random.pick(controls), random.pick(controls)}}}); return;
    default: return player.hold(random.pick(controls), random.between(0, 3));
  }
}

TEST(Soak, RandomInputNeverBreaksOrTrapsThePlayer) {
  std::set<std::string> seen;
  for (core::Seed seed = 1; seed <= 4; ++seed) {
    // It may open a world.
    Playtest player({.network = std::make_shared<support::FakeNetwork>()});
    core::Random random(seed);
    for (int step = 0; step < 1000; ++step) {
      act_at_random(player, random);
      seen.insert(player.screen());
      ASSERT_FALSE(player.app().ui.widgets().empty()) << player.screen();
    }
    EXPECT_THAT(player.driver().audio().missing(), IsEmpty());
    for (int step = 0; step < 10 && player.screen() != "title"; ++step) {
      if (player.screen() == "pause")
        player.choose(player.text().find("not saved") == std::string::npos ? "Save and quit" : "Quit");
      player.hold("Escape");
    }
    EXPECT_EQ(player.screen(), "title") << "seed " << seed;
    store::Notices notices;
    player.relaunch([&] { notices = app::PlayerData(player.folder()).take_notices(); });
    EXPECT_TRUE(notices.empty()) << "seed " << seed;
  }
  EXPECT_GE(seen.size(), 12);
}

}  // namespace
}  // namespace screens
