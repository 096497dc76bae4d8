// The ground and the sea, with everything low merged into them. They have no edge: each chunk is made when
// it is first seen.
#pragma once

#include "games/party/view/town/site.hpp"

namespace party::townscape {

// Whether a piece is low and still enough to be part of the ground.
bool lies_low(const Piece& piece);

class Terrain {
 public:
  explicit Terrain(const Site& site);

  // What is only `trimming` is left out for a far camera.
  void merge(const Piece& piece, bool trimming);
  void draw(gfx::Scene& scene) const;

 private:
  using Cell = std::pair<int, int>;
  struct Chunk {
    gfx::SharedMesh ground;
    gfx::SharedMesh water;
  };

  Cell cell_of(Vec2 point) const;
  Color grass_at(Vec2 point) const;
  Chunk build(Cell cell, bool close) const;
  void add_town(gfx::MeshBuilder& mesh, Cell cell, int cells) const;
  void add_country(gfx::MeshBuilder& mesh, Cell cell) const;
  void add_sea(gfx::MeshBuilder& mesh, Cell cell) const;

  void add_cobble(gfx::MeshBuilder& mesh, int column, int row) const;
  void add_cobbles(gfx::MeshBuilder& mesh, Cell cell) const;

  const Site& site_;
  float size_;
  std::multimap<Cell, std::pair<Piece, bool>> merged_;
  mutable std::map<std::pair<Cell, bool>, Chunk> chunks_;  // for a near camera, and for a far one
};

}  // namespace party::townscape
