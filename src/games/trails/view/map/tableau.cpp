#include "games/trails/view/map/tableau.hpp"

#include "games/trails/view/map/waymarks.hpp"

namespace trails {

Tableau::Tableau(const Setting& setting, const MapLook& look, Ref<World> world, Ref<Stage> tile,
                 const gfx::Model& pip, const TaleShot& shot)
    : setting_(setting),
      look_(look),
      chart_(setting.content, look, world),
      spot_(chart_.spot(tile)),
      countryside_(setting.assets, chart_, spot_.at),
      particles_(setting.assets.look.effect),
      pip_(pip),
      boss_(map_boss(setting, setting.content.stage[setting.content.world[world].last], shot.freed)),
      shot_(&shot),
      lit_for_(chart_.spots.size()),
      lamps_(shot.lamps) {
  for (const MapChart::Spot& spot : chart_.spots) outwards_.push_back(&spot);
  std::ranges::stable_sort(outwards_, {},
                           [&](const MapChart::Spot* spot) { return glm::distance(spot->at, spot_.at); });
  glide(1);
  move_to(shot);
  tend_lamps(10);
}

void Tableau::move_to(const TaleShot& shot) {
  shot_ = &shot;
  age_ = 0;
  particles_.play(shot.effect.id, (shot.boss.empty() ? spot_.at : boss_at_) + Vec3(0, 1.4F, 0));
}

void Tableau::glide(float share) {
  const TaleShot& shot = *shot_;
  const auto towards = [&](auto& value, const auto& goal) { value = core::mix(value, goal, share); };
  towards(camera_.target, spot_.at + shot.target);
  towards(camera_.distance, shot.distance);
  towards(camera_.pitch, core::radians(shot.pitch));
  towards(camera_.yaw, core::radians(shot.yaw) + 0.03F * std::sin(clock_ * 0.3F));
  towards(sun_, core::radians(shot.sun));
  towards(pip_turn_, core::radians(shot.pip_turn));
  towards(boss_at_, spot_.at + shot.boss_at);
  towards(boss_scale_, shot.boss.empty() ? 0 : shot.boss_scale);
  light_ = blend(light_, setting_.assets.look.lighting(shot.light.empty() ? chart_.look.light : shot.light),
                 share);
}

void Tableau::tend_lamps(float seconds) {
  constexpr float lighting_seconds = 6;
  constexpr float dousing_seconds = 1;
  lamps_ = core::approach(lamps_, shot_->lamps,
                          seconds / (shot_->lamps > lamps_ ? lighting_seconds : dousing_seconds));
  for (std::size_t index = 0; index < outwards_.size(); ++index) {
    const bool lit = core::to_float(index) < lamps_ * core::to_float(outwards_.size());
    if (lit && lit_for_[index] == 0 && clock_ > 0 && seconds > 0) {
      particles_.play("map_opened", outwards_[index]->at + Vec3(0, MapChart::pad_height, 0));
      setting_.stage.audio.play("tr_ember", {.gain = 0.3F, .pitch = 1 + lamps_});
    }
    lit_for_[index] = lit ? lit_for_[index] + seconds : 0;
  }
}

void Tableau::advance(float seconds) {
  clock_ += seconds;
  age_ += seconds;
  glide(gfx::damping(seconds, 0.55F) * core::saturate(age_ * 2));
  tend_lamps(seconds);
  pip_motion_.play(pip_, shot_->pip, seconds);
  boss_motion_.play(boss_, shot_->boss.empty() ? "fly" : shot_->boss, seconds);
  countryside_.stir(particles_, camera_.target, seconds);
  particles_.advance(seconds);
}

void Tableau::draw_sun(gfx::Scene& scene) const {
  constexpr float far = 150;
  constexpr Color sunlight{1, 0.8F, 0.42F};
  const float strength = core::smoothstep(-0.25F, 0, sun_);
  if (strength <= 0) return;
  const Vec3 towards = glm::normalize(Vec3(-0.3F, sun_, -1));
  const gfx::Plane sky = scene.facing(scene.viewpoint().eye + towards * far);
  const gfx::Rgba disc = gfx::premultiplied(sunlight.faded(strength), 0.5F);
  scene.sparks.glow(sky, far * 0.3F, sunlight.faded(0.45F * strength), 1);
  scene.sparks.band(sky, 0, far * 0.05F, disc, disc, 28);
}

void Tableau::draw(gfx::Scene& scene) {
  scene.begin({camera_, setting_.ui().screen().size()}, light_, clock_);
  draw_sun(scene);
  countryside_.draw(scene, shot_->landmarks, age_);
  for (std::size_t index = 0; index < outwards_.size(); ++index)
    draw_map_pad(setting_, scene, *outwards_[index], "map_pad", lit_for_[index]);
  const Vec3 feet = spot_.at + Vec3(0, MapChart::pad_height, 0);
  scene.add(pip_, gfx::placed(feet, pip_turn_, look_.pip_scale * 0.85F), {.rim = 0.6F}, pip_motion_.pose());
  scene.add_light({feet + Vec3(0.4F, 1.2F, 1.5F), 6, Vec3(1, 0.62F, 0.25F) * light_.lamps});
  if (boss_scale_ > 0.02F) {
    const float turn = boss_at_.x > feet.x ? -0.5F : 0.5F;
    scene.add(boss_, gfx::placed(boss_at_, turn, boss_scale_), {.rim = 0.8F}, boss_motion_.pose());
  }
  particles_.draw(scene);
}

}  // namespace trails
