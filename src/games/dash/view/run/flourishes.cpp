#include "games/dash/view/run/flourishes.hpp"

#include "games/dash/view/land/roadway.hpp"
#include "games/dash/view/run/figures.hpp"
#include "games/dash/view/run/things.hpp"

namespace dash {
namespace {

std::string_view detail_of(const Glimpse& now, const Event& event) {
  if (event.kind == EventKind::arrived) return core::name_of(now.run.finish);
  if (event.kind == EventKind::run_lost) {
    if (!now.fell()) return core::name_of(now.run.result);
    return now.lacked() == Type::speed ? "sank" : "fell";
  }
  const Stretch* stretch = core::find_by(now.run.track.stretches, event.subject, &Stretch::id);
  if (stretch == nullptr) return "";
  const bool urgent = !stretch->lane && !now.has_type(now.run.runner.slot, stretch->type);
  return event.kind == EventKind::warned && urgent ? "urgent" : core::name_of(stretch->type);
}

}  // namespace

Flourishes::Flourishes(const Setting& setting, const RunLook& look)
    : setting_(setting),
      look_(look),
      particles_(setting.assets.look.effect),
      cues_(setting.stage, particles_) {}

void Flourishes::play(const Glimpse& now, std::string_view name, std::string_view detail, Vec3 at,
                      const ui::Fillers& fillers, float pitch) {
  std::string id = std::string(name).append("_").append(detail);
  if (!look_.cue.contains(id)) id = name;
  // With this heading, a burst's `push` is the share of the road's speed at which it is left behind.
  cues_.play(look_.cue, id, at, fillers,
             {.heading = {0, now.racing() ? now.run.runner.speed : 0}, .pitch = pitch});
  if (const auto flash = look_.flash.find(id); flash != look_.flash.end()) flash_ = flash->second;
}

float Flourishes::next_ring_pitch() {
  constexpr float streak_seconds = 0.7F;
  streak_ = since_ring_ < streak_seconds ? std::min(streak_ + 1, look_.streak.size() - 1) : 0;
  since_ring_ = 0;
  return std::exp2(core::to_float(look_.streak[streak_]) / 12);
}

void Flourishes::throw_debris(const Glimpse& now, const Event& event, const Thing* thing) {
  const Vec3 chest = now.feet + Vec3(0, 1, -0.5F);
  if (thing != nullptr && (event.kind == EventKind::ring || event.kind == EventKind::red_ring)) {
    const Placing place = now.placing(*thing);
    debris_.gather(setting_.model(core::name_of(thing->part)), {place.x, place.y, -place.ahead});
  }
  if (event.kind == EventKind::stumbled) debris_.scatter(setting_.model("ring"), chest, event.amount);
  if (event.kind != EventKind::smashed && event.kind != EventKind::stumbled) return;
  if (thing != nullptr && thing->obstacle) {
    if (!thing->spent || now.content.obstacle[*thing->obstacle].hole) return;
    const int side = thing->lane != 0 ? thing->lane : static_cast<int>(thing->id % 2) * 2 - 1;
    debris_.hurl(obstacle_model(setting_, zone_at(now.run.track, thing->at), *thing->obstacle),
                 {now.feet.x, 0.3F, -1}, core::to_float(side));
  } else if (event.kind == EventKind::smashed) {
    for (const float side : {-1.0F, 1.0F})
      debris_.hurl(setting_.model("stretch_power"), {now.feet.x + side, 0.3F, -1.2F}, side);
  }
}

void Flourishes::witness(const Glimpse& now, const Event& event) {
  const Thing* thing = core::find_by(now.run.track.things, event.subject, &Thing::id);
  const bool afar = event.kind == EventKind::shot_fired && thing != nullptr;
  const Vec3 at = afar ? now.bend.at(now.placing(*thing).x, 0, now.placing(*thing).ahead) : now.feet;
  const std::string& zone = now.content.zone[zone_at(now.run.track, now.run.runner.at)].name;
  play(now, core::name_of(event.kind), detail_of(now, event), at, {{"zone", setting_.tr(zone)}},
       event.kind == EventKind::ring ? next_ring_pitch() : 1);
  if (event.kind == EventKind::stumbled && event.amount > 0)
    play(now, "rings_lost", "", at, {{"amount", event.amount}});
  if (event.kind == EventKind::smashed && event.amount > 0)
    play(now, "rings_won", "", at, {{"amount", event.amount}});
  throw_debris(now, event, thing);
}

void Flourishes::keep_stride(const Glimpse& now, float seconds) {
  constexpr float step_seconds = 0.17F;
  const Gait gait = now.run.runner.gait;
  if (!now.racing() || gait == Gait::jumping) return;
  const bool streams = gait == Gait::sliding || now.riding() == Type::speed;
  stride_ += seconds / step_seconds * (streams ? 3.0F : 1.0F);
  if (stride_ < 1) return;
  stride_ = 0;
  const std::string_view footing = gait == Gait::sliding ? "sliding" : "";
  play(now, "step", now.riding() ? core::name_of(*now.riding()) : footing, now.feet);
}

void Flourishes::advance(const Glimpse& now, float seconds) {
  const RunRules& rules = now.content.run;
  const float pace = core::smoothstep(rules.slowest, rules.fastest * 1.2F, now.speed);
  gfx::ease(rush_, std::max(now.surge(), pace * pace * 0.5F), seconds, 0.1F);
  since_ring_ += seconds;
  flash_.a = core::approach(flash_.a, 0, seconds * 1.6F);
  keep_stride(now, seconds);
  const bool waits = now.run.runner.swap_wait > 0;
  if (std::exchange(swap_waited_, waits) && !waits && now.racing()) play(now, "swap_ready", "", now.feet);
  if (!std::exchange(foes_spurted_, now.foes_spurt()) && foes_spurted_)
    play(now, "foes_spurted", "", now.bend.at(FoeFigures::verge + 1.5F, 0, now.gap));
  if (now.racing())
    setting_.stage.audio.loop("wind_loop", {.gain = 0.4F + pace, .pitch = 0.9F + 0.4F * pace});
  if (now.boosting()) setting_.stage.audio.loop("boost_loop");
  particles_.advance(seconds);
  cues_.advance(seconds);
  debris_.advance(now, seconds);
}

// They stream past in a tube around the line of sight, which leaves the middle of the picture clear.
void Flourishes::draw_speed_lines(gfx::Scene& scene) const {
  constexpr int lines = 44;
  const Vec3 eye = scene.viewpoint().eye;
  core::Random random;
  for (int line = 0; line < lines && rush_ > 0.05F; ++line) {
    const float time = scene.seconds() * random.range(2, 3.2F) + random.fraction();
    const Vec2 way = core::direction(core::tau * core::lattice_noise(9, line, core::floor_to_int(time)));
    const float passed = time - std::floor(time);
    const Vec3 head = eye + Vec3(way.x * 4.6F, way.y * 2.3F - 1.2F, core::mix(-15.0F, -2.0F, passed));
    const Vec3 width = Vec3(-way.y, way.x, 0) * 0.022F;
    const gfx::Rgba ink =
        gfx::premultiplied(gfx::white.faded(rush_ * 0.75F * core::smoothstep(0, 0.4F, passed)), 0.3F);
    scene.sparks.quad({head - width, ink}, {head + Vec3(0, 0, 1), {}}, {head + width, ink},
                      {head - Vec3(0, 0, 3.5F), {}});
  }
}

void Flourishes::draw(gfx::Scene& scene) const {
  debris_.draw(scene);
  particles_.draw(scene);
  draw_speed_lines(scene);
}

void Flourishes::draw_overlay(const gfx::Viewpoint& viewpoint) {
  constexpr float width = 200;
  cues_.draw_overlay(viewpoint);
  ui::tint_sides(setting_.ui(), flash_.faded(setting_.stage.comfort.flashes), width);
}

}  // namespace dash
