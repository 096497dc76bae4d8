#include "games/trails/view/land/place_look.hpp"

namespace trails::scenery {

void check(const Material& material, core::Check& that) {
  that.within(material.ragged, 0, 0.6);
  that.all_within(material.unit, 0.25, 8);
}

void check(const Dressing& dressing, core::Check& that) {
  that.not_empty(dressing.models);
  that.within(dressing.chance, 0, 1);
  that.within(dressing.apart, 1, 40);
  that.all_within(dressing.scale, 0.1, 5);
  that.all_within(dressing.behind, -0.5, 2);
  that.within(dressing.turn, 0, 180);
}

void check(const Tier& tier, core::Check& that) {
  that.within(tier.depth, 3, 180);
  that.within(tier.haze, 0, 1);
  that.all_within(tier.at, -200, 200);
  that.within(tier.swell, 0, 40);
  that.within(tier.every, 1, 1000);
  that.holds(tier.rise, tier.rise == 0 || (tier.rise >= 2 && tier.rise <= 1000), "is 0, or from 2 to 1000");
  that.holds(tier.hills, !tier.hills || tier.rise == 0, "cannot be in a tier that has a `rise`");
  that.within(tier.chance, 0, 1);
  that.all_within(tier.scale, 0.05, 20);
  that.all_within(tier.scatter, 0, 50);
  that.within(tier.turn, 0, 180);
  that.within(tier.spin, -360, 360);
  that.within(tier.sway, 0, 90);
}

void check(const Sky& sky, core::Check& that) {
  that.all_within(sky.sun_place, 0, 1);
  that.within(sky.stars, 0, 400);
}

void check(const Motes& motes, core::Check& that) {
  that.within(motes.count, 0, 300);
  that.within(motes.size, 0.01, 3);
  that.all_within(motes.drift, -30, 30);
}

}  // namespace trails::scenery

namespace trails {

void check(const PlaceLook& look, core::Check& that) {
  that.within(look.tallest_tunnel, 0, 12);
}

const PlaceLook& look_of(const Content& content, const PlaceLooks& looks, const Stage& stage) {
  if (stage.place) {
    if (const auto own = looks.find(content.place.id(*stage.place)); own != looks.end()) return own->second;
  }
  for (const std::string& id : content.place.ids) {
    if (const auto found = looks.find(id); found != looks.end()) return found->second;
  }
  static const PlaceLook bare;
  return bare;
}

}  // namespace trails
