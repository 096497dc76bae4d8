// Every game's copy of the shared screens, with the widest names and lists that scroll.
#include "app/screens/common.hpp"

namespace screens {
namespace {

const std::string widest_name = "WЩWЩWЩWЩWЩWЩWЩWЩWЩWЩWЩWЩ";

class CrowdedScreens : public testing::TestWithParam<Device> {
 protected:
  static constexpr int long_list = 12;

  CrowdedScreens() {
    app.data.change_profile([](store::Profile& profile) {
      profile.name = widest_name;
      for (const auto& game : support::collection().games) {
        const ui::Look& shown = game->assets().look;
        for (const std::string& trophy : shown.trophy.ids) profile.award(game->id() + "." + trophy);
        for (const std::string& key : shown.poster.records)
          profile.raise_record(game->id() + "." + key, 8'888'888);
      }
    });
  }

  void TearDown() override { EXPECT_THAT(faults, IsEmpty()); }

  static bool on_a_phone() { return GetParam() == Device::touch; }

  void look(std::string_view screen) {
    const auto add_faults = [&](core::Vec2 size, float interface_scale) {
      player.driver().platform().size = size;
      app.data.settings.picture.interface_scale = interface_scale;
      app.frame(0);
      for (const std::string& fault : player.layout_faults())
        faults.insert(fault + " at " + std::to_string(core::round_to_int(size.x)));
    };
    if (on_a_phone()) {
      add_faults(support::phone_screen, 1);
    } else {
      add_faults({1024, 768}, app::PictureSettings::largest_scale);
      for (const core::Vec2 size : {core::Vec2(640, 360), {3440, 1440}, {1280, 720}}) add_faults(size, 1);
    }
    EXPECT_EQ(player.screen(), screen);
  }

  // From the top of the page's list to its end.
  void browse(std::string_view screen, int rows) {
    const core::Vec2 middle = support::phone_screen / 2.0F;
    for (; rows > 0; --rows) {
      look(screen);
      on_a_phone() ? player.drag(middle, middle - core::Vec2(0, 48)) : player.press(MenuKey::down);
    }
  }

  void open(std::unique_ptr<app::Screen> screen) {
    app.go_home();
    app.push(std::move(screen));
    app.frame(0);
  }

  void play_a_moment(const app::Cabinet& game, std::optional<int> slot) {
    app::start_run(app, game, {game.setup_from({}), 1, widest_name}, slot);
    player.wait(2);
    app.go_home();
    app.frame(0);
  }

  Playtest player{on_a_phone() ? support::phone("siege") : support::Desk{.hands = GetParam()}};
  app::App& app = player.app();
  std::set<std::string> faults;
};

TEST_P(CrowdedScreens, OfRulesControlsAndTrophies) {
  for (const auto& game : app.collection.games) {
    const ui::Look& shown = game->assets().look;
    open(app::guide_screen(app, *game));
    browse("rules", shown.guide.size());
    player.choose("Controls", MenuKey::next_tab);
    browse("controls", on_a_phone() ? long_list : 1);
    open(app::bindings_screen(app, *game));
    browse("bindings", shown.action.size());
    open(app::trophies_screen(app));
    browse("trophies", shown.trophy.size());
    ++app.latest_game;
  }
}

TEST_P(CrowdedScreens, OfSavesAndReplays) {
  for (const auto& game : app.collection.games) {
    play_a_moment(*game, 0);
    look("title");
    open(app::campaign_screen(app, *game));
    look("campaign");
    open(app::replays_screen(app));
    look("replays");
  }
  for (int run = 1; run < long_list; ++run) play_a_moment(player.game(), run % store::slots_per_game);
  open(app::slots_screen(app, player.game()));
  look("slots");
  open(app::replace_slot_screen(app, player.game(), [](int /*slot*/) {}));
  look("slots");
  player.choose("Slot 3");
  look("question");
  open(app::replays_screen(app));
  player.choose("Keep for good", MenuKey::extra);
  browse("replays", long_list);
  player.choose("Watch", MenuKey::accept);
  look("replay");
}

TEST_P(CrowdedScreens, OfScores) {
  player.start_match();
  const core::Value summary = app.show()->standing().summary;
  store::Notices notices;
  for (int run = 1; run <= long_list; ++run) {
    const store::Run party{.id = static_cast<std::uint64_t>(run),
                           .names = std::vector(1 + run % 3, widest_name),
                           .marks = {.imported = run > long_list - 3}};
    store::add_score(player.folder(), "siege", {party, 100 - run, summary}, notices);
  }
  app.data.settings.online.hub = "https://hub.test";  // for the button that would send the run
  player.lose();
  player.wait(60);
  look("results");
  EXPECT_THAT(player.text(), HasSubstr(widest_name + " and 2 more"));
  app.data.settings.online.hub.clear();
  open(app::leaderboard_screen(app, player.game()));
  browse("leaderboard", long_list);
  player.choose("Shared: solo", MenuKey::next_tab);
  look("leaderboard");
  open(app::new_game_screen(app, player.game()));
  look("new_game");
  player.choose("Name:");
  look("name_entry");
}

TEST_P(CrowdedScreens, OfSettings) {
  app.data.settings.online.hub = "https://" + std::string(150, 'w') + ".test";
  open(app::settings_screen(app));
  for (const char* tab : {"Picture", "Controls", "Online", "Sound"}) {
    browse("settings", 8);
    player.choose(tab, MenuKey::next_tab);
  }
  open(app::bindings_screen(app, player.game()));
  player.choose("Move up: keyboard");
  look("press_a_control");
}

TEST_P(CrowdedScreens, OfFourSeats) {
  const app::Cabinet& party = *app.collection.game("party");
  app::start_run(app, party, {party.setup_from({"humans=4"}), 1, widest_name}, std::nullopt);
  look("take_seats");
  app.autopilot = core::BotLevel::expert;
  app::start_run(app, party, {party.setup_from({"humans=4", "minigame=quick_chime"}), 1, widest_name},
                 std::nullopt);
  player.lose();
  look("results");
}

INSTANTIATE_TEST_SUITE_P(AnyScreen, CrowdedScreens, testing::Values(Device::pad, Device::touch),
                         [](const auto& test) { return test.param == Device::touch ? "Phone" : "Desktop"; });

}  // namespace
}  // namespace screens
