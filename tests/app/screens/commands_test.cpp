#include <fmt/format.h>

#include <sstream>

#include "app/screens/common.hpp"

namespace screens {
namespace {

std::pair<int, int> png_size(const platform::Path& file) {
  const std::string bytes = bytes_of(file);
  const auto number = [&](int at) {
    return static_cast<std::uint8_t>(bytes.at(at + 2)) * 256 + static_cast<std::uint8_t>(bytes.at(at + 3));
  };
  return bytes.starts_with("\x89PNG") ? std::pair(number(16), number(20)) : std::pair(0, 0);
}

TEST(CommandLine, ShotSavesThatTickAtThatSize) {
  const support::TempFolder folder;
  const auto shot = [&](const std::string& tick, const char* name) {
    const auto ran = duskwheel({"shot", "siege", "--tick", tick, "--size", "320x200", "-o", folder / name});
    EXPECT_EQ(ran.status, 0) << ran.err;
    return bytes_of(folder / name);
  };
  const std::string early = shot("0", "early.png");
  EXPECT_EQ(png_size(folder / "early.png"), std::pair(320, 200));
  EXPECT_GT(early.size(), 20'000) << "a blank picture packs far smaller";
  EXPECT_FALSE(shot("400", "late.png") == early);
}

TEST(CommandLine, GalleryListsTheSheetsThatItSaves) {
  const support::TempFolder folder;
  const auto ran = duskwheel({"gallery", "siege", "--only", "folk_blacksmith", "-o", folder / "new"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  for (const char* sheet : {"new/models-01.png", "new/animations-01.png"}) {
    EXPECT_THAT(ran.out, HasSubstr((folder / sheet).string()));
    EXPECT_GT(png_size(folder / sheet).first, 0);
  }
}

TEST(CommandLine, WhatIsWrongIsRefusedWithWhatIsRight) {
  const support::TempFolder folder;
  const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
      {{"play", "chess"}, "siege"},
      {{"play", "siege", "--set", "class=bard"}, "wizard"},
      {{"drive", "siege", "--set", "clas=wizard"}, "class"},
      {{"shot", "siege", "--bot", "genius", "-o", folder / "a.png"}, "expert"},
      {{"shot", "siege", "--size", "9x9", "-o", folder / "a.png"}, "64"},
      {{"shot", "siege"}, "--output"},
      {{"gallery", "chess", "-o", folder.path()}, "siege"},
      {{"gallery", "siege", "--only", "folk_blaksmith", "-o", folder.path()}, "folk_blacksmith"}};
  for (const auto& [words, hint] : mistakes) {
    const auto ran = duskwheel(words);
    EXPECT_EQ(ran.status, 2) << hint;
    EXPECT_THAT(ran.err, HasSubstr(hint));
    EXPECT_EQ(ran.out, "");
  }
}

TEST(MissingHardware, WithNoDisplayItSaysWhatStillWorks) {
  for (const auto& words : {std::vector<std::string>{}, {"play", "siege"}}) {
    const auto ran = duskwheel(words);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("no display"), HasSubstr("sim, shot and drive")));
  }
}

TEST(MissingHardware, WithNoOpenGlItSaysWhatStillWorks) {
  support::leave_the_desktop_alone();
  const support::TempFolder folder;
  const auto ran = support::run_program({program(), "shot", "siege", "--tick", "0", "-o", folder / "a.png"},
                                        {"__EGL_VENDOR_LIBRARY_DIRS=" + folder.path().string()});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("OpenGL ES 3"), HasSubstr("sim still works")));
}

TEST(MissingHardware, WithNoSoundDeviceTheGamePlaysAndTheSettingsSayWhyItIsSilent) {
  Playtest player({.sound = audio::Output::none});
  player.start_game();
  player.let_a_bot_play(120);
  player.pause();
  player.choose("Settings");
  EXPECT_THAT(player.text(), HasSubstr("No sound device"));
}

// The answers of the real program.
std::vector<core::Value> drive(const std::string& arguments, const std::string& requests,
                               const support::TempFolder& home) {
  support::leave_the_desktop_alone();
  const support::TempFolder folder;
  const auto ran = support::run_program(
      {"sh", "-c", R"("$0" drive )" + arguments + R"( < "$1")", program(), folder.write("in", requests)},
      {"HOME=" + home.path().string(), "XDG_CACHE_HOME=" + folder.path().string()});
  EXPECT_EQ(ran.status, 0) << ran.err;
  std::vector<core::Value> answers;
  std::istringstream lines(ran.out);
  for (std::string line; std::getline(lines, line);) answers.push_back(content::parse_json(line));
  return answers;
}

std::string json_at(const core::Value& answer, std::string_view pointer) {
  return content::to_json(answer.at(pointer) != nullptr ? *answer.at(pointer) : answer);
}

