// Walks a hero along a path, and finds another when that goes wrong.
#pragma once

#include "games/quest/bot/paths.hpp"

namespace quest {

// Within `range` of a point, and at about its height.
Destination around(Vec3 point, float range);

class Legs {
 public:
  // `purpose` tells destinations apart. With no path, it gives no input.
  Input walk(const Content& content, const State& state, Who who, int purpose, const Destination& to);

 private:
  struct Key {
    Who who = Who::freya;
    Ref<Map> map;
    int purpose = 0;
    bool operator==(const Key&) const = default;
  };

  bool has_strayed(const Body& body) const;

  Key key_;
  Vec2 near_{};
  std::vector<Waypoint> path_;
  std::size_t next_ = 0;
  float nearest_ = 0;  // to the next waypoint so far
  Tick patience_ = 0;
  Tick retry_ = 0;  // grows while there is no way
};

}  // namespace quest
