#include "store/transfer.hpp"

#include "app/screens/common.hpp"
#include "store/shelf.hpp"

namespace screens {
namespace {

// A save that was exported on a desktop, and a phone to bring it to.
class WebSaves : public testing::Test {
 protected:
  WebSaves() {
    desktop.start_game();
    desktop.hold("D", 40);
    desktop.pause();
    state = desktop.state();
    desktop.choose("Save and quit");
    open_slots(desktop);
    desktop.choose("Export");
  }

  static void open_slots(Playtest& player) {
    player.choose("Siege");
    player.choose("Saved games");
  }
  static void offer(Playtest& player, const platform::Path& file) { player.ask({{"file", file.string()}}); }
  static store::Slots slots_of(Playtest& player) { return player.game().slots(player.folder()); }

  void fill_the_phone() {
    for (int slot = 0; slot < store::slots_per_game; ++slot) {
      phone.start_game();
      phone.save_and_quit();
    }
  }

  std::string on_the_phone(int slot) const { return bytes_of(phone.folder().save("siege", slot)); }

  platform::Path file_of(const core::Bytes& bytes) const {
    return platform::write_new_file(exported.parent_path(), "other.save", bytes);
  }

  platform::Path changed(const std::function<void(store::Parcel&)>& change) const {
    store::Notices notices;
    store::Parcel parcel = store::read_parcel(exported, [](const auto& /*records*/) {}, notices).value();
    change(parcel);
    return file_of(store::save_file(parcel.header, parcel.state));
  }

  Playtest desktop;
  Playtest phone{support::phone("siege")};
  platform::Path exported = desktop.folder().root() / "exported" / "duskwheel-siege-1.save";
  core::Value state;
};

TEST_F(WebSaves, ASaveGoesToAPhoneAndBackExactlyAndUnranked) {
  EXPECT_THAT(desktop.text(), HasSubstr(exported.string()));
  offer(phone, exported);
  EXPECT_THAT(phone.text(), HasSubstr("Imported into slot 1 of Siege"));
  EXPECT_TRUE(slots_of(phone)[0].header.run.marks.imported);
  open_slots(phone);
  phone.choose("Export");

  offer(desktop, phone.folder().root() / "exported" / exported.filename());
  desktop.choose("Slot 2");
  EXPECT_TRUE(desktop.state() == state);
}

TEST_F(WebSaves, ContinueLeadsToWhatWasJustImported) {
  phone.start_game();
  phone.save_and_quit();
  offer(phone, exported);
  phone.choose("Continue");
  phone.pause();
  EXPECT_NEAR(hero_x(phone), state.at("/heroes/0/body/position/0")->number().value(), 0.3);
  EXPECT_GE(phone.tick(), 40);
}

TEST_F(WebSaves, ACopyOfOnesOwnRunIsUnrankedAndLeavesTheRunAlone) {
  offer(desktop, exported);
  const store::Slots slots = slots_of(desktop);
  EXPECT_TRUE(slots[0].header.run.marks.ranked());
  EXPECT_FALSE(slots[1].header.run.marks.ranked());
  EXPECT_NE(slots[0].header.run.id, slots[1].header.run.id);
  EXPECT_NE(slots[0].header.bookmark.replay, slots[1].header.bookmark.replay);
}

TEST_F(WebSaves, WithNoFreeSlotThePlayerChoosesOneAndConfirms) {
  fill_the_phone();
  const std::string before = on_the_phone(1);
  phone.choose("Siege");
  offer(phone, exported);
  EXPECT_THAT(phone.text(), HasSubstr("Replace which?"));
  phone.choose("Slot 2");
  phone.choose("Cancel");
  EXPECT_TRUE(on_the_phone(1) == before);
  phone.choose("Slot 2");
  phone.choose("Replace");
  EXPECT_EQ(phone.screen(), "new_game");
  EXPECT_EQ(slots_of(phone)[1].header.standing.hash, slots_of(desktop)[0].header.standing.hash);
}

TEST_F(WebSaves, ASlotThatAnotherCopyIsPlayingIsRefused) {
  fill_the_phone();
  const std::string before = on_the_phone(0);
  const auto lock =
      platform::LockedFile::wait_for(platform::with_suffix(phone.folder().save("siege", 0), ".lock"));
  offer(phone, exported);
  phone.choose("Slot 1");
  phone.choose("Replace");
  EXPECT_THAT(phone.text(), HasSubstr("another copy"));
  EXPECT_EQ(phone.screen(), "slots");
  EXPECT_TRUE(on_the_phone(0) == before);
}

TEST_F(WebSaves, AFileThatIsNoSaveIsRefusedByCauseAndChangesNothing) {
  const core::Bytes sound = platform::read_bytes(exported, match::max_file_bytes);
  core::Bytes flipped = sound;
  flipped[sound.size() / 2] ^= 1U;
  const platform::Path huge = file_of(sound);
  std::filesystem::resize_file(huge, match::max_file_bytes + 1);
  const std::vector<std::pair<platform::Path, std::string>> files{
      {file_of({}), "the file is empty"},
      {file_of({'h', 'e', 'l', 'l', 'o'}), "not a Duskwheel save"},
      {store::read_shelf(desktop.folder(), "siege").at(0).path, "it is a replay"},
      {file_of({sound.begin(), sound.end() - 9}), "cut short"},
      {file_of(match::file_head(match::FileKind::save)), "cut short"},
      {file_of(flipped), "damaged"},
      {huge, "larger than 256 MB"},
      {file_of(match::file_head(match::FileKind::save, match::format_version + 1)), "newer version"},
      {changed([](store::Parcel& parcel) { ++parcel.header.stamp.rules_version; }), "newer version"},
      {changed([](store::Parcel& parcel) { parcel.header.stamp.game = "chess"; }), "not a game here"},
      {changed([](store::Parcel& parcel) { parcel.state.set("heroes", "none"); }), "heroes"},
      {exported.parent_path() / "gone.save", "No such file"}};
  for (const auto& [file, cause] : files) {
    phone.relaunch();
    offer(phone, file);
    EXPECT_THAT(phone.text(), testing::AllOf(HasSubstr("was not imported"), HasSubstr(cause)));
    EXPECT_EQ(slots_of(phone)[0].state, store::SlotState::empty) << cause;
  }
}

TEST_F(WebSaves, ADamagedSlotExportsItsBackup) {
  platform::write_file(desktop.folder().save("siege", 0), core::Bytes{1, 2, 3});
  std::filesystem::remove(exported);
  desktop.choose("Export");
  offer(phone, exported);
  EXPECT_EQ(slots_of(phone)[0].state, store::SlotState::saved);
}

TEST_F(WebSaves, AnExportThatCannotBeWrittenIsTold) {
  desktop.driver().platform().downloads = exported / "under a file";
  desktop.choose("Export");
  EXPECT_THAT(desktop.text(), HasSubstr("Could not save duskwheel-siege-1.save"));
}

TEST_F(WebSaves, ImportSaysToDropTheFileAndAMatchTakesNone) {
  desktop.choose("Import");
  EXPECT_THAT(desktop.text(), HasSubstr("Drop a save file"));
  phone.start_match();
  offer(phone, exported);
  EXPECT_THAT(phone.text(), HasSubstr("go back to the title screen"));
  EXPECT_EQ(slots_of(phone)[0].state, store::SlotState::empty);
}

TEST_F(WebSaves, ABrowserThatRefusesToStoreIsTold) {
  phone.send(platform::StorageRefused{"the disk is full"});
  EXPECT_THAT(phone.text(), HasSubstr("will not keep your saves (the disk is full)"));
}

}  // namespace
}  // namespace screens
