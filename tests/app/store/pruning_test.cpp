#include <gmock/gmock.h>

#include "store/mods.hpp"
#include "support/folders.hpp"

namespace pruning_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Unit {
  static constexpr std::string_view table = "unit";
  int health = 1;
};
DW_FIELDS(Unit, health)

struct Stage {
  static constexpr std::string_view table = "stage";
  std::vector<core::Ref<Unit>> foes;
};
DW_FIELDS(Stage, foes)

struct Chapter {
  static constexpr std::string_view table = "chapter";
  std::vector<core::Ref<Stage>> stages;
};
DW_FIELDS(Chapter, stages)

struct Quest {
  core::Table<Unit> unit;
  core::Table<Stage> stage;
  core::Table<Chapter> chapter;
};
DW_FIELDS(Quest, unit, stage, chapter)

// Two games of one shape, of which only "quest" has separable tables.
class Shelves : public testing::Test {
 protected:
  Shelves() {
    for (const std::string game : {"quest", "strict"}) {
      temp.write("content/" + game + "/rules.toml",
                 "unit.rat.health = 2\nstage.cellar.foes = ['rat']\nchapter.one.stages = ['cellar']");
    }
  }

  store::Installed install() {
    const auto check = [&](const content::Library& library, const store::Scope& scope) {
      core::Problems problems;
      for (const std::string game : {"quest", "strict"}) {
        if (!scope.covers(game)) continue;
        library.read<Quest>(game, content::Section::rules, problems);
        checked.insert(game);
      }
      return problems;
    };
    return store::install(temp / "content", platform::list_folder(temp / "mods"), check,
                          {{"quest", {"unit", "stage"}}});
  }

  static Quest quest(const store::Installed& installed) {
    core::Problems problems;
    auto read = installed.library.read<Quest>("quest", content::Section::rules, problems);
    EXPECT_EQ(core::to_string(problems), "");
    return read;
  }

  support::TempFolder temp;
  std::set<std::string> checked;
};
using BrokenEntries = Shelves;
using OnDemand = Shelves;

TEST_F(BrokenEntries, AreListedWithTheirCauseAndTheRestLoad) {
  temp.write("mods/fan/quest/rules.toml", "[unit.bat]\nhealth = 3\n[unit.ogre]\nhealth = 'lots'");
  const store::Installed installed = install();
  EXPECT_THAT(quest(installed).unit.ids, ElementsAre("rat", "bat"));
  const std::vector<content::Flaw> flaws = installed.flaws("quest");
  ASSERT_EQ(flaws.size(), 1);
  EXPECT_EQ(flaws[0].mod + " " + flaws[0].table + " " + flaws[0].id, "fan unit ogre");
  EXPECT_THAT(flaws[0].cause, HasSubstr("rules.toml:4: unit.ogre.health: expected a whole number"));
  EXPECT_THAT(installed.flaws("strict"), IsEmpty());
  EXPECT_EQ(installed.notices().at(0).key, "store.mod_pruned");
}

TEST_F(BrokenEntries, TakeWithThemWhateverNeedsThem) {
  temp.write("mods/fan/quest/rules.toml",
             "unit.ogre.helth = 9\nstage.cave.foes = ['Ogre']\nstage.barn.foes = ['rat']\n"
             "chapter.one.stages = ['barn', 'cave']");
  const store::Installed installed = install();
  EXPECT_THAT(quest(installed).stage.ids, ElementsAre("cellar", "barn"));
  EXPECT_EQ(quest(installed).chapter.entries[0].stages.size(), 1);
  const std::vector<content::Flaw> flaws = installed.flaws("quest");
  ASSERT_EQ(flaws.size(), 3);
  EXPECT_THAT(flaws[1].cause, HasSubstr("rules.toml:2: stage.cave needs unit.ogre, which was left out"));
  EXPECT_THAT(flaws[2].cause, HasSubstr("rules.toml:4: chapter.one needs stage.cave"));
}

