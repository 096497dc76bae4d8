#include "app/screens/common.hpp"

namespace screens {
namespace {

void open_settings(Playtest& player, int tab) {
  player.choose("Settings");
  for (int turned = 0; turned < tab; ++turned) player.press(MenuKey::next_tab);
}

core::Value setting(Playtest& player, std::string_view pointer) {
  const core::Value all = core::encode(player.app().data.settings);
  return *all.at(pointer);
}

struct Row {
  int tab;
  const char* name;
  const char* pointer;
  bool reaches_zero = false;
};

constexpr std::array<Row, 14> rows{{{0, "Everything", "/sound/master", true},
                                    {0, "Music", "/sound/music", true},
                                    {0, "Effects", "/sound/effects", true},
                                    {1, "Graphics", "/picture/preset"},
                                    {1, "Full screen", "/picture/fullscreen"},
                                    {1, "Frame cap", "/picture/frame_cap"},
                                    {1, "Interface size", "/picture/interface_scale"},
                                    {1, "Screen shake", "/picture/shake", true},
                                    {1, "Flashes", "/picture/flashes", true},
                                    {2, "Stick dead zone", "/input/dead_zone", true},
                                    {2, "Rumble", "/input/rumble", true},
                                    {2, "Camera speed", "/input/camera_speed"},
                                    {2, "Invert camera across", "/input/invert_camera_x"},
                                    {2, "Invert camera up", "/input/invert_camera_y"}}};

TEST(Settings, EachChangesAndPersistsWithoutLeavingTheScreen) {
  Playtest player;
  for (const Row& row : rows) {
    const core::Value before = setting(player, row.pointer);
    open_settings(player, row.tab);
    player.reach(row.name);
    player.hold("Left", row.reaches_zero ? 180 : 1);
    const core::Value after = setting(player, row.pointer);
    EXPECT_FALSE(after == before) << row.name;
    EXPECT_TRUE(!row.reaches_zero || after.number() == 0) << row.name;
    player.relaunch();
    EXPECT_TRUE(setting(player, row.pointer) == after) << row.name;
  }
}

TEST(Settings, TheRowInFocusIsExplained) {
  for (const Row& row : rows) {
    Playtest player;
    open_settings(player, row.tab);
    player.reach(row.name);
    const auto& texts = support::collection().common.texts.text;
    const auto name = std::ranges::find_if(texts, [&](const auto& entry) {
      return entry.first.starts_with("settings.") && entry.second == player.focused();
    });
    ASSERT_NE(name, texts.end()) << row.name;
    EXPECT_THAT(player.text(), HasSubstr(texts.at(name->first + "_about")));
  }
}

TEST(Settings, ThePictureFollowsAtOnce) {
  Playtest player;
  open_settings(player, 1);
  for (const char* name : {"Graphics", "Full screen", "Interface size"}) player.choose(name);
  player.reach("Screen shake");
  player.hold("Left", 180);
  EXPECT_EQ(player.app().compose(gfx::Preset::high).preset, gfx::Preset::low);
  EXPECT_TRUE(player.driver().platform().fullscreen);
  EXPECT_FLOAT_EQ(player.app().canvas.scale(), 1.1F);
  EXPECT_EQ(player.app().comfort.shake, 0);
}

TEST(Settings, ASliderFollowsThePointerAndIsKeptIfTheWindowClosesMidDrag) {
  Playtest player({.hands = Device::mouse});
  open_settings(player, 0);
  player.reach("Music");
  player.send(platform::ControlMoved{platform::control_named("mouse:left"), 1});
  player.send(platform::PointerMoved{{1279, 0}});
  EXPECT_EQ(player.app().data.settings.sound.music, 1);
  EXPECT_TRUE(player.app().shut_down().empty());
  player.relaunch();
  EXPECT_EQ(player.app().data.settings.sound.music, 1);
}

TEST(Settings, TheDeadZoneSwallowsASmallPush) {
  const auto moved_with = [](const char* settings) {
    Playtest player;
    player.relaunch_with_settings(settings);
    player.start_match();
    const double before = hero_x(player);
    player.ask({{"axes", core::Value::Object{{"pad0:leftx", 0.4}}}, {"ticks", 20}});
    return hero_x(player) - before;
  };
  EXPECT_GT(moved_with("input.dead_zone = 0.1"), 0);
  EXPECT_EQ(moved_with("input.dead_zone = 0.5"), 0);
}

TEST(Settings, RumbleAtZeroIsStill) {
  const auto rumble_with = [](const char* settings) {
    Playtest player({.hands = Device::pad});
    player.relaunch_with_settings(settings);
    player.start_game();
    player.lose();
    return player.driver().platform().last_rumble[0];
  };
  EXPECT_GT(rumble_with("input.rumble = 1"), 0);
  EXPECT_EQ(rumble_with("input.rumble = 0"), 0);
}

TEST(Settings, AHandEditedFileAppliesAndItsMistakeIsShownWithItsLine) {
  Playtest player;
  player.relaunch_with_settings(
      "[picture]\r\nfullscreen = true\r\nshake = 7\r\n[bindings.siege]\r\nmove_right = ['l']\r\n");
  EXPECT_THAT(player.text(), HasSubstr("settings.toml, line 3"));
  EXPECT_TRUE(player.driver().platform().fullscreen);
  player.start_match();
  EXPECT_TRUE(walks_east(player, "L"));
}

TEST(Settings, BindingsOfNoKnownGameAreReported) {
  Playtest player;
  player.relaunch_with_settings("[bindings.seige]\nmove_right = ['L']\n");
  EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("'seige', which is no game"), HasSubstr("'siege'")));
}

