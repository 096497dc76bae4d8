#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "app/desktop/scripted_platform.hpp"
#include "core/time.hpp"
#include "support/folders.hpp"
#include "ui/widgets.hpp"

namespace {

const gfx::Font& font() {
  static const gfx::Font loaded(
      {platform::read_file(support::build_folder() / "fonts" / "NotoSans-Bold.ttf", 16U << 20U)});
  return loaded;
}

TEST(TextFitting, WrapsAtSpacesThenShrinksThenEndsInAnEllipsis) {
  const float width = font().width("night falls", 20);
  EXPECT_THAT(ui::fit_text(font(), "night falls fast", 20, {width, 100}).lines,
              testing::ElementsAre("night falls", "fast"));
  const ui::Paragraph shrunk = ui::fit_text(font(), "night falls", 24, {width, 24});
  EXPECT_EQ(shrunk.size, 20);
  EXPECT_FALSE(shrunk.cut);
  const ui::Paragraph cut = ui::fit_text(font(), "night falls fast over the village", 24, {width, 24});
  EXPECT_TRUE(cut.cut);
  EXPECT_THAT(cut.lines, testing::ElementsAre(testing::EndsWith("…")));
}

RC_GTEST_PROP(TextFitting, StaysInItsRoomAndLosesNoLetterUnlessItSaysSo, ()) {
  const auto pieces = *rc::gen::container<std::vector<std::string>>(
      rc::gen::element<std::string>("W", "i", "é", "Щ", "night", " ", " ", "\n"));
  std::string text;
  for (const std::string& piece : pieces) text += piece;
  const core::Vec2 room(*rc::gen::inRange(40, 600), *rc::gen::inRange(24, 400));
  const ui::Paragraph paragraph = ui::fit_text(font(), text, 24, room);
  RC_ASSERT(paragraph.width <= room.x + 1);
  RC_ASSERT(paragraph.height() <= room.y + 1);
  std::string shown;
  for (const std::string& line : paragraph.lines) shown += line;
  for (std::string* letters : {&text, &shown})
    std::erase_if(*letters, [](char c) { return c == ' ' || c == '\n'; });
  const bool honest = paragraph.cut ? shown.ends_with("…") : shown == text;
  RC_ASSERT(honest);
}

// A page of equal cells, filled row by row.
class Grid {
 public:
  Grid(int count, int columns) : count_(count), columns_(columns) { frame(); }

  int press(std::string_view key) {
    for (const float value : {1.0F, 0.0F})
      devices_.apply(platform::ControlMoved{platform::control_named(key), value});
    frame();
    return ui_.focus();
  }

 private:
  void frame() {
    static core::Problems problems;
    static const ui::Assets assets(support::built_in_library(), content::common_folder, problems);
    canvas_.begin(platform_.size, 1);
    ui_.begin_frame(assets, core::tick_seconds);
    ui_.page("grid");
    for (int cell = 0; cell < count_; ++cell) {
      const core::Vec2 corner = core::Vec2(cell % columns_, cell / columns_) * 60.0F;
      ui_.interact({corner.x, corner.y, 52, 52}, "cell");
    }
    ui_.end_frame();
    devices_.begin_frame();
  }

  int count_;
  int columns_;
  app::ScriptedPlatform platform_{{1280, 720}};
  audio::Player audio_{audio::Output::none};
  gfx::Canvas canvas_{font()};
  ui::Devices devices_;
  ui::Ui ui_{canvas_, devices_, platform_, audio_};
};

RC_GTEST_PROP(Focus, MovesOneCellAtATimeAndComesRoundAtTheEdges, ()) {
  const int columns = *rc::gen::inRange(1, 8);
  const int rows = *rc::gen::inRange(1, 8);
  Grid grid(columns * rows, columns);
  int column = 0;
  int row = 0;
  for (const int way : *rc::gen::container<std::vector<int>>(rc::gen::element(0, 1, 2, 3))) {
    column = (column + columns + int{way == 0} - int{way == 1}) % columns;
    row = (row + rows + int{way == 2} - int{way == 3}) % rows;
    const int focus = grid.press(std::array{"Right", "pad:dpleft", "S", "pad:lefty-"}[way]);
    RC_ASSERT(focus == row * columns + column);
  }
}

TEST(Focus, DropsIntoAShorterRow) {
  Grid grid(5, 3);
  EXPECT_EQ(grid.press("Left"), 2);
  EXPECT_EQ(grid.press("Down"), 4);
}

TEST(TintedSides, LeaveTheMiddleClearAndDrawNothingOnceFaded) {
  const app::ScriptedPlatform platform{{1280, 720}};
  audio::Player audio{audio::Output::none};
  gfx::Canvas canvas{font()};
  const ui::Devices devices{};
  ui::Ui ui{canvas, devices, platform, audio};
  canvas.begin(platform.size, 1);
  ui::tint_sides(ui, gfx::white.faded(0), 100);
  EXPECT_TRUE(canvas.triangles().empty());
  ui::tint_sides(ui, gfx::white, 100);
  EXPECT_FALSE(canvas.triangles().empty());
  for (const auto& point : canvas.triangles()) EXPECT_GE(std::abs(point.position.x - 640), 540);
}

}  // namespace
