#include "app/screens/common.hpp"

namespace screens {
namespace {

using core::Vec2;
using Phase = platform::FingerMoved::Phase;

// A screen with one of each kind of zone, and a pixel to a unit.
class Glass {
 public:
  static constexpr Vec2 stick{150, 300};
  static constexpr Vec2 swipes{450, 300};
  static constexpr Vec2 look{750, 300};
  static constexpr Vec2 jump{700, 100};
  static constexpr Vec2 roll{770, 100};
  static constexpr Vec2 target{100, 50};

  Glass() { frame({}); }

  void frame(const std::vector<platform::Event>& events) {
    devices.begin_frame();
    for (const platform::Event& event : events) devices.apply(event);
    touch.read(devices, 1);
    touch.mark({.kind = ui::ZoneKind::stick, .pixels = {0, 150, 300, 300}, .action = "move"});
    touch.mark({.kind = ui::ZoneKind::swipes,
                .pixels = {300, 150, 300, 300},
                .tap = "poke",
                .swipes = {"left", "right", "up", "down"}});
    touch.mark({.kind = ui::ZoneKind::look, .pixels = {600, 0, 300, 450}});
    touch.mark({.kind = ui::ZoneKind::button, .pixels = ui::Rect::around(jump, 64, 64), .action = "jump"});
    touch.mark({.kind = ui::ZoneKind::button, .pixels = ui::Rect::around(roll, 64, 64), .action = "roll"});
    touch.mark({.pixels = ui::Rect::around(target, 20, 20)});
  }
  void put(Vec2 place, Phase phase = Phase::down, int finger = 0) {
    frame({platform::FingerMoved{finger, place, phase}});
  }

  bool at_rest() const {
    const auto idle = [&](const char* name) {
      const ui::Touch::Action action = touch.action(name);
      return !action.down && !action.pressed && action.value == 0;
    };
    return std::ranges::all_of(std::array{"move_left", "move_right", "move_up", "move_down", "left", "right",
                                          "up", "down", "poke", "jump", "roll"},
                               idle) &&
           !touch.stick("move") && !touch.tapped() && !touch.sliding_from() && touch.look() == Vec2(0) &&
           touch.rows_scrolled() == 0;
  }

