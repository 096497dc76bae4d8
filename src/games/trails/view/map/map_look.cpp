#include "games/trails/view/map/map_look.hpp"

namespace trails {
namespace {

template <class Look, class Entry>
const Look& look_or_first(const std::map<std::string, Look, std::less<>>& looks,
                          const core::Table<Entry>& table, Ref<Entry> which) {
  static const Look plain;
  auto found = looks.find(table.id(which));
  if (found == looks.end()) found = looks.find(table.ids.front());
  return found == looks.end() ? plain : found->second;
}

}  // namespace

void check(const MapGrowth& growth, core::Check& that) {
  that.within(growth.chance, 0, 1);
  that.all_within(growth.scale, 0.05, 10);
  that.within(growth.reach, 0, 1000);
}

void check(const MapPlace& place, core::Check& that) {
  that.within(place.hills, 0, 10);
  that.within(place.water, 0, 1);
  that.within(place.lift, 0, 5);
}

void check(const MapLandmark& landmark, core::Check& that) {
  that.all_within(landmark.at, -1000, 1000);
  that.within(landmark.turn, -360, 360);
  that.within(landmark.scale, 0.05, 10);
  that.within(landmark.room, 0, 50);
}

void check(const TaleShot& shot, core::Check& that) {
  that.all_within(shot.target, -200, 200);
  that.within(shot.distance, 4, 80);
  that.within(shot.pitch, 0, 89);
  that.within(shot.yaw, -180, 180);
  that.within(shot.sun, -30, 60);
  that.within(shot.lamps, 0, 1);
  that.within(shot.pip_turn, -360, 360);
  that.all_within(shot.boss_at, -200, 200);
  that.within(shot.boss_scale, 0.05, 10);
}

void check(const MapWorld& world, core::Check& that) {
  that.all_within(world.rise, -3, 3);
  that.within(world.depth, 0, 20);
  that.not_empty(world.opening);
  that.not_empty(world.ending);
}

void check(const MapLook& look, core::Check& that) {
  that.within(look.distance, 10, 80);
  that.within(look.pitch, 25, 89);
  that.within(look.pip_scale, 0.5, 4);
}

const MapWorld& MapLook::of(const Content& content, Ref<World> which) const {
  return look_or_first(world, content.world, which);
}

const MapPlace& MapLook::of(const Content& content, const Stage& stage) const {
  return look_or_first(place, content.place, stage.place.value_or(Ref<Place>{}));
}

}  // namespace trails
