#pragma once

#include "games/quest/view/play/chase_camera.hpp"

namespace quest {

// Works one pane's camera: it chases that seat's hero, frames talks and cinematics, and glides, cuts or fades
// from each to the next.
class Cameraman {
 public:
  Cameraman(const PlayLook& look, core::Seat seat) : look_(look.camera), seat_(seat), chase_(look.camera) {}

  void witness(const State& state, const Event& event);
  void advance(const Glimpse& glimpse, const Steering& steering, float seconds);

  gfx::Camera camera(Vec2 screen) const;
  // The hero whose map is on show.
  Who viewer() const { return viewer_; }
  const Bearings& bearings() const { return chase_.bearings(); }
  bool is_first_person() const { return chase_.is_first_person() && take_.beat == nullptr; }
  // The same, once it has got there.
  bool is_behind_the_eyes() const { return is_first_person() && glide_ == 1 && framing_.distance < 0.3F; }
  float yaw() const { return framing_.yaw; }
  // From 0 to 1.
  float darkness() const { return core::smoothstep(0, 0.8F, darkness_); }

 private:
  // What is being shown. Any change is a new shot.
  struct Take {
    Who who = Who::freya;
    const Beat* beat = nullptr;
    int talking_to = nothing;

    bool operator==(const Take&) const = default;
  };

  Take take_for(const Glimpse& glimpse) const;
  void keep_up(const Glimpse& glimpse, Who who);
  void begin(const Glimpse& glimpse, const Take& take);
  Framing wanted() const;

  const CameraLook& look_;
  core::Seat seat_;
  ChaseCamera chase_;
  Take take_;
  Who viewer_ = Who::freya;
  std::optional<Ref<Map>> map_;  // of the hero, when last seen
  Vec3 feet_{};                  // likewise
  bool displaced_ = false;       // the hero has been put somewhere else since
  Framing staged_;               // for a talk or a beat
  Framing left_;                 // what a glide began from
  Framing framing_;
  float age_ = 0;  // of the take
  float glide_ = 1;
  float arc_ = 0;  // how far it pulls back in the middle of the glide
  float darkness_ = 0;
};

}  // namespace quest
