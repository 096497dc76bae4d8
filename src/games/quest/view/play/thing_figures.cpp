#include "games/quest/view/play/thing_figures.hpp"

#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/ground.hpp"
#include "games/quest/view/play/director.hpp"
#include "games/quest/view/play/strokes.hpp"

namespace quest {
namespace {

constexpr float walking_pace = 1.3F;  // that a person's clip suits
constexpr float waving_range = 3.2F;
constexpr float tallest_ladder = 12;
constexpr float sill_range = 16;
constexpr Tick trap_warning_ticks = 40;

// A pickup with no model of its own looks like what it gives.
const core::ModelId& model_of(const Kit& kit, const Placed& placed) {
  const Content& content = kit.content;
  const Thing& thing = placed.thing;
  if (!thing.model.id.empty()) return thing.model;
  if (thing.person) return content.person[*thing.person].model;
  if (placed.part == Part::pickup) {
    if (thing.gives.tool) return content.tool[*thing.gives.tool].model;
    if (thing.gives.food) return content.food[*thing.gives.food].model;
    if (thing.gives.hearts > 0) return kit.look.gear.heart;
    for (const std::string& flag : thing.gives.sets) {
      if (const auto keepsake = content.keepsake.find(flag)) return content.keepsake[*keepsake].model;
    }
  }
  return content.kind[thing.kind].model;
}

bool is_on_show(const Placed& placed, const Fixture& fixture) {
  return fixture.here && !(placed.part == Part::pickup && fixture.on);
}

// The share of its time that a switch has left, once it has been let go.
std::optional<float> time_left(const Placed& placed, const Fixture& fixture) {
  const Tick whole = core::to_ticks(placed.thing.seconds);
  if (!is_switch(placed.part) || placed.thing.keeps || !fixture.on || fixture.timer >= whole) return {};
  return core::to_float(fixture.timer) / core::to_float(whole);
}

}  // namespace

ThingFigures::ThingFigures(const Kit& kit, const Stage& stage) : kit_(kit), figures_(stage.things()) {
  constexpr float long_ago = 10;
  for (int thing = 0; thing < stage.things(); ++thing) {
    const Placed& placed = stage.layout.things[thing];
    const Fixture& fixture = stage.site.fixtures[thing];
    const core::ModelId& model = model_of(kit, placed);
    Figure& figure = figures_[thing];
    if (model.id.empty()) continue;
    figure.model = &kit.model(model);
    figure.feet = lifted(fixture.at, fixture.y);
    figure.yaw = gfx::yaw_towards(placed.facing);
    figure.grown = is_on_show(placed, fixture) ? 1 : 0;
    figure.animator.offset(core::to_float(thing % 7) / 7);
    work(stage, thing, long_ago);
  }
}

void ThingFigures::work(const Stage& stage, int thing, float seconds) {
  const Placed& placed = stage.layout.things[thing];
  const Fixture& fixture = stage.site.fixtures[thing];
  Figure& figure = figures_[thing];
  if ((placed.part == Part::gate || placed.part == Part::bridge) && fixture.open > 0)
    return figure.animator.scrub(*figure.model, "on", seconds, fixture.open);
  const std::string_view own = placed.thing.pose;
  figure.animator.play(*figure.model, !own.empty() ? own : fixture.on ? "on" : "idle", seconds);
}

// A person leaves off their work to wave at a visitor.
void ThingFigures::behave(const Glimpse& glimpse, const Stage& stage, int thing, float seconds) {
  const State& state = glimpse.now;
  const Fixture& fixture = stage.site.fixtures[thing];
  const Beat* beat = beat_on_show(stage.content, state);
  Figure& figure = figures_[thing];
  Vec2 heading = fixture.heading;
  bool is_visited = false;
  bool is_engaged = beat != nullptr;
  bool speaks = false;
  for (const Who who : {partner_of(state.lead), state.lead}) {
    const Hero& hero = state.hero(who);
    if (hero.map != stage.site.map || !core::within(hero.body.at, fixture.at, audience_range)) continue;
    const bool is_addressed = hero.task.thing == thing && is_in_a_panel(hero);
    if (is_addressed || beat != nullptr) heading = hero.body.at - fixture.at;
    is_visited |= state.is_played(who) && core::within(hero.body.at, fixture.at, waving_range);
    is_engaged |= is_addressed;
    speaks |= speaker_for(stage.content, state, who).thing == thing;
  }
  figure.visited = is_visited ? figure.visited + seconds : 0;
  gfx::ease_yaw(figure.yaw, gfx::yaw_towards(heading), seconds, 0.1F);

  const float speed = core::length(flat(glimpse.step_of(stage.site, thing))) / core::tick_seconds;
  const std::string_view own = stage.layout.things[thing].thing.pose;
  std::string_view clip = own.empty() ? "idle" : own;
  if (is_visited && own != "sit") clip = figure.visited < 1.4F && !is_engaged ? "wave" : "idle";
  if (speaks) clip = beat != nullptr && !beat->pose.empty() ? std::string_view(beat->pose) : "talk";
  if (speed > 0)
    clip =
        figure.model->clip("talk") == nullptr && figure.model->clip("stroll") != nullptr ? "stroll" : "walk";
  figure.animator.play(*figure.model, clip, seconds, speed > 0 ? speed / walking_pace : 1);
}

// What is heard and seen for as long as it lasts, by the cues "on_<kind>", "moving_<kind>" and "ticking".
void ThingFigures::hum(const Glimpse& glimpse, const Stage& stage, int thing, Flourishes& flourishes,
                       float seconds) const {
  const Placed& placed = stage.layout.things[thing];
  const Fixture& fixture = stage.site.fixtures[thing];
  const auto play = [&](const std::string& cue) {
    flourishes.play(glimpse.now, cue, stage.site.map, figures_[thing].feet);
  };
  const std::optional<float> left = time_left(placed, fixture);
  if (left && !is_at_rest(glimpse.now) && has_struck(clock_, seconds, *left < 0.3F ? 0.25F : 0.5F))
    play("ticking");
  if (!has_struck(clock_ + core::to_float(thing) * 0.13F, seconds, 0.5F)) return;
  const std::string& kind = stage.content.kind.id(placed.thing.kind);
  if (placed.part == Part::pickup) play("glinting");
  if (fixture.on) play("on_" + kind);
  if (glimpse.step_of(stage.site, thing) != Vec3(0)) play("moving_" + kind);
}

void ThingFigures::advance(const Glimpse& glimpse, const Stage& stage, Flourishes& flourishes,
                           float seconds) {
  clock_ += seconds;
  for (int thing = 0; thing < stage.things(); ++thing) {
    const Placed& placed = stage.layout.things[thing];
    Figure& figure = figures_[thing];
    if (figure.model == nullptr) continue;
    figure.grown =
        core::approach(figure.grown, is_on_show(placed, stage.site.fixtures[thing]) ? 1 : 0, seconds / 0.25F);
    figure.feet = glimpse.feet(stage.site, thing);
    figure.armed = placed.part == Part::trap && placed.thing.seconds > 0 &&
                   glimpse.now.flags.meet(placed.thing.when) &&
                   !is_solved(stage.content, glimpse.now.flags, stage.site.map, placed.room);
    placed.part == Part::person ? behave(glimpse, stage, thing, seconds) : work(stage, thing, seconds);
    if (figure.grown > 0) hum(glimpse, stage, thing, flourishes, seconds);
  }
}

// It is let down from the top of its wall.
void ThingFigures::draw_ladder(const Stage& stage, int thing, Vec3 feet, gfx::Scene& scene) const {
  const Fixture& fixture = stage.site.fixtures[thing];
  const Figure& figure = figures_[thing];
  const Vec2 behind = fixture.at - stage.layout.things[thing].facing * 0.7F;
  const float height = std::max(floor_at(stage, behind, fixture.y + tallest_ladder).y - fixture.y, 1.0F);
  const int lengths = core::round_to_int(height);
  const float each = height / core::to_float(lengths);
  for (int length = 1; length <= core::ceil_to_int(core::to_float(lengths) * fixture.open); ++length) {
    const Vec3 at = feet + Vec3(0, height - each * core::to_float(length), 0);
    scene.add(*figure.model, gfx::transform(at, {0, figure.yaw, 0}, {1, each, 1}));
  }
}

// Its light, its clock, and the warning of a trap.
void ThingFigures::draw_signs(const Stage& stage, int thing, Vec3 feet, gfx::Scene& scene) const {
  const Placed& placed = stage.layout.things[thing];
  const Fixture& fixture = stage.site.fixtures[thing];
  const PlayLook& look = kit_.look;
  const auto radiance = look.radiance.find(figures_[thing].model->id);
  if ((fixture.on || placed.thing.pose == "on") && radiance != look.radiance.end()) {
    const auto& [color, reach, height] = radiance->second;
    const Vec3 at = feet + Vec3(0, height, 0);
    const float flicker = 1 + 0.08F * std::sin(scene.seconds() * 10 + feet.x + feet.z);
    scene.add_light({at, reach, color.linear() * ((0.3F + scene.lighting().lamps) * flicker)});
    scene.sparks.glow(scene.facing(at - scene.viewpoint().forward * 0.5F), 0.9F * flicker, color.faded(0.35F),
                      1);
  }
  if (const std::optional<float> left = time_left(placed, fixture)) {
    const Vec3 at = feet + Vec3(0, stage.kind(thing).height + 0.9F, 0);
    const float radius = std::max(0.34F, glm::distance(at, scene.viewpoint().eye) * 0.03F);
    const gfx::Plane face = scene.facing(at);
    // What is left of the dial ends at twelve o'clock.
    const Vec2 middle = core::direction(core::pi / 2 + core::pi * *left);
    const gfx::Plane dial{at, face.at(middle) - at, face.at(core::perpendicular(middle)) - at};
    const gfx::Rgba back = gfx::premultiplied(kit_.assets.look.theme.panel.faded(0.75F));
    const gfx::Rgba ink = gfx::premultiplied(*left < 0.3F ? look.colors.danger : look.colors.live);
    scene.signs.band(face, 0, radius, back, back, 16);
    scene.signs.band(dial, 0, radius * 0.8F, ink, ink, 16, core::tau * *left);
  }
  const bool is_set = figures_[thing].armed && !fixture.on;
  for (Tick ahead = 1; is_set && ahead <= trap_warning_ticks; ++ahead) {
    if (!is_sprung(placed.thing, stage.site.clock + ahead)) continue;
    const float due = 1 - core::to_float(ahead) / trap_warning_ticks;
    scene.sparks.glow(gfx::level_plane(feet + Vec3(0, 0.15F, 0)), stage.kind(thing).size.x * 0.75F,
                      look.colors.danger.faded(0.4F + 0.6F * due), 0.3F);
    break;
  }
}

void ThingFigures::draw(const Stage& stage, Vec3 shift, gfx::Scene& scene) const {
  for (int thing = 0; thing < stage.things(); ++thing) {
    const Figure& figure = figures_[thing];
    if (figure.grown == 0) continue;
    const Part part = stage.layout.things[thing].part;
    const Vec3 feet = figure.feet + shift;
    const float size = figure.grown * presence(kit_.look, stage.layout, scene, *figure.model, feet);
    if (size == 0) continue;
    if (part == Part::ladder) {
      draw_ladder(stage, thing, feet, scene);
      continue;
    }
    // Halls have dozens of these, with little to show for their triangles.
    const float open = stage.site.fixtures[thing].open;
    if (part == Part::bridge && open == 0) {
      draw_mote(scene, feet, 0.3F, kit_.look.colors.unlit_bridge);
      continue;
    }
    if (part == Part::gate && open == 1 && glm::distance(feet, scene.viewpoint().eye) > sill_range) continue;
    const Vec3 upright(0, figure.model->height(), 0);
    const float sunk = part == Part::person ? stoop(scene.viewpoint(), feet + upright * 0.8F) : 0;
    if (sunk == 1) continue;
    gfx::Mat4 where = gfx::placed(feet - upright * sunk, figure.yaw, size);
    if (part == Part::pickup) {
      const Vec3 at = feet + Vec3(0, 0.75F + 0.08F * std::sin(clock_ * 3), 0);
      where = gfx::placed(at, clock_ * 2, size) * gfx::placed(-figure.model->mesh->centre());
      draw_mote(scene, at + scene.viewpoint().forward * 0.4F, 0.8F * size, kit_.look.colors.find.faded(0.6F));
    }
    const bool is_underfoot = part == Part::bridge || part == Part::lift;
    const bool stands_out =
        part == Part::person || part == Part::pickup || part == Part::chest || is_switch(part);
    scene.add(*figure.model, where,
              {.layer = is_underfoot ? gfx::Layer::ground : gfx::Layer::solid, .rim = stands_out ? 0.7F : 0},
              figure.animator.pose());
    scene.add_lamps(*figure.model, where);
    if (part == Part::person && shift == Vec3(0)) draw_blob(stage, feet, 0.4F, scene);
    draw_signs(stage, thing, feet, scene);
  }
}

}  // namespace quest
