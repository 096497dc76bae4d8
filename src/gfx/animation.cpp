#include "gfx/animation.hpp"

namespace gfx {
namespace {

constexpr float blend_seconds = 0.1F;

Vec3 sample(const Keys& keys, float phase, bool loop, Vec3 rest) {
  if (keys.empty()) return rest;
  const auto value = [](const glm::vec4& key) { return Vec3(key.y, key.z, key.w); };
  const auto next = std::ranges::find_if(keys, [&](const glm::vec4& key) { return key.x > phase; });
  const bool outside = next == keys.begin() || next == keys.end();
  if (outside && !loop) return value(next == keys.begin() ? keys.front() : keys.back());
  glm::vec4 from = outside ? keys.back() : *(next - 1);
  glm::vec4 to = outside ? keys.front() : *next;
  if (next == keys.begin()) from.x -= 1;
  if (next == keys.end()) to.x += 1;
  if (to.x <= from.x) return value(to);
  // A loop of two keys from 0 to 1 is a steady spin or drift, which easing would make stutter.
  const bool steady = loop && keys.size() == 2 && to.x - from.x == 1;
  return core::mix(value(from), value(to), steady ? phase : core::smoothstep(from.x, to.x, phase));
}

struct JointPose {
  Vec3 turn{};
  Vec3 move{};
  Vec3 scale{1, 1, 1};
};

JointPose sample(const Moment& moment, std::size_t joint) {
  if (moment.clip == nullptr) return {};
  const bool loop = moment.clip->loop;
  const float phase = loop ? moment.phase - std::floor(moment.phase) : moment.phase;
  const Clip::Track& track = moment.clip->tracks[joint];
  return {sample(track.turn, phase, loop, {}), sample(track.move, phase, loop, {}),
          sample(track.scale, phase, loop, {1, 1, 1})};
}

// A whole turn that a clip ended on is not unwound while easing out of it.
Vec3 nearest_turn(Vec3 turn, Vec3 goal) {
  for (int axis = 0; axis < 3; ++axis) turn[axis] -= 360 * std::round((turn[axis] - goal[axis]) / 360);
  return turn;
}

}  // namespace

Pose pose_at(const Model& model, std::string_view clip, float seconds) {
  const Clip* found = model.clip(clip);
  return {{found, found != nullptr ? seconds / found->seconds : 0}};
}

void solve(const Model& model, const Pose& pose, JointMatrices& out) {
  for (std::size_t at = 0; at < model.joints.size(); ++at) {
    const Joint& joint = model.joints[at];
    JointPose local = sample(pose.now, at);
    if (pose.share_before > 0) {
      const JointPose earlier = sample(pose.before, at);
      local = {core::mix(local.turn, nearest_turn(earlier.turn, local.turn), pose.share_before),
               core::mix(local.move, earlier.move, pose.share_before),
               core::mix(local.scale, earlier.scale, pose.share_before)};
    }
    if (pose.legs.clip != nullptr && joint.name.starts_with("leg")) local = sample(pose.legs, at);
    Mat4 matrix = transform({}, local.turn * core::radians(1), local.scale);
    matrix[3] = glm::vec4(joint.pivot + local.move - apply(matrix, joint.pivot), 1);
    out[at] = joint.parent < 0 ? matrix : out[joint.parent] * matrix;
  }
}

Mat4 socket_of(const Model& model, const Pose& pose, std::string_view joint) {
  JointMatrices matrices;
  solve(model, pose, matrices);
  const int index = std::max(model.joint(joint), 0);
  return matrices[index] * model.joints[index].socket;
}

void Animator::select(const Model& model, std::string_view clip, float seconds) {
  if (model_ != &model) pose_ = {};
  model_ = &model;
  const Clip* wanted = model.clip(clip);
  if (wanted == nullptr) wanted = model.clip("idle");
  if (wanted != pose_.now.clip) {
    const bool loops = wanted != nullptr && wanted->loop;
    pose_ = {{wanted, loops ? offset_ : 0}, pose_.now, pose_.now.clip != nullptr ? 1.0F : 0.0F};
  }
  pose_.share_before = std::max(0.0F, pose_.share_before - seconds / blend_seconds);
}

void Animator::play(const Model& model, std::string_view clip, float seconds, float speed) {
  select(model, clip, seconds);
  if (pose_.now.clip != nullptr) pose_.now.phase += seconds * speed / pose_.now.clip->seconds;
}

void Animator::scrub(const Model& model, std::string_view clip, float seconds, float phase) {
  select(model, clip, seconds);
  pose_.now.phase = phase;
}

}  // namespace gfx
