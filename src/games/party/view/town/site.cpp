#include "games/party/view/town/site.hpp"

#include "games/party/view/town/guests.hpp"

namespace party::townscape {
namespace {

constexpr float field_cell = 0.4F;
constexpr float field_margin = 14;
constexpr float widest_fine_town = 140;
constexpr float tooth_pitch = 1.25F;
constexpr float promenade_width = 2.2F;
constexpr float baron_radius = 1.7F;

core::Seed seed_of(std::string_view id) {
  core::Seed seed = 0;
  for (const char letter : id) seed = core::scramble(seed + static_cast<std::uint8_t>(letter));
  return seed;
}

// Calls `test` with the place and height of each point of a piece's skyline, until one passes.
bool any_top(const Piece& piece, const auto& test) {
  const glm::vec4& across = piece.where[0];
  const glm::vec4& along = piece.where[2];
  const glm::vec4& origin = piece.where[3];
  const float rise = piece.where[1].y;
  return std::ranges::any_of(*piece.prop->skyline, [&](const Vec3& top) {
    return test(
        Vec2{origin.x + across.x * top.x + along.x * top.z, origin.z + across.z * top.x + along.z * top.z},
        origin.y + rise * top.y);
  });
}

}  // namespace

float keeper_radius(const Node& node) {
  return node.kind == Kind::cart || node.kind == Kind::coach ? 1.7F : 0.95F;
}

Site::Site(const Board& played, const Theme& chosen)
    : board(played),
      theme(chosen),
      seed(seed_of(played.id)),
      outline(played, chosen, seed),
      grain(std::max(1.0F, std::max(outline.bounds().w, outline.bounds().h) / widest_fine_town)),
      streets(outline.bounds().inset(-field_margin), field_cell * grain),
      aprons(streets),
      lawns(streets),
      pits(streets),
      taken(streets),
      in_sight(streets),
      yards(streets) {
  add_links();
  add_keepers();
  for (int gear = 0; gear < std::ssize(board.gears); ++gear) add_gear(gear);
  for (std::size_t gear = 0; gear < board.gears.size(); ++gear) add_pinions(wheels[gear]);
  for (const Outline::Side& side : outline.sides()) {
    taken.stamp(side.from, side.to, side.quay ? 0.5F : 0.8F);
    if (!side.quay) continue;
    aprons.stamp(side.from, side.to, promenade_width);
    yards.stamp(side.from, side.to, promenade_width + 1);
  }
}

void Site::add_links() {
  for (Place from = 0; from < board.size(); ++from) {
    const Node& node = board[from];
    if (node.kind != Kind::waypoint) in_sight.stamp(node.at, space_radius + 0.25F);
    if (node.kind == Kind::start) {
      const Vec2 aside{start_width / 2, 0};
      for (Field* field : {&aprons, &taken, &in_sight}) field->stamp(node.at - aside, node.at + aside, 1.9F);
    }
    for (const Place to : node.next) {
      const Link link{from, to, node.at, board[to].at, node.alley || board[to].alley};
      links.push_back(link);
      streets.stamp(link.start, link.end, street_half_width);
      taken.stamp(link.start, link.end, street_half_width + kerb_width);
      if (!link.covered) in_sight.stamp(link.start, link.end, space_radius);
    }
  }
}

void Site::add_keepers() {
  for (Place place = 0; place < board.size(); ++place) {
    const Node& node = board[place];
    if (node.kind == Kind::baron) {
      taken.stamp(guest_spot(board, place), baron_radius);
      in_sight.stamp(guest_spot(board, place), space_radius);
    }
    if (!has_keeper(node)) continue;
    const float radius = keeper_radius(node);
    aprons.stamp(node.at, node.keeper, radius + 0.35F);
    taken.stamp(node.at, node.keeper, radius);
    in_sight.stamp(node.keeper, radius);
  }
}

void Site::dig(const Wheel& wheel) {
  wheels.push_back(wheel);
  pits.stamp(wheel.centre, wheel.radius + pit_clearance);
  aprons.stamp(wheel.centre, wheel.radius + 0.85F);
  taken.stamp(wheel.centre, wheel.radius + 0.7F);
  in_sight.stamp(wheel.centre, wheel.radius - 0.3F);
}

void Site::add_gear(int index) {
  const Gear& gear = board.gears[index];
  const float radius = gear.radius + 0.35F;
  dig({gear.centre, radius, core::round_to_int(core::tau * (radius - tooth_depth / 2) / tooth_pitch), index});
}

void Site::add_pinions(Wheel driver) {
  constexpr int tries = 24;
  constexpr int wanted = 2;
  const float pitch_radius = driver.radius - tooth_depth / 2;
  const float own = pitch_radius * pinion_teeth / core::to_float(driver.teeth);
  const float radius = own + tooth_depth / 2;
  core::Random random = core::Random::from(seed, driver.gear);
  for (int attempt = 0, made = 0; attempt < tries && made < wanted; ++attempt) {
    const Vec2 outward = random.heading();
    const Vec2 centre = driver.centre + outward * (pitch_radius + own);
    const auto in_the_way = [&](float turn) {
      const Vec2 rim = centre + core::rotated(outward, turn) * (radius + 0.6F);
      return taken.covers(rim) || outline.beyond(rim) > -1.6F;
    };
    const auto crowds = [&](const Landmark& landmark) {
      return core::within(landmark.at, centre, radius + 5);
    };
    if (std::ranges::any_of(std::array{-1.6F, -0.8F, 0.0F, 0.8F, 1.6F}, in_the_way) ||
        std::ranges::any_of(board.landmarks, crowds) || taken.covers(centre)) {
      continue;
    }
    dig({centre, radius, pinion_teeth, driver.gear, true});
    ++made;
  }
}

bool Site::has_room(const Piece& piece) const {
  return !any_top(piece, [&](Vec2 point, float /*height*/) { return taken.covers(point); });
}

bool Site::hides(const Piece& piece) const {
  return any_top(piece, [&](Vec2 point, float height) {
    // What must stay in sight is never narrower than a step.
    const float hidden = std::max(height, 0.0F) * hidden_per_metre;
    const int steps = core::ceil_to_int(hidden / space_radius);
    for (int step = 0; step <= steps; ++step) {
      if (in_sight.covers({point.x, point.y - std::min(hidden, core::to_float(step) * space_radius)}))
        return true;
    }
    return false;
  });
}

void Site::claim(const Piece& piece) {
  any_top(piece, [&](Vec2 point, float /*height*/) {
    taken.dot(point);
    return false;
  });
}

float Site::patches(int kind, Vec2 point, float size, float share) const {
  return (core::noise(core::scramble(seed + kind), point / size) - share) * size;
}

void Site::lay_turf() {
  constexpr float narrowest = 0.75F;
  const Rect area = outline.bounds().inset(-1);
  const float step = 0.55F * grain;
  for (int row = core::ceil_to_int(area.h / step); row >= 0; --row) {
    for (int column = core::ceil_to_int(area.w / step); column >= 0; --column) {
      const Vec2 point = Vec2(area.x, area.y) + Vec2(column, row) * step;
      const float room = std::min(streets.at(point), aprons.at(point));
      if (room > narrowest && outline.beyond(point) < 1) lawns.stamp(point, std::min(room, 1.5F * grain));
    }
  }
}

}  // namespace party::townscape
