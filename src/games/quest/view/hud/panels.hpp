// Shows whichever panel the state calls for, and keeps the tab and the question that are open in it.
#pragma once

#include "games/quest/view/hud/sheet.hpp"

namespace quest::hud {

class Panels {
 public:
  // The hero is at a counter or in the satchel, or has a find and no room for it.
  static bool is_called_for(const Pane& pane);

  std::optional<Command> lay_out(const Pane& pane);
  // In each frame in which none is called for.
  void rest() { open_ = {}; }
  // The side quest that was chosen in the journal, until it is finished, or else the present chapter. After
  // the ending it is any side quest that is under way or rumoured.
  Ref<Errand> followed(const Pane& pane) const;

 private:
  // Each is also its page's name, and "tab.<name>" its text.
  std::vector<std::string> tabs_for(const Pane& pane) const;
  std::optional<Choice> lay_out_page(const Pane& pane, const std::string& page, Rect room) const;

  std::string open_;  // the first page of the panel on show
  int tab_ = 0;
  std::optional<Choice> asking_;
  std::optional<Ref<Errand>> followed_;
  float age_ = 0;
};

}  // namespace quest::hud
