#include "store/settings_file.hpp"

#include "app/store/player.hpp"

namespace store_test {
namespace {

DW_ENUM(Preset, low, high)

struct Volumes {
  float music = 0.5F;
  float effects = 0.5F;
  bool operator==(const Volumes&) const = default;
};
DW_FIELDS(Volumes, music, effects)

void check(const Volumes& volumes, core::Check& that) {
  that.within(volumes.music, 0, 1);
  that.within(volumes.effects, 0, 1);
}

struct Options {
  Preset preset = Preset::low;
  Volumes volume;
  std::map<std::string, std::vector<std::string>> keys{{"jump", {"Space"}}};
  bool operator==(const Options&) const = default;
};
DW_FIELDS(Options, preset, volume, keys)

Options load_text(Player& player, std::string_view text) {
  return store::load_settings<Options>(player.temp.write("data/settings.toml", text), player.notices);
}

TEST(SettingsFile, WhatIsSavedIsLoaded) {
  Player player;
  EXPECT_EQ(store::load_settings<Options>(player.folder.settings(), player.notices), Options{});
  const Options chosen{Preset::high, {0.1F, 1}, {{"jump", {}}, {"open \"map\"", {"\\", "Ж"}}}};
  for (int times = 0; times < 2; ++times)
    EXPECT_TRUE(store::save_settings(player.folder.settings(), chosen, player.notices));
  EXPECT_EQ(store::load_settings<Options>(player.folder.settings(), player.notices), chosen);
  EXPECT_THAT(player.told(), testing::IsEmpty());
}

TEST(OrdinaryFiles, TheCaseOfASettingsKeyAndSpacesRoundItsTextMakeNoDifference) {
  Player player;
  EXPECT_EQ(load_text(player, "Version = 1\n[Volume]\nMusic = 1\n[keys]\nJUMP = [' Tab ']"),
            (Options{Preset::low, {1, 0.5F}, {{"jump", {"Tab"}}}}));
  EXPECT_THAT(player.told(), testing::IsEmpty());
}

TEST(SettingsFile, EachBadValueIsToldWithItsLineAndTheRestIsUsed) {
  Player player;
  const Options loaded = load_text(player, "preset = 'high'\n[volume]\nmusic = 7\neffects = 0.25\nmusik = 1");
  EXPECT_EQ(loaded, (Options{Preset::high, {0.5F, 0.25F}}));
  ASSERT_EQ(player.notices.size(), 2);
  EXPECT_EQ(player.notices[0].arguments.at("line"), "3");
  EXPECT_EQ(player.notices[0].arguments.at("cause"), "volume.music: 7 is out of range (0 to 1)");
  EXPECT_EQ(player.notices[1].arguments.at("line"), "5");
}

TEST(SettingsFile, OneWithMistakesIsSetAsideBeforeItIsWrittenOver) {
  for (const std::string text : {"preset = high", "preset = 'ultra'"}) {
    Player player;
    EXPECT_EQ(load_text(player, text), Options{});
    EXPECT_TRUE(store::save_settings(player.folder.settings(), Options{}, player.notices));
    EXPECT_THAT(player.told(), testing::ElementsAre("store.bad_setting", "store.set_aside"));
    EXPECT_EQ(platform::read_file(player.temp / "data/settings.toml.damaged-1", 100), text);
  }
}

TEST(SettingsFile, OneFromANewerVersionIsLeftAlone) {
  Player player;
  load_text(player, "version = 2");
  EXPECT_FALSE(store::save_settings(player.folder.settings(), Options{}, player.notices));
  EXPECT_THAT(player.told(), testing::ElementsAre("store.newer_version", "store.write_failed"));
  EXPECT_EQ(platform::read_file(player.folder.settings(), 100), "version = 2");
}

TEST(OrdinaryFiles, SettingsFromNotepadReadTheSame) {
  Player player;
  std::string wide = "\xFF\xFE";
  for (const char letter : std::string("preset = 'HIGH'\r\nvolume.music = 1\r\n")) wide += {letter, 0};
  EXPECT_EQ(load_text(player, wide), (Options{Preset::high, {1, 0.5F}}));
  EXPECT_THAT(player.told(), testing::IsEmpty());
}

}  // namespace
}  // namespace store_test
