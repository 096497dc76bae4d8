// The coins and materials in the corner of the HUD.
#pragma once

#include "games/siege/view/setting.hpp"

namespace siege {

// It has room for only a few, so it shows the coins and whatever was last gained or spent. An item keeps its
// place for as long as it is shown.
class Purse {
 public:
  explicit Purse(const Setting& setting) : setting_(setting), counts_(setting.content.item.size()) {}

  void draw(const State& state);

 private:
  struct Pocket {
    Ref<Item> item;
    int changed = 0;  // what `changes_` was
  };

  void take_stock(const Hero& hero);
  void bring_forward(Ref<Item> item);

  const Setting& setting_;
  std::vector<int> counts_;  // by item, in the last frame
  std::vector<Pocket> pockets_;
  int changes_ = 0;
};

}  // namespace siege
