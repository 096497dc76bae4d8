#include "games/trails/view/play/train.hpp"

#include "games/trails/view/play/strokes.hpp"

namespace trails {

void Train::keep(Part part, int count) {
  const auto held = [&] { return std::ranges::count(followers_, part, &Follower::part); };
  while (held() < count) followers_.push_back({part, pip_});
  while (held() > count) followers_.erase(std::ranges::find(followers_, part, &Follower::part));
}

void Train::advance(const Life& life, Vec2 pip, float seconds) {
  constexpr float spacing = 0.7F;
  constexpr float left_behind = 6;
  pip_ = pip;
  const bool alive = life.fate != Fate::dead;
  keep(Part::orb, int{alive && life.orb});
  keep(Part::piece, int{alive && life.piece});
  keep(Part::key, alive ? std::min(life.keys, most_locks) : 0);
  wisp_ = core::approach(wisp_, life.fate == Fate::alive && life.pip.spare_jump ? 1 : 0, seconds * 12);

  Vec2 leader = pip + Vec2(0, 0.5F);
  for (Follower& follower : followers_) {
    if (!core::within(follower.at, leader, left_behind)) follower.at = leader;
    const Vec2 goal = leader - Vec2(core::to_float(life.pip.facing) * spacing, 0);
    leader = follower.at = core::mix(follower.at, goal, gfx::damping(seconds, 0.07F));
  }
}

void Train::draw(gfx::Scene& scene, Part part, Vec3 at, float size) const {
  const gfx::Model& model = assets_.models[core::name_of(part)];
  scene.add(model, gfx::placed(at, 0.5F * std::sin(scene.seconds() * 2), size), {.rim = 1},
            gfx::pose_at(model, "idle", scene.seconds()));
  Pen{scene.sparks, at.z - 0.1F}.glow(Vec2(at), size, entry_or_other(look_.glow, core::name_of(part)));
}

void Train::draw(gfx::Scene& scene) const {
  float time = scene.seconds() * 3;
  for (const Follower& follower : followers_) {
    time -= 1;
    draw(scene, follower.part, {follower.at.x, follower.at.y + 0.08F * std::sin(time), -0.3F}, 0.62F);
  }
  if (wisp_ <= 0) return;
  const Vec2 round = core::direction(scene.seconds() * 9);
  draw(scene, Part::wisp, {pip_.x + 0.65F * round.x, pip_.y + 0.2F + 0.2F * round.x, 0.5F * round.y},
       0.6F * wisp_);
  Pen{scene.sparks, -0.3F}.ring(pip_, 0.85F * wisp_, 0.05F, entry_or_other(look_.glow, "wisp"));
}

}  // namespace trails
