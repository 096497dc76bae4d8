// All of a stage that moves or changes, but for Pip, a boss and the tide.
#pragma once

#include "games/trails/view/play/props.hpp"

namespace trails {

class Things {
 public:
  // All that it is given must outlive it.
  Things(const ui::Assets& assets, const PlayLook& look, std::string_view dress, const Kit& kit,
         const Layout& layout, const scenery::Survey& survey);

  void witness(const Event& event);
  // `pip` is the middle of the body, in metres.
  void advance(float seconds, Vec2 pip);
  void draw(gfx::Scene& scene, const Glimpse& now, const Showing& showing) const;

  Secrets& secrets() { return secrets_; }

 private:
  struct Kept {
    Box bounds;  // of all that is ever drawn for it
    float scale = 1;
    float touched = 60;
  };

  const PlayLook& look_;
  Wardrobe wardrobe_;
  Secrets secrets_;
  std::vector<Kept> kept_;  // by thing
};

}  // namespace trails
