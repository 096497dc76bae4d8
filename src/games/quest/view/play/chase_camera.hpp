#pragma once

#include "games/quest/view/play/boom.hpp"
#include "games/quest/view/play/hands.hpp"

namespace quest {

// The camera that a player steers: over a hero's back, or through their eyes.
class ChaseCamera {
 public:
  explicit ChaseCamera(const CameraLook& look) : look_(look) {}

  // Starts afresh behind that hero, or as near to behind as there is room.
  void take_up(const Glimpse& glimpse, Who who);
  void advance(const Glimpse& glimpse, Who who, const Steering& steering, float seconds);
  // For a change of map.
  void shift(Vec3 by);

  const Framing& framing() const { return framing_; }
  const Bearings& bearings() const { return bearings_; }
  bool is_first_person() const { return first_person_; }

 private:
  float resting_pitch(const Stage& stage) const;
  void steer(const Hero& hero, const Steering& steering, float seconds);
  void face_foe(const Stage& stage, Vec3 line, float seconds);
  void trail(const Stage& stage, Vec2 facing, Vec2 velocity, bool by_a_bot, float seconds);
  void keep_in_view(const Stage& stage, Vec2 line, float seconds);
  void sidle(const Stage& stage, float seconds);
  void follow(const Hero& hero, Vec3 feet, Vec2 lead, float seconds);
  void extend(const Stage& stage, Vec3 feet, float length, float seconds);
  void turn_to(float yaw, float share) { yaw_ += core::wrap_angle(yaw - yaw_) * share; }

  const CameraLook& look_;
  Framing framing_;
  Bearings bearings_;
  Vec3 anchor_{};  // trails the hero's feet
  float yaw_ = 0;
  float pitch_ = 0;
  float crane_ = 0;  // added to the pitch, to see over a slope or down from a wall
  float lift_ = 0;   // added to the target's height, while the boom is short
  float length_ = 0;
  float arena_ = 0;                // how far it has drawn back for a boss, from 0 to 1
  float hands_off_ = 0;            // seconds until it may turn by itself again
  std::optional<float> squaring_;  // the yaw that the lock button has asked for, with no foe about
  bool locking_ = false;
  bool left_by_hand_ = false;  // the player has turned it since the hero last moved
  bool first_person_ = false;
  float inside_ = 0;  // how far it has gone into the hero's head, from 0 to 1
};

}  // namespace quest
