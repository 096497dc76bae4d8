// The look of a stage in play: its names, its camera and its cost.
#include "games/trails/view/land/land.hpp"
#include "games/trails/view/play/panorama.hpp"
#include "games/trails/view/play/side_camera.hpp"
#include "games/trails/view/play/things.hpp"
#include "support/named_in_code.hpp"
#include "trails/play_view/player.hpp"

namespace trails {
namespace {

bool has_line(const std::string& key) {
  return support::has_text(trails_assets().texts.text, key);
}

Stage empty_room(int width, int height, std::string_view more = "") {
  std::string grid;
  for (int row = 2; row < height; ++row) grid += std::string(width, '.') + "\n";
  return stage_from(grid + "S" + std::string(width - 2, '.') + "E\n" + std::string(width, '#'), more);
}

TEST(NamesInTheCode, EveryEventOfAStageHasACue) {
  for (const EventKind kind : core::enum_values<EventKind>) {
    // A boss's move is cued by its deed, and what follows a restart happens outside a stage.
    if (kind == EventKind::boss_moved || kind > EventKind::restarted) continue;
    EXPECT_TRUE(play_look().cue.contains(core::name_of(kind))) << core::name_of(kind);
  }
  for (const auto& [name, accent] : play_look().accent) EXPECT_TRUE(play_look().cue.contains(name)) << name;
  for (const auto& [name, cue] : play_look().cue) {
    for (const std::string& key : {cue.floater, cue.banner, cue.detail})
      EXPECT_TRUE(key.empty() || has_line(key)) << key;
  }
}

TEST(NamesInTheCode, EveryTextCueIconAndTrackExists) {
  const support::NamedInCode code{"games/trails/view/play"};
  const auto is_cue = [](const std::string& name) {
    return support::has_text(play_look().cue, name) || support::has_text(play_look().cue, name + "_");
  };
  const auto is_cue_or_clip = [&](const std::string& name) {
    return is_cue(name) || trails_assets().models["pip"].clip(name) != nullptr ||
           trails_assets().models["boss_stoker"].clip(name) != nullptr;
  };
  support::Names icons = code.quoted();
  std::erase_if(icons, [](const std::string& name) { return !name.starts_with("icon_"); });
  EXPECT_THAT(support::lacking(code.text_keys(), 30, has_line), IsEmpty());
  EXPECT_THAT(support::lacking(code.passed_to({"play("}), 12, is_cue_or_clip), IsEmpty());
  EXPECT_THAT(
      support::lacking(icons, 6, [](const std::string& id) { return trails_assets().models.has(id); }),
      IsEmpty());
  EXPECT_THAT(support::lacking(code.passed_to({"wanted("}), 8,
                               [](const std::string& id) { return has_line("lesson." + id); }),
              IsEmpty());
  EXPECT_THAT(support::lacking(code.passed_to({"loop("}), 3,
                               [](const std::string& id) { return play_look().loop.contains(id); }),
              IsEmpty());
  for (const std::string& track : {play_look().boss_music, play_look().finale_music, play_look().chase_music})
    EXPECT_TRUE(trails_assets().sounds->track.find(track)) << track;
}

TEST(NamesInTheCode, EveryPartBossAndMissileHasItsModel) {
  for (const auto& [id, place] : view_look().places) {
    for (const Part part : core::enum_values<Part>) {
      for (const std::string& name : {model_name(place.dress, part), other_model_name(place.dress, part)})
        EXPECT_TRUE(name.empty() || trails_assets().models.has(name)) << name;
    }
  }
  for (const Stage& stage : shipped().stage) {
    if (!stage.boss) continue;
    EXPECT_TRUE(play_look().bosses.contains(stage.boss->look)) << stage.name;
    for (const Phase& phase : stage.boss->phases) {
      for (const BossMove& move : phase.moves) {
        for (const Throw& thrown : move.throws)
          EXPECT_TRUE(play_look().missiles.contains(thrown.look)) << thrown.look;
      }
    }
  }
  EXPECT_TRUE(trails_assets().models.has(entry_or_other(play_look().bosses, "unheard_of").model.id));
  EXPECT_TRUE(trails_assets().models.has(entry_or_other(play_look().missiles, "unheard_of").model.id));
}

struct Filming {
  Filming(Stage filmed, Vec2 size)
      : stage(std::move(filmed)), camera(play_look().camera, shipped().course(stage).layout), screen(size) {}

  // Moves the subject at `speed` for a number of ticks.
  void follow(Vec2 speed, Tick ticks) {
    for (Tick tick = 0; tick < ticks; ++tick) {
      subject.at += speed * core::tick_seconds;
      camera.follow(subject, screen, core::tick_seconds);
    }
  }
  Vec2 centre() const { return Vec2(camera.viewpoint().camera.target); }
  Vec2 half() const { return half_view(camera.viewpoint()); }

