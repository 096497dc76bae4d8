// What stands upright in a dungeon.
#include "games/quest/view/land/dice.hpp"
#include "games/quest/view/land/mason.hpp"

namespace quest::land {
namespace {

constexpr float wall_joint = 0.028F;  // on each side of a block
constexpr float frieze = 3 * level_height;

std::array<Vec3, 4> upright_quad(const Face& face, Vec2 low, Vec2 high, float out) {
  return {face.at(low.x, low.y, out), face.at(high.x, low.y, out), face.at(high.x, high.y, out),
          face.at(low.x, high.y, out)};
}

// Moves a point of a cave's wall by its place alone, so that faces still meet.
Vec3 roughened(Vec3 point) {
  const glm::ivec3 place(glm::round(point * Vec3(1, 1 / level_height, 1)));
  auto random = dice_at(61 + place.y, Cell(place.x, place.z));
  const Vec2 aside = random.in_disc(0.3F + 0.04F * std::max(point.y, 0.0F));
  return point + lifted(aside, random.range(-0.55F, 0));
}

}  // namespace

void Mason::add_wall(const Face& face, float low, float high) {
  if (hall_.cave) return add_crag(face, low, high);
  add_courses(face, low, high, 1);
  if (plan_.is_doorway(face.cell)) return;
  const bool is_solid = !plan_.is_open(face.cell + face.side);
  if (is_solid && low >= 0) add_band(face, low, low + 0.45F, 0.12F, hall_.wall[0].shaded(0.8F));
  const float string_course = plan_.eaves - frieze + 0.8F;
  if (low < string_course)
    add_band(face, string_course, string_course + 0.3F, 0.14F, hall_.trim.shaded(dimming(string_course)));
  add_band(face, high - 0.45F, high, 0.3F, hall_.trim.shaded(dimming(high)));
  if (is_solid) add_pilaster(face, low);
}

// Blocks are a cell long, and every other course is half a block along. They are taller out of reach.
void Mason::add_courses(const Face& face, float low, float high, float brightness) {
  const float joint = plain_ ? 0 : wall_joint;
  for (float y = low; y < high - 0.01F;) {
    const bool is_in_reach = y > -level_height - 0.01F && y < frieze - 0.01F;
    const float tall = level_height * (is_in_reach ? 0.5F : 1) * (plain_ ? 2.0F : 1);
    const int course = core::floor_to_int(y / tall + 0.01F);
    const float top = std::min(core::to_float(course + 1) * tall, high);
    const auto block = [&](float from, float to, float middle) {
      const Vec3 centre = face.at(middle, (y + top) / 2);
      const Cell place(glm::round(flat(centre)));
      const Color color = stone(hall_.wall, centre, core::lattice_noise(62 + course, place.x, place.y));
      // Lava lights its own banks.
      const float glow =
          y < 0 && plan_.layout.tile(face.cell).terrain == Terrain::pool ? liquid_.glow / 3 : 0;
      mesh_.face(upright_quad(face, {from, y + joint}, {to, top - joint}, 0),
                 {gfx::blend(color.shaded(brightness), liquid_.shallow, glow), glow});
    };
    if (plain_ || course % 2 == 0) {
      block(joint - 1, 1 - joint, 0);
    } else {
      block(-1, -joint, -1);
      block(joint, 1, 1);
    }
    y = top;
  }
  if (plain_) return;
  const float ground = std::clamp(-level_height, low, high);
  // In a corner, the mortar runs on to meet the next wall's.
  constexpr float depth = 0.03F;
  const auto end = [&](int way) {
    const Cell next = face.cell + face.right * way;
    return core::to_float(way) * (plan_.is_open(next) && plan_.bottom(next) <= low ? 1 : 1 + depth);
  };
  joints_.face(upright_quad(face, {end(-1), ground}, {end(1), high}, -depth), {hall_.wall[0].shaded(0.55F)});
  joints_.face(upright_quad(face, {end(-1), low}, {end(1), ground}, -depth), {gfx::black});
}

// Living rock that keeps to its cell, so that a step's height and edge are plain to see.
void Mason::add_strata(const Face& face, float low, float high, float brightness) {
  for (float y = low; y < high - 0.01F;) {
    const int row = core::floor_to_int(y / level_height + 0.01F);
    const float top = std::min(core::to_float(row + 1) * level_height, high);
    auto random = dice_at(650 + row, face.cell * 2 + face.side);
    const std::array corners = upright_quad(face, {-1, y}, {1, top}, 0);
    const float along = random.range(-0.6F, 0.6F);
    const Vec3 middle = face.at(along, core::mix(y, top, random.range(0.3F, 0.7F)), -0.22F);
    for (std::size_t side = 0; side < corners.size(); ++side) {
      const Vec3 next = corners[(side + 1) % corners.size()];
      const Color color = stone(hall_.wall, (corners[side] + next + middle) / 3.0F, random.range(0.3F, 0.8F));
      mesh_.face(std::array{corners[side], next, middle}, {color.shaded(brightness)});
    }
    y = top;
  }
}

void Mason::add_crag(const Face& face, float low, float high) {
  const bool overhangs = plan_.is_open(face.cell + face.side);
  const int first =
      overhangs ? core::ceil_to_int(low / level_height) : core::floor_to_int(low / level_height + 0.01F);
  for (int row = first; core::to_float(row) * level_height < high + 0.5F; ++row) {
    for (const int column : {-1, 0}) {
      const auto corner = [&](int along, int up) {
        const Vec3 point = face.at(core::to_float(column + along), core::to_float(row + up) * level_height);
        return overhangs && row + up == first ? lifted(flat(point), low) : roughened(point);
      };
      std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
      auto random = dice_at(630 + row, Cell(flat(corners[0]) * 4.0F));
      if (random.chance(0.5F)) std::ranges::rotate(corners, corners.begin() + 1);
      const Vec3 middle = (corners[0] + corners[2]) / 2.0F;
      const float stratum = 0.6F * core::lattice_noise(64, row, 0);
      for (const int half : {1, 2}) {
        mesh_.face(std::array{corners[0], corners[half], corners[half + 1]},
                   {stone(hall_.wall, middle, stratum + random.range(0, 0.4F))});
      }
    }
  }
  // The floor and the roof run on into the hollows.
  constexpr float hollow = 0.8F;
  const auto shelf = [&](float y) {
    return std::array{face.at(-1.4F, y), face.at(1.4F, y), face.at(1.4F, y, -hollow),
                      face.at(-1.4F, y, -hollow)};
  };
  if (!overhangs && low >= 0) joints_.face(shelf(low - 0.06F), {hall_.floor[0].shaded(0.8F)});
  std::array roof = shelf(high + 0.02F);
  std::ranges::reverse(roof);
  joints_.face(roof, {hall_.wall[0].shaded(dimming(high))});
}

// It stands on the line between two faces of a straight wall, under a rib of the vault.
void Mason::add_pilaster(const Face& face, float low) {
  if (face.place() % 3 != 0) return;
  const Cell before = face.cell - glm::abs(face.right);
  if (!plan_.is_open(before) || plan_.is_open(before + face.side)) return;
  const float line = face.right.x + face.right.y > 0 ? -1 : 1;
  const float foot = std::max(std::min(low, plan_.bottom(before)), -level_height);
  const auto part = [&](float half, float from, float to, float out, Color color) {
    add_block(face, {line - half, from}, {line + half, to}, out, color.shaded(dimming((from + to) / 2)));
  };
  const Color shaft = gfx::blend(hall_.wall[1], hall_.trim, 0.35F);
  part(0.42F, foot, std::max(foot, 0.0F) + 0.8F, 0.3F, hall_.trim.shaded(0.85F));
  part(0.3F, foot, plan_.eaves - frieze, 0.2F, shaft);
  part(0.3F, plan_.eaves - frieze, plan_.eaves - 0.9F, 0.2F, shaft);
  part(0.45F, plan_.eaves - 0.9F, plan_.eaves, 0.42F, hall_.trim);
}

// A face's share of the frame round the doorway beyond it, with a haunch in each upper corner.
void Mason::add_arch(const Face& face, float low, float high) {
  constexpr float out = 0.2F;
  constexpr float haunch = 0.75F;
  const Color color = hall_.cave ? hall_.wall[1] : hall_.trim;
  for (const int end : {-1, 1}) {
    if (plan_.is_open(face.cell + face.side + face.right * end)) continue;
    const float edge = core::to_float(end);
    const auto add = [&](auto corners, Color shade) {
      if (end < 0) std::ranges::reverse(corners);
      mesh_.face(corners, {shade});
    };
    const Vec2 tip(edge * (1 - haunch), high);
    const Vec2 spring(edge, high - 1.3F * haunch);
    add(std::array{face.at(tip.x, tip.y, out), face.at(spring.x, spring.y, out), face.at(edge, high, out)},
        color);
    add(std::array{face.at(tip.x, tip.y, -1), face.at(spring.x, spring.y, -1),
                   face.at(spring.x, spring.y, out), face.at(tip.x, tip.y, out)},
        color.shaded(0.85F));
    if (hall_.cave) continue;
    const float foot = std::max(low, -level_height);
    for (int quoin = 0; quoin < 4; ++quoin) {
      const auto level = [&](int step) { return core::mix(foot, high, core::to_float(step) / 4); };
      const float outer = edge * (quoin % 2 == 0 ? 1.62F : 1.45F);
      add_block(face, {std::min(edge, outer), level(quoin)}, {std::max(edge, outer), level(quoin + 1)}, out,
                color.shaded(quoin % 2 == 0 ? 0.92F : 1));
    }
    add_block(face, {std::min(edge, edge * 1.7F), high}, {std::max(edge, edge * 1.7F), high + 0.55F}, out,
              color);
  }
  if (hall_.cave) return;
  add_block(face, {-1, high}, {1, high + 0.55F}, out, color);
  add_block(face, {-0.22F, high - 0.1F}, {0.22F, high + 0.8F}, out + 0.1F, hall_.ledge);
}

void Mason::add_band(const Face& face, float low, float high, float out, Color color) {
  const auto end = [&](int way) {
    const Cell round = face.cell + face.side + face.right * way;
    const bool juts = plan_.is_open(round) && !plan_.is_doorway(round);
    return core::to_float(way) * (juts ? 1 + out : 1);
  };
  const float left = end(-1);
  const float right = end(1);
  mesh_.face(upright_quad(face, {left, low}, {right, high}, out), {color});
  // Only the side towards a hero's eye is built.
  if (high < frieze) {
    mesh_.face(std::array{face.at(left, high, out), face.at(right, high, out), face.at(1, high + out),
                          face.at(-1, high + out)},
               {color});
  } else {
    mesh_.face(std::array{face.at(-1, low - out), face.at(1, low - out), face.at(right, low, out),
                          face.at(left, low, out)},
               {color.shaded(0.8F)});
  }
}

void Mason::add_block(const Face& face, Vec2 low, Vec2 high, float out, Color color) {
  const std::array front = upright_quad(face, low, high, out);
  const std::array back = upright_quad(face, low, high, hall_.cave ? -0.22F : 0);
  mesh_.face(front, {color});
  for (std::size_t side = 0; side < front.size(); ++side) {
    // The ends of a shaft are hidden.
    if (side % 2 == 0 && (plain_ || high.y - low.y > 1.5F)) continue;
    const std::size_t next = (side + 1) % front.size();
    mesh_.face(std::array{back[side], back[next], front[next], front[side]}, {color.shaded(0.88F)});
  }
}

}  // namespace quest::land
