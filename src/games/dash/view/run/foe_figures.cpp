#include "games/dash/rules/run/itinerary.hpp"
#include "games/dash/view/run/figures.hpp"

namespace dash {
namespace {

constexpr float firing_distance = 39;
constexpr float standoff = 0.5F;

bool fires(const Glimpse& now, const Fighter& foe) {
  return !now.content.enemy[*foe.enemy].shots.empty();
}

// Metres ahead of the runner.
float distance_of(const Glimpse& now, const Fighter& foe) {
  if (now.run.finish == Finish::chase) return std::max(now.gap, 0.0F) + standoff;
  const float waiting = now.run.track.end ? now.ahead(*now.run.track.end) + standoff : Bend::sight;
  return fires(now, foe) ? std::min(waiting, firing_distance) : waiting;
}

bool is_about_to_fire(const Glimpse& now) {
  constexpr float wind_up_seconds = 0.3F;
  const std::vector<PlannedShot>& shots = now.run.itinerary.shots;
  return !shots.empty() && now.ahead(shots.front().at - running::firing_span) < now.speed * wind_up_seconds;
}

bool flees(const Glimpse& now) {
  return now.run.finish == Finish::chase && now.run.result != RunResult::arrived;
}

// From 0 on the road to 1 on its verge. Once caught, they leap back to face the runner.
float share_aside(const Glimpse& now, float ahead) {
  if (now.run.finish != Finish::chase) return 0;
  return core::smoothstep(50, 34, ahead) *
         (flees(now)
              ? 1
              : core::smoothstep(0.5F, 0, now.age) * (now.run.phase == RunPhase::ending ? 1.0F : 0.0F));
}

bool backs_away(const Glimpse& now, const Fighter& foe) {
  return now.racing() && fires(now, foe) && (flees(now) || distance_of(now, foe) == firing_distance);
}

}  // namespace

void FoeFigures::witness(const Event& event) {
  if (event.kind == EventKind::shot_fired) firing_ = 0.38F;
}

void FoeFigures::advance(const Glimpse& now, float seconds) {
  firing_ = core::approach(firing_, 0, seconds);
  const std::vector<Fighter>& foes = now.level.sides.foes;
  for (std::size_t slot = 0; slot < std::min(foes.size(), troupes_.size()); ++slot) {
    const Fighter& foe = foes[slot];
    std::string_view clip = now.run.result == RunResult::arrived ? "wind_up" : "idle";
    if (now.run.rammed) clip = "flinch";
    if ((flees(now) && now.run.phase != RunPhase::countdown) || backs_away(now, foe)) clip = "run";
    if (now.racing() && fires(now, foe) && (firing_ > 0 || is_about_to_fire(now))) {
      const bool can_fire = setting_.model(form_of(now.content, foe).models.front()).clip("fire") != nullptr;
      clip = can_fire ? "fire" : "strike";
    }
    troupes_[slot].play(setting_, form_of(now.content, foe).models, clip, seconds);
  }
}

void FoeFigures::draw(gfx::Scene& scene, const Glimpse& now) const {
  constexpr std::array<Vec2, most_foes> places{{{0, 0}, {-1.7F, 1.2F}, {1.7F, 1.2F}, {0.8F, 3}}};
  const std::vector<Fighter>& foes = now.level.sides.foes;
  for (std::size_t slot = 0; slot < std::min(foes.size(), troupes_.size()); ++slot) {
    const Fighter& foe = foes[slot];
    const float ahead = distance_of(now, foe) + places[slot].y;
    if (!foe.stands() || ahead >= Bend::sight) continue;
    const float aside = share_aside(now, ahead);
    const float x = core::mix(places[slot].x, slot % 2 == 0 ? verge : -verge, aside);
    Vec3 at = now.bend.at(x, aside, ahead);
    // Those on the move bound over whatever is in their way, and show above it.
    if (flees(now) || backs_away(now, foe)) {
      const float beat = scene.seconds() * 4.5F + core::to_float(slot) * 1.3F;
      const float lively = now.racing() ? core::smoothstep(4, 16, ahead) : 0;
      at += Vec3(0.5F * std::sin(beat * 0.3F) * (1 - aside), (1.6F - 0.8F * aside) * std::abs(std::sin(beat)),
                 0) *
            lively;
    }
    if (ahead < Bend::marked) scene.add_blob(now.bend.at(x, 0, ahead), 0.7F);
    const float size = form_of(now.content, foe).scale * (1 + 0.7F * core::smoothstep(6, 45, ahead));
    // They look round to jeer as they spurt.
    const bool back_turned = flees(now) && !fires(now, foe) && !now.foes_spurt();
    troupes_[slot].draw(scene, gfx::placed(at, back_turned ? core::pi : 0, size), {.rim = 0.8F});
  }
}

}  // namespace dash
