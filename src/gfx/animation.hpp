#pragma once

#include "gfx/model.hpp"

namespace gfx {

// A point in a clip: `phase` runs from 0 to 1, and wraps if the clip loops. No clip is the rest pose.
struct Moment {
  const Clip* clip = nullptr;
  float phase = 0;
};

// One moment, with what is left of an earlier one mixed in.
struct Pose {
  Moment now;
  Moment before;
  float share_before = 0;
  Moment legs;  // if it has a clip, it moves the joints whose names start with "leg"
};

// The named clip, `seconds` after it began.
Pose pose_at(const Model& model, std::string_view clip, float seconds);

using JointMatrices = std::array<Mat4, max_joints>;

// Fills one matrix per joint of the model, each from the rest pose to this one.
void solve(const Model& model, const Pose& pose, JointMatrices& out);
// Where something held in the named joint goes, in the model's space.
Mat4 socket_of(const Model& model, const Pose& pose, std::string_view joint);

// Plays clips by name on one character, and eases from each into the next.
class Animator {
 public:
  // Runs a clip at its own pace times `speed`. A model without that clip idles.
  void play(const Model& model, std::string_view clip, float seconds, float speed = 1);
  // Holds a clip at `phase`, for actions whose length the rules decide.
  void scrub(const Model& model, std::string_view clip, float seconds, float phase);
  // Gives the legs a clip of their own, or with null, hands them back.
  void stride(const Clip* clip, float phase) { pose_.legs = {clip, phase}; }
  // Starts at another point of a loop, so that a crowd does not move in step.
  void offset(float phase) { offset_ = phase; }

  const Pose& pose() const { return pose_; }

 private:
  void select(const Model& model, std::string_view clip, float seconds);

  const Model* model_ = nullptr;
  Pose pose_;
  float offset_ = 0;
};

}  // namespace gfx