TEST_F(BrokenEntries, AreToldApartFromAnotherTablesOfTheSameId) {
  temp.write("mods/fan/quest/rules.toml",
             "unit.ogre.helth = 9\nstage.ogre.foes = ['ogre']\nchapter.two.stages = ['ogre']");
  EXPECT_THAT(install().flaws("quest").back().cause, HasSubstr("chapter.two needs stage.ogre"));
}

TEST_F(BrokenEntries, AreToldApartOnOneLine) {
  temp.write("mods/fan/quest/rules.toml", "unit = { bat = { health = 3 }, bats = { health = true } }");
  EXPECT_THAT(quest(install()).unit.ids, ElementsAre("rat", "bat"));
}

TEST_F(BrokenEntries, AFileThatIsNotTomlIsLeftOutAlone) {
  temp.write("mods/fan/quest/rules/a.toml", "\n[unit.ogre");
  temp.write("mods/fan/quest/rules/b.toml", "stage.cave.foes = ['ogre']\nunit.bat.health = 3");
  const store::Installed installed = install();
  EXPECT_THAT(quest(installed).unit.ids, ElementsAre("rat", "bat"));
  const std::vector<content::Flaw> flaws = installed.flaws("quest");
  ASSERT_EQ(flaws.size(), 2);
  EXPECT_EQ(flaws[0].table + flaws[0].id, "");
  EXPECT_THAT(flaws[0].cause, HasSubstr("a.toml:2: "));
  EXPECT_EQ(flaws[1].id, "cave");
}

TEST_F(BrokenEntries, AModWithNothingLeftIsNotInstalled) {
  temp.write("mods/fan/quest/rules.toml", "unit.ogre.health = 'lots'");
  const store::Installed installed = install();
  EXPECT_FALSE(installed.modded());
  EXPECT_EQ(installed.flaws("quest").size(), 1);
}

TEST_F(BrokenEntries, AnyOtherMistakeSkipsTheModWhole) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"quest/rules/b.toml", "unit.rat.health = 'lots'"}, {"quest/rules/b.toml", "chapter.two.stages = 3"},
      {"quest/rules/b.toml", "units.bat.health = 1"},     {"quest/look.toml", "[poster"},
      {"strict/rules.toml", "unit.ogre.health = 'lots'"}, {"strict/rules.toml", "[unit"}};
  for (const auto& [file, text] : mistakes) {
    std::filesystem::remove_all(temp / "mods");
    temp.write("mods/fan/quest/rules/a.toml", "unit.bat.health = 3\nunit.imp.health = 'some'");
    temp.write("mods/fan/" + file, text);
    const store::Installed installed = install();
    EXPECT_THAT(quest(installed).unit.ids, ElementsAre("rat")) << text;
    ASSERT_EQ(installed.flaws("quest").size(), 1) << text;
    EXPECT_EQ(installed.flaws("quest")[0].id, "");
    EXPECT_EQ(installed.notices().at(0).key, "store.mod_skipped");
  }
}

TEST_F(OnDemand, AGameIsParsedOnlyWhenItIsNeeded) {
  temp.write("content/strict/look.toml", "\n[poster");
  const store::Installed installed = install();
  EXPECT_THAT(quest(installed).unit.ids, ElementsAre("rat"));
  EXPECT_THAT([&] { installed.library.merged("strict", content::Section::look); },
              testing::ThrowsMessage<core::Error>(HasSubstr("look.toml:2: ")));
}

TEST_F(OnDemand, AModIsCheckedAgainstEveryGameThatItTouches) {
  temp.write("mods/fan/quest/rules.toml", "unit.bat.health = 3");
  install();
  EXPECT_THAT(checked, ElementsAre("quest"));
  temp.write("content/common/text.toml", "");
  temp.write("mods/fan/Common/text.toml", "");
  install();
  EXPECT_THAT(checked, ElementsAre("quest", "strict"));
}

}  // namespace
}  // namespace pruning_test
