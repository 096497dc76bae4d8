#pragma once

#include "games/quest/view/play/glimpse.hpp"

namespace quest {

// How a hero moves: which clip plays, which way they face, and what they have in their hand.
class HeroFigure {
 public:
  HeroFigure(const Kit& kit, Who who);

  void witness(const State& state, const Event& event);
  // A find is shown off towards `camera_yaw`.
  void advance(const Glimpse& glimpse, float camera_yaw, float seconds);

  Who who() const { return who_; }
  const gfx::Model& model() const { return model_; }
  const gfx::Pose& pose() const { return animator_.pose(); }
  float yaw() const { return yaw_.value_or(0); }
  float lean() const { return lean_; }  // into a turn, in radians
  // From 1 when wounded, down to 0.
  float smart() const { return smart_; }
  // Whether a foot came down in this frame.
  bool has_stepped() const { return has_stepped_; }
  // The tool is in hand and the sword slung, and not the other way round.
  bool holds_the_tool() const { return holds_the_tool_; }

  // Held up or handed over.
  struct Find {
    const gfx::Model* model = nullptr;
    float age = 0;
  };
  static constexpr float find_seconds = 2;
  const Find& find() const { return find_; }

 private:
  void gesture(std::string_view clip, float seconds);
  void show_off(const core::ModelId& model);
  void act(const Glimpse& glimpse, float seconds);
  void go_about(const Glimpse& glimpse, float seconds);
  void stand_by(const Glimpse& glimpse, float seconds);
  void stride(std::string_view clip, float speed, float seconds, bool legs_only);
  float wanted_yaw(const Glimpse& glimpse, float camera_yaw) const;

  Kit kit_;
  Who who_;
  const gfx::Model& model_;
  gfx::Animator animator_;
  std::optional<float> yaw_;
  float lean_ = 0;
  float stride_ = 0;  // in pairs of steps
  float smart_ = 0;
  std::string_view gesture_;  // which any move of the hero's own breaks off
  float gesture_left_ = 0;
  Find find_;
  std::optional<Ref<Tool>> tool_;
  bool holds_the_tool_ = false;
  bool has_stepped_ = false;
};

}  // namespace quest
