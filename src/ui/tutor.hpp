// Shows short prompts that teach a game, and remembers in the profile which the player has learnt.
#pragma once

#include "ui/stage.hpp"

namespace ui {

// Its text is "lesson.<id>".
struct Lesson {
  std::string_view id;
  std::vector<Control> controls;
  std::optional<Vec2> place;  // on the screen, for an arrow to point at
  Fillers fillers;
  bool insists = false;  // any other counts as learnt once it has been ignored for a while
};

class Tutor {
 public:
  // `height` is that of the prompt's middle above the bottom of the screen.
  explicit Tutor(const Stage& stage, float height = 144) : stage_(stage), height_(height) {}

  bool knows(std::string_view id) const;
  // An empty id is no lesson.
  void learn(std::string_view id);
  // Call in each frame in which it matters. Draws nothing, and returns false, once the lesson is learnt.
  bool show(const Lesson& lesson);
  bool show(std::string_view id, std::vector<Control> controls = {}, std::optional<Vec2> place = {}) {
    return show(Lesson{id, std::move(controls), place});
  }
  bool has_shown(std::string_view id) const { return shown_for_.contains(id); }

 private:
  std::string key_of(std::string_view id) const;

  Stage stage_;
  float height_;
  std::map<std::string, float, std::less<>> shown_for_;
};

}  // namespace ui
