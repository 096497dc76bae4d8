// The models of a stage's parts, in its place's dress.
#pragma once

#include "games/trails/rules/stage/layout.hpp"
#include "games/trails/view/play/play_look.hpp"

namespace trails {

// Such as "forest_beetle" or "orb". Empty for a part that the land draws, or nothing does.
std::string model_name(std::string_view dress, Part part);
// Its second model: a lamp that is lit, a block that is not there, a platform's end or a door's lock.
std::string other_model_name(std::string_view dress, Part part);

class Wardrobe {
 public:
  Wardrobe(const ui::Assets& assets, const PlayLook& look, std::string_view dress);

  // Each is put together when it is first asked for.
  const gfx::Model& model(Part part) const { return models_[names_[static_cast<std::size_t>(part)].first]; }
  const gfx::Model& other(Part part) const { return models_[names_[static_cast<std::size_t>(part)].second]; }
  const gfx::Model& pivot() const { return models_[pivot_]; }

  const DressLook& colors;
  // Each is a metre thick, and runs a metre up from the origin.
  gfx::SharedMesh rail;
  gfx::SharedMesh rope;
  gfx::SharedMesh rod;

 private:
  const gfx::Models& models_;
  std::vector<std::pair<std::string, std::string>> names_;  // by part
  std::string pivot_;
};

}  // namespace trails
