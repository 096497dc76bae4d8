// Placing, moving, repairing, improving and selling fixtures.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// Calls `visit` with the village's list for that sort.
void with_list(Village& village, FixtureSort sort, auto&& visit) {
  if (sort == FixtureSort::turret) return visit(village.turrets);
  if (sort == FixtureSort::furniture) return visit(village.furniture);
  visit(village.traps);
}

// Calls `change` with the Turret, Trap or Furniture, and announces the result.
void alter(Turn& turn, const Hero& hero, Id id, EventKind kind, auto&& change) {
  const Design design = find_fixture(turn.content, turn.state, id)->design;
  with_list(turn.state.village, design.sort, [&](auto& list) {
    auto& one = *find_by_id(list, id);
    change(one);
    turn.emit(
        {kind, id, one.body.position, one.body.facing, 0, turn.seat_of(hero), design.blueprint->kit.index});
  });
}

void make_whole(auto& one) {
  one.condition = 1;
  one.body.begin(Doing::idle);
}

Refused reach_refusal(const Content& content, const Hero& hero, Vec2 position) {
  return refuse_if(!core::within(hero.body.position, position, content.base.reach), "refusal.too_far");
}

Refused limit_refusal(const Content& content, const Village& village, FixtureSort sort) {
  const Allowance allowance = allowance_of(content, village, sort);
  if (allowance.placed < allowance.limit) return std::nullopt;
  return core::Refusal{sort == FixtureSort::turret ? "refusal.turret_limit" : "refusal.fixture_limit",
                       allowance.limit};
}

}  // namespace

void build_fixture(Turn& turn, const Design& design, Vec2 position, Seat seat) {
  const Id id = turn.new_id();
  // Defences look outwards, and furniture faces the viewer.
  const Vec2 facing = design.sort == FixtureSort::furniture ? Vec2{0, 1} : core::unit(position, {0, 1});
  with_list(turn.state.village, design.sort,
            [&](auto& list) { list.push_back({id, {design.index}, {position, facing}}); });
  turn.emit({EventKind::placed, unnamed, position, facing, 0, seat, design.blueprint->kit.index});
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Place& command) {
  const std::optional<Design> design = design_of(content, command.kit);
  if (!design) return core::Refusal{"refusal.unknown"};
  if (const Refused why = refusal_to_pay(content, hero, {{command.kit, 1}})) return why;
  if (const Refused why = limit_refusal(content, state.village, design->sort)) return why;
  if (const Refused why = site_refusal(content, state, *design, command.spot.position())) return why;
  return reach_refusal(content, hero, command.spot.position());
}

void carry_out(Turn& turn, Hero& hero, const Place& command) {
  give(hero, {command.kit, -1});
  build_fixture(turn, *design_of(turn.content, command.kit), command.spot.position(), turn.seat_of(hero));
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Relocate& command) {
  const std::optional<Fixture> fixture = find_fixture(content, state, command.fixture);
  if (!fixture) return core::Refusal{"refusal.unknown"};
  // Or a hero could carry the village's turrets from fight to fight, or whisk one from under a blow.
  if (state.phase == Phase::wave) {
    if (const Refused why = reach_refusal(content, hero, fixture->body.position)) return why;
  }
  if (const Refused why = site_refusal(content, state, fixture->design, command.spot.position(), fixture->id))
    return why;
  return reach_refusal(content, hero, command.spot.position());
}

void carry_out(Turn& turn, Hero& hero, const Relocate& command) {
  alter(turn, hero, command.fixture, EventKind::moved,
        [&](auto& one) { one.body.position = command.spot.position(); });
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Repair& command) {
  const std::optional<Fixture> fixture = find_fixture(content, state, command.fixture);
  if (!fixture) return core::Refusal{"refusal.unknown"};
  if (fixture->condition >= 1) return core::Refusal{"refusal.undamaged"};
  if (const Refused why = refusal_to_pay(content, hero, repair_price(content, state, *fixture))) return why;
  return reach_refusal(content, hero, fixture->body.position);
}

void carry_out(Turn& turn, Hero& hero, const Repair& command) {
  pay(hero, repair_price(turn.content, turn.state, *find_fixture(turn.content, turn.state, command.fixture)));
  alter(turn, hero, command.fixture, EventKind::mended, [](auto& one) { make_whole(one); });
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Improve& command) {
  const std::optional<Fixture> fixture = find_fixture(content, state, command.fixture);
  if (!fixture) return core::Refusal{"refusal.unknown"};
  const std::optional<Design> next = next_tier(content, fixture->design);
  if (!next) return core::Refusal{"refusal.mastered"};
  if (const Refused why = refusal_to_pay(content, hero, next->blueprint->cost)) return why;
  return reach_refusal(content, hero, fixture->body.position);
}

void carry_out(Turn& turn, Hero& hero, const Improve& command) {
  const Design next =
      *next_tier(turn.content, find_fixture(turn.content, turn.state, command.fixture)->design);
  pay(hero, next.blueprint->cost);
  alter(turn, hero, command.fixture, EventKind::improved, [&](auto& one) {
    one.kind.index = next.index;
    make_whole(one);
  });
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Sell& command) {
  const std::optional<Fixture> fixture = find_fixture(content, state, command.fixture);
  if (!fixture) return core::Refusal{"refusal.unknown"};
  return reach_refusal(content, hero, fixture->body.position);
}

void carry_out(Turn& turn, Hero& hero, const Sell& command) {
  const Fixture fixture = *find_fixture(turn.content, turn.state, command.fixture);
  for (const Stack& stack : refund_for(fixture)) give(hero, stack);
  turn.emit({EventKind::sold, fixture.id, fixture.body.position, fixture.body.facing, 0, turn.seat_of(hero),
             fixture.design.blueprint->kit.index});
  with_list(turn.state.village, fixture.design.sort,
            [&](auto& list) { std::erase_if(list, [&](const auto& one) { return one.id == fixture.id; }); });
}

}  // namespace siege
