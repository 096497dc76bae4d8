// Trails on a phone.
#include "games/trails/rules/map.hpp"
#include "games/trails/view/play/side_camera.hpp"
#include "games/trails/view/play/touch_buttons.hpp"
#include "trails/map_view/traveller.hpp"

namespace trails {
namespace {

class Thumbs : public Traveller {
 public:
  explicit Thumbs(const Career& saved) : Traveller(saved, Device::touch, support::phone_screen) {}

  Attempt attempt() { return now().play()->attempt; }
  void tap(std::string_view text) {
    choose(text, MenuKey::accept);
    wait(12);
  }
  void work(std::string_view action, int ticks = 1) {
    touch({{0, zone_of(action)}}, ticks);
    touch({}, 2);
  }
};

TEST(Touch, TrailsRunsAndJumpsUnderRollingThumbs) {
  Thumbs test(inside("first_light"));
  EXPECT_THAT(test.text(), HasSubstr("Hold an arrow to run"));
  EXPECT_THAT(test.layout_faults(), IsEmpty());
  const Vec2 wide_of_right = test.zone_of("move_right") + Vec2(90, 20);
  test.touch({{0, wide_of_right}}, 20);
  EXPECT_GT(test.attempt().life.pip.speed.x, 0);
  EXPECT_THAT(test.layout_faults(), IsEmpty());
  test.touch({{0, test.zone_of("move_left")}, {1, test.zone_of("jump") - Vec2(120, 100)}}, 14);
  EXPECT_LT(test.attempt().life.pip.speed.x, 0);
  EXPECT_FALSE(test.attempt().life.pip.grounded);
}

TEST(Touch, TrailsDropsThroughALedge) {
  Career career = inside("thorny_lane", Career().clear("first_light"));
  const Layout& layout = shipped().content.layout(stage_named("thorny_lane"));
  Pip& pip = std::get<Play>(career.state.activity).attempt.life.pip;
  for (int y = 0; y < layout.size.y; ++y) {
    for (int x = 0; x < layout.size.x; ++x) {
      if (layout.tile({x, y}).part == Part::ledge)
        pip.at = Point(x, y + 1) * cell_size + Point(cell_size / 2, 0);
    }
  }
  Thumbs test(career);
  EXPECT_THAT(test.layout_faults(), IsEmpty());
  test.work("move_down", 12);
  EXPECT_LT(test.attempt().life.pip.at.y, pip.at.y);
}

TEST(Touch, TrailsRestartsHidesTheGhostAndLeaves) {
  const Content& content = shipped().content;
  const Stage& stage = content.stage[stage_named("first_light")];
  const Attempt best = follow(content.course(stage), stage.proof.clear);
  Thumbs test(
      inside("first_light",
             Career().clear("first_light", {.score = 1000, .time = best.clock, .ghost = *best.route})));
  EXPECT_THAT(test.layout_faults(), IsEmpty());
  test.work("ghost");
  EXPECT_FALSE(test.now().progress.ghosts);
  test.work("jump");
  EXPECT_GT(test.attempt().clock, 0);
  test.work("restart");
  EXPECT_EQ(test.attempt().clock, 0);
  test.work("leave");
  EXPECT_EQ(test.screen(), "map");
}

TEST(Touch, TrailsKeepsPipClearOfTheThumbs) {
  const Layout& layout = shipped().content.layout(stage_named("first_light"));
  const SideCameraLook look;
  for (const Vec2 at : {Vec2(0.5F, 1), Vec2(90, 1), Vec2(core::to_float(layout.size.x) - 0.5F, 2)}) {
    SideCamera camera(look, layout);
    camera.keep_clear(thumb_corner);
    camera.follow({.at = at}, ui::phone_room, core::tick_seconds);
    const Vec2 seen = camera.viewpoint().to_screen({at, 0});
    EXPECT_GT(std::min(seen.x, ui::phone_room.x - seen.x), thumb_corner.x);
    EXPECT_GT(ui::phone_room.y - seen.y, thumb_corner.y - 8);
  }
}

TEST(Touch, TrailsShowsAPitBesidePipAboveTheThumbs) {
  const SideCameraLook look;
  SideCamera camera(look, shipped().content.layout(stage_named("first_light")));
  camera.keep_clear(thumb_corner);
  camera.follow({.at = {90, 12}}, ui::phone_room, core::tick_seconds);
  EXPECT_GT(ui::phone_room.y - camera.viewpoint().to_screen({100, 10.8F, 0}).y, thumb_corner.y);
}

TEST(Touch, TrailsShowsAnArenaFromFloorToTopAboveTheThumbsWhereverPipIs) {
  const SideCameraLook look;
  for (const Stage& stage : shipped().content.stage) {
    if (!stage.boss) continue;
    const Layout& layout = shipped().content.course(stage).layout;
    const Vec2 floor = foot_of(layout.things[layout.start]);
    for (const float height : {0.0F, 4.0F, 10.0F}) {
      SideCamera camera(look, layout);
      camera.keep_clear(thumb_corner);
      camera.follow({.at = floor + Vec2(0, height)}, ui::phone_room, 1);
      EXPECT_GT(ui::phone_room.y - camera.viewpoint().to_screen({floor, 0}).y, thumb_corner.y - 8)
          << stage.name;
      EXPECT_GT(camera.viewpoint().to_screen({floor.x, core::to_float(layout.size.y), 0}).y, -12)
          << stage.name;
    }
  }
}

TEST(Touch, TrailsMapIsDraggedWalkedAndPlayed) {
  Thumbs test(Career().clear("first_light"));
  const auto place_of_pip = [&] {
    return std::ranges::find_if(test.app().ui.widgets(), &ui::Widget::focused)->rect.x;
  };
  const float before = place_of_pip();
  test.drag({300, 200}, {240, 200});
  test.wait(10);
  EXPECT_LT(place_of_pip(), before - 40);
  test.choose("Thorny Lane");
  test.wait(40);
  EXPECT_EQ(test.tile(), "thorny_lane");
  EXPECT_THAT(test.layout_faults(), IsEmpty());
  test.tap("Play");
  EXPECT_EQ(test.stage_in_play(), "thorny_lane");
}

TEST(Touch, TrailsEveryTileIsATapAwayAndFitsItsCard) {
  const Content& content = shipped().content;
  for (const Ref<World> world : content.world.refs()) {
    Thumbs test(master().on(content.stage.id(content.world[world].first)));
    for (const Ref<Stage> tile : tiles_of(content, world)) {
      while (const auto way = way_towards(content, test.now(), tile)) {
        const Ref<Stage> next = neighbour(content, test.now().tile, *way).value();
        test.click_on(test.app().ui.tr(content.stage[next].name));
        test.app().frame(0.25F);
        test.app().frame(0.25F);
        ASSERT_EQ(test.tile(), content.stage.id(next));
      }
      EXPECT_THAT(test.layout_faults(), IsEmpty()) << content.stage.id(tile);
    }
  }
}

TEST(Touch, TrailsSatchelDressesPip) {
  Thumbs test(master());
  for (const std::string_view text : {"Satchel", "Wardrobe"}) test.tap(text);
  test.choose("Toadstool Cap");
  test.wait(4);
  EXPECT_EQ(test.now().progress.costume, the_forest);
  test.tap("Back");
  EXPECT_EQ(test.screen(), "map");
}

}  // namespace
}  // namespace trails
