// What all of the scenery's builders work from.
#pragma once

#include "games/trails/view/land/place_look.hpp"
#include "games/trails/view/land/survey.hpp"
#include "gfx/scene.hpp"

namespace trails::scenery {

constexpr float front_z = 0.5F;
constexpr float back_z = -1.6F;
constexpr Cell chunk_cells{10, 8};

struct Site {
  const Survey& survey;
  const PlaceLook& look;
  const gfx::Models& models;
  bool dark;

  const Material& material(Stuff stuff) const {
    return stuff == Stuff::block ? look.block : stuff == Stuff::slick ? look.slick : look.ground;
  }
  // A colour that no light falls on, as the stage's darkness leaves it.
  Color dimmed(Color color) const {
    return dark ? Color{color.r * 0.13F, color.g * 0.14F, color.b * 0.22F, color.a} : color;
  }
};

// The part of a plane of constant z that is in the picture.
struct Window {
  Window(const gfx::Viewpoint& view, float z);

  Vec2 size() const { return high - low; }

  Vec2 low{};
  Vec2 high{};
};

// From 0 to 1, for a point of the lattice of half cells. It repeats with the chunks, so that a copy of one
// fits beside it.
float wobble(core::Seed seed, Cell half_cells);

inline float roll(core::Seed seed, Cell cell) {
  return core::lattice_noise(seed, cell.x, cell.y);
}

inline core::Random dice_for(core::Seed seed, Cell cell) {
  return core::Random::from(seed, static_cast<std::uint64_t>(cell.x * 65'537LL + cell.y));
}

inline Vec2 middle_of(Cell cell) {
  return Vec2(cell) + 0.5F;
}

// Facing the camera.
void add_panel(gfx::MeshBuilder& mesh, Vec2 low, Vec2 high, float z, const gfx::Surface& surface);
// From an edge straight back to `far_z`. It faces down if the edge runs to the right.
void add_flank(gfx::MeshBuilder& mesh, Vec3 from, Vec3 to, float far_z, const gfx::Surface& surface);

}  // namespace trails::scenery
