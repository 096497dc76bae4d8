// The four players as a minigame shows them.
#pragma once

#include "games/party/rules/minigames/runner.hpp"
#include "games/party/view/common/setting.hpp"

namespace party {

struct Stance {
  Vec3 at{};
  Vec2 facing{0, 1};
  std::string_view clip = "idle";
  float speed = 1;
  std::optional<float> phase;  // holds the clip there
  float scale = 1;
  float floor = 0;   // the height of the ring in the seat's colour
  bool ring = true;  // not for someone in a boat, or out of the game
  bool badge = true;
  float badge_height = 2.7F;
  bool reacts = true;  // dances or sulks at the whistle
  Color flash{1, 1, 1, 0};
};

// Idle, running, jumping or dazed, as the runner is.
Stance stance_of(const Runner& before, const Runner& now, float share);

class Troupe {
 public:
  explicit Troupe(const Setting& setting) : setting_(setting) {}

  // The host calls this once a frame.
  void attend(const State& state, float seconds);
  // Returns where something held in the right hand goes.
  gfx::Mat4 show(gfx::Scene& scene, Seat seat, Stance stance);

  // Tags each person who plays, so that they find themselves before the start.
  void point_out(const Round& round, const gfx::Viewpoint& viewpoint) const;

  Color color(Seat seat) const { return setting_.seats[seat].color; }
  bool person(Seat seat) const { return members_[seat].person; }

 private:
  struct Member {
    const gfx::Model* model = nullptr;
    bool person = false;
    std::string_view reaction;
    gfx::Animator animator;
    std::optional<float> yaw;
    std::optional<Stance> stance;  // as last drawn
    float unshown = 0;             // seconds since it was last drawn
  };

  void mark(gfx::Scene& scene, Seat seat, const Stance& stance) const;

  const Setting& setting_;
  BySeat<Member> members_;
};

}  // namespace party
