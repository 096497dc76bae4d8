// By day each workshop has a sign, which counts the things there that the hero can afford.
#pragma once

#include "games/siege/view/landscape.hpp"

namespace siege {

class Signs {
 public:
  Signs(const Setting& setting, const Landscape& land)
      : setting_(setting), land_(land), affordable_(setting.content.trade.size()) {}

  void draw(const State& state, const gfx::Viewpoint& viewpoint);

 private:
  void draw_sign(Ref<Trade> trade, Vec2 centre) const;

  const Setting& setting_;
  const Landscape& land_;
  std::vector<int> affordable_;  // by trade
  std::size_t frames_ = 0;
};

}  // namespace siege
