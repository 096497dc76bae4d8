// Shares a pane out among all that is shown over play, so that nothing lies on anything else.
#pragma once

#include "games/quest/view/hud/coach.hpp"
#include "games/quest/view/hud/company.hpp"
#include "games/quest/view/hud/hud.hpp"
#include "games/quest/view/hud/news.hpp"
#include "games/quest/view/hud/notes.hpp"

namespace quest::hud {

class Overlay {
 public:
  explicit Overlay(const ui::Stage& stage);

  // `goal` is null once there is none.
  void draw(const Pane& pane, const Hud::Sight& sight, const Company& company, const Goal* goal,
            float seconds);

  Coach coach;
  News news;

 private:
  void mind_the_room(const Pane& pane, float seconds);
  std::optional<Note> note_for(const Pane& pane, const Goal* goal) const;

  const Room* puzzle_ = nullptr;
  float puzzled_for_ = 0;  // seconds
  const Goal* goal_ = nullptr;
  float goal_age_ = 0;
};

}  // namespace quest::hud