  ui::Devices devices;
  ui::Touch touch;
};

TEST(Touch, ATapClicksOnLiftingAndASmallTargetIsHitFromAround) {
  Glass glass;
  const Vec2 near = Glass::target + Vec2(25, 0);
  glass.put(near);
  EXPECT_FALSE(glass.touch.tapped());
  glass.put(near, Phase::lifted);
  EXPECT_TRUE(glass.touch.tapped());
  EXPECT_TRUE(ui::Rect::around(Glass::target, 20, 20).contains(glass.touch.pointer()));
}

TEST(Touch, AFingerThatHasBeenDraggedDoesNotClickEvenBackWhereItBegan) {
  Glass glass;
  for (const float away : {0.0F, 40.0F, 0.0F}) glass.put(Glass::target + Vec2(away, 0));
  glass.put(Glass::target, Phase::lifted);
  EXPECT_FALSE(glass.touch.tapped());
}

TEST(Touch, ARestingThumbDoesNotMoveAnotherFingersTap) {
  Glass glass;
  glass.put(Glass::target);
  glass.put({400, 50}, Phase::down, 1);
  glass.put(Glass::target, Phase::lifted);
  EXPECT_TRUE(glass.touch.tapped());
  EXPECT_EQ(glass.touch.pointer(), Glass::target);
}

TEST(Touch, AStickStartsUnderTheThumbAndItsBaseFollows) {
  Glass glass;
  glass.put(Glass::stick);
  EXPECT_EQ(glass.touch.action("move_right").value, 0);
  glass.put(Glass::stick + Vec2(ui::stick_radius / 2, 0));
  EXPECT_NEAR(glass.touch.action("move_right").value, 0.5F, 0.01F);
  const Vec2 far = Glass::stick + Vec2(300, 0);
  glass.put(far);
  EXPECT_NEAR(glass.touch.action("move_right").value, 1, 0.01F);
  EXPECT_FALSE(glass.touch.action("right").down);
  glass.put(far - Vec2(2 * ui::stick_radius, 0));
  EXPECT_NEAR(glass.touch.action("move_left").value, 1, 0.01F);
}

TEST(Touch, AThumbRollsFromButtonToButtonAndKeepsTheLastIfItStrays) {
  Glass glass;
  glass.put(Glass::jump);
  EXPECT_TRUE(glass.touch.action("jump").pressed);
  glass.put(Glass::roll);
  EXPECT_FALSE(glass.touch.action("jump").down);
  EXPECT_TRUE(glass.touch.action("roll").pressed);
  glass.put(Glass::look);
  EXPECT_TRUE(glass.touch.action("roll").down);
  EXPECT_FALSE(glass.touch.action("roll").pressed);
  EXPECT_EQ(glass.touch.look(), Vec2(0));
}

TEST(Touch, ATapShorterThanAFrameCounts) {
  Glass glass;
  glass.frame({platform::FingerMoved{0, Glass::jump}, platform::FingerMoved{0, Glass::jump, Phase::lifted}});
  EXPECT_TRUE(glass.touch.action("jump").pressed);
}

TEST(Touch, OneStrokeIsOneSwipeAndATurnMakesAnother) {
  Glass glass;
  glass.put(Glass::swipes);
  glass.put(Glass::swipes + Vec2(30, 0));
  EXPECT_TRUE(glass.touch.action("right").pressed);
  glass.put(Glass::swipes + Vec2(90, 0));
  EXPECT_FALSE(glass.touch.action("right").pressed);
  glass.put(Glass::swipes + Vec2(90, -40), Phase::lifted);
  EXPECT_TRUE(glass.touch.action("up").pressed);
  EXPECT_FALSE(glass.touch.action("poke").pressed);
  glass.put(Glass::swipes);
  glass.put(Glass::swipes + Vec2(5, 0), Phase::lifted);
  EXPECT_TRUE(glass.touch.action("poke").pressed);
}

TEST(Touch, ACancelledFingerDoesNothing) {
  for (const Vec2 place : {Glass::target, Glass::swipes, Glass::jump, Glass::stick}) {
    Glass glass;
    glass.put(place);
    glass.put(place, Phase::cancelled);
    EXPECT_TRUE(glass.at_rest());
  }
}

TEST(Touch, LosingTheFocusLetsGoOfEverything) {
  Glass glass;
  glass.put(Glass::stick);
  glass.put(Glass::stick + Vec2(50, 0));
  glass.put(Glass::jump, Phase::down, 1);
  glass.frame({platform::FocusLost{}});
  EXPECT_TRUE(glass.at_rest());
}

TEST(Touch, RandomFingersLeaveNothingHeldOnceLifted) {
  constexpr int fingers = 4;
  for (core::Seed seed = 1; seed <= 200; ++seed) {
    core::Random random(seed);
    Glass glass;
    const auto anywhere = [&] {
      return Vec2{core::to_float(random.between(-20, 920)), core::to_float(random.between(-20, 470))};
    };
    for (int frame = 0; frame < 30; ++frame) {
      std::vector<platform::Event> events;
      for (int left = random.between(0, 4); left > 0; --left) {
        const Phase end = random.chance(0.8F) ? Phase::lifted : Phase::cancelled;
        events.emplace_back(platform::FingerMoved{random.between(0, fingers - 1), anywhere(),
                                                  random.chance(0.7F) ? Phase::down : end});
      }
      if (random.chance(0.03F)) events.emplace_back(platform::FocusLost{});
      glass.frame(events);
      ASSERT_LE(glass.touch.action("move_left").value, 1.001F) << "seed " << seed;
    }
    for (int finger = 0; finger < fingers; ++finger) glass.put(anywhere(), Phase::lifted, finger);
    glass.frame({});
    ASSERT_TRUE(glass.at_rest() && glass.devices.fingers().empty()) << "seed " << seed;
  }
}

}  // namespace
}  // namespace screens