TEST(Settings, ABindingOfNoKnownActionIsReported) {
  Playtest player;
  player.relaunch_with_settings("[bindings.siege]\nmove_rihgt = ['L']\n");
  EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("move_rihgt"), HasSubstr("move_right")));
}

void rebind(Playtest& player, std::string_view cell, std::string_view control) {
  open_settings(player, 2);
  player.choose("Keys and buttons");
  player.choose(cell);
  player.hold(control);
}

TEST(Rebinding, ANewKeyOrButtonReplacesTheOldAndPersists) {
  Playtest player({.hands = Device::pad});
  rebind(player, "Move right: keyboard", "L");
  player.choose("Move right: pad");
  player.hold("pad:dpright");
  player.relaunch();
  player.start_match();
  EXPECT_FALSE(walks_east(player, "D"));
  EXPECT_FALSE(walks_east(player, "pad:leftx+"));
  EXPECT_TRUE(walks_east(player, "L"));
  EXPECT_TRUE(walks_east(player, "pad:dpright"));
}

TEST(Rebinding, TakingAnotherActionsKeySwapsThemUntilReset) {
  Playtest player;
  rebind(player, "Move left: keyboard", "D");
  const auto key_for = [&](const char* action) { return name_of(player.seating().shown(0, {action}).at(0)); };
  EXPECT_EQ(key_for("move_left"), "D");
  EXPECT_EQ(key_for("move_right"), "A");
  EXPECT_THAT(player.text(), HasSubstr("D was taken from: Move right"));
  player.choose("Reset all", MenuKey::extra);
  player.choose("Cancel");
  EXPECT_EQ(key_for("move_right"), "A");
  player.choose("Reset all", MenuKey::extra);
  player.choose("Reset all");
  player.relaunch();
  EXPECT_EQ(key_for("move_right"), "D");
}

TEST(Rebinding, WhatPausesCancels) {
  for (const auto& [cell, control] :
       {std::pair("Move up: keyboard", "Escape"), {"Move up: pad", "pad:start"}}) {
    Playtest player;
    rebind(player, cell, control);
    EXPECT_EQ(player.screen(), "bindings");
    EXPECT_THAT(player.seating().bindings.rebindings(), IsEmpty());
  }
}

std::string name_after_typing(Playtest& player, const std::string& typed) {
  player.choose("Siege");
  player.choose("Name:");
  player.send(platform::TextTyped{typed});
  player.hold("Return");
  player.relaunch();
  return player.app().player_name();
}

TEST(AnyName, StaysAsTypedOnEveryScreen) {
  for (const std::string name : {"Zoë de l'Île", "Жанна Ωμέγα", "{name} {0} %s \"\\", "title.quit"}) {
    Playtest player;
    EXPECT_EQ(name_after_typing(player, name), name);
    player.start_game();
    player.lose();
    EXPECT_THAT(player.text(), HasSubstr("\n" + name + "\n"));
    player.choose("Title screen");
    player.choose("Replays");
    EXPECT_THAT(player.text(), HasSubstr("\n" + name + " · "));
  }
}

TEST(AnyName, StopsAt24CharactersAndLeavesOutWhatCannotBeShown) {
  Playtest player;
  EXPECT_EQ(name_after_typing(player, "\t\n\xFF\U0001F600абвгдеёжзийклмнопрстуфхцчшщ"),
            "абвгдеёжзийклмнопрстуфхц");
}

TEST(AnyName, LettersThatAreMenuKeysOnlyType) {
  Playtest player;
  player.choose("Siege");
  player.choose("Name:");
  for (const auto& [key, text] : {std::pair("S", "s"), {"Space", " "}, {"X", "x"}, {"D", "d"}})
    player.ask({{"hold", core::Value::Array{key}}, {"text", text}});
  player.hold("Backspace");
  player.hold("Return");
  EXPECT_EQ(player.app().player_name(), "s x");
}

}  // namespace
}  // namespace screens