TEST(Drive, APadAlonePlaysFromTheTitleToAWaveAndContinuesAfterQuit) {
  const support::TempFolder home;
  std::string requests;
  const auto press = [&](std::initializer_list<const char*> buttons) {
    for (const char* button : buttons) requests += fmt::format("{{\"hold\": [\"pad0:{}\"]}}\n", button);
  };
  press({"a", "a", "dpup"});
  requests += "{\"ticks\": 400}\n";
  press({"start"});
  requests += "{\"state\": \"\"}\n";
  press({"dpup", "a", "dpdown", "dpdown", "dpright", "dpright"});
  requests += "{\"ui\": true}\n";
  press({"a", "a"});
  requests += R"({"state": "", "ui": true})";
  const auto answers = drive("", requests, home);
  ASSERT_EQ(answers.size(), 16);
  EXPECT_EQ(json_at(answers[5], "/state/phase"), R"("wave")");
  EXPECT_THAT(json_at(answers[12], "/widgets"),
              testing::ContainsRegex(R"("Quit","rect":[^a-z]*"focused":true)"));
  EXPECT_EQ(json_at(answers[15], "/screen"), R"("play")");
  EXPECT_TRUE(json_at(answers[15], "/state") == json_at(answers[5], "/state"));
  EXPECT_TRUE(std::filesystem::is_empty(home.path()));
}

TEST(Drive, AShotAfterARelaunchHasNoLettersFromBefore) {
  const support::TempFolder home;
  const auto shot = [&](const char* name) {
    return fmt::format("{{\"shot\": \"{}\"}}\n", (home / name).string());
  };
  const std::string relaunch = "{\"close\": true}\n{\"ticks\": 30}\n";
  drive("siege --size 640x360", "{\"ticks\": 30}\n" + shot("play.png") + relaunch + shot("after.png"), home);
  drive("siege --size 640x360", "{\"ticks\": 30}\n" + relaunch + shot("alone.png"), home);
  EXPECT_GT(bytes_of(home / "alone.png").size(), 20'000);
  EXPECT_TRUE(bytes_of(home / "after.png") == bytes_of(home / "alone.png"));
}

TEST(Drive, StartsInTheNamedMatchAndSavesAShot) {
  const support::TempFolder home;
  const auto answers = drive(
      "siege --seed 5 --set class=wizard --set round=2 --size 200x100",
      R"({"bot": "novice", "ticks": 60, "state": "/round", "shot": ")" + (home / "a.png").string() + "\"}",
      home);
  EXPECT_EQ(json_at(answers.at(0), "/state"), "2");
  EXPECT_EQ(png_size(home / "a.png"), std::pair(200, 100));
}

TEST(Drive, TimePassesOnlyWhenAsked) {
  Playtest player;
  player.start_match();
  player.ask({{"ui", true}});
  EXPECT_EQ(player.tick(), 0);
  player.hold("W", 30);
  player.wait(12);
  EXPECT_EQ(player.tick(), 42);
}

TEST(Drive, AWidgetsRectIsWhereThePointerFindsIt) {
  Playtest player({.screen = {640, 480}});
  const core::Value answer = player.ask({{"ui", true}});
  for (const core::Value& widget : *answer.find("widgets")->get<core::Value::Array>()) {
    if (json_at(widget, "/text") != R"("Settings")" || json_at(widget, "/interactive") != "true") continue;
    const auto inside = [&](const char* pointer) { return widget.at(pointer)->number().value_or(0) + 3; };
    player.ask({{"mouse", core::Value::Array{inside("/rect/0"), inside("/rect/1")}},
                {"hold", core::Value::Array{"mouse:left"}}});
  }
  EXPECT_EQ(player.screen(), "settings");
}

TEST(Drive, ABadRequestIsAnsweredWithItsCauseAndChangesNothing) {
  Playtest player;
  EXPECT_THAT(json_at(player.driver().answer(R"({"state": ""})"), "/error"), HasSubstr("no match"));
  player.start_match();
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"{", "parse error"},
      {"[1]", "list"},
      {R"({"tiks": 1})", "ticks"},
      {R"({"ticks": -1})", "from 0"},
      {R"({"hold": ["W", "Spcae"], "ticks": 5})", "Space"},
      {R"({"hold": ["pad9:a"]})", "pad7"},
      {R"({"axes": {"pad0:left": 1}})", "leftx"},
      {R"({"axes": {"pad0:leftx": 2}})", "-1 to 1"},
      {R"({"bot": "genius"})", "expert"},
      {R"({"state": "/nothing"})", "/nothing"},
      {R"({"shot": "a.png", "window": 1})", "window"},
      {R"({"shot": "/dev/null/a.png"})", "/dev/null"},
      {std::string(2U << 20U, '['), "1 MB"}};
  for (const auto& [request, cause] : mistakes) {
    std::istringstream in(request + "\r\n\n{}");
    std::ostringstream out;
    player.driver().serve(in, out);
    EXPECT_THAT(out.str(), testing::AllOf(testing::StartsWith(R"({"error":)"), HasSubstr(cause),
                                          testing::EndsWith("}\n{\"ok\":true}\n")));
  }
  EXPECT_EQ(player.tick(), 0);
}

}  // namespace
}  // namespace screens
