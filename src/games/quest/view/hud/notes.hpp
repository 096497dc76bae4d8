// The one small card of text that stays up in play: the goal, a hint, or the other player's talk.
#pragma once

#include "games/quest/view/hud/dialogue.hpp"

namespace quest::hud {

struct Note {
  Line line;  // with no face it has the goal's gold mark
  std::string footnote;
  std::vector<Ref<Tool>> lacking;
  float glow = 0;  // from 0 to 1, while it is new
};

// "Thimbleby, by night".
std::string place_of(const Pane& pane, const Goal& goal);
Note note_of_goal(const Pane& pane, const Goal& goal);
// `hint` may begin with its speaker, as a line of talk does.
Note note_of_hint(const Pane& pane, const std::string& hint, std::string footnote = {});

float height_of(const Pane& pane, const Note& note, float width);
void draw_note(const Pane& pane, Rect card, const Note& note);

}  // namespace quest::hud
