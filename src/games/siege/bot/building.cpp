// Which turrets, traps and furniture to have, and where.
#include "games/siege/bot/wishes.hpp"

namespace siege {
namespace {

// Just inside the walls, which leaves the middle of the yard free to walk in.
std::vector<Vec2> sites_inside() {
  constexpr glm::ivec2 corner{21, 15};  // in half metres
  std::vector<Vec2> sites;
  for (const int side : {-1, 1}) {
    for (int x = -corner.x; x <= corner.x; x += 3) sites.push_back(Spot{x, side * corner.y}.position());
    for (int y = 3 - corner.y; y < corner.y; y += 3) sites.push_back(Spot{side * corner.x, y}.position());
  }
  return sites;
}

// Before each gate, where the roads arrive.
std::vector<Vec2> sites_outside(float nearest) {
  std::vector<Vec2> sites;
  for (const Side side : core::enum_values<Side>) {
    for (const float out : {nearest, nearest + 2}) {
      for (const float across : {0.0F, -2.0F, 2.0F, -4.0F, 4.0F}) {
        sites.push_back(gate_position(side) + outward(side) * out +
                        core::perpendicular(outward(side)) * across);
      }
    }
  }
  return sites;
}

float distance_to_gate(Vec2 site, std::span<const Side> sides) {
  float least = 1e3F;
  for (const Side side : sides) least = std::min(least, core::distance(site, gate_position(side)));
  return least;
}

// Defences go near a gate, best of all one that is threatened, and apart from their like. Furniture keeps
// out of the way.
float appeal_of(const Outlook& outlook, std::span<const Fixture> fixtures, FixtureSort sort, Vec2 site) {
  const float to_gate = distance_to_gate(site, core::enum_values<Side>);
  if (sort == FixtureSort::furniture) return to_gate + site.y;
  float appeal = -to_gate - 0.1F * distance_to_gate(site, outlook.state.plan.sides);
  for (const Fixture& other : fixtures) {
    if (other.design.sort == sort)
      appeal -= 0.6F * std::max(0.0F, 9 - core::distance(site, other.body.position));
  }
  return appeal;
}

std::optional<Spot> choose_site(const Outlook& outlook, std::span<const Fixture> fixtures,
                                const Design& design) {
  const bool inside = design.sort == FixtureSort::turret || design.sort == FixtureSort::furniture;
  const float clearance = design.sort == FixtureSort::explosive ? design.range + 2 : 1.5F;
  std::optional<Spot> best;
  float greatest = 0;
  for (const Vec2 site : inside ? sites_inside() : sites_outside(clearance)) {
    const Spot spot = Spot::near(site);
    const float appeal = appeal_of(outlook, fixtures, design.sort, site);
    if ((best && appeal <= greatest) || site_refusal(outlook.content, outlook.state, design, spot.position()))
      continue;
    best = spot;
    greatest = appeal;
  }
  return best;
}

float value_of_sort(FixtureSort sort) {
  constexpr std::array<float, 4> values{16, 6, 2.5F, 4};
  return values[static_cast<std::size_t>(sort)];
}

void wish_to_tend(const Outlook& outlook, const Fixture& fixture, std::vector<Wish>& wishes) {
  const float value = value_of_sort(fixture.design.sort);
  const Vec2 place = fixture.body.position;
  if (fixture.condition < 0.5F && is_on_offer(outlook, Repair{fixture.id})) {
    wishes.push_back({value * (1 - fixture.condition),
                      repair_price(outlook.content, outlook.state, fixture),
                      {place, Repair{fixture.id}}});
  }
  const std::optional<Design> next = next_tier(outlook.content, fixture.design);
  if (next && is_on_offer(outlook, Improve{fixture.id})) {
    wishes.push_back({value * 0.6F, next->blueprint->cost, {place, Improve{fixture.id}}});
  }
}

}  // namespace

float value_of_building(const Outlook& outlook, const Design& design) {
  const Content& content = outlook.content;
  const Village& village = outlook.state.village;
  const Allowance allowance = allowance_of(content, village, design.sort);
  // A guest lays nothing that could blow up the host.
  if (allowance.placed >= allowance.limit || (design.sort == FixtureSort::explosive && outlook.seat != 0))
    return 0;
  const auto count_alike = [&](const auto& placed, const auto& kinds) {
    return core::to_float(std::ranges::count_if(
        placed, [&](const auto& one) { return kinds[one.kind].kit == design.blueprint->kit; }));
  };
  const float value = value_of_sort(design.sort);
  if (design.sort == FixtureSort::furniture)
    return count_alike(village.furniture, content.furniture) > 0 ? 0 : value;
  if (design.sort == FixtureSort::turret)
    return value / (1 + 0.25F * count_alike(village.turrets, content.turret));
  return value / (1 + 0.6F * count_alike(village.traps, content.trap));
}

void wish_for_fixtures(const Outlook& outlook, std::vector<Wish>& wishes) {
  constexpr float already_paid_for = 40;
  const std::vector<Fixture> fixtures = fixtures_of(outlook.content, outlook.state);
  for (const Stack& stack : outlook.hero.items) {
    const auto design = stack.count > 0 ? design_of(outlook.content, stack.item) : std::nullopt;
    const auto spot = design ? choose_site(outlook, fixtures, *design) : std::nullopt;
    if (!spot || !is_on_offer(outlook, Place{stack.item, *spot})) continue;
    wishes.push_back({already_paid_for, {}, {spot->position(), Place{stack.item, *spot}}});
  }
  for (const Fixture& fixture : fixtures) wish_to_tend(outlook, fixture, wishes);
}

}  // namespace siege
