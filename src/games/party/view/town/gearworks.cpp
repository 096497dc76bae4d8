#include "games/party/view/town/gearworks.hpp"

namespace party::townscape {
namespace {

constexpr float wheel_top = -0.07F;
constexpr float wheel_bottom = -0.5F;
constexpr float pit_floor = -0.95F;
constexpr float rim_width = 2.1F;
constexpr float brass_glow = 0.24F;
constexpr int spoke_count = 6;

// A slice of a ring about the origin. It is `inner_half` and `outer_half` radians wide to each side.
struct Slice {
  float angle = 0;
  float inner = 0;
  float outer = 1;
  float inner_half = 0;
  float outer_half = 0;

  // Anticlockwise from above, starting with the outer edge.
  std::array<Vec3, 4> corners(float height, Vec2 centre = {}) const {
    const auto at = [&](float turn, float radius) {
      return lifted(centre + core::direction(angle + turn) * radius, height);
    };
    return {at(outer_half, outer), at(-outer_half, outer), at(-inner_half, inner), at(inner_half, inner)};
  }
};

// The wall under one edge of a slice.
void add_flank(gfx::MeshBuilder& mesh, const std::array<Vec3, 4>& top, int edge, float bottom, Color color) {
  const Vec3& from = top[edge];
  const Vec3& to = top[(edge + 1) % 4];
  mesh.face(std::array{from, Vec3(from.x, bottom, from.z), Vec3(to.x, bottom, to.z), to}, {color});
}

void add_block(gfx::MeshBuilder& mesh, const Slice& slice, float height, Color color,
               std::initializer_list<int> flanks) {
  const std::array<Vec3, 4> top = slice.corners(height);
  mesh.face(top, {color, brass_glow});
  for (const int edge : flanks) add_flank(mesh, top, edge, wheel_bottom, color.shaded(0.8F));
}

// A ring that ties the spokes of a large wheel together.
void add_stay(gfx::MeshBuilder& mesh, float radius, Color brass) {
  constexpr int lengths = spoke_count * 4;
  constexpr float half = core::pi / lengths;
  for (int at = 0; at < lengths; ++at) {
    add_block(mesh, {2 * half * core::to_float(at), radius - 0.25F, radius + 0.25F, half, half}, wheel_top,
              brass.shaded(at % 2 == 0 ? 1.15F : 1.05F), {0, 2});
  }
}

gfx::SharedMesh wheel_mesh(const Wheel& wheel, Color brass) {
  gfx::MeshBuilder mesh;
  const float half = core::pi / core::to_float(wheel.teeth);
  const float root = wheel.radius - tooth_depth;
  const float inner = std::max(root - rim_width, 0.2F);
  const float lip = std::min(inner + 0.25F, root);
  for (int tooth = 0; tooth < wheel.teeth; ++tooth) {
    const float angle = 2 * half * core::to_float(tooth);
    add_block(mesh, {angle, root - 0.05F, wheel.radius, half * 0.6F, half * 0.3F}, wheel_top + 0.01F,
              brass.shaded(1.08F), {0, 1, 3});
    for (const float part : {0.0F, 1.0F}) {
      const Slice band{angle + half * part, lip, root, half / 2, half / 2};
      add_block(mesh, band, wheel_top, brass.shaded(1 - part * 0.09F), {0});
    }
    add_block(mesh, {angle + half / 2, inner, lip + 0.03F, half, half}, wheel_top + 0.04F,
              brass.shaded(1.15F), {2});
  }
  for (int spoke = 0; spoke < spoke_count && !wheel.pinion; ++spoke) {
    const float angle = core::tau * core::to_float(spoke) / spoke_count;
    add_block(mesh, {angle, 0.6F, inner + 0.1F, 0.5F, 0.28F / (inner + 0.1F)}, wheel_top - 0.04F, brass,
              {1, 3});
  }
  if (inner > 3) add_stay(mesh, inner * 0.6F, brass);
  return mesh.finish();
}

// A floor, a wall and a kerb, which stop where the pit opens into another.
void add_pit(gfx::MeshBuilder& mesh, const Site& site, const Wheel& wheel, float floor) {
  const Palette& palette = site.theme.palette;
  const float radius = wheel.radius + pit_clearance;
  const int stones = core::round_to_int(radius * core::tau / 0.7F);
  const float half = core::pi / core::to_float(stones);
  std::vector<Vec3> bottom;
  for (int stone = 0; stone < stones; ++stone) {
    const float angle = -2 * half * core::to_float(stone);
    bottom.push_back(lifted(wheel.centre + core::direction(angle) * (radius + 0.4F), floor));
    if (site.pits.at(wheel.centre + core::direction(angle) * (radius + 0.2F)) < -0.05F) continue;
    const auto top =
        Slice{angle, radius, radius + 0.45F, half, half}.corners(wheel.pinion ? 0.03F : 0.04F, wheel.centre);
    mesh.face(top, {palette.kerb.shaded(stone % 2 == 0 ? 1 : 0.9F)});
    add_flank(mesh, top, 2, floor, blend(palette.kerb, palette.pit, 0.6F));
  }
  mesh.face(bottom, {palette.pit, 0.25F});
}

}  // namespace

Gearworks::Gearworks(const Site& site, Kit& kit, const TownLook& look, Hour hour)
    : site_(site), look_(look), hub_(kit("town_gear_hub")) {
  gfx::MeshBuilder pits;
  for (const Wheel& wheel : site.wheels) {
    const Color brass = site.theme.palette.brass;
    meshes_.push_back(wheel_mesh(wheel, wheel.pinion ? blend(brass, {0.85F, 0.4F, 0.25F}, 0.55F) : brass));
    add_pit(pits, site, wheel, wheel.pinion ? pit_floor - 0.02F : pit_floor);
    if (!wheel.pinion) motions_.push_back({0, usual_speed(wheel.gear, hour)});
  }
  pits_ = pits.finish();
}

float Gearworks::usual_speed(int gear, Hour hour) const {
  return site_.board.gears[gear].clockwise == (hour == Hour::day) ? look_.gear_speed : -look_.gear_speed;
}

void Gearworks::update(const State& state, float seconds) {
  const Journey* journey = state.now<Journey>();
  const bool turning = journey != nullptr && journey->means == Means::gear;
  const int spun = turning ? state.board[state.mover().place].gear : no_gear;
  for (int gear = 0; gear < std::ssize(motions_); ++gear) {
    Motion& motion = motions_[gear];
    const float usual = usual_speed(gear, state.clock.hour);
    const float goal = gear == spun ? std::copysign(look_.spinning_gear_speed, usual) : usual;
    const bool hasty = gear == spun || std::abs(motion.speed) > look_.gear_speed;
    const float change = hasty ? look_.spinning_gear_speed * 3 : 2 * look_.gear_speed / look_.dusk_seconds;
    motion.speed = core::approach(motion.speed, goal, change * seconds);
    // After this many turns its pinions are back where they began too.
    motion.angle = std::fmod(motion.angle + motion.speed / site_.wheels[gear].radius * seconds,
                             core::tau * pinion_teeth);
  }
}

float Gearworks::haste() const {
  float fastest = 0;
  for (const Motion& motion : motions_) fastest = std::max(fastest, std::abs(motion.speed));
  return core::smoothstep(look_.gear_speed, look_.gear_speed + look_.spinning_gear_speed / 2, fastest);
}

float Gearworks::angle_of(const Wheel& wheel) const {
  const float driven = motions_[wheel.gear].angle;
  if (!wheel.pinion) return driven;
  // When one of the gear's teeth points at the pinion, one of the pinion's gaps points back.
  const Wheel& driver = site_.wheels[wheel.gear];
  const float contact = core::angle_of(wheel.centre - driver.centre);
  return contact + core::pi + (core::pi - (driven - contact) * core::to_float(driver.teeth)) / pinion_teeth;
}

void Gearworks::draw(gfx::Scene& scene) const {
  const gfx::Style floor{.layer = gfx::Layer::ground};
  for (std::size_t at = 0; at < meshes_.size(); ++at) {
    const Wheel& wheel = site_.wheels[at];
    const float yaw = -angle_of(wheel);
    scene.add(meshes_[at], gfx::placed(lifted(wheel.centre), yaw), floor);
    const float hub = std::clamp(wheel.radius * 0.2F, 0.55F, 1.6F);
    scene.add(hub_.lit, gfx::placed(lifted(wheel.centre, wheel_top), yaw, hub), floor);
  }
  scene.add(pits_, gfx::Mat4(1), floor);
}

}  // namespace party::townscape