  Stage stage;
  SideCamera camera;
  Vec2 screen;
  SideCamera::Subject subject{.at = {60, 60}};
};

TEST(Camera, ItLeadsARunKeepsLevelThroughAJumpAndLooksDownAFall) {
  Filming film(empty_room(200, 100), {16, 9});
  film.follow({-8, 0}, 150);
  EXPECT_LT(film.centre().x, film.subject.at.x - 1);
  const float level = film.centre().y;
  film.subject.footed = false;
  film.follow({0, 10}, 20);
  EXPECT_NEAR(film.centre().y, level, 0.01F);
  film.subject.plunging = true;
  film.follow({0, -20}, 90);
  EXPECT_LT(film.centre().y, film.subject.at.y - 1);
}

TEST(Camera, ItStaysInsideTheStageAndKeepsPipInSightOnAnyScreen) {
  for (const Vec2 screen : {Vec2(4, 3), Vec2(16, 9), Vec2(32, 9)}) {
    Filming film(empty_room(120, 100), screen);
    film.subject.footed = false;
    for (const Vec2 speed : {Vec2(-29.5F, 19.5F), Vec2(59, -49), Vec2(-10, 28)}) {
      for (int tick = 0; tick < 120; ++tick) {
        film.follow(speed, 1);
        ASSERT_TRUE(film.camera.viewpoint().sees({film.subject.at, 0}, 0.5F)) << screen.x;
        ASSERT_LE(std::abs(film.centre().x - 60) + film.half().x, 60.01F);
        ASSERT_LE(std::abs(film.centre().y - 50) + film.half().y, 50.01F);
      }
    }
  }
}

TEST(Camera, AnArenaIsShownWhole) {
  const Stage arena = empty_room(32, 16, R"(
boss = { name = "B", look = "b", home = [20, 15], phases = [{ name = "P", moves = [{ deed = "dazed" }] }] })");
  for (const Vec2 screen : {Vec2(4, 3), Vec2(16, 9), Vec2(32, 9)}) {
    Filming film(arena, screen);
    film.subject.at = {1, 1};
    film.follow({0, 0}, 30);
    EXPECT_LT(core::distance(film.centre(), {16, 8}), 0.01F);
    EXPECT_GE(film.half().x, 15.99F);
    EXPECT_GE(film.half().y, 7.99F);
  }
}

TEST(Endings, TheBossIsFreedAndALandmarkHasEachClipThatIsAskedFor) {
  const gfx::Models& models = trails_assets().models;
  for (const Ref<World> world : shipped().world.refs()) {
    const MapWorld& look = view_look().map.of(shipped(), world);
    const gfx::Model& boss = models["boss_" + shipped().stage[shipped().world[world].last].boss.value().look];
    EXPECT_TRUE(look.ending.front().freed) << boss.id;
    EXPECT_NE(&freed_form(models, boss), &boss) << boss.id;
    EXPECT_EQ(freed_form(models, boss).clips.size(), boss.clips.size()) << boss.id;
    for (const TaleShot& shot : look.ending) {
      const auto has_it = [&](const MapLandmark& landmark) {
        return models[landmark.model].clip(shot.landmarks) != nullptr;
      };
      EXPECT_TRUE(shot.landmarks.empty() || std::ranges::any_of(look.landmarks, has_it)) << shot.landmarks;
    }
  }
}

TEST(Panorama, ItHoldsEveryThingOfAStageEvenAHiddenOne) {
  const Stage stage = stage_from(std::string(60, '.') + "#####\n.S*" + std::string(54, '.') + "*E.??P?#\n" +
                                 std::string(65, '#'));
  gfx::Scene scene;
  draw_panorama(scene, shipped(), trails_assets(), view_look().places, play_look(), stage, {1600, 400});
  EXPECT_EQ(copies_of("ember", scene), 2);
  EXPECT_EQ(copies_of("piece", scene), 1);
}

TEST(LowPreset, NoPartOfAStageCostsTooMuchToDraw) {
  for (const Stage& stage : shipped().stage) {
    const Course course = shipped().course(stage);
    const PlaceLook& place = look_of(shipped(), view_look().places, stage);
    const Land land(trails_assets(), place, stage, course.layout);
    const Things things(trails_assets(), play_look(), place.dress, shipped().part, course.layout,
                        land.survey());
    Attempt attempt = begin_attempt(course);
    Events events;
    std::size_t most_triangles = 0;
    std::size_t most_draws = 0;
    for (const Moves moves : unrolled(stage.proof.clear).value_or(std::vector<Moves>{})) {
      step(course, attempt, moves, events);
      if (attempt.clock % 90 != 1) continue;
      gfx::Scene scene;
      scene.preset = gfx::Preset::low;
      land.draw(scene, side_view(play_look().camera, to_metres(attempt.life.pip.at),
                                 play_look().camera.view.y, {16, 9}));
      things.draw(scene, {course.layout, attempt.life}, {.dark = stage.dark});
      std::size_t corners = scene.sparks.triangles().size() + scene.signs.triangles().size();
      for (const gfx::Batch& batch : scene.batches())
        corners += batch.mesh->indices.size() * batch.instances.size();
      most_triangles = std::max(most_triangles, corners / 3);
      most_draws = std::max(most_draws, scene.batches().size());
    }
    EXPECT_LT(most_triangles, 18'000U) << stage.name;
    EXPECT_LT(most_draws, 75U) << stage.name;
  }
}

TEST(Hud, EveryStageOpensWithNothingCutOrOverlapping) {
  Journey journey;
  Player player(journey.state, ui::Device::pad, {640, 360});
  for (const std::string& id : shipped().stage.ids) {
    player.start_match({"stage=" + id});
    player.wait(2);
    EXPECT_THAT(player.text(), HasSubstr(shipped().stage[stage_named(id)].name));
    EXPECT_THAT(player.layout_faults(), IsEmpty()) << id;
  }
}

}  // namespace
}  // namespace trails
