#include "games/dash/view/run/figures.hpp"

namespace dash {
namespace {

std::string_view ending_clip(const Glimpse& now) {
  if (now.fell()) return "fall";
  switch (now.run.result) {
    case RunResult::arrived:
      return now.age < 0.4F ? "run" : now.run.finish == Finish::goal ? "cheer" : "guard";
    case RunResult::outrun: return now.age < 0.4F ? "run" : "sulk";
    default: return "fallen";
  }
}

std::string_view running_clip(const Glimpse& now, bool tripping) {
  const Runner& runner = now.run.runner;
  if (now.riding() == Type::fly) return "fly";
  if (runner.gait == Gait::sliding) return "slide";
  if (runner.gait == Gait::jumping) return now.velocity.y >= 0 ? "jump" : "fall";
  if (tripping) return "stumble";
  if (now.riding() == Type::power) return "barge";
  return now.boosting() || now.riding() == Type::speed ? "sprint" : "run";
}

}  // namespace

void RunnerFigure::witness(const Event& event) {
  if (event.kind == EventKind::landed) squash_ = 1;
  if (event.kind == EventKind::swapped) swap_ = 1;
  if (event.kind == EventKind::stumbled) trip_ = 1;
  if (event.kind == EventKind::bumped) jolt_ = 1;
}

void RunnerFigure::animate(const Glimpse& now, float seconds) {
  std::string_view clip = "idle";
  if (now.racing()) clip = running_clip(now, trip_ > 0);
  if (now.run.phase >= RunPhase::ending) clip = ending_clip(now);
  const bool strides = clip == "run" || clip == "sprint" || clip == "barge";
  troupe_.play(setting_, form_of(now.content, now.hero()).models, clip, seconds,
               strides ? std::clamp(0.45F + now.speed / 40, 0.6F, 1.3F) : 1);
}

void RunnerFigure::advance(const Glimpse& now, float seconds) {
  gfx::ease(lean_, std::clamp(now.velocity.x / 12, -1.0F, 1.0F), seconds, 0.035F);

  gfx::ease(aura_, now.boosting() ? 1.0F : 0.0F, seconds, 0.07F);
  gfx::ease(wake_.x, now.feet.x, seconds, 0.12F);
  gfx::ease(wake_.y, now.feet.y, seconds, 0.12F);
  squash_ = core::approach(squash_, 0, seconds / 0.2F);
  swap_ = core::approach(swap_, 0, seconds / 0.3F);
  trip_ = core::approach(trip_, 0, seconds / 0.5F);
  jolt_ = core::approach(jolt_, 0, seconds / 0.25F);
  animate(now, seconds);
}

gfx::Mat4 RunnerFigure::stance(const Glimpse& now) const {
  Vec3 at = now.feet;
  Vec3 turn{0, core::pi - lean_ * 0.5F, lean_ * 0.4F + 0.25F * jolt_ * std::sin(jolt_ * 14)};
  const RunResult result = now.run.result;
  if (now.fell()) {
    turn.x = now.age * 1.5F;
  } else if (result == RunResult::outrun ||
             (result == RunResult::arrived && now.run.finish == Finish::goal)) {
    turn.y += core::pi * core::smoothstep(0.35F, 0.6F, now.age);
  } else if (result != RunResult::none && result != RunResult::arrived) {
    const float thrown = core::saturate(now.age / 0.4F);
    at += Vec3(0, 2 * thrown * (1 - thrown), 0.5F * thrown);
  }
  const float squash = 0.22F * std::sin(squash_ * squash_ * core::pi);
  const float size = form_of(now.content, now.hero()).scale;
  // Nobody is so tall as to hide the road, or to seem to hit what a slide clears.
  const float fit = std::min(size, 1.85F / std::max(troupe_.height(), 0.1F));
  turn.y += core::tau * swap_ * swap_;
  return gfx::transform(at, turn, Vec3(1 + squash * 0.6F, 1 - squash, 1 + squash * 0.6F) * fit);
}

void RunnerFigure::draw_boost(gfx::Scene& scene, const Glimpse& now) const {
  constexpr Tick last_ticks = 45;
  const bool waning = now.run.runner.boosting < last_ticks;
  const float strength = aura_ * (waning ? 0.6F + 0.4F * std::sin(scene.seconds() * 18) : 1);
  const Vec3 chest = now.feet + Vec3(0, 0.9F, 0);
  const gfx::Rgba bright = gfx::premultiplied(look_.boost.faded(0.85F * strength), 0.15F);
  scene.sparks.band(scene.facing(chest), 0.8F, 1.15F, {}, bright, 20);
  scene.sparks.band(scene.facing(chest), 1.15F, 1.3F, bright, {}, 20);
  const gfx::Rgba white = gfx::premultiplied(gfx::white.faded(0.8F * strength), 0.5F);
  const Vec3 heels = now.feet + Vec3(0, 0.12F, 0);
  const Vec3 tail{wake_.x, wake_.y + 0.12F, 4};
  for (const float side : {-0.55F, 0.55F}) {
    scene.sparks.quad({heels, white}, {heels + Vec3(side, 0, 0.4F), bright},
                      {tail + Vec3(side * 0.6F, 0, 0), {}}, {tail, {}});
  }
  scene.add_light({chest + Vec3(0, 0.5F, -1), 6, look_.boost.linear() * (1.5F * strength)});
}

void RunnerFigure::draw(gfx::Scene& scene, const Glimpse& now) const {
  const float flashes = setting_.stage.comfort.flashes;
  const bool reeling = now.racing() && now.run.runner.stumbling > 0;
  Color flash = gfx::white.faded(swap_ * flashes);
  if (reeling) flash = look_.danger.faded(flashes * (0.25F + 0.2F * std::sin(scene.seconds() * 18)));
  troupe_.draw(scene, stance(now),
               {.layer = now.fell() ? gfx::Layer::solid : gfx::Layer::hero, .flash = flash, .rim = 0.8F},
               0.55F);
  if (!now.fell() && now.riding() != Type::fly) {
    // The shadow tells how high a jump is, so it lies straight below on every preset.
    const gfx::Rgba shade =
        gfx::premultiplied({0.04F, 0.05F, 0.14F, scene.preset == gfx::Preset::low ? 0.36F : 0.2F});
    scene.marks.band(gfx::level_plane({now.feet.x, 0, 0}), 0, 0.5F / (1 + 0.2F * std::abs(now.feet.y)), shade,
                     shade, 12);
  }
  if (aura_ > 0.02F) draw_boost(scene, now);
  if (swap_ == 0) return;
  // The card of the one who left flies off towards the hand, in the lower left corner.
  const float flown = 1 - swap_;
  const Vec3 chest = now.feet + Vec3(-0.6F - 4.5F * flown, 1.2F + 2.5F * flown * swap_, 0.6F + 1.5F * flown);
  scene.add(setting_.model("icon_card"),
            gfx::transform(chest, {-0.4F, 0, flown * 2}, Vec3(2.4F * std::sqrt(swap_))),
            {.flash = gfx::white.faded(0.5F * swap_ * flashes)});
}

}  // namespace dash
