// The panel that the satchel and the counters share: a trimmed head, rows to choose from, and the details of
// the one in focus.
#pragma once

#include "games/quest/view/hud/pane.hpp"

namespace quest::hud {

// All of its text has been through `tr`. One whose command is refused is disabled, and says why.
struct Choice {
  std::string icon;
  std::string name;
  std::string note;
  std::string details;
  std::string deed;  // what choosing it does, in a word
  std::optional<int> price;
  std::optional<Command> command;
  // In place of a command: choosing it asks this.
  std::string question;
  std::vector<Choice> answers;
  // For the journal.
  std::optional<Ref<Errand>> errand;
  std::vector<Ref<Tool>> needs;
};

// Its picture, name, use and whereabouts.
Choice choice_of(const Pane& pane, Ref<Tool> tool);
Choice choice_of(const Pane& pane, Ref<Food> food);
Choice choice_of(const Pane& pane, Ref<Keepsake> keepsake);

struct Head {
  Livery livery;
  core::ModelId face;
  std::string title;
  std::string subtitle;
};

// Returns the room inside it.
Rect draw_sheet(const Pane& pane, const Head& head);
// Both heroes' tools in one row, cut off the top.
void draw_packs(const Pane& pane, Rect& room);

// The choices on one page, of which one has the focus and one may be chosen.
class Choices {
 public:
  // Cuts the place for the details out of `room`, large enough for any of `all`. A finger's tap only
  // shows the details, beside which is the button that acts, unless these are the answers to a question.
  Choices(const Pane& pane, Rect& room, const std::vector<Choice>& all, bool answers = false);

  void row(const Rect& rect, const Choice& choice, bool hidden = false);
  // Only its picture.
  void tile(const Rect& rect, const Choice& choice);
  // Returns the room that is left under it.
  Rect list(const Rect& room, const std::vector<Choice>& choices);
  // Draws the details.
  std::optional<Choice> finish() const;

 private:
  void offer(const Rect& rect, const Choice& choice, ui::Behaviour behaviour);
  // What the button says. Empty for a choice that needs none.
  std::string button_for(const Choice& choice) const;

  const Pane& pane_;
  bool confirms_;
  Rect details_;
  const Choice* focused_ = nullptr;
  const Choice* chosen_ = nullptr;
};

}  // namespace quest::hud
