// The way round obstacles to whoever is being chased.
#pragma once

#include <memory>
#include <optional>

#include "sim/flow_field.hpp"

namespace siege {

struct Terrain;

// Keeps the last few flow fields, so that a pack shares one. What it remembers never changes an answer.
class Scents {
 public:
  // Of length 1, or zero in the quarry's own cell.
  core::Vec2 way(const std::shared_ptr<const Terrain>& terrain, bool walled, core::Vec2 from,
                 core::Vec2 quarry);

 private:
  struct Scent {
    std::optional<sim::Cell> source;
    sim::FlowField field;
  };

  std::shared_ptr<const Terrain> terrain_;
  bool walled_ = false;
  std::vector<Scent> scents_;  // the most recently used first
};

}  // namespace siege
