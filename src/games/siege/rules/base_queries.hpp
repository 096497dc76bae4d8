// Questions about the walls and the fixtures.
#pragma once

#include "games/siege/rules/state.hpp"

namespace siege {

// Walls

struct Bar {
  Ref<WallTier> tier;
  float health = 0;
  float full = 0;
};
// From wood, which is the last to go, up to the present tier.
std::vector<Bar> base_bars(const Content& content, const Village& village);
float full_wall_health(const Content& content, Ref<WallTier> tier);
// What that many braces divide damage to the walls by.
float wall_toughness(const Content& content, int braces);
// For some seconds after each compromise.
bool is_compromised(const Village& village);

// Fixtures

DW_ENUM(FixtureSort, turret, trap, explosive, furniture)

// A kind of turret, trap or furniture, seen in the same way whichever it is.
struct Design {
  FixtureSort sort = FixtureSort::turret;
  std::uint16_t index = 0;  // in its table; explosives are among the traps
  const Blueprint* blueprint = nullptr;
  const Strike* strike = nullptr;  // null for furniture
  float range = 0;                 // the circle to preview
};
// What an item places, if it is a kit.
std::optional<Design> design_of(const Content& content, Ref<Item> kit);
std::optional<Design> next_tier(const Content& content, const Design& design);
// Of one of its hits, in this round.
float fixture_damage(const Content& content, const State& state, const Design& design);

// Likewise, one that has been placed.
struct Fixture {
  Id id = 0;
  Design design;
  Body body;
  float condition = 1;
};
std::vector<Fixture> fixtures_of(const Content& content, const State& state);
std::optional<Fixture> find_fixture(const Content& content, const State& state, Id id);
// The nearest whose centre is within `range`.
std::optional<Fixture> fixture_near(const Content& content, const State& state, Vec2 point, float range);

// How many of a sort there are, and may be. Traps and explosives are counted together.
struct Allowance {
  int placed = 0;
  int limit = 0;
};
Allowance allowance_of(const Content& content, const Village& village, FixtureSort sort);
// Why the ground there will not take one, whoever asks. The fixture `moving` is not in its own way.
Refused site_refusal(const Content& content, const State& state, const Design& design, Vec2 position,
                     Id moving = 0);
Price repair_price(const Content& content, const State& state, const Fixture& fixture);
Price refund_for(const Fixture& fixture);

// Of all the furniture. With a trade, as its keeper sees it.
float base_quality(const Content& content, const Village& village, std::optional<Ref<Trade>> trade = {});
// 1, plus the shares that the furniture gives.
float boon_of(const Content& content, const Village& village, Boon boon);

}  // namespace siege
