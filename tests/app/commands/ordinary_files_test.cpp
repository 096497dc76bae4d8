#include "app/commands/shell.hpp"

namespace commands_test {
namespace {

std::string as_utf16(std::string_view ascii, bool big_endian) {
  std::string wide = big_endian ? "\xFE\xFF" : "\xFF\xFE";
  for (const char letter : ascii) wide += big_endian ? std::string{0, letter} : std::string{letter, 0};
  return wide;
}

// A replay verifies only under content with the same hash, so this shows that not a bit differs.
TEST(OrdinaryFiles, HoweverAModWasSavedItIsTheSameContent) {
  const support::TempFolder temp;
  temp.write("mod/fireflies/rules.toml", "[night]\nseconds = 3.0\nfireflies = 9\n");
  duskwheel({"sim", "fireflies", "--mod", temp / "mod", "--record", temp / "run"});
  ASSERT_EQ(duskwheel({"replay", temp / "run", "--verify"}).status, 1);
  const std::string windows = "[night]\r\nseconds = 3.0\r\nfireflies = 9";
  for (const std::string& text :
       {windows, "\xEF\xBB\xBF" + windows, as_utf16(windows, false), as_utf16(windows, true),
        as_utf16(windows, false).substr(2), as_utf16(windows, true).substr(2),
        std::string("[night]\rseconds = 3\rfireflies = 9.0\r")}) {
    temp.write("mod/fireflies/rules.toml", text);
    const Ran ran = duskwheel({"replay", temp / "run", "--verify", "--mod", temp / "mod"});
    EXPECT_EQ(ran.status, 0) << ran.err;
  }
}

TEST(OrdinaryFiles, AMistakeIsOnTheSameLineWhateverEndsTheLines) {
  for (const char* text :
       {"[night]\n\nfireflys = 9", "[night]\r\n\r\nfireflys = 9", "[night]\r\rfireflys = 9"})
    expect_refusal(check_mod(text), 1, "rules.toml:3:");
}

TEST(OrdinaryFiles, LetterCaseOfAChoiceOrAFileMakesNoDifference) {
  const support::TempFolder temp;
  temp.write("a/fireflies/rules.toml", "night.seconds = 3");
  temp.write("b/Fireflies/Rules.TOML", "night.seconds = 3");
  temp.write("b/.hidden/junk.toml", "junk");
  const Ran plain =
      duskwheel({"sim", "fireflies", "--mod", temp / "a", "--set", "weather=breezy", "--set", "rich=true"});
  const Ran shouted =
      duskwheel({"sim", "fireflies", "--mod", temp / "b/", "--set", "weather=BREEZY", "--set", "rich=True"});
  EXPECT_EQ(shouted.status, 0);
  EXPECT_EQ(shouted.out + shouted.err, plain.out);
}

TEST(OrdinaryFiles, AnotherEncodingIsRefusedAtItsLineWithTheCure) {
  expect_refusal(check_mod("night.seconds = 3\n# caf\xE9\n"), 1,
                 "rules.toml:2: not UTF-8 text; save it as UTF-8");
}

}  // namespace
}  // namespace commands_test
