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

  void merge(const Piece& piece);
  void draw(gfx::Scene& scene) const;

 private:
  using Cell = std::pair<int, int>;
  struct Chunk {
    gfx::SharedMesh ground;
    gfx::SharedMesh water;
    gfx::SharedMesh detail;  // only for a near camera, which makes it
  };

  Cell cell_of(Vec2 point) const;
  Color grass_at(Vec2 point) const;
  Chunk build(Cell cell) const;
  void add_town(gfx::MeshBuilder& mesh, Cell cell) const;
  void add_country(gfx::MeshBuilder& mesh, Cell cell) const;
  void add_sea(gfx::MeshBuilder& mesh, Cell cell) const;
  void add_pieces(gfx::MeshBuilder& mesh, Cell cell, bool small) const;
  void add_cobble(gfx::MeshBuilder& mesh, int column, int row) const;
  gfx::SharedMesh build_detail(Cell cell) const;

  const Site& site_;
  float size_;
  std::multimap<Cell, Piece> merged_;
  mutable std::map<Cell, Chunk> chunks_;
};

}  // namespace party::townscape
