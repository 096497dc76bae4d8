// A world's jigsaw: its picture, under a sheet that hides the pieces still to be found.
#pragma once

#include "games/trails/view/map/map_look.hpp"

namespace trails {

class Puzzle {
 public:
  Puzzle(const Setting& setting, const MapLook& look, const Progress& progress, Ref<World> world);

  void draw(ui::Ui& ui, const Rect& square);

 private:
  std::shared_ptr<const gfx::Image> cut_sheet(int pixels, const ui::Theme& theme) const;

  const gfx::Model* picture_;
  int side_ = 3;             // pieces; more only if a mod hides over nine
  std::vector<bool> found_;  // a row at a time
  std::shared_ptr<const gfx::Image> sheet_;
};

}  // namespace trails
