#include "dash/duel_view/rehearsal.hpp"
#include "games/dash/rules/team/conditions.hpp"

namespace dash {
namespace {

constexpr Who leader{Side::heroes, 0};

void expect_room_for_the_hud(const Formation& formation, const Sides& sides, Vec2 screen) {
  const float top = (screen.y - 720) / 2;
  std::vector<float> feet;
  feet.reserve(grid_size + most_foes);
  for (const Who who : everyone(sides)) {
    const Rect body = formation.body(sides, who);
    EXPECT_GE(body.y, top + 170);
    EXPECT_LE(body.bottom(), top + 470);
    EXPECT_GT(body.h, 30);
    EXPECT_GE(body.centre().x, 64);
    EXPECT_LE(body.centre().x, screen.x - 64);
    for (const float earlier : feet) {
      EXPECT_GE(who.side == Side::heroes ? earlier - body.centre().x : body.centre().x - earlier, 130);
    }
    feet.push_back(body.centre().x);
  }
}

TEST(DuelStage, EveryStagesLineUpLeavesTheHudItsRoomInEveryFormAndOnEveryScreen) {
  for (const Vec2 size : {Vec2(1024, 768), Vec2(1280, 720), Vec2(2560, 720)}) {
    Theatre theatre(size);
    const Setting setting = theatre.setting();
    const Vec2 screen = setting.ui().screen().size();
    const std::vector<Ref<Unit>> largest{theatre.unit("ember"), theatre.unit("cadets"),
                                         theatre.unit("kit_boodle")};
    for (const Stage& stage : theatre.content.stage) {
      if (stage.enemies.empty()) continue;
      SCOPED_TRACE(stage.name);
      for (const auto& grid : {largest, std::vector{theatre.unit("nib_nub")}}) {
        Sides sides = theatre.line_up(grid, stage.enemies).sides;
        const Formation formation(setting, sides, screen);
        expect_room_for_the_hud(formation, sides, screen);
        for (const Who who : everyone(sides))
          sides[who].form = static_cast<int>(forms_of(theatre.content, sides[who]).size()) - 1;
        expect_room_for_the_hud(formation, sides, screen);
      }
    }
  }
}

TEST(DuelStage, NobodyMovesWhenAFoeIsSummoned) {
  Theatre theatre;
  const Level level = theatre.line_up({theatre.unit("tansy")}, {theatre.enemy("cardsharp")});
  const Who boss{Side::foes, 0};
  Rehearsal rehearsal(theatre, level, boss, theatre.content.ability.find("deal").value());
  const std::array before{rehearsal.stage.body(level, leader), rehearsal.stage.body(level, boss)};
  rehearsal.play(rehearsal.duel().length);
  ASSERT_GT(rehearsal.level.sides.foes.size(), 1);
  EXPECT_EQ(rehearsal.stage.body(rehearsal.level, leader), before[0]);
  EXPECT_EQ(rehearsal.stage.body(rehearsal.level, boss), before[1]);
}

Rehearsal twelve_hits(Theatre& theatre) {
  Level level = theatre.line_up({theatre.unit("tock")}, {theatre.enemy("old_thatch")});
  face(theatre.content, level.sides, {theatre.enemy("old_thatch")}, 2000);
  return {theatre, level, leader, theatre.content.ability.find("twelve_oclock").value()};
}

TEST(DuelStage, EachHitOfAFlurryHasANumberInTurnAndNoneOverlap) {
  Theatre theatre;
  Rehearsal rehearsal = twelve_hits(theatre);
  rehearsal.play(impact_tick(rehearsal.duel()) - 1);
  std::vector<int> numbers_by_frame;
  while (rehearsal.duel().beat == Beat::acting) {
    rehearsal.play(1);
    const auto& all = rehearsal.stage.callouts().all();
    numbers_by_frame.push_back(static_cast<int>(std::ranges::count_if(all, [](const Callouts::Callout& each) {
      return each.age < 0.02F && std::isdigit(each.text[0]) != 0;
    })));
    for (auto one = all.begin(); one != all.end(); ++one) {
      for (auto another = all.begin(); another != one; ++another) {
        const Rect shared = one->rect.overlap(another->rect);
        ASSERT_EQ(shared.w * shared.h, 0) << one->text << " and " << another->text;
      }
    }
  }
  EXPECT_EQ(std::ranges::count(numbers_by_frame, 1), 12);
}

TEST(DuelStage, HealthFallsWithEachHitOfAFlurryAsItIsShown) {
  Theatre theatre;
  Rehearsal rehearsal = twelve_hits(theatre);
  const auto total = [&](const auto& hp_of) {
    int sum = 0;
    for (int slot = 0; slot < std::ssize(rehearsal.level.sides.foes); ++slot)
      sum += hp_of(Who{Side::foes, slot});
    return sum;
  };
  std::vector<int> shown;
  while (rehearsal.duel().beat == Beat::acting) {
    rehearsal.play(1);
    const int now = total([&](Who who) { return rehearsal.stage.shown_hp(who); });
    if (shown.empty() || shown.back() != now) shown.push_back(now);
  }
  EXPECT_EQ(shown.size(), 13);
  EXPECT_EQ(shown.back(), total([&](Who who) { return rehearsal.level.sides[who].hp; }));
}

TEST(DuelStage, ASaveThatOpensInTheMiddleOfALimitHasTheSameCamera) {
  Theatre theatre;
  Rehearsal rehearsal = twelve_hits(theatre);
  for (int frame = 0; frame < 9; ++frame) rehearsal.play(10);
  DuelStage loaded(theatre.setting(), theatre.look.zones, theatre.look.duel, theatre.look.shows,
                   rehearsal.level);
  gfx::Scene scene;
  loaded.draw(rehearsal.level, scene);
  EXPECT_EQ(loaded.close_up(), 1);
  EXPECT_LT(glm::distance(scene.viewpoint().eye, rehearsal.scene.viewpoint().eye), 0.001F);
}

// Far scenery has some too, as haze.
float flash_in(const gfx::Scene& scene) {
  float flash = 0;
  for (const gfx::Batch& batch : scene.batches()) {
    for (const gfx::Instance& instance : batch.instances) flash += instance.flash.w;
  }
  return flash;
}

TEST(DuelStage, WithShakeAndFlashesOffABlowMovesNoCameraAndWhitensNobody) {
  for (const float comfort : {0.0F, 1.0F}) {
    Theatre theatre;
    theatre.app().comfort = {.shake = comfort, .flashes = comfort};
    const Ref<Enemy> brute = theatre.enemy("club_brute");
    Rehearsal rehearsal(theatre, theatre.line_up({theatre.unit("pell")}, {brute, brute}), leader,
                        theatre.content.duel.attack);
    rehearsal.play(impact_tick(rehearsal.duel()) - 1);
    const Vec3 before = rehearsal.scene.viewpoint().eye;
    const float haze = flash_in(rehearsal.scene);
    rehearsal.play(1);
    EXPECT_EQ(flash_in(rehearsal.scene) > haze + 0.01F, comfort > 0);
    EXPECT_EQ(rehearsal.scene.viewpoint().eye != before, comfort > 0);
  }
}

}  // namespace
}  // namespace dash
