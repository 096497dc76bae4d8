#include "app/commands/shell.hpp"

namespace commands_test {
namespace {

TEST(ContentErrors, AllMistakesAreListedAtOnceWithFileLineAndCause) {
  const support::TempFolder mod;
  mod.write("fireflies/rules/a.toml", "[charm.net]\nprise = 3\nreach = 'far'\n\n[night]\nseconds = 601\n");
  mod.write("fireflies/rules/b.toml", "# unfinished\n[charm.jar\n");
  mod.write("fireflies/rules/c.toml", "[charm.net]\nspeed = 1\n");
  const Ran ran = duskwheel({"check", mod.path()});
  expect_refusal(ran, 1, "a.toml:2: charm.net: unknown key 'prise'; did you mean 'price'?");
  expect_refusal(ran, 1, "a.toml:3: charm.net.reach: expected a number, found text 'far'");
  expect_refusal(ran, 1, "a.toml:6: night.seconds: 601 is out of range (1 to 600)");
  expect_refusal(ran, 1, "b.toml:2: ");
  expect_refusal(ran, 1, "c.toml:1: charm.net is already defined at");
  expect_refusal(ran, 1, "5 errors");
}

TEST(ContentErrors, JsonGivesEachMistakeInParts) {
  const support::TempFolder mod;
  const platform::Path file = mod.write("fireflies/rules.toml", "\nnight.fireflies = 2.5");
  const core::Value report = json_lines(duskwheel({"check", mod.path(), "--json"}).out).at(0);
  EXPECT_EQ(*report.at("/errors/0/file"), core::Value(file.string()));
  EXPECT_EQ(*report.at("/errors/0/line"), core::Value(2));
  EXPECT_EQ(*report.at("/errors/0/cause"),
            core::Value("night.fireflies: expected a whole number, found a number"));
}

TEST(ContentErrors, AMissingReferenceIsNamed) {
  const support::TempFolder mod;
  mod.write("siege/rules.toml", "[class.knight]\nweapon = 'no_such_thing'");
  const Ran ran = support::run_program({support::build_folder() / "duskwheel-sim", "check", mod.path()});
  expect_refusal(ran, 1, "rules.toml:2: class.knight.weapon: there is no weapon 'no_such_thing'");
}

TEST(ContentErrors, PlayReportsABrokenModAndGoesOnWithoutIt) {
  const support::TempFolder mod;
  mod.write("fireflies/rules.toml", "night.reach = 3\nnight.seconds = nan");
  const Ran ran = duskwheel({"sim", "fireflies", "--mod", mod.path()});
  EXPECT_EQ(ran.out, duskwheel({"sim", "fireflies"}).out);
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("rules.toml:2: "), HasSubstr("skipped the mod")));
}

TEST(ContentErrors, PlayLeavesOutASeparableEntryButCheckStillFails) {
  const support::TempFolder mod;
  mod.write("fireflies/rules.toml", "night.reach = 3\ncharm.jar.prise = 2");
  const Ran ran = duskwheel({"sim", "fireflies", "--mod", mod.path()});
  EXPECT_EQ(ran.status, 0);
  EXPECT_NE(ran.out, duskwheel({"sim", "fireflies"}).out);
  EXPECT_THAT(ran.err,
              testing::AllOf(HasSubstr("rules.toml:2: "), HasSubstr("left out charm.jar of the mod")));
  expect_refusal(duskwheel({"check", mod.path()}), 1, "rules.toml:2: charm.jar: unknown key 'prise'");
}

}  // namespace
}  // namespace commands_test
