#include "games/trails/view/land/dressing.hpp"

namespace trails::scenery {
namespace {

float roll_towards(Way way) {
  return core::angle_of(step_of(way)) - core::pi / 2;
}

void add_ledge(gfx::MeshBuilder& mesh, const Site& site, Cell cell) {
  const Fittings& fittings = site.look.fittings;
  const Vec3 centre(middle_of(cell), 0);
  const float flip = roll(30, cell) < 0.5F ? core::pi : 0;
  mesh.append(*site.models[fittings.ledge].mesh, gfx::placed(centre, flip), 0.96F + 0.08F * roll(31, cell));
  for (const int side : {-1, 1}) {
    const Spot& beside = site.survey[cell + Cell(side, 0)];
    if (beside.part == Part::ledge) continue;
    const core::ModelId& end = beside.is_solid() ? fittings.bracket : fittings.ledge_end;
    mesh.append(*site.models[end].mesh, gfx::placed(centre, side < 0 ? core::pi : 0));
  }
}

// Inside a thicket, half as many tangles of a larger size fill it as well.
void add_bramble(gfx::MeshBuilder& mesh, const Site& site, Cell cell) {
  const bool inside = std::ranges::all_of(core::enum_values<Way>, [&](Way way) {
    const Spot& beside = site.survey[cell + step_of(way)];
    return beside.part == Part::bramble || beside.is_solid();
  });
  if (inside && (cell.x + cell.y) % 2 != 0) return;
  const float size = inside ? 1.6F : 1;
  // By quarters, so that the stems of neighbours meet.
  const float turn = core::pi / 2 * std::floor(4 * roll(32, cell)) + 0.3F * roll(34, cell);
  mesh.append(*site.models[site.look.fittings.bramble].mesh,
              gfx::transform(Vec3(middle_of(cell), 0), {0, 0, turn}, {size, size, 1}),
              (inside ? 0.75F : 0.92F) + 0.12F * roll(33, cell));
}

// Where on a cell a model could go, and how many metres it has there.
struct Berth {
  Vec3 at;
  Vec3 turn;
  float room;
};

std::optional<Berth> berth_for(const Site& site, const Dressing& dressing, Cell cell, core::Random& random) {
  constexpr int ample = 7;
  const Survey& survey = site.survey;
  const Spot& spot = survey[cell];
  const float z = -random.range(dressing.behind.x, dressing.behind.y);
  const float slide = random.range(-0.3F, 0.3F);
  const float turn = core::radians(random.range(-dressing.turn, dressing.turn));
  const auto room = [&](Way way) { return core::to_float(survey.room(cell, way, ample)); };
  const Vec2 middle = middle_of(cell);
  if (dressing.on == Perch::wall) {
    const bool clear = std::ranges::all_of(core::enum_values<Way>, [&](Way way) {
      const Spot& beside = survey[cell + step_of(way)];
      return beside.walled || (way == Way::up && beside.is_solid());
    });
    if (!spot.walled || spot.part != Part::air || !clear) return std::nullopt;
    return Berth{Vec3(middle, back_z + 0.05F), {0, 0, turn}, ample};
  }
  if (spot.stuff == Stuff::none || spot.stuff == Stuff::slick) return std::nullopt;
  if (dressing.on == Perch::front) {
    if (spot.stuff != Stuff::ground || spot.depth < 3 || spot.depth > 8) return std::nullopt;
    return Berth{Vec3(middle + Vec2(slide, random.range(-0.2F, 0.2F)), front_z + 0.08F), {0, 0, turn}, ample};
  }
  if (dressing.on == Perch::floor) {
    const float tallest = survey[cell + Cell(0, 1)].walled ? 1.5F : ample;  // no tree grows in a tunnel
    return Berth{Vec3(middle + Vec2(slide, 0.5F), z), {0, turn, 0}, std::min(room(Way::up), tallest)};
  }
  if (dressing.on == Perch::ceiling) {
    return Berth{Vec3(middle + Vec2(slide, -0.42F), z), {0, turn, 0}, room(Way::down) * 0.6F};
  }
  const bool right = room(Way::right) > 0;
  return Berth{Vec3(middle + Vec2(right ? 0.45F : -0.45F, slide), z),
               {0, right ? 0 : core::pi, 0},
               room(right ? Way::right : Way::left)};
}

}  // namespace

void add_fitting(gfx::MeshBuilder& mesh, const Site& site, Cell cell) {
  const Spot& spot = site.survey[cell];
  const Fittings& fittings = site.look.fittings;
  const Vec3 centre(middle_of(cell), 0);
  if (spot.part == Part::ledge) add_ledge(mesh, site, cell);
  if (spot.part == Part::spikes) {
    mesh.append(*site.models[fittings.spikes].mesh, gfx::transform(centre, {0, 0, roll_towards(spot.way)}));
  }
  if (spot.part == Part::bramble) add_bramble(mesh, site, cell);
}

void add_dressing(gfx::MeshBuilder& mesh, std::vector<Lit>& lamps, const Site& site, Cell cell) {
  constexpr int lowest_row = -3;
  const Spot& spot = site.survey[cell];
  if ((spot.stuff == Stuff::none && !spot.walled) || cell.y < lowest_row) return;
  core::Seed seed = 100;
  for (const Dressing& dressing : site.look.dressing) {
    core::Random random = dice_for(++seed, cell);
    const bool in_turn = (cell.x + cell.y * 3) % dressing.apart == 0;
    if (!in_turn || !random.chance(dressing.chance)) continue;
    const std::optional<Berth> berth = berth_for(site, dressing, cell, random);
    if (!berth) continue;
    const gfx::Model& model = site.models[random.pick(dressing.models)];
    const float scale = random.range(dressing.scale.x, dressing.scale.y);
    if (std::max({model.mesh->high.y, -model.mesh->low.y, 0.1F}) * scale > berth->room) continue;
    const gfx::Mat4 where = gfx::transform(berth->at, berth->turn, Vec3(scale));
    const float buried = core::smoothstep(0.5F, 4, site.survey.depth_at(middle_of(cell)));
    mesh.append(*model.mesh, where, random.range(0.88F, 1) - 0.5F * buried);
    if (!model.lamps.empty()) lamps.push_back({&model, where});
  }
}

}  // namespace trails::scenery
