#pragma once

#include "games/dash/view/run/glimpse.hpp"
#include "games/dash/view/run/run_look.hpp"

namespace dash {

// Everything keeps to the edges of the screen, or to the sky above the road.
class RunHud {
 public:
  RunHud(const Setting& setting, const RunLook& look) : setting_(setting), look_(look) {}

  void witness(const Event& event);
  void advance(float seconds);
  // Returns whether it has taken the sky, where a banner would go.
  bool lay_out(const Glimpse& now, const Progress& progress, bool live);

 private:
  void draw_rings(const Glimpse& now, Rect room) const;
  void draw_top(const Glimpse& now, const Progress& progress, Rect row) const;
  void draw_boost(const Glimpse& now, Rect room, bool touched) const;
  void explain_refusal(const Glimpse& now, Rect room, bool live);
  bool draw_announcement(const Glimpse& now, Rect room) const;

  Setting setting_;
  const RunLook& look_;
  int count_ = 0;
  std::string refusal_;
  // Each of these falls from 1 to 0.
  float counted_ = 0;
  float gained_ = 0;
  float lost_ = 0;
  float refused_ = 0;
  bool just_swapped_ = false;
};

// The rest of the HUD, each part in a file of its own.

// The main grid, from the bottom left of `room`: in a row, or on a phone in a column, which is cut off it. If
// `touched`, each card is the button that swaps to it.
void draw_runner_cards(const Setting& setting, const Glimpse& now, Rect& room, bool touched);
// Anywhere that is no button.
void lay_out_swipes(const Setting& setting);
// At the bottom right of `room`. `share` is of a full meter.
void lay_out_boost_button(const Setting& setting, const RunLook& look, const Glimpse& now, Rect room,
                          float share);
// The way to the end, the gap in a chase, or the metres of an endless run.
void draw_progress(const Setting& setting, const RunLook& look, const Glimpse& now, const Progress& progress,
                   Rect room);
// Of the next stretch, if it is near enough. Returns whether it drew one.
bool draw_warning(const Setting& setting, const RunLook& look, const Glimpse& now, Rect room);

}  // namespace dash
