#include "games/trails/rules/stage/tracks.hpp"

namespace trails {
namespace {

// One mark, with the numbers that hold for it.
struct Order {
  const Layout& layout;
  const Entry& entry;
  Habits habits;
  Cell cell;

  Tick round() const { return std::max(core::to_ticks(habits.seconds), 1); }
  Tick warning() const { return core::to_ticks(habits.warning); }
  Tick rest() const { return core::to_ticks(habits.rest); }
  Tick ticks_for(Span distance, float share_of_speed = 1) const {
    const float speed = std::max(habits.speed * share_of_speed, 0.5F);
    return std::max(core::to_ticks(core::to_float(distance) / cell_size / speed), 1);
  }

  // How far it can go from its cell: to a wall, or if it `walks` to an edge or to spikes.
  Span room(Way way, bool walks = false) const {
    const Span most = to_span(habits.reach);
    Span free = 0;
    for (Cell next = cell + step_of(way); free < most; next += step_of(way), free += cell_size) {
      const Part there = layout.tile(next).part;
      const Part below = layout.tile(next + step_of(Way::down)).part;
      if (is_firm(there) || there == Part::door) break;
      if (walks && (there != Part::air || !(is_firm(below) || below == Part::ledge))) break;
    }
    return std::min(free, most);
  }
};

Habits habits_for(const Kit& kit, Part part, const Entry& entry) {
  const auto usual = kit.find(core::name_of(part));
  Habits habits = usual ? kit[*usual] : Habits{};
  if (!entry.path.empty() || entry.radius) {
    habits.path = entry.path;
    habits.radius = entry.radius.value_or(0);
  }
  habits.way = entry.way.value_or(habits.way);
  habits.swing = entry.swing.value_or(habits.swing);
  habits.seconds = entry.seconds.value_or(habits.seconds);
  habits.speed = entry.speed.value_or(habits.speed);
  habits.reach = entry.reach.value_or(habits.reach);
  habits.active = entry.active.value_or(habits.active);
  if (!fills_cell(part)) habits.size *= entry.scale;
  return habits;
}

float steady(float share) {
  return share;
}

float eased(float share) {
  return 0.5F - 0.5F * core::cosine(share * core::pi);
}

// Adds `ticks` poses. `place` is given the share of them that has passed, from 0 up to but never 1.
void sweep(Thing& thing, Tick ticks, Act act, const auto& place) {
  for (Tick tick = 0; tick < ticks; ++tick) {
    const Point at = place(core::to_float(tick) / core::to_float(ticks));
    Way facing = thing.track.empty() ? Way::left : thing.track.back().facing;
    if (thing.track.empty() && is_level(thing.way)) facing = thing.way;
    if (!thing.track.empty() && at.x != thing.track.back().at.x)
      facing = at.x > thing.track.back().at.x ? Way::right : Way::left;
    thing.track.push_back({at, act, facing});
  }
}

void stay(Thing& thing, Tick ticks, Act act, Point at) {
  sweep(thing, ticks, act, [&](float /*share*/) { return at; });
}

void go(Thing& thing, Tick ticks, Act act, Point from, Point to, float (*pace)(float) = steady) {
  sweep(thing, ticks, act, [&](float share) { return from + to_point(to_metres(to - from) * pace(share)); });
}

Point along(const std::vector<Point>& corners, float share) {
  const auto leg = [&](std::size_t index) { return to_metres(corners[index] - corners[index - 1]); };
  float left = 0;
  for (std::size_t index = 1; index < corners.size(); ++index) left += core::length(leg(index)) * share;
  for (std::size_t index = 1; index < corners.size(); ++index) {
    const float length = core::length(leg(index));
    if (left < length) return corners[index - 1] + to_point(leg(index) * (left / length));
    left -= length;
  }
  return corners.back();
}

void lay_path(const Order& order, Thing& thing, Point from) {
  thing.rail = Rail::path;
  thing.corners = {from};
  for (const Vec2 corner : order.habits.path) thing.corners.push_back(from + to_point(corner));
  if (order.entry.loop) thing.corners.push_back(from);
}

// Any loose thing can swing, orbit or follow a path.
void ride_rail(const Order& order, Thing& thing, Point from) {
  const Habits& habits = order.habits;
  const Tick round = habits.seconds > 0 ? order.round() : 4 * core::ticks_per_second;
  const auto on_arm = [&](float angle) { return from + to_point(core::direction(angle) * habits.radius); };
  if (habits.radius > 0 && habits.swing > 0) {
    thing.rail = Rail::swing;
    sweep(thing, round, Act::moving, [&](float share) {
      return on_arm(core::radians(habits.swing) * core::sine(share * core::tau) - core::pi / 2);
    });
  } else if (habits.radius > 0) {
    thing.rail = Rail::orbit;
    const float turn = habits.way == Way::left ? core::tau : -core::tau;
    sweep(thing, round, Act::moving, [&](float share) { return on_arm(core::pi / 2 + share * turn); });
  } else if (!habits.path.empty()) {
    lay_path(order, thing, from);
    sweep(thing, round, Act::moving,
          [&](float share) { return along(thing.corners, order.entry.loop ? share : eased(2 * share)); });
  } else {
    stay(thing, 1, Act::idle, from);
  }
}

void set_sail(const Order& order, Thing& raft, Point from) {
  raft.waits = true;
  lay_path(order, raft, from);
  stay(raft, 1, Act::idle, from);
  stay(raft, order.warning(), Act::warning, from);
  sweep(raft, order.round(), Act::moving, [&](float share) { return along(raft.corners, share); });
  stay(raft, order.rest(), Act::resting, raft.corners.back());
  if (order.entry.loop) return;
  sweep(raft, std::min(order.round(), 2 * order.rest()), Act::moving,
        [&](float share) { return along(raft.corners, 1 - eased(share)); });
}

// A vent or a wind fills the air ahead of its nozzle.
void blow(const Order& order, Thing& thing) {
  const Point ahead = step_of(thing.way);
  const Span length = order.room(thing.way) + cell_size;
  (is_level(thing.way) ? thing.half.x : thing.half.y) = length / 2;
  if (is_level(thing.way)) thing.half.y = to_span(order.habits.size.y / 2);
  const Point middle = thing.home + ahead * ((length - cell_size) / 2);
  if (order.habits.active >= 1) return stay(thing, 1, Act::striking, middle);
  const Tick blowing = core::to_ticks(order.habits.seconds * order.habits.active);
  const Tick warning = std::min(order.warning(), order.round() - blowing);
  stay(thing, order.round() - blowing - warning, Act::idle, middle);
  stay(thing, warning, Act::warning, middle);
  stay(thing, blowing, Act::striking, middle);
}

void stamp(const Order& order, Thing& piston) {
  const Point end = piston.home + step_of(piston.way) * order.room(piston.way);
  const Tick round = order.round();
  const Tick warning = std::min(order.warning(), round / 4);
  const Tick falling = std::min(order.ticks_for(order.room(piston.way)), round / 5);
  const Tick resting = round / 8;
  const Tick rising = round / 4;
  stay(piston, round - warning - falling - resting - rising, Act::idle, piston.home);
  stay(piston, warning, Act::warning, piston.home);
  go(piston, falling, Act::striking, piston.home, end, core::square);
  stay(piston, resting, Act::resting, end);
  go(piston, rising, Act::moving, end, piston.home, eased);
}

void patrol(const Order& order, Thing& walker, Point from) {
  const Way back = walker.way == Way::left ? Way::right : Way::left;
  Point at = from;
  for (const Point to : {from + step_of(walker.way) * order.room(walker.way, true),
                         from + step_of(back) * order.room(back, true), from}) {
    go(walker, order.ticks_for(std::abs(to.x - at.x)), Act::moving, at, to);
    at = to;
  }
}

void hop(const Order& order, Thing& hopper, Point from) {
  const Point across = order.habits.path.empty() ? Point(0) : to_point(order.habits.path.front());
  const Tick flight = order.round() / 2;
  const Tick warning = std::min(order.warning(), order.round() - flight);
  for (const int turn : {0, 1}) {
    const Point start = from + across * turn;
    stay(hopper, order.round() - flight - warning, Act::idle, start);
    stay(hopper, warning, Act::warning, start);
    sweep(hopper, flight, Act::striking, [&](float share) {
      const Vec2 lift{0, 4 * order.habits.reach * share * (1 - share)};
      return start + to_point(to_metres(across * (1 - 2 * turn)) * share + lift);
    });
    if (across == Point(0)) return;
  }
}

// A spider or a boar lies in wait, rushes to the end of its room, and makes its way back.
void pounce(const Order& order, Thing& thing, Point from) {
  constexpr float return_pace = 0.35F;
  const bool drops = thing.part == Part::spider;
  const Span room = order.room(thing.way, !drops);
  const Point end = from + step_of(thing.way) * room;
  thing.waits = true;
  thing.lure =
      Box{glm::min(from, end), glm::max(from, end)}.grown(drops ? Point(3500, 500) : Point(500, 1200));
  stay(thing, 1, Act::idle, from);
  stay(thing, order.warning(), Act::warning, from);
  go(thing, order.ticks_for(room), Act::striking, from, end);
  stay(thing, order.rest(), Act::resting, end);
  go(thing, order.ticks_for(room, return_pace), Act::moving, end, from);
}

void start_at(Thing& thing, Tick tick) {
  std::ranges::rotate(thing.track, thing.track.begin() + tick % std::ssize(thing.track));
}

// As many as are ever in the air at once, each a round behind the last.
void add_seeds(const Kit& kit, const Order& order, std::vector<Thing>& things) {
  const Thing spitter = things.front();
  const Span range = order.room(spitter.way) + cell_size / 3;
  const Tick flight = std::min(order.ticks_for(range), 8 * order.round());
  const int count = (flight + order.round() - 1) / order.round();
  Thing seed{.part = Part::seed,
             .way = spitter.way,
             .home = spitter.home,
             .half = to_point(habits_for(kit, Part::seed, order.entry).size / 2.0F),
             .phases = spitter.phases};
  go(seed, flight, Act::moving, seed.home, seed.home + step_of(seed.way) * range);
  stay(seed, count * order.round() - flight, Act::absent, seed.home);
  for (int index = 0; index < count; ++index) {
    start_at(things.emplace_back(seed),
             index * order.round() + core::floor_to_int(order.entry.phase * core::to_float(order.round())));
  }
}

void spit(const Order& order, Thing& spitter, Point from) {
  const Tick warning = std::min(order.warning(), order.round() / 2);
  const Tick recoil = order.round() / 6;
  stay(spitter, recoil, Act::striking, from);
  stay(spitter, order.round() - recoil - warning, Act::idle, from);
  stay(spitter, warning, Act::warning, from);
}

void lay_track(const Order& order, Thing& thing) {
  const Point on_floor = thing.home + Point(0, thing.half.y - cell_size / 2);
  const Point at_top = thing.home + Point(0, cell_size / 2 - thing.half.y);
  switch (thing.part) {
    case Part::crumble:
      thing.waits = true;
      stay(thing, 1, Act::idle, thing.home);
      stay(thing, order.warning(), Act::warning, thing.home);
      return stay(thing, order.rest(), Act::absent, thing.home);
    case Part::door: return stay(thing, 1, Act::idle, thing.home);
    case Part::start:
    case Part::exit:
    case Part::checkpoint:
    case Part::sign: return stay(thing, 1, Act::idle, on_floor);
    case Part::tube: lay_path(order, thing, thing.home); return stay(thing, 1, Act::idle, thing.home);
    case Part::spring: return ride_rail(order, thing, thing.way == Way::up ? on_floor : thing.home);
    case Part::platform: return ride_rail(order, thing, at_top);
    case Part::raft: return set_sail(order, thing, at_top);
    case Part::wind:
    case Part::vent: return blow(order, thing);
    case Part::piston: return stamp(order, thing);
    case Part::beetle:
    case Part::burr: return patrol(order, thing, on_floor);
    case Part::hopper: return hop(order, thing, on_floor);
    case Part::spider: return pounce(order, thing, thing.home);
    case Part::boar: return pounce(order, thing, on_floor);
    case Part::spitter: return spit(order, thing, thing.home);
    default: return ride_rail(order, thing, thing.home);
  }
}

}  // namespace

std::vector<Thing> things_for(const Kit& kit, const Layout& layout, const Sketch::Mark& mark) {
  const Entry& entry = *mark.entry;
  const Order order{layout, entry, habits_for(kit, entry.part, entry), mark.cell};
  const Point widening{(mark.width - 1) * cell_size / 2, 0};
  Thing thing{.part = entry.part,
              .way = order.habits.way,
              .home = centre_of(mark.cell) + widening,
              .half = to_point(order.habits.size / 2.0F) + widening,
              .force = to_span(order.habits.speed * core::tick_seconds),
              .lasts = entry.part == Part::bell ? order.round() : order.rest(),
              .text = entry.text};
  if (!entry.phases.empty()) thing.phases = 0;
  for (const int phase : entry.phases) thing.phases |= static_cast<std::uint8_t>(1U << (phase - 1));
  lay_track(order, thing);
  if (!thing.waits) start_at(thing, core::floor_to_int(entry.phase * core::to_float(thing.track.size())));
  std::vector<Thing> things{std::move(thing)};
  if (entry.part == Part::spitter) add_seeds(kit, order, things);
  return things;
}

}  // namespace trails
