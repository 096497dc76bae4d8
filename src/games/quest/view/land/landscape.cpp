#include "games/quest/view/land/landscape.hpp"

#include <fmt/format.h>

namespace quest::land {

void check(const Soil& soil, core::Check& that) {
  that.within(soil.steep, 0, 10);
  that.within(soil.beach_width, 0, 8);
}

void check(const Liquid& liquid, core::Check& that) {
  that.within(liquid.glow, 0, 1);
}

void check(const Air& air, core::Check& that) {
  that.within(air.sight, 0.2, 1.2);
  that.within(air.clouds, 0, 1);
  that.within(air.peaks, 0, 25);
  that.within(air.snow, 0, 1);
}

void check(const Planting& planting, core::Check& that) {
  that.not_empty(planting.models);
  that.within(planting.every, planting.on <= Habitat::verge ? 2 : 0.7, 100);
  that.within(planting.chance, 0, 1);
  that.holds(planting.clumps, planting.clumps == 0 || (planting.clumps >= 1 && planting.clumps <= 200),
             "must be 0, or from 1 to 200");
  that.all_within(planting.scale, 0.1, 5);
}

void check(const Weather& weather, core::Check& that) {
  that.within(weather.count, 1, 600);
  that.within(weather.size, 0.01, 1);
  that.all_within(weather.drift, -20, 20);
  that.within(weather.flutter, 0, 5);
  that.within(weather.height, 0.5, 20);
}

void check(const Landscape& landscape, core::Check& that) {
  that.at_most(landscape.plants, 16);
  that.at_most(landscape.weather, 4);
}

}  // namespace quest::land

namespace quest {

LandLook read_land_look(const Content& content, const ui::Assets& assets, core::Problems& problems) {
  using Scenes = std::map<std::string, land::Landscape>;
  const auto scenes = std::make_shared<Scenes>(assets.read<Scenes>(assets.look.scene, problems));
  const core::Origin& origin = assets.look.scene.origin;
  LandLook look;
  for (const Ref<Map> map : content.map.refs()) {
    const std::string& id = content.map[map].landscape;
    if (!scenes->contains(id)) {
      problems.push_back(
          {origin.file ? *origin.file : "", origin.line,
           fmt::format("the map '{}' needs a [scene.{}] in the look", content.map.id(map), id)});
    }
    look.by_map.emplace_back(scenes, &(*scenes)[id]);
  }
  return look;
}

}  // namespace quest
