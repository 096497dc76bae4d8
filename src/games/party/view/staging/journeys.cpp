// Using an item, and all the ways to cross the town without walking.
#include "games/party/view/staging/moments.hpp"

namespace party::staging {
namespace {

// Where a traveller is set down.
Vec3 arrival(const Act& act, const Journey& journey, Seat seat) {
  BySeat<Place> places = act.places();
  for (const Seat each : all_seats) {
    if (journey.to[each] != nowhere) places[each] = journey.to[each];
  }
  return act.standing(places, seat);
}

void ride_gear(Act& act, const Journey& journey, const Gear& gear) {
  constexpr float thrown = 0.8F;
  const float way = gear.clockwise == (act.state.clock.hour == Hour::day) ? 1 : -1;
  for (const Seat seat : all_seats) {
    if (journey.to[seat] == nowhere) continue;
    const Vec2 from = core::flat(act.feet(seat)) - gear.centre;
    const Vec3 exit = arrival(act, journey, seat);
    const float gap = way * (core::angle_of(core::flat(exit) - gear.centre) - core::angle_of(from));
    const float sweep = core::tau + core::wrap_angle(gap - core::pi) + core::pi;
    const Vec2 arm = core::rotated(from, way * sweep * act.ease(0.08F, thrown));
    const float off = act.span(thrown - 0.05F, 0.92F);
    Blocking& pawn = act.pawn(seat);
    pawn.at = core::mix(act.theatre.town.ground(gear.centre + arm), exit, off);
    pawn.lag = 0;
    pawn.lift = hump(off);
    pawn.play(off < 1 ? "panic" : "dizzy", off < 1 ? core::perpendicular(arm) * way : to_camera);
    act.cue_every(0.06F, {"running", pawn.at});
    act.cue(0.9F, act.on(seat, "set_down"));
  }
  if (act.share < thrown) act.hum("gear_grinds");
  act.cue(0, {"gear_starts", lifted(gear.centre)});
  act.cue(thrown, {"gear_starts", lifted(gear.centre)});
  act.show(lifted(gear.centre), act.look.walk);
  act.out.shot.framing.distance = 8 + gear.radius * 4.6F;
}

void ride_coach(Act& act, Vec3 stop) {
  constexpr float aboard = 0.15F;
  constexpr float there = 0.82F;
  Blocking& coach = act.meet(Part::coachman);
  const Vec3 kerb = act.feet(act.mover);
  const Vec3 stand = coach.at;
  const Vec3 halt = stop + Vec3(0, 1.5F, -0.6F);
  const Vec2 way = heading(stand, halt);
  const float leaving = core::square(act.span(0.9F, 1));
  coach.fly(arc(stand, halt, 8, act.ease(aboard, there)) + lifted(way * (3 * leaving), 2 * leaving));
  coach.play("roll", way);
  coach.scale = 1 - leaving;
  const Actor& actor = act.look.actors.coachman;
  const Vec3 seat = gfx::apply(gfx::placed(coach.at, gfx::yaw_towards(way), actor.scale),
                               gfx::socket_of(act.theatre.model(actor.model), {}, "seat")[3]);
  Blocking& pawn = act.pawn(act.mover);
  const bool riding = act.share >= aboard && act.share < there;
  pawn.fly(act.share < there ? arc(kerb, seat, 1.4F, act.span(0, aboard))
                             : arc(seat, stop, 1.4F, act.span(there, 0.94F)));
  pawn.play(riding ? "sit" : act.share < 0.94F ? "jump" : "idle", way);
  act.cue(aboard, {"coach_leaves", stand});
  if (riding) act.hum("coach_rolls");
  act.cue_every(0.03F, {"ghost_trail", coach.at});
  act.show(arc(stand, halt, 8, act.ease(aboard - 0.07F, there - 0.07F)), act.look.near);
}

void follow_lantern(Act& act, Vec3 stop) {
  const Vec3 from = act.feet(act.mover);
  Blocking& pawn = act.pawn(act.mover);
  pawn.fly(core::mix(from, stop, act.ease(0.2F, 0.85F)) +
           upwards(8 * act.ease(0, 0.4F) * (1 - act.ease(0.6F, 0.95F))));
  pawn.play("hold");
  pawn.badge = false;
  const Vec3 flame = act.over(act.mover, 0.6F);
  act.prop(act.look.props.lantern, flame, 2.4F, 0.3F * std::sin(act.time.clock * 3));
  act.gleam(Shine::halo, flame, 2.6F, act.setting.theme().gold);
  act.cue(0, act.on(act.mover, "lantern_lifts"));
  act.cue_every(0.03F, {"star_trail", pawn.at});
  act.show(core::mix(from, stop, act.ease(0.13F, 0.78F)) + upwards(pawn.at.y - from.y), act.look.walk);
}

// Everyone concerned is whirled up, over the roofs and down again, in one picture.
void whirl(Act& act, const Journey& journey) {
  std::vector<Vec3> ends{act.feet(act.mover)};
  for (const Seat seat : all_seats) {
    if (journey.to[seat] == nowhere) continue;
    const Vec3 from = act.feet(seat);
    const Vec3 to = arrival(act, journey, seat);
    ends.insert(ends.end(), {from, to});
    const float flown = act.ease(0.2F, 0.85F);
    // Each keeps to one side, so that two who trade places do not meet.
    const Vec3 swerve = lifted(core::perpendicular(heading(from, to)) * (1.5F * hump(flown)));
    act.cue(0.2F, act.on(seat, "whirled"));
    Blocking& pawn = act.pawn(seat);
    pawn.fly(arc(from, to, 2.5F + 0.15F * glm::distance(from, to), flown) + swerve);
    pawn.play(flown < 1 ? "fall" : "dizzy", core::rotated(to_camera, 4 * core::tau * act.ease(0, 0.85F)));
    act.gleam(Shine::halo, act.chest(seat), 3 * hump(flown), act.color(seat));
    act.cue_every(0.03F, {"whirl_trail", pawn.at});
    act.cue(0.85F, act.on(seat, "set_down"));
  }
  act.show_all(ends, act.look.walk);
}

}  // namespace

void perform(Act& act, const Journey& journey) {
  const std::string key = "journey." + std::string(core::name_of(journey.means));
  ui::Fillers fillers{{"name", act.name(act.mover)}};
  const auto rival = std::ranges::find_if(
      all_seats, [&](Seat seat) { return seat != act.mover && journey.to[seat] != nowhere; });
  if (rival != all_seats.end()) fillers.emplace_back("rival", act.name(*rival));
  act.narrate(act.theatre.cameo(act.state, act.mover), key, fillers);

  const int gear = act.state.board[act.state.mover().place].gear;
  if (journey.means == Means::gear && gear != no_gear)
    return ride_gear(act, journey, act.state.board.gears[gear]);
  if (journey.means == Means::lantern) return follow_lantern(act, arrival(act, journey, act.mover));
  if (journey.means == Means::coach) {
    act.say(Part::coachman, key, fillers);
    return ride_coach(act, arrival(act, journey, act.mover));
  }
  if (journey.means == Means::shuffle) act.say(Part::baron, key, fillers);
  whirl(act, journey);
}

void perform(Act& act, const ItemUse& use) {
  constexpr float raised = 0.3F;
  constexpr float struck = 0.68F;
  const Item& item = act.setting.content.item[use.item];
  const std::string power(core::name_of(item.power));
  const bool thrown = use.rival != nobody && use.rival != act.mover &&
                      (item.power == Power::backspring || item.power == Power::lead_boots);
  const Seat target = thrown ? use.rival : act.mover;
  const Vec3 aloft = core::mix(act.chest(act.mover), act.over(act.mover, 0.6F), popped(act.span(0, raised)));
  const Vec3 at = thrown ? arc(aloft, act.over(target), 4, act.ease(raised + 0.05F, struck)) : aloft;
  const float size = popped(act.span(0, raised)) * (1 - act.ease(thrown ? struck : 0.88F, thrown ? 0.8F : 1));
  act.pawn(act.mover).play("hold");
  act.pawn(act.mover).badge = false;
  act.prop(item.model, at, 2.3F * size, core::tau * act.ease(0, raised));
  act.gleam(Shine::rays, at, 2.4F * size, act.color(act.mover));
  act.cue(0, act.on(act.mover, "item_raised"));
  act.cue(thrown ? struck : raised, act.on(target, "use_" + power));
  act.show(act.feet(act.share < raised + 0.05F ? act.mover : target) + upwards(0.4F), act.look.near);
  if (thrown) act.pawn(target).play(act.share < struck ? "idle" : "dizzy");

  const ui::Fillers fillers{{"name", act.name(act.mover)},
                            {"item", act.setting.tr(item.name)},
                            {"rival", act.name(use.rival)},
                            {"dice", item.dice}};
  act.narrate(act.theatre.cameo(item.model), "use." + power, fillers);
  act.out.speech->speaker = act.words("use", fillers);
}

}  // namespace party::staging
