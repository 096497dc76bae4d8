// The parts of a layout whose places the board decides.
#include "games/party/view/town/layout.hpp"

namespace party::townscape {
namespace {

constexpr float dial_radius = 4;
constexpr float dial_height = 0.25F;
constexpr float run_segment = 4;
constexpr float turret_spacing = 15;
constexpr float alley_bay = 1.5F;

std::string marking_of(Kind kind) {
  if (is_space(kind) || kind == Kind::start) return "space_" + std::string(core::name_of(kind));
  return kind == Kind::waypoint || kind == Kind::gate || kind == Kind::plate ? "" : "town_stud";
}

std::string_view stall_of(Kind kind) {
  switch (kind) {
    case Kind::shop: return "town_shop";
    case Kind::bank: return "town_bank";
    case Kind::ghost: return "town_haunt";
    case Kind::cart: return "town_cart_stop";
    case Kind::coach: return "town_coach_stop";
    default: return {};
  }
}

// As nearly behind a point as can be, and at least `room` from it.
std::optional<Piece> fit_behind(const Site& site, const Prop& prop, float scale, Vec2 point, float room) {
  for (const float degrees : {0.F, 25.F, -25.F, 50.F, -50.F, 75.F, -75.F, 100.F, -100.F}) {
    for (const float gap : {0.3F, 0.9F, 1.6F}) {
      const Vec2 front = core::rotated({0, 1}, core::radians(degrees));
      const Vec2 at = point - front * (room + gap + prop.lit.mesh->high.z * scale);
      const Piece piece{&prop, gfx::placed(lifted(at), gfx::yaw_towards(front) * 0.3F, scale)};
      if (site.has_room(piece) && !site.hides(piece)) return piece;
    }
  }
  return std::nullopt;
}

// The largest that fits by its keeper, or failing that, on either side of the street.
std::optional<Piece> fit_stall(const Site& site, const Prop& prop, const Node& node) {
  const Vec2 in_front = node.at + Vec2(0, 8);
  for (const auto& [point, room] :
       {std::pair{node.keeper, keeper_radius(node)}, {node.at, street_half_width}, {in_front, 0}}) {
    for (const float scale : {1.1F, 0.95F, 0.8F, 0.6F}) {
      if (const auto piece = fit_behind(site, prop, scale, point, room)) return piece;
    }
  }
  return std::nullopt;
}

void add_dial(Site& site, Vec2 at, Layout& layout) {
  float radius = 5.5F;
  for (const Link& link : site.links) {
    radius = std::min(radius, core::distance(at, core::nearest_on_segment(at, link.start, link.end)) - 1.3F);
  }
  radius = std::max(radius, 0.8F);
  layout.dials.push_back(gfx::placed(lifted(at, dial_height), 0, radius / dial_radius));
  site.aprons.stamp(at, radius + 1.2F);
  site.taken.stamp(at, radius + 0.3F);
  site.in_sight.stamp(at, radius);
}

void add_tower(Site& site, const Prop& prop, Vec2 at, Layout& layout) {
  Piece piece{&prop};
  for (const float scale : {1.0F, 0.85F, 0.7F, 0.55F}) {
    piece.where = gfx::placed(lifted(at), 0, scale);
    if (!site.hides(piece)) break;
  }
  layout.towers.push_back(piece.where);
  site.aprons.stamp(at, at + Vec2(0, 3), 3.1F);
  site.yards.stamp(at, at + Vec2(0, 3), 5.8F);
  site.taken.stamp(at, at + Vec2(0, 2), 2.4F);
  site.in_sight.stamp(at, 2);
}

// Copies of a prop that is `run_segment` long, stretched to fill a side.
void add_run(const Prop& prop, const Outline::Side& side, Layout& layout) {
  const float length = core::distance(side.from, side.to);
  const int count = std::max(core::round_to_int(length / run_segment), 1);
  const Vec3 turn{0, gfx::yaw_towards(side.outward), 0};
  const Vec3 scale{length / core::to_float(count) / run_segment, 1, 1};
  for (int at = 0; at < count; ++at) {
    const Vec2 middle = core::mix(side.from, side.to, (core::to_float(at) + 0.5F) / core::to_float(count));
    layout.fixtures.push_back({&prop, gfx::transform(lifted(middle), turn, scale)});
  }
}

}  // namespace

void add_markings(const Site& site, Kit& kit, Layout& layout) {
  for (const Node& node : site.board.places) {
    const std::string model = marking_of(node.kind);
    if (!model.empty()) layout.markings.push_back({&kit(model), gfx::placed(lifted(node.at))});
    if (node.star_site) layout.markings.push_back({&kit("town_plinth"), gfx::placed(lifted(node.keeper))});
  }
  if (site.board.has(site.board.drop_off)) {
    layout.markings.push_back(
        {&kit("town_night_sign"), gfx::placed(lifted(site.board[site.board.drop_off].at, -0.08F), 0, 1.8F)});
  }
  for (const Link& link : site.links) {
    if (!link.covered && site.board[link.from].gear == site.board[link.to].gear) continue;
    const Vec3 turn{0, gfx::yaw_towards(link.heading()), 0};
    layout.markings.push_back(
        {&kit(link.covered ? "town_alley_floor" : "town_bridge"),
         gfx::transform(lifted(link.at(0.5F)), turn, {1, 1, std::max(link.length(), 0.1F)})});
  }
}

void add_landmarks(Site& site, Kit& kit, Layout& layout) {
  for (const Landmark& landmark : site.board.landmarks) {
    switch (landmark.sight) {
      case Sight::clock: add_dial(site, landmark.at, layout); break;
      case Sight::tower: add_tower(site, kit("sun_tower"), landmark.at, layout); break;
    }
  }
}

void add_stalls(Site& site, Kit& kit, Layout& layout) {
  for (const Node& node : site.board.places) {
    if (stall_of(node.kind).empty()) continue;
    const std::optional<Piece> stall = fit_stall(site, kit(stall_of(node.kind)), node);
    if (!stall) continue;
    layout.scenery.push_back(*stall);
    site.claim(*stall);
    site.aprons.stamp(node.keeper, stall->at(), 1.9F);
    site.yards.stamp(stall->at(), 4.6F);
    site.in_sight.stamp(node.keeper, stall->at(), 1.5F);
  }
}

void add_alley(Site& site, Kit& kit, Layout& layout) {
  for (const Link& link : site.links) {
    if (!link.covered) continue;
    const int bays = std::max(core::round_to_int(link.length() / alley_bay), 1);
    const float length = std::max(link.length() / core::to_float(bays) / alley_bay, 0.1F);
    const Vec3 turn{0, gfx::yaw_towards(link.heading()), 0};
    for (int bay = 0; bay < bays; ++bay) {
      const Vec3 at = lifted(link.at((core::to_float(bay) + 0.5F) / core::to_float(bays)));
      for (const float size : {1.0F, 0.7F}) {
        const Piece piece{&kit("town_alley"), gfx::transform(at, turn, {size, size, length})};
        if (site.hides(piece)) continue;
        layout.fixtures.push_back(piece);
        break;
      }
    }
  }
}

void add_defences(Site& site, Kit& kit, Layout& layout) {
  std::vector<Vec2> towers;
  towers.reserve(layout.towers.size());
  for (const gfx::Mat4& tower : layout.towers) towers.emplace_back(tower[3].x, tower[3].z);
  const auto add_turret = [&](Vec2 at) {
    if (std::ranges::any_of(towers, [&](Vec2 tower) { return core::within(tower, at, 4.5F); })) return;
    for (const float scale : {1.0F, 0.7F}) {
      const Piece turret{&kit("town_turret", &site.theme.masonry), gfx::placed(lifted(at), 0, scale)};
      if (site.hides(turret)) continue;
      site.taken.stamp(at, 1.7F * scale);
      towers.push_back(at);
      return layout.fixtures.push_back(turret);
    }
  };
  for (const Vec2 end : site.outline.quay_ends()) add_turret(end);
  for (const Outline::Side& side : site.outline.sides()) {
    if (side.quay) continue;
    add_run(kit("town_wall", &site.theme.masonry), side, layout);
    const int turrets = core::ceil_to_int(core::distance(side.from, side.to) / turret_spacing);
    for (int at = 0; at < turrets; ++at) {
      add_turret(core::mix(side.from, side.to, core::to_float(at) / core::to_float(turrets)));
    }
  }
}

void add_harbour(Site& site, Kit& kit, Layout& layout) {
  const auto add = [&](const Piece& piece) {
    site.claim(piece);
    layout.fixtures.push_back(piece);
  };

  for (const Outline::Side& side : site.outline.sides()) {
    if (!side.quay) continue;
    add_run(kit("town_quay"), side, layout);

    const Vec2 root = core::mix(side.from, side.to, 0.6F);
    if (site.outline.strand(root.x) > root.y + 3) continue;
    add({&kit("town_pier"), gfx::placed(lifted(root, 0.05F), gfx::yaw_towards(side.outward))});
  }
  Piece lighthouse{&kit("town_lighthouse")};
  for (const float out : {4.5F, 6.0F, 7.5F, 9.0F}) {
    lighthouse.where =
        gfx::placed(lifted(site.outline.quay_ends().back() + Vec2(1, out), site.theme.sea.level));
    if (!site.hides(lighthouse)) break;
  }
  add(lighthouse);
  for (const gfx::Lamp& lamp : lighthouse.prop->lit.lamps)
    layout.beacon = gfx::apply(lighthouse.where, lamp.at);
}

}  // namespace party::townscape
