// The box in which a talk or a cinematic is read.
#pragma once

#include "games/quest/view/hud/pane.hpp"
#include "ui/speech.hpp"

namespace quest::hud {

struct Line {
  std::string name;  // none for the narrator
  core::ModelId face;
  Color color;
  std::optional<Voice> voice;
  std::string text;
};

// It is `person`'s unless it names its speaker.
Line line_by(const Pane& pane, const std::string& written, const Person* person);
// For a hero who is talking.
Line line_for(const Pane& pane, Who listener);

class Dialogue {
 public:
  // The seat's hero is talking, or a cinematic plays.
  std::optional<Command> lay_out(const Pane& pane, float seconds);
  // In each frame in which neither is so.
  void rest() { showing_.reset(); }

 private:
  std::optional<Command> listen(const Pane& pane, bool is_fresh);
  // Returns whether a finger has asked to skip.
  bool lay_out_foot(const Pane& pane, Rect row) const;

  ui::Speech speech_;
  std::optional<std::array<int, 3>> showing_;  // tells one line from the next
  float age_ = 0;                              // of the talk or the cinematic
  std::optional<float> held_;                  // seconds since a press that is still down
};

}  // namespace quest::hud
