// The strip along the top of the map: the world's name, its puzzle, the scores and its completion.
#pragma once

#include "games/trails/rules/progress.hpp"
#include "games/trails/view/map/puzzle.hpp"

namespace trails {

// It fits the narrowest screen that the interface's scale allows.
constexpr float map_panel_width = 976;

// A figure over the name of what it counts. The cell is at least 56 high.
void draw_map_figure(ui::Ui& ui, Rect cell, const std::string& figure, const std::string& name,
                     std::optional<Color> color = {});
// `value`, or a number on the way there if it has just changed.
int counted_up(ui::Ui& ui, std::string_view name, int value);

class MapHeader {
 public:
  static float height(const ui::Ui& ui) { return ui.phone() ? 64 : 88; }

  MapHeader(const Setting& setting, const MapLook& look, const Progress& progress, Ref<World> world);

  const Survey& figures() const { return survey_; }
  // Returns where the puzzle is.
  Rect draw(ui::Ui& ui, const Rect& frame);

 private:
  void draw_completion(ui::Ui& ui, Rect cell) const;
  void draw_deeds(ui::Ui& ui, Rect cell) const;

  std::string name_;
  Survey survey_;
  int total_;
  Puzzle puzzle_;
};

}  // namespace trails
