// Counts up a clear: its score, its stars, and whatever else it earned.
#pragma once

#include "games/trails/view/play/flourishes.hpp"
#include "games/trails/view/play/star_marks.hpp"

namespace trails {

class TallyPanel {
 public:
  // `state` must be at a tally, and `flourishes` outlive this. `raced` says whether there was a ghost.
  TallyPanel(const Setting& setting, Flourishes& flourishes, const State& state, bool raced);

  std::optional<Command> lay_out(const State& state, bool live);
  // The side of the screen that it leaves to Pip: -1 or 1.
  float free_side() const { return free_side_; }

 private:
  struct Line {
    std::string name;
    std::string detail;
    int points = 0;
  };
  struct Note {
    std::string_view icon;
    std::string text;
    bool good = true;
  };

  void list_lines(const Stage& stage);
  void list_notes(const State& state, bool raced);
  float star_time(int index) const;
  float notes_time() const { return star_time(ranked_ ? 3 : 0); }
  void sound_out(float from, float to);
  void lay_out_lines(Rect room) const;
  void lay_out_star(Rect room, int index) const;
  std::string verdict_on(const StarKind& kind) const;
  void lay_out_notes(Rect room) const;
  std::optional<Command> lay_out_buttons(Rect row, const State& state) const;

  Setting setting_;
  Flourishes& flourishes_;
  Tally tally_;
  std::string title_;
  Tick goal_ = 0;
  bool ranked_ = true;
  bool has_orb_ = true;
  float free_side_ = 1;
  std::vector<Line> lines_;
  std::vector<Note> notes_;
  std::string_view fanfare_;  // the cue of the best of the notes
  float age_ = 0;
};

}  // namespace trails
