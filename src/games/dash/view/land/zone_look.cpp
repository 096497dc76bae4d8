#include "games/dash/view/land/zone_look.hpp"

namespace dash {

void check(const Landmark& landmark, core::Check& that) {
  that.within(landmark.bearing, -180, 180);
  that.within(landmark.scale, 0.05, 10);
  that.within(landmark.turn, -360, 360);
}

void check(const SkyLook& sky, core::Check& that) {
  that.all_within(sky.sun_place, -180, 180);
  that.within(sky.stars, 0, 1);
  that.within(sky.ridge_height, 0, 40);
}

void check(const Weather& weather, core::Check& that) {
  that.within(weather.count, 0, 600);
  that.within(weather.size, 0.01, 1);
  that.all_within(weather.drift, -30, 30);
}

void check(const GroundLook& ground, core::Check& that) {
  that.within(ground.level, -10, 0);
  that.within(ground.hills, 0, 20);
}

void check(const RoadLook& road, core::Check& that) {
  that.all_within(road.slab, 0.4, 12);
  that.within(road.arches, 1, 6);
}

void check(const Band& band, core::Check& that) {
  that.not_empty(band.models);
  that.all_within(band.across, 3, 150);
  that.within(band.every, 1, 1000);
  that.within(band.chance, 0, 1);
  that.all_within(band.scale, 0.05, 10);
  that.all_within(band.turn, -360, 360);
  that.within(band.seen, 20, 160);
}

const ZoneLook& look_of(const Content& content, const ZoneLooks& looks, Ref<Zone> zone) {
  if (const auto own = looks.find(content.zone.id(zone)); own != looks.end()) return own->second;
  for (const std::string& id : content.zone.ids) {
    if (const auto found = looks.find(id); found != looks.end()) return found->second;
  }
  static const ZoneLook bare;
  return bare;
}

}  // namespace dash
