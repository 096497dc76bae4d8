#include "games/trails/view/map/overworld.hpp"

#include "games/trails/rules/map.hpp"
#include "games/trails/rules/progress.hpp"

namespace trails {

Overworld::Overworld(const Setting& setting, const MapLook& look, const Progress& before, const State& state)
    : setting_(setting),
      look_(look),
      chart_(setting.content, look, world_of(setting.content, state)),
      countryside_(setting.assets, chart_),
      waymarks_(setting, chart_, before, state),
      particles_(setting.assets.look.effect),
      window_(setting.ui().screen()),
      from_(&chart_.spot(state.tile)),
      to_(from_),
      pip_(&setting.pip(state.progress.costume)) {
  const bool cleared = record_of(state.progress, setting.content.world[chart_.world].last) != nullptr;
  light_ = setting.assets.look.lighting(cleared ? chart_.look.cleared_light : chart_.look.light);
  if (cleared) landmarks_clip_ = chart_.look.cleared_clip;
  camera_.jump_to(focus());
}

// Pip, but drawn a little towards the middle of the map, where there is more to see.
Vec2 Overworld::home() const {
  const Vec2 most_lean = setting_.ui().phone() ? Vec2(3, 1) : Vec2(7, 2.2F);
  const Vec2 pip = core::flat(pip_feet());
  const Vec2 half = glm::max((chart_.high - chart_.low) / 2.0F, most_lean);
  return pip + ((chart_.low + chart_.high) / 2.0F - pip) / half * most_lean;
}

Vec3 Overworld::focus() const {
  const Vec2 at = panned_to_.value_or(home());
  return {at.x, chart_.level(at) + 0.8F, at.y};
}

void Overworld::pan(Vec2 drag) {
  if (drag == Vec2(0)) return;
  panned_to_ = glm::clamp(core::flat(focus()) - drag * metres_a_unit(), chart_.low, chart_.high);
}

gfx::Camera Overworld::camera() const {
  const Rect screen = setting_.ui().screen();
  gfx::Camera camera{
      .target = camera_.target(0), .distance = look_.distance, .pitch = core::radians(look_.pitch)};
  // On a narrow screen the lens widens, so that the sides stay in the picture.
  camera.lens *= std::clamp(16.0F / 9 * screen.h / screen.w, 1.0F, 2.0F);
  // On a phone it narrows, so that each tile has room for a finger.
  if (setting_.ui().phone()) camera.lens *= 0.78F;
  return camera;
}

// Along the ground, in the middle of the picture.
Vec2 Overworld::metres_a_unit() const {
  const gfx::Camera seen = camera();
  const float across = 2 * seen.distance * std::tan(seen.lens / 2) / setting_.ui().screen().h;
  return {across, across / std::sin(seen.pitch)};
}

gfx::Viewpoint Overworld::viewpoint() const {
  const Rect screen = setting_.ui().screen();
  const Vec2 aside = (screen.centre() - window_.centre()) * metres_a_unit();
  gfx::Camera shifted = camera();
  shifted.target += Vec3(aside.x, 0, aside.y);
  return {shifted, screen.size()};
}

Rect Overworld::rect_of(const MapChart::Spot& spot) const {
  const gfx::Viewpoint view = viewpoint();
  const Vec3 middle = spot.at + Vec3(0, 0.5F, 0);
  const Vec2 centre = view.to_screen(middle);
  const float width = 2.4F * (view.to_screen(middle + Vec3(MapChart::pad_radius, 0, 0)).x - centre.x);
  return Rect::around(centre, width, width * 0.75F);
}

void Overworld::move_pip(const State& state, float seconds) {
  // The next stride can begin a tick after the last has ended.
  constexpr float stride_seconds = core::to_float(Map::stride_ticks + 1) / core::ticks_per_second;
  if (state.tile != to_->stage) {
    from_ = std::exchange(to_, &chart_.spot(state.tile));
    walked_ = 0;
    panned_to_.reset();
    cheering_ = 0;
    setting_.stage.audio.play("tr_map_step");
  }
  if (const gfx::Model* worn = &setting_.pip(state.progress.costume); std::exchange(pip_, worn) != worn) {
    particles_.play("map_gilded", pip_feet() + Vec3(0, 1, 0));
    setting_.stage.audio.play("tr_costume");
  }
  walked_ += seconds / stride_seconds;
  cheering_ = core::approach(cheering_, 0, seconds);
  const bool running = walked_ < 1.15F;
  const float heading = walked_ < 2 ? gfx::yaw_towards(core::flat(to_->at - from_->at)) : 0;
  gfx::ease_yaw(turn_, heading, seconds, running ? 0.025F : 0.08F);
  motion_.play(*pip_, running ? "run" : cheering_ > 0 ? "cheer" : "idle", seconds);
  if (running) particles_.stream("dust", pip_feet(), 20, seconds);
}

void Overworld::advance(const State& state, float seconds) {
  clock_ += seconds;
  move_pip(state, seconds);
  camera_.follow(focus(), seconds, panned_to_ ? 0.02F : 0.15F);
  waymarks_.advance(particles_, seconds);
  countryside_.stir(particles_, camera_.target(0), seconds);
  particles_.advance(seconds);
}

void Overworld::draw(const State& state, gfx::Scene& scene, std::optional<Ref<Stage>> pointed_at) {
  scene.begin(viewpoint(), light_, clock_);
  countryside_.draw(scene, landmarks_clip_, clock_);
  waymarks_.draw(scene, state.tile);
  if (pointed_at) {
    const MapChart::Spot& spot = chart_.spot(*pointed_at);
    const float radius = MapChart::pad_radius * spot.size + 0.25F;
    const gfx::Rgba ring = gfx::premultiplied(gfx::white);
    scene.sparks.band(gfx::level_plane(spot.at + Vec3(0, MapChart::pad_height, 0)), radius, radius + 0.14F,
                      ring, ring, 24);
  }
  const Vec3 feet = pip_feet();
  // It leans back, so that the camera sees a face and not only a hat.
  scene.add(*pip_, gfx::transform(feet, {-0.3F, 0, 0}) * gfx::placed({}, turn_, look_.pip_scale),
            {.layer = gfx::Layer::hero, .rim = 0.8F}, motion_.pose());
  scene.add_light({feet + Vec3(0.4F, 1.6F, 1.4F), 5.5F, Vec3(0.9F, 0.6F, 0.28F) * light_.lamps});
  particles_.draw(scene);
}

}  // namespace trails
