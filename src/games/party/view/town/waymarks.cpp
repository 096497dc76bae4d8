#include "games/party/view/town/waymarks.hpp"

namespace party::townscape {
namespace {

constexpr float chevron_spacing = 1.5F;
constexpr float gate_scale = 1.12F;
constexpr float gate_opens_in = 0.18F;
constexpr float gate_closes_in = 0.9F;
constexpr Color plate_light{1, 0.55F, 0.3F};

bool leads(const Board& board, Hour hour, Place from, Place to) {
  return std::ranges::count(ways_on(board, hour, {from}), to, &Walker::place) > 0;
}

// Across its path, but never so squarely that the camera sees only its edge.
float gate_yaw(Vec2 heading) {
  constexpr float most = core::radians(48);
  return std::clamp(gfx::yaw_towards(heading.y < 0 ? -heading : heading), -most, most);
}

// How much of a path a place's own marking covers.
float covered_by(const Node& node) {
  if (node.kind == Kind::waypoint) return 0;
  return is_space(node.kind) || node.kind == Kind::start ? space_radius : 0.7F;
}

}  // namespace

Waymarks::Waymarks(const Site& site, Kit& kit)
    : board_(site.board),
      chevron_(kit("town_chevron")),
      night_sign_(kit("town_night_sign")),
      plate_(kit("space_plate")),
      gate_(kit("town_gate")) {
  for (const Link& link : site.links) {
    add_chevrons(link);
    if (board_[link.from].kind == Kind::gate && std::ranges::count(gates_, link.from, &Gate::place) == 0) {
      gates_.push_back({link.from, gfx::placed(lifted(link.start), gate_yaw(link.heading()), gate_scale)});
    }
  }
}

void Waymarks::add_chevrons(const Link& link) {
  // A path that runs both ways is two links, each of which marks its own side.
  const bool two_way = std::ranges::count(board_[link.to].next, link.from) > 0;
  const Vec2 aside = core::perpendicular(link.heading()) * (two_way ? 0.45F : 0);
  const auto way = [&](Hour hour) {
    if (leads(board_, hour, link.from, link.to)) return 1;
    return leads(board_, hour, link.to, link.from) ? -1 : 0;
  };
  const float first = covered_by(board_[link.from]);
  const float room = link.length() - first - covered_by(board_[link.to]);
  const int count = std::clamp(core::round_to_int(room / chevron_spacing), 1, 12);
  for (int at = 0; at < count; ++at) {
    const float along = first + room * (core::to_float(at) + 0.5F) / core::to_float(count);
    chevrons_.push_back({link.start + link.heading() * along + aside,
                         gfx::yaw_towards(link.heading()),
                         {way(Hour::day), way(Hour::night)}});
  }
}

void Waymarks::update(const State& state, float seconds) {
  const Stride* stride = state.now<Stride>();
  for (Gate& gate : gates_) {
    const bool passing = stride != nullptr && (stride->from == gate.place || stride->to == gate.place);
    const bool held = passing || state.mover().place == gate.place;
    gate.open = core::approach(gate.open, held ? 1 : 0, seconds / (held ? gate_opens_in : gate_closes_in));
  }
}

void Waymarks::draw_chevron(const Chevron& chevron, gfx::Scene& scene, float darkness) const {
  const auto [by_day, by_night] = chevron.way;
  const float change = core::smoothstep(0.3F, 0.7F, darkness);
  const auto blended = [&](bool day, bool night) {
    return core::mix(day ? 1.0F : 0, night ? 1.0F : 0, change);
  };
  const float size = blended(by_day != 0, by_night != 0);
  const float yaw = chevron.yaw + core::pi * blended(by_day < 0, by_night < 0);
  const Vec2 heading{std::sin(yaw), std::cos(yaw)};
  const Vec2 at = chevron.at + heading * (0.05F * std::sin(scene.seconds() * 3.5F));
  const gfx::Style floor{.layer = gfx::Layer::ground};
  if (size > 0) scene.add(chevron_.lit, gfx::placed(lifted(at, 0.03F), yaw, size * 0.8F), floor);
  if (by_day == 0 && by_night != 0 && size < 1) {
    scene.add(night_sign_.lit, gfx::placed(lifted(chevron.at, 0.05F), 0, 1 - size), floor);
  }
}

void Waymarks::draw_plate(Place place, gfx::Scene& scene, float darkness) const {
  const auto is_exit = [&](int hour) {
    const auto here = [&](const Gear& gear) { return gear.exits[hour] == place; };
    return std::ranges::any_of(board_.gears, here) ? 1.0F : 0.0F;
  };
  const float lit = core::mix(is_exit(0), is_exit(1), darkness);
  const Vec3 at = lifted(board_[place].at);
  scene.add(plate_.lit, gfx::placed(at),
            {.layer = gfx::Layer::ground,
             .flash = {0.4F, 0.3F, 0.33F, 0.55F * (1 - lit)},
             .brightness = 0.5F + 0.7F * lit});
  if (lit == 0) return;
  const float pulse = 0.75F + 0.25F * std::sin(scene.seconds() * 3);
  scene.marks.band(gfx::level_plane(at + Vec3(0, 0.1F, 0), core::unit({1, 1})), 1.06F, 1.7F,
                   gfx::premultiplied(plate_light.faded(0.8F * lit * pulse), 0.5F), {}, 4);
}

void Waymarks::draw(gfx::Scene& scene, float darkness) const {
  for (const Chevron& chevron : chevrons_) draw_chevron(chevron, scene, darkness);
  for (Place place = 0; place < board_.size(); ++place) {
    if (board_[place].kind == Kind::plate) draw_plate(place, scene, darkness);
  }
  for (const Gate& gate : gates_) {
    scene.add(gate_.lit, gate.where, {}, {{gate_.lit.clip("open"), gate.open}});
    scene.add_lamps(gate_.lit, gate.where);
  }
}

}  // namespace party::townscape
