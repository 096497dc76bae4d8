#include "dash/run_view/track_table.hpp"
#include "games/dash/view/land/roadway.hpp"
#include "games/dash/view/view_look.hpp"
#include "support/named_in_code.hpp"

namespace dash {
namespace {

const ui::Assets& dash_assets() {
  return support::collection().game("dash")->assets();
}

const ViewLook& view_look() {
  static const ViewLook look = [] {
    core::Problems problems;
    return dash_assets().read<ViewLook>(dash_assets().look.view, problems);
  }();
  return look;
}

bool has_line(const std::string& key) {
  return support::has_text(dash_assets().texts.text, key);
}

template <class Choice>
void expect_words(const std::string& table) {
  for (const std::string_view name : core::enum_names<Choice>)
    EXPECT_TRUE(has_line(table + "." + std::string(name))) << table << "." << name;
}

TEST(NamesInTheCode, EveryTextModelAndSoundOfTheRunExists) {
  const support::NamedInCode code{"games/dash/view/run", "games/dash/view/land"};
  const auto is_text = [](const std::string& key) { return has_line(key) || has_line(key + "."); };
  const auto is_model = [](const std::string& id) {
    return dash_assets().models.has(id) ||
           (dash_assets().models.has(id + "speed") && dash_assets().models.has(id + "fly") &&
            dash_assets().models.has(id + "power"));
  };
  const auto is_sound = [](const std::string& id) {
    return dash_assets().sounds->sound.find(id).has_value();
  };
  EXPECT_THAT(support::lacking(code.text_keys(), 15, is_text), IsEmpty());
  EXPECT_THAT(support::lacking(code.passed_to({"model("}), 8, is_model), IsEmpty());
  EXPECT_THAT(support::lacking(code.passed_to({"sound(", "audio.loop("}), 3, is_sound), IsEmpty());
  support::Names lessons = code.quoted();
  std::erase_if(lessons, [](const std::string& name) { return !name.starts_with("run_"); });
  EXPECT_THAT(support::lacking(lessons, 12, [](const std::string& id) { return has_line("lesson." + id); }),
              IsEmpty());
  expect_words<Finish>("run.aim");
  expect_words<Finish>("run.arrived");
  expect_words<Type>("run.lacked");
}

TEST(NamesInTheCode, EveryEventOfTheTrackHasACueWhoseTextsExist) {
  const ui::CueTable& cues = view_look().run.cue;
  for (const EventKind kind : core::enum_values<EventKind>) {
    if (kind > EventKind::run_lost || kind == EventKind::stretch_left) continue;
    const auto cue = cues.lower_bound(core::name_of(kind));
    EXPECT_TRUE(cue != cues.end() && cue->first.starts_with(core::name_of(kind))) << core::name_of(kind);
  }
  for (const auto& [name, cue] : cues) {
    for (const std::string& key : {cue.floater, cue.banner})
      EXPECT_TRUE(key.empty() || has_line(key)) << name;
  }
  for (const auto& [name, color] : view_look().run.flash) EXPECT_TRUE(cues.contains(name)) << name;
}

TEST(Obstacles, EveryZoneHasALightMusicAndSceneryOfItsOwn) {
  std::set<std::string> edges;
  for (const std::string& id : rulebook().content.zone.ids) {
    SCOPED_TRACE(id);
    const ZoneLook& look = view_look().zones.at(id);
    EXPECT_TRUE(dash_assets().look.light.contains(look.sky.light));
    EXPECT_TRUE(dash_assets().sounds->track.find(look.music));
    EXPECT_TRUE(edges.insert(look.road.edge.value().id).second);
    EXPECT_GE(look.bands.size(), 3U);
  }
}

TEST(Zones, OneWithNoLookTakesThatOfTheFirst) {
  const auto rules =
      rules_with("[zone.moor]\nname = \"Moor\"\nobstacles = [\"hurdle\", \"beam\", \"block\"]");
  const Content& content = rules.content;
  EXPECT_EQ(&look_of(content, view_look().zones, content.zone.find("moor").value()),
            &view_look().zones.at("downs"));
}

// Whether anything level at the height of the road lies over that place in a tile.
bool is_paved(const Tile& tile, Vec2 place) {
  const gfx::Mesh& mesh = *tile.mesh;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    bool inside = true;
    for (std::size_t side = 0; side < 3; ++side) {
      const Vec3 from = mesh.vertices[mesh.indices[first + side]].position;
      const Vec3 to = mesh.vertices[mesh.indices[first + (side + 1) % 3]].position;
      inside = inside && from.y == 0 && glm::cross(to - from, Vec3(place.x, 0, place.y) - from).y >= 0;
    }
    if (inside) return true;
  }
  return false;
}

TEST(Roadway, APitIsAHoleInItsOwnLaneHoweverFarTheRun) {
  for (const Span number : {Span{0}, Span{80'000'000}}) {
    for (const auto& [id, look] : view_look().zones) {
      const Span from = number * tile_span + 6000;
      const Tile tile =
          build_tile(dash_assets().models, {number, &look, &look, true, {{from, from + 3000, 1}}});
      EXPECT_FALSE(is_paved(tile, {1.4F, -1.4F})) << id;
      EXPECT_TRUE(is_paved(tile, {0.1F, -1.4F}) && is_paved(tile, {1.4F, 0.3F}) &&
                  is_paved(tile, {1.4F, -3.3F}))
          << id;
    }
  }
}

TEST(Roadway, NoSceneryButAnArchStandsOnTheRoad) {
  for (const auto& [id, look] : view_look().zones) {
    for (Span number = -2; number < 60; ++number) {
      for (const Fixture& fixture : build_tile(dash_assets().models, {number, &look, &look}).fixtures)
        EXPECT_TRUE(std::abs(fixture.at.x) > road_width / 2 || fixture.model->id == look.road.arch->id) << id;
    }
  }
}

}  // namespace
}  // namespace dash
