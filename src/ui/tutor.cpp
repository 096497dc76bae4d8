#include "ui/tutor.hpp"

#include "ui/prompts.hpp"

namespace ui {

std::string Tutor::key_of(std::string_view id) const {
  return std::string(stage_.game).append(".").append(id);
}

bool Tutor::knows(std::string_view id) const {
  return stage_.lessons_learnt.contains(key_of(id));
}

void Tutor::learn(std::string_view id) {
  if (!id.empty() && !knows(id)) stage_.requests.lessons.push_back(key_of(id));
}

bool Tutor::show(const Lesson& lesson) {
  constexpr float patience = 14;
  if (knows(lesson.id)) return false;
  Ui& ui = stage_.ui;
  float& shown_for = shown_for_[std::string(lesson.id)];
  shown_for += ui.seconds();
  if (shown_for > patience && !lesson.insists) {
    learn(lesson.id);
    shown_for = 0;
  }
  if (lesson.place) {
    const Vec2 tip = *lesson.place - Vec2(0, 18 + 5 * std::sin(ui.clock() * 5));
    arrow(ui, tip + Vec2(0, 1), {0, 1}, 30, ui.theme().well.faded(0.7F));
    arrow(ui, tip, {0, 1}, 23, ui.theme().gold);
  }
  const gfx::Faded faded(ui.canvas, core::smoothstep(0, 0.25F, shown_for));
  prompt_bubble(ui, {ui.screen().centre().x, ui.screen().h - height_},
                {lesson.controls, ui.tr("lesson." + std::string(lesson.id), lesson.fillers)}, 18);
  return true;
}

}  // namespace ui
