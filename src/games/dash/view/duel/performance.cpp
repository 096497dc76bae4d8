#include "games/dash/view/duel/performance.hpp"

#include "games/dash/rules/team/conditions.hpp"

namespace dash {
namespace {

// A show with a cut-in is played this far in front of the others.
constexpr float downstage = 1.5F;

// Those whom its strike will reach, or with none, its first effect that is not for the actor alone.
Group targets_of(const Content& content, const Sides& sides, Who actor, const Intent& action) {
  if (!action.ability) return Group(actor);
  const std::vector<Effect>& effects = content.ability[*action.ability].effects;
  const bool strikes = std::ranges::count(effects, Deed::strike, &Effect::does) > 0;
  for (const Effect& effect : effects) {
    if (effect.on == Whom::self || (strikes && effect.does != Deed::strike)) continue;
    const Group group = meant(content, sides, effect.on, {actor, action.target});
    if (!group.empty()) return group;
  }
  return Group(actor);
}

// One stance that takes in all of them.
Stance together(const std::vector<Stance>& stances) {
  Vec3 low = stances.front().feet;
  Vec3 high = low;
  for (const Stance& each : stances) {
    low = glm::min(low, each.feet - Vec3(each.width / 2, 0, 0));
    high = glm::max(high, each.feet + Vec3(each.width / 2, each.height, 0));
  }
  return {{(low.x + high.x) / 2, 0, (low.z + high.z) / 2}, high.x - low.x, high.y};
}

Stance whole_cast(const Casting& casting) {
  return together({together(casting.allies), together(casting.foes)});
}

gfx::Camera between(const gfx::Camera& from, const gfx::Camera& to, float share) {
  return {core::mix(from.target, to.target, share), core::mix(from.distance, to.distance, share),
          core::mix(from.yaw, to.yaw, share), core::mix(from.pitch, to.pitch, share), from.lens};
}

}  // namespace

Casting cast_for(const Content& content, const Formation& formation, const Sides& sides, Who actor,
                 const Intent& action) {
  const auto stances = [&](const Group& group, Who otherwise) {
    std::vector<Stance> all;
    all.reserve(most_foes);
    for (const Who who : group.empty() ? Group(otherwise) : group)
      all.push_back(formation.stance(sides, who));
    return all;
  };
  const Side rivals = other(actor.side);
  return {actor, formation.stance(sides, actor), stances(targets_of(content, sides, actor, action), actor),
          stances(standing(sides, actor.side), actor), stances(standing(sides, rivals), {rivals, 0})};
}

Performance::Performance(const Show& show, Casting casting)
    : show_(&show), casting_(std::move(casting)), rest_(casting_.actor.feet) {
  if (show.cut_in > 0) casting_.actor.feet.z += downstage;
}

int Performance::count_of(const Spot& spot) const {
  if (spot.anchor == Anchor::ally) return static_cast<int>(casting_.allies.size());
  const bool each = spot.anchor == Anchor::target || spot.anchor == Anchor::under;
  return each ? static_cast<int>(casting_.targets.size()) : 1;
}

Vec3 Performance::locate_from(const Posture& actor, const Spot& spot, int which) const {
  const Vec3 offset = spot.offset * Vec3(way(), 1, 1);
  const Stance& target = casting_.targets[which % casting_.targets.size()];
  switch (spot.anchor) {
    case Anchor::home: return casting_.actor.feet + offset;
    case Anchor::feet: return actor.feet + offset;
    case Anchor::actor:
      return actor.feet + (casting_.actor.chest() - casting_.actor.feet) * actor.size + offset;
    case Anchor::front: {
      const Stance& nearest = casting_.targets.front();
      const float reach = (nearest.width + casting_.actor.width) / 2 + 0.15F;
      return nearest.feet + Vec3(-way() * reach, 0, 0.45F) + offset;
    }
    case Anchor::target: return target.chest() + offset;
    case Anchor::under: return target.feet + offset;
    case Anchor::ally: return casting_.allies[which % casting_.allies.size()].feet + offset;
    case Anchor::allies: return together(casting_.allies).feet + offset;
    case Anchor::foes: return together(casting_.foes).feet + offset;
    case Anchor::middle: break;
  }
  return whole_cast(casting_).feet + offset;
}

Vec3 Performance::locate(const Spot& spot, float time, int which) const {
  const bool follows = spot.anchor == Anchor::feet || spot.anchor == Anchor::actor;
  return locate_from(follows ? posture(time) : Posture{}, spot, which);
}

Posture Performance::after(const Posture& before, const Movement& step, float share) const {
  const float eased = core::smoothstep(0, 1, share);
  const Vec3 goal = step.to ? locate_from(before, *step.to, 0) : before.feet;
  // A leap keeps its speed along the ground, and a run gathers and loses it.
  Vec3 feet = core::mix(before.feet, goal, step.hop != 0 ? share : eased);
  feet.y += step.hop * 4 * share * (1 - share);
  // Whoever runs a long way goes round the front of the others.
  feet.z += std::min(std::abs(goal.x - before.feet.x) * 0.16F, 1.0F) * std::sin(core::pi * share);
  return {feet,
          core::mix(before.size, step.size, eased),
          core::mix(core::wrap_angle(before.turn), core::radians(step.turn), eased),
          core::mix(core::wrap_angle(before.tilt), core::radians(step.tilt), eased),
          step.clip,
          share};
}

Posture Performance::posture(float time) const {
  Posture posture = as_written(time);
  const float out = core::smoothstep(0, 0.1F, time) * core::smoothstep(1, 0.9F, time);
  posture.feet += (rest_ - casting_.actor.feet) * (1 - out);
  return posture;
}

Posture Performance::as_written(float time) const {
  Posture posture{casting_.actor.feet};
  float began = 0;
  for (const Movement& step : show_->steps) {
    posture = after(posture, step, core::saturate((time - began) / (step.until - began)));
    if (time <= step.until) return posture;
    began = step.until;
  }
  const bool away = glm::distance(posture.feet, casting_.actor.feet) > 0.6F;
  const Movement home{.clip = away ? "jump" : "idle", .to = Spot{Anchor::home}, .hop = away ? 0.6F : 0.0F};
  return after(posture, home, core::saturate((time - began) / std::max(1 - began, 0.01F)));
}

gfx::Camera Performance::framing(const gfx::Viewpoint& rest, const Shot& shot) const {
  Stance subject = casting_.actor;
  switch (shot.on.anchor) {
    case Anchor::home: break;
    case Anchor::feet:
    case Anchor::actor: subject.feet = posture(shot.until).feet; break;
    case Anchor::front: subject = together({casting_.targets.front(), {locate({Anchor::front}, 0)}}); break;
    case Anchor::target:
    case Anchor::under: subject = together(casting_.targets); break;
    case Anchor::ally:
    case Anchor::allies: subject = together(casting_.allies); break;
    case Anchor::foes: subject = together(casting_.foes); break;
    case Anchor::middle: subject = whole_cast(casting_); break;
  }
  constexpr float least_height = 1.8F;
  const float aspect = rest.screen.x / rest.screen.y;
  // A row of fighters needs less to spare at its ends than one needs over its head.
  const float height = std::max(shot.room * std::max(subject.height, least_height),
                                (subject.width + 1.2F * shot.room) / aspect);
  return {subject.chest() + shot.on.offset * Vec3(way(), 1, 1), height / 2 / std::tan(rest.camera.lens / 2),
          core::radians(shot.yaw) * way(), core::radians(shot.pitch), rest.camera.lens};
}

gfx::Camera Performance::camera(const gfx::Viewpoint& rest, float time) const {
  gfx::Camera camera = rest.camera;
  float began = 0;
  for (const Shot& shot : show_->shots) {
    camera = between(camera, framing(rest, shot), core::smoothstep(began, shot.until, time));
    if (time <= shot.until) return camera;
    began = shot.until;
  }
  return between(camera, rest.camera, core::smoothstep(std::min(began, 0.99F), 1, time));
}

float Performance::close_up(float time) const {
  if (show_->shots.empty()) return 0;
  return core::smoothstep(0, 0.04F, time) * core::smoothstep(1, 0.96F, time);
}

float Performance::gloom(float time) const {
  return show_->gloom * core::smoothstep(0, 0.15F, time) * core::smoothstep(1, 0.84F, time);
}

}  // namespace dash
