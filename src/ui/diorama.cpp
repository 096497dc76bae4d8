#include "ui/diorama.hpp"

#include "gfx/ground.hpp"

namespace ui {

using core::Vec3;

void check(const Prop& prop, core::Check& that) {
  that.all_within(prop.at, -200, 200);
  that.within(prop.turn, -360, 360);
  that.within(prop.scale, 0.01, 50);
}

void check(const Scatter& scatter, core::Check& that) {
  that.within(scatter.count, 1, 2000);
  that.all_within(scatter.distance, 0, 200);
  that.all_within(scatter.scale, 0.01, 50);
}

void check(const Hour& hour, core::Check& that) {
  that.within(hour.stars, 0, 1);
}

void check(const DioramaRecipe& recipe, core::Check& that) {
  that.all_within(recipe.target, -200, 200);
  that.within(recipe.distance, 1, 200);
  that.within(recipe.pitch, 0, 89);
  that.not_empty(recipe.hours);
  that.within(recipe.hour_seconds, 1, 3600);
  that.holds(recipe.clearings,
             std::ranges::all_of(recipe.clearings, [](Vec3 each) { return glm::length(each) <= 200; }),
             "a clearing is too large, or too far out");
  that.within(recipe.level_radius, 0, 200);
}

Diorama::Diorama(const DioramaRecipe& recipe, const Assets& assets)
    : recipe_(recipe), assets_(assets), particles_(assets.look.effect) {
  constexpr int half_cells = 36;
  const auto sample = [&](Vec2 place) {
    const Color color = blend(recipe.grass, recipe.light_grass, core::noise(5, place / 7.0F));
    return gfx::GroundSample{height_at(place), color, {path_edge(place), 1, 1, 1}};
  };
  gfx::MeshBuilder mesh;
  gfx::add_ground(mesh, {sample, {recipe.path}, recipe.distance / 22}, -half_cells, -half_cells * 4 / 3,
                  2 * half_cells);
  ground_ = mesh.finish();

  core::Random random;
  for (const Scatter& scatter : recipe.scatter) {
    for (int copy = 0; copy < scatter.count; ++copy) {
      Vec2 place = random.heading() * random.range(scatter.distance.x, scatter.distance.y);
      if (scatter.behind) place.y = -std::abs(place.y);
      const Prop prop{scatter.model, place, random.range(0, 360),
                      random.range(scatter.scale.x, scatter.scale.y)};
      if (path_edge(place) > 0.3F) strewn_.emplace_back(&assets.models[scatter.model], stand(prop));
    }
  }
}

float Diorama::height_at(Vec2 place) const {
  const float out =
      std::max(0.0F, core::length(Vec2(place.x, std::min(place.y, 0.0F))) - recipe_.level_radius);
  return std::min(out * 0.16F, 7.0F) * core::noise(6, place / 15.0F);
}

float Diorama::path_edge(Vec2 place) const {
  float nearest = 100;
  for (const Vec3& clearing : recipe_.clearings) {
    nearest = std::min(nearest, core::distance(place, Vec2(clearing)) - clearing.z);
  }
  return nearest;
}

gfx::Mat4 Diorama::stand(const Prop& prop) const {
  return gfx::placed({prop.at.x, height_at(prop.at), prop.at.y}, core::radians(prop.turn), prop.scale);
}

void Diorama::advance(float seconds, Vec2 look) {
  clock_ += seconds;
  gfx::ease(look_, look, seconds, 0.25F);
  for (const Prop& prop : recipe_.props) particles_.stream(assets_.models[prop.model], stand(prop), seconds);
  particles_.advance(seconds);
}

gfx::Viewpoint Diorama::viewpoint(Vec2 screen) const {
  // On a narrow screen the lens widens, so that the sides stay in the picture.
  const float lens = core::radians(30) * std::max(1.0F, 16.0F / 9 * screen.y / screen.x);
  const float yaw = 0.04F * std::sin(clock_ * 0.2F) - look_.x * 0.3F;
  return {{recipe_.target, recipe_.distance, yaw, core::radians(recipe_.pitch) + look_.y * 0.08F, lens},
          screen};
}

void Diorama::draw(gfx::Scene& scene, Vec2 screen) const {
  const float hours = clock_ / recipe_.hour_seconds;
  const auto whole = static_cast<std::size_t>(hours);
  const Hour& from = recipe_.hours[whole % recipe_.hours.size()];
  const Hour& to = recipe_.hours[(whole + 1) % recipe_.hours.size()];
  const float share = core::smoothstep(0.6F, 1, hours - std::floor(hours));
  scene.begin(viewpoint(screen),
              blend(assets_.look.lighting(from.light), assets_.look.lighting(to.light), share), clock_);
  draw_sky(scene, blend(from.sky, to.sky, share), core::mix(from.stars, to.stars, share));
  scene.add(ground_, gfx::Mat4(1), {.layer = gfx::Layer::ground});
  for (const auto& [model, where] : strewn_) scene.add(*model, where);
  for (const Prop& prop : recipe_.props) {
    const gfx::Model& model = assets_.models[prop.model];
    const float footprint = std::min(model.mesh->high.x, model.mesh->high.z) * prop.scale;
    scene.add(model, stand(prop), {.blob = footprint},
              gfx::pose_at(model, prop.animation, clock_ + prop.at.x));
    scene.add_lamps(model, stand(prop));
  }
  particles_.draw(scene);
}

void Diorama::draw_sky(gfx::Scene& scene, Color color, float stars) const {
  const gfx::Viewpoint& view = scene.viewpoint();
  const float far = recipe_.distance * 3.6F;
  const Vec3 ahead = glm::normalize(Vec3(view.forward.x, 0, view.forward.z));
  const gfx::Plane sky{view.eye + ahead * far, view.right * far, Vec3(0, far, 0)};
  const gfx::Rgba overhead = gfx::premultiplied(color);
  scene.sparks.quad({sky.at({-2, -0.04F}), {}}, {sky.at({2, -0.04F}), {}}, {sky.at({2, 0.16F}), overhead},
                    {sky.at({-2, 0.16F}), overhead});
  scene.sparks.rectangle(sky, {-2, 0.16F}, {2, 1}, overhead);
  core::Random random;
  for (int star = 0; star < 260 && stars > 0; ++star) {
    const Vec2 place{random.range(-1.1F, 1.1F), random.range(0.01F, 0.25F)};
    const float twinkle = 0.7F + 0.3F * std::sin(clock_ * random.range(1, 3));
    const gfx::Rgba light = gfx::premultiplied(gfx::white.faded(stars * twinkle), 1);
    scene.sparks.band(scene.facing(sky.at(place)), 0, far * random.range(0.0009F, 0.002F), light, light, 4);
  }
}

}  // namespace ui
