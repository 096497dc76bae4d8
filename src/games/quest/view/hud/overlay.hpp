// Shares a pane out among all that is shown over play, so that nothing lies on anything else.
#pragma once

#include "games/quest/view/hud/banter.hpp"
#include "games/quest/view/hud/bearings.hpp"
#include "games/quest/view/hud/coach.hpp"
#include "games/quest/view/hud/company.hpp"
#include "games/quest/view/hud/hud.hpp"
#include "games/quest/view/hud/news.hpp"
#include "games/quest/view/hud/notes.hpp"

namespace quest::hud {

class Overlay {
 public:
  explicit Overlay(const ui::Stage& stage) : coach(stage) {}

  // `goal` is null once there is none.
  void draw(const Pane& pane, const Hud::Sight& sight, const Company& company, const Goal* goal,
            float seconds);

  Coach coach;
  News news;

 private:
  struct Shown {
    const Hud::Sight& sight;
    const Company& company;
    std::optional<Lead> lead;
    std::optional<Note> note;
    bool is_goal = false;  // the note is no hint and no talk
    float seconds = 0;
  };

  void share_out(const Pane& pane, const Shown& shown);
  void share_out_a_phone(const Pane& pane, const Shown& shown);
  void share_out_between_thumbs(const Pane& pane, const Shown& shown, Rect middle, float party_foot);
  // The news from its top, and a lesson, the note and the offer from its foot.
  void fill_column(const Pane& pane, const Shown& shown, Rect column, float lesson_y, bool with_note);
  bool teach(const Pane& pane, const Shown& shown, float y);
  void mind_the_room(const Pane& pane, float seconds);
  std::optional<Note> urgent_note(const Pane& pane) const;
  std::optional<Note> goal_note(const Pane& pane) const;

  Banter banter_;
  const Room* puzzle_ = nullptr;
  float puzzled_for_ = 0;  // seconds
  const Goal* goal_ = nullptr;
  float goal_age_ = 0;
  float idle_for_ = 0;
};

}  // namespace quest::hud
