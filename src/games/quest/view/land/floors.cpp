// What lies level in a dungeon, and the steps between levels.
#include "games/quest/view/land/dice.hpp"
#include "games/quest/view/land/mason.hpp"

namespace quest::land {
namespace {

constexpr float floor_joint = 0.04F;

std::array<Vec3, 4> level_quad(Vec2 low, Vec2 high, float y) {
  return {lifted(low, y), Vec3(low.x, y, high.y), lifted(high, y), Vec3(high.x, y, low.y)};
}

std::array<Vec3, 4> cell_quad(Cell cell, float y) {
  return level_quad(Vec2(cell) * cell_side, Vec2(cell + 1) * cell_side, y);
}

// Higher floors are paler, so that levels can be told apart from above.
float paling(float y) {
  return 1 + 0.035F * y;
}

}  // namespace

void Mason::build(Cell cell) {
  const float low = plan_.bottom(cell);
  const Terrain terrain = plan_.layout.tile(cell).terrain;
  if (terrain == Terrain::pit) mesh_.face(cell_quad(cell, low), {gfx::black});
  if (terrain == Terrain::pool) add_pool(cell);
  if (terrain == Terrain::floor) hall_.cave ? add_cave_floor(cell, low) : add_flags(cell, low);
  add_vault(cell);
  const bool in_doorway = plan_.is_doorway(cell);
  const float high = in_doorway ? plan_.lintel(cell) : plan_.eaves;
  for (const Cell side : compass) {
    const Face face(cell, side);
    const Cell next = cell + side;
    if (!plan_.is_open(next)) {
      add_wall(face, low, high);
      continue;
    }
    if (plan_.bottom(next) > low) add_step(face, low, plan_.bottom(next));
    if (!plan_.is_doorway(next) || plan_.lintel(next) >= high) continue;
    add_wall(face, plan_.lintel(next), high);
    if (!in_doorway) add_arch(face, plan_.bottom(next), plan_.lintel(next));
  }
}

gfx::SharedMesh Mason::stonework() {
  mesh_.append(*joints_.finish(), Mat4(1));
  return mesh_.finish();
}

Color Mason::stone(const std::array<Color, 2>& pair, Vec3 at, float pick) const {
  const float damp = core::noise(51, flat(at) / 5.0F + at.y * 0.23F) + 0.25F * (pick - 0.5F);
  const Color plain = gfx::blend(pair[0], pair[1], pick);
  return gfx::blend(plain, hall_.stain, 0.75F * core::smoothstep(0.58F, 0.8F, damp)).shaded(dimming(at.y));
}

float Mason::dimming(float y) const {
  return y < 0 ? core::square(core::saturate(1 + y / Plan::pit_depth))
               : 1 - 0.42F * core::smoothstep(plan_.eaves - 6, plan_.eaves + 2, y);
}

// A cell is one, two or four flags. The joints between cells are wider, to show where a block can go.
void Mason::add_flags(Cell cell, float y) {
  auto random = dice_at(52, cell);
  constexpr std::array<Cell, 5> cuts{{{1, 1}, {1, 1}, {2, 1}, {1, 2}, {2, 2}}};
  const Cell cut = random.pick(cuts);
  const Vec2 size = (cell_side - floor_joint) / Vec2(cut);
  const float chequer = (cell.x + cell.y) % 2 == 0 ? 0 : 0.55F;
  if (plain_) {
    const Color color = stone(hall_.floor, lifted(Vec2(cell) * cell_side, 0), chequer + 0.2F);
    return mesh_.face(cell_quad(cell, y), {color.shaded(0.97F * paling(y))});
  }
  for (int flag = 0; flag < cut.x * cut.y; ++flag) {
    const Vec2 low = Vec2(cell) * cell_side + floor_joint / 2 + Vec2(flag % cut.x, flag / cut.x) * size;
    const Color color = stone(hall_.floor, lifted(low, 0), chequer + random.range(0, 0.45F));
    mesh_.face(level_quad(low + floor_joint / 2, low + size - floor_joint / 2, y), {color.shaded(paling(y))});
  }
  joints_.face(cell_quad(cell, y - 0.03F), {hall_.floor[0].shaded(0.6F)});
}

void Mason::add_cave_floor(Cell cell, float y) {
  auto random = dice_at(53, cell);
  const std::array corners = cell_quad(cell, y);
  const Vec3 middle = lifted(Layout::centre_of(cell) + random.in_disc(0.6F), y - 0.09F);
  const float shade = random.range(0, 0.7F);
  for (std::size_t side = 0; side < corners.size(); ++side) {
    const Color color = stone(hall_.floor, lifted(flat(corners[side]), 0), shade + random.range(0, 0.3F));
    mesh_.face(std::array{corners[side], corners[(side + 1) % 4], middle}, {color.shaded(paling(y))});
  }
}

void Mason::add_pool(Cell cell) {
  auto random = dice_at(54, cell);
  const std::array corners = cell_quad(cell, Plan::pool_level);
  const Vec3 middle = lifted(Layout::centre_of(cell) + random.in_disc(0.6F), Plan::pool_level);
  for (std::size_t side = 0; side < corners.size(); ++side) {
    const Vec3 next = corners[(side + 1) % 4];
    const float swirl =
        core::noise(55, flat(corners[side] + next + middle) / 8.0F) + random.range(-0.1F, 0.1F);
    const Color color = gfx::blend(liquid_.deep, liquid_.shallow, core::smoothstep(0.25F, 0.8F, swirl));
    pools_.face(std::array{corners[side], next, middle}, {color, liquid_.glow});
  }
}

// Ribs run from pilaster to pilaster.
void Mason::add_vault(Cell cell) {
  const std::array<Cell, 4> round{cell, cell + Cell(1, 0), cell + 1, cell + Cell(0, 1)};
  std::array<Vec3, 4> corners{};
  for (std::size_t at = 0; at < round.size(); ++at) {
    float y = plan_.is_doorway(cell) ? plan_.lintel(cell) : plan_.vault(round[at]);
    if (hall_.cave && y > plan_.eaves) y -= 1.5F * core::lattice_noise(56, round[at].x, round[at].y);
    corners[at] = lifted(Vec2(round[at]) * cell_side, y);
  }
  if (!hall_.cave && !plan_.is_doorway(cell)) {
    const auto rib = [&](Vec3 from, Vec3 to, Vec3 aside) {
      constexpr Vec3 keel{0, -0.45F, 0};
      const Color color = hall_.trim.shaded(dimming(from.y));
      mesh_.face(std::array{from + keel, to + keel, to + aside, from + aside}, {color});
      mesh_.face(std::array{from - aside, to - aside, to + keel, from + keel}, {color.shaded(0.85F)});
    };
    if (cell.y % 3 == 0) rib(corners[0], corners[1], {0, 0, 0.3F});
    if (cell.x % 3 == 0) rib(corners[3], corners[0], {0.3F, 0, 0});
  }
  if (std::abs(corners[0].y - corners[2].y) < std::abs(corners[1].y - corners[3].y))
    std::ranges::rotate(corners, corners.begin() + 1);
  for (const int half : {1, 2}) {
    const Color color = stone(hall_.wall, corners[0], core::lattice_noise(57 + half, cell.x, cell.y));
    mesh_.face(std::array{corners[0], corners[half], corners[half + 1]}, {color});
  }
}

// A step that a hero can climb is pale, with footholds and a bright lip. Any other is dark and plain.
void Mason::add_step(const Face& face, float low, float high) {
  const bool from_floor = plan_.layout.tile(face.cell).terrain == Terrain::floor;
  const bool climbable = from_floor && high - low < 1.5F * level_height;
  const float brightness = climbable ? 1.15F : 0.86F;
  hall_.cave ? add_strata(face, low, high, brightness) : add_courses(face, low, high, brightness);
  if (high < 0) return;
  const Color lip = climbable ? hall_.ledge : from_floor ? hall_.wall[0].shaded(0.7F) : hall_.trim;
  const float top = high + (face.side.x == 0 ? 0.02F : 0.026F);
  const float glow = climbable ? 0.08F : 0;
  mesh_.face(std::array{face.at(-1, top, 0.08F), face.at(1, top, 0.08F), face.at(1, top, -0.26F),
                        face.at(-1, top, -0.26F)},
             {lip, glow});
  mesh_.face(std::array{face.at(-1, high - 0.22F, 0.02F), face.at(1, high - 0.22F, 0.02F),
                        face.at(1, top, 0.08F), face.at(-1, top, 0.08F)},
             {lip.shaded(0.92F), glow});
  if (!climbable) return;
  for (const Vec2 hold : {Vec2(-0.62F, low + 0.38F), Vec2(0.12F, low + 0.86F)})
    add_block(face, hold, hold + Vec2(0.5F, 0.14F), 0.1F, hall_.ledge.shaded(0.9F));
}

}  // namespace quest::land
