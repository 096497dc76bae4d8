#include <sstream>

#include "app/commands/command_line.hpp"
#include "dash/camp_view/camper.hpp"

namespace dash {
namespace {

constexpr std::string_view fan_rules = R"(
[stage.duck_pond]
name = "Duck Pond"
about = "A stroll."
zone = "downs"
course = { length = 120, red_rings = 0 }

[stage.lost_city]
name = "Lost City"
about = "Nowhere."
zone = "atlantis"

[stage.epilogue]
name = "Epilogue"
about = "One more."
shelf = "story"
zone = "square"

[unit.gander]
name = "Gander"
sign = "lizard"
)";

// The program, started with that mod and played until its first camp.
class FreePlayWithAMod : public testing::Test {
 protected:
  void SetUp() override {
    player.start_match({"mode=career"});
    play_to("play");
    player.hold("G");
    player.wait(2);
    player.choose("Leave");
    player.wait(60);
    player.choose("To the camp");
    player.wait(3);
    wait_out_toasts(player);
  }

  void play_to(std::string_view page) {
    for (int ticks = 0; ticks < 7200 && player.screen() != page; ticks += 4) player.let_a_bot_play(4);
  }
  void press(MenuKey key, int times = 1) {
    for (int left = times; left > 0; --left) {
      player.press(key);
      player.wait(2);
    }
  }

  std::unique_ptr<const app::Collection> install() {
    mod.write("pond/dash/rules.toml", fan_rules);
    std::ostringstream said;
    const commands::Context context{.games = commands::built_in_games(),
                                    .out = said,
                                    .err = said,
                                    .mods = {mod / "pond"},
                                    .program_folder = support::build_folder()};
    return app::Collection::load(context.install(commands::Data::none), context.program_folder);
  }

  support::TempFolder mod;
  std::unique_ptr<const app::Collection> games = install();
  support::Playtest player{{.game = "dash", .games = games.get()}};
};

TEST_F(FreePlayWithAMod, BrokenEntriesAreListedWithTheirCausesAndTheSoundOnesArePlayed) {
  press(MenuKey::up, 6);
  EXPECT_EQ(player.focused(), "Epilogue");
  EXPECT_THAT(player.layout_faults(), IsEmpty());

  press(MenuKey::previous_tab);
  player.choose("Units");
  player.wait(2);
  player.reach("gander");
  EXPECT_THAT(player.text(), HasSubstr("lizard"));
  EXPECT_THAT(player.layout_faults(), IsEmpty());

  press(MenuKey::previous_tab, 2);
  press(MenuKey::left);
  player.reach("lost_city");
  EXPECT_THAT(player.text(), HasSubstr("atlantis"));
  EXPECT_THAT(player.layout_faults(), IsEmpty());

  player.reach("Duck Pond");
  press(MenuKey::accept, 2);
  play_to("reckoning");
  EXPECT_THAT(player.text(), HasSubstr("Stage cleared!\nDuck Pond"));
}

}  // namespace
}  // namespace dash
