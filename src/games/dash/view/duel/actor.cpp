#include "games/dash/view/duel/actor.hpp"

#include "games/dash/view/duel/figures.hpp"

namespace dash {
namespace {

constexpr float flinch_seconds = 0.36F;
constexpr float flash_seconds = 0.2F;
constexpr float sidestep_seconds = 0.45F;
constexpr float lunge_seconds = 0.4F;
constexpr float arrival_seconds = 0.4F;
constexpr float wings_metres = 9;  // how far off they start

// Out at once, and slowly back to 0 at `seconds`.
float jolt(float age, float seconds) {
  return core::smoothstep(0, 0.15F * seconds, age) * core::smoothstep(seconds, 0.25F * seconds, age);
}

void draw_dizziness(const Setting& setting, gfx::Scene& scene, const Stance& stance) {
  constexpr int stars = 3;
  for (int star = 0; star < stars; ++star) {
    const float angle = scene.seconds() * 4 + core::tau * core::to_float(star) / stars;
    const Vec3 round{std::cos(angle) * 0.5F, stance.height + 0.1F * std::sin(angle), std::sin(angle) * 0.5F};
    scene.add(setting.model("icon_star"), gfx::placed(stance.feet + round, 0, 0.5F));
  }
}

}  // namespace

void Actor::flinch(float force, Color flash) {
  blows_in_a_row_ = since_hit_ < flinch_seconds ? blows_in_a_row_ + 1 : 0;
  since_hit_ = 0;
  force_ = force;
  glow(flash);
}

void Actor::glow(Color color) {
  since_flash_ = 0;
  flash_ = color;
}

Posture Actor::rest(const Direction& direction) const {
  Posture posture{direction.stance.feet};
  if (direction.fighter.guarding) posture.clip = "guard";
  if (is_stunned(setting_.content, direction.fighter)) posture.clip = "dizzy";
  if (since_lunge_ < lunge_seconds) {
    posture.clip = "strike";
    posture.phase = since_lunge_ / lunge_seconds;
    posture.feet.x += way_of(side_) * 0.7F * jolt(since_lunge_, lunge_seconds);
  }
  return posture;
}

Posture Actor::own_part(const Direction& direction) const {
  const Duel& duel = direction.duel;
  const float way = way_of(side_);
  Posture posture = rest(direction);
  if (direction.down) {
    posture.clip = "fallen";
    posture.phase = core::saturate(since_fall_ / 0.7F);
    if (side_ == Side::foes)
      posture.size = core::smoothstep(toppling_seconds + 0.1F, toppling_seconds - 0.05F, since_fall_);
  } else if (duel.beat == Beat::entrance) {
    const float left =
        core::saturate(1 - direction.time / (0.7F + 0.08F * core::to_float(direction.who.slot)));
    posture.feet.x -= way * wings_metres * left * std::sqrt(left);
    if (left > 0.04F) posture.clip = "run";
    posture.turn = -0.7F * core::smoothstep(0, 0.2F, left);
  } else if (duel.result == DuelResult::bolted && side_ == Side::foes) {
    const float gone = core::saturate(direction.time * 1.3F - 0.2F);
    posture.feet += Vec3(2 * wings_metres * gone * gone, 0.5F * jolt(direction.time, 0.25F), 0);
    posture.turn = 2.3F * core::smoothstep(0, 0.2F, direction.time);
    posture.clip = "run";
  } else if (duel.result == DuelResult::bolted) {
    posture.clip = "shock";
    posture.phase = core::saturate(direction.time * 2);
  } else if (duel.result != DuelResult::none) {
    posture.clip = "cheer";
    posture.phase = direction.time;
    posture.turn = 0.6F * core::smoothstep(0, 0.2F, direction.time);
  }
  return posture;
}

void Actor::recoil(Posture& posture, const Direction& direction) const {
  const float way = way_of(side_);
  // The large are harder to move.
  const float knocked =
      jolt(since_hit_, flinch_seconds) * force_ / std::max(1.0F, direction.stance.height / 2);
  posture.feet.x += way * (0.3F * forward_ - 0.4F * knocked);
  posture.tilt -= 0.16F * knocked;
  posture.feet += Vec3(-0.7F * way, 0.25F, -1.1F) * jolt(since_dodge_, sidestep_seconds);
  posture.tilt -= 0.3F * jolt(since_dodge_, sidestep_seconds);
  const float arrived = core::saturate(since_arrival_ / arrival_seconds);
  posture.size *= core::smoothstep(0, 0.6F, arrived) + 0.2F * std::sin(core::pi * arrived);
  if (since_hit_ >= flinch_seconds || direction.down || direction.part || direction.fighter.guarding) return;
  posture.clip = "flinch";
  posture.phase = since_hit_ / flinch_seconds;
}

void Actor::advance(const Direction& direction, float seconds) {
  for (float* age : {&since_hit_, &since_flash_, &since_dodge_, &since_lunge_, &since_fall_, &since_arrival_})
    *age = std::min(*age + seconds, long_ago);
  side_ = direction.who.side;
  const bool choosing = direction.duel.beat == Beat::choosing && direction.duel.actor == direction.who;
  gfx::ease(forward_, choosing ? 1.0F : 0.0F, seconds, 0.05F);

  Posture posture = direction.part && !direction.down ? *direction.part : own_part(direction);
  recoil(posture, direction);
  const Form& form = form_of(setting_.content, direction.fighter);
  const gfx::Clip* clip = clip_of(setting_, *look_, form, posture.clip);
  const std::string_view name = clip != nullptr ? clip->name : std::string_view();
  if (clip == nullptr || clip->loop) {
    // Neighbours do not breathe in step.
    troupe_.play(setting_, form.models, name, seconds, 1 + 0.07F * core::to_float(direction.who.slot));
  } else {
    troupe_.scrub(setting_, form.models, name, seconds, posture.phase);
  }

  size_ = posture.size;
  stance_ = {posture.feet, direction.stance.width * size_, direction.stance.height * size_};
  const float way = way_of(side_);
  const Vec3 waist = stance_.chest() - stance_.feet;
  where_ = gfx::transform(stance_.chest(), {0, 0, -way * posture.tilt}) *
           gfx::placed(-waist, 0, form.scale * size_);
  yaw_ = resting_yaw(side_) - way * posture.turn;
}

void Actor::draw_protection(gfx::Scene& scene, const Fighter& fighter) const {
  const ui::Theme& theme = setting_.theme();
  const float pulse = std::sin(scene.seconds() * 3);
  if (fighter.shield > 0) {
    paint(scene, {.figure = Figure::hoop,
                  .at = stance_.chest() + Vec3(0, 0, 0.4F),
                  .size = std::max(stance_.height, stance_.width) * (0.6F + 0.01F * pulse),
                  .age = 0.5F,
                  .color = theme.shield.faded(0.7F)});
  }
  if (!fighter.guarding) return;
  const float way = way_of(side_);
  const Vec3 held = stance_.chest() + Vec3(way * stance_.width * 0.45F, 0.04F * pulse - 0.2F, 0.7F);
  scene.add(setting_.model("icon_shield"),
            gfx::placed(held, way * 0.6F, 1.4F + jolt(since_hit_, 0.3F) * 0.5F));
}

void Actor::draw_marker(gfx::Scene& scene, bool aimed_at) const {
  const ui::Theme& theme = setting_.theme();
  const Vec3 ground{stance_.feet.x, 0.03F, stance_.feet.z};
  const float radius = stance_.width / 2 + 0.25F;
  if (forward_ > 0.05F) {
    const gfx::Rgba gold = gfx::premultiplied(theme.gold.faded(forward_), 0.3F);
    const gfx::Rgba pale = gfx::premultiplied(theme.text.faded(forward_));
    scene.marks.band(gfx::level_plane(ground), 0, radius, {}, gold, 28);
    scene.marks.band(gfx::level_plane(ground), radius, radius + 0.1F, pale, pale, 28);
    // A shaft of light, which shows from any angle.
    const Vec3 half{radius * 1.3F, 0, 0};
    const Vec3 up{0, stance_.height * 1.25F, 0};
    const Vec3 behind = ground - Vec3(0, 0, 0.3F);
    const gfx::Rgba shaft = gfx::premultiplied(theme.gold.faded(0.9F * forward_), 0.7F);
    for (const Vec3 side : {half, -half})
      scene.sparks.quad({behind, shaft}, {behind + side, {}}, {behind + side + up, {}}, {behind + up, {}});
  }
  if (!aimed_at) return;
  constexpr int dashes = 6;
  const gfx::Rgba color = gfx::premultiplied(side_ == Side::foes ? theme.health : theme.good);
  for (int dash = 0; dash < dashes; ++dash) {
    const Vec2 heading = core::direction(scene.seconds() + core::tau * core::to_float(dash) / dashes);
    scene.marks.band(gfx::level_plane(ground, heading), radius, radius + 0.24F, color, color, 4, 0.7F);
  }
}

void Actor::draw(gfx::Scene& scene, const Fighter& fighter, bool aimed_at, float spotlight) const {
  if (size_ < 0.02F) return;
  const float flashes = setting_.stage.comfort.flashes;
  gfx::Style style{.flash = flash_.faded(0.7F * flashes * core::smoothstep(flash_seconds, 0, since_flash_)),
                   .brightness = 1.06F + 0.7F * spotlight,
                   .rim = 1,
                   .blob = stance_.feet.y > -0.2F ? 0.6F * size_ : 0};
  if (aimed_at) style.brightness += 0.18F + 0.12F * flashes * std::sin(scene.seconds() * 6);
  if (!fighter.stands()) style.brightness *= 1 - 0.4F * core::saturate(since_fall_);
  troupe_.draw(scene, where_, style, troupe_spread, yaw_);
  if (!fighter.stands()) return;
  draw_marker(scene, aimed_at);
  draw_protection(scene, fighter);
  if (is_stunned(setting_.content, fighter)) draw_dizziness(setting_, scene, stance_);
}

}  // namespace dash
