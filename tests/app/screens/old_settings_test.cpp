#include <gmock/gmock.h>

#include "app/player_data.hpp"
#include "support/folders.hpp"

namespace {

// Each release's file was written by the settings screen: quieter music, the low preset, and I to move up.
TEST(OldSavesLoad, SettingsKeepTheirValuesAndBindings) {
  const auto releases = platform::list_folder(support::source_folder() / "tests/app/conformance/old");
  ASSERT_FALSE(releases.empty());
  for (const platform::Path& release : releases) {
    const support::TempFolder folder;
    std::filesystem::copy(release / "settings.toml", folder.path());
    app::PlayerData data{store::DataFolder(folder.path())};
    EXPECT_TRUE(data.take_notices().empty()) << release;
    EXPECT_FLOAT_EQ(data.settings.sound.music, 0.6F);
    EXPECT_EQ(data.settings.picture.preset, gfx::Preset::low);
    EXPECT_THAT(data.settings.bindings["siege"]["move_up"], testing::Contains("I"));
  }
}

}  // namespace
