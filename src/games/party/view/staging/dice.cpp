// Rolling and walking.
#include <numeric>

#include "games/party/rules/queries.hpp"
#include "games/party/view/staging/moments.hpp"

namespace party::staging {
namespace {

constexpr float die_scale = 1.7F;
constexpr float die_height = 1.25F;  // above the head
constexpr float leap_seconds = 0.3F;
constexpr float strike_seconds = 0.1F;  // from the leap to the blow
constexpr float alley_mouth = 2.5F;     // how far someone is seen to walk at each end

Vec3 die_spot(const Act& act, Seat seat, int index, int count) {
  const float across = core::to_float(index) - core::to_float(count - 1) / 2;
  return act.over(seat, die_height) + Vec3(across * die_scale * 0.95F, 0, 0);
}

void hang_die(Act& act, Vec3 at, float roll, float scale) {
  act.out.props.push_back({&act.theatre.model(act.look.props.die), at, {roll, 0, 0}, Vec3(scale), true});
}

// The player leaps, the dice jolt to a stop, and their numbers spring out of them. `merged` draws them
// together.
void hit_dice(Act& act, Seat seat, std::span<const int> faces, float seconds, float merged = 0) {
  const int count = static_cast<int>(faces.size());
  const float since = seconds - strike_seconds;
  if (since < 0) spin_dice(act, seat, count);
  Blocking& pawn = act.pawn(seat);
  pawn.badge = false;
  pawn.play(seconds < leap_seconds ? "jump" : "idle");
  pawn.lift = 0.75F * hump(seconds / leap_seconds);
  for (int index = 0; since >= 0 && index < count; ++index) {
    const float jolt = hump(since / 0.25F);
    const Vec3 at = core::mix(die_spot(act, seat, index, count), die_spot(act, seat, 0, 1), merged) +
                    upwards(0.45F * jolt);
    const float size = (1 + 0.25F * jolt) * (1 - merged);
    hang_die(act, at, 0, die_scale * size);
    act.out.numerals.push_back(
        {at, faces[index], 1.15F * size, Lettering::outlined, blend(act.color(seat), gfx::white, 0.3F)});
  }
}

void finish_roll_off(Act& act, const RollOff& roll_off) {
  const int best = std::ranges::max(roll_off.faces);
  const auto first = static_cast<Seat>(std::ranges::find(roll_off.faces, best) - roll_off.faces.begin());

  act.say(Part::owl, roll_off.opening ? "roll_off.first" : "roll_off.winner", {{"name", act.name(first)}});
  if (act.time.since_hit[first] > leap_seconds) act.pawn(first).play("cheer");
}

}  // namespace

void spin_dice(Act& act, Seat seat, int count) {
  // The flickering faces are only for show: the rules draw the roll.
  const int faces = highest_face(act.setting.content, act.state.players[seat]);
  const float grown = act.state.now<Roll>() != nullptr ? 1 : popped(act.time.now / 0.2F);
  for (int index = 0; index < count; ++index) {
    const float offset = core::to_float(index + seat);
    const Vec3 at =
        die_spot(act, seat, index, count) + upwards(0.07F * std::sin(act.time.clock * 4 + offset));
    hang_die(act, at, act.time.clock * 13 + offset, die_scale * grown);
    const int face = core::floor_to_int(act.time.clock * 12 + offset * 3) % faces * 7 % faces + 1;
    act.out.numerals.push_back({at, face, 0.7F * grown, Lettering::ink});
  }
  act.pawn(seat).badge = false;
  act.hum("dice_spin");
}

void count_steps(Act& act) {
  act.out.points_to_star = true;
  if (act.state.go.steps <= 0) return;
  act.pawn(act.mover).badge = false;
  act.out.numerals.push_back(
      {act.over(act.mover, 0.9F), act.state.go.steps, 0.85F, Lettering::disc, act.color(act.mover)});
}

void perform(Act& act, const RollOff& roll_off) {
  take_stage(act);
  act.say(Part::owl, roll_off.opening ? "roll_off.opening" : "roll_off.tie",
          {{"board", act.setting.tr(act.state.board.name)}});
  for (const Seat seat : all_seats) {
    if (!roll_off.rolling[seat]) continue;
    if (roll_off.faces[seat] == 0) {
      spin_dice(act, seat, 1);
    } else {
      hit_dice(act, seat, std::span(&roll_off.faces[seat], 1), act.time.since_hit[seat]);
    }
  }
  if (act.length > 0) finish_roll_off(act, roll_off);
}

void perform(Act& act, const Roll& roll) {
  act.show(act.feet(act.mover) + upwards(0.5F), act.look.near);
  act.out.points_to_star = true;
  const float merged = act.ease(0.62F, 0.76F);
  hit_dice(act, act.mover, roll.faces, act.time.now, merged);
  const int total = std::accumulate(roll.faces.begin(), roll.faces.end(), 0);
  act.out.numerals.push_back({die_spot(act, act.mover, 0, 1), total, 1.05F * popped(act.span(0.7F, 0.88F)),
                              Lettering::disc, act.color(act.mover)});
}

void perform(Act& act, const Stride& stride) {
  const Town& town = act.theatre.town;
  const Vec3 from = town.spot(stride.from);
  const Vec3 to = town.spot(stride.to);
  const Vec2 way = heading(from, to);
  float along = act.share;
  if (act.state.board[stride.to].alley) {
    const float seen = std::min(1.0F, 2 * alley_mouth / std::max(glm::distance(from, to), 0.1F));
    along = along < 0.5F ? along * seen : 1 - (1 - along) * seen;
    act.out.blackout = act.share < 0.65F ? act.ease(0, 0.4F) : 0;
    act.narrate(act.theatre.cameo(act.state, act.mover), "alley", {{"name", act.name(act.mover)}});
  }
  const bool backwards = act.state.go.gait == Gait::backward;
  Blocking& pawn = act.pawn(act.mover);
  pawn.at = town.ground(core::flat(core::mix(from, to, along)));
  pawn.lag = 0.012F;
  pawn.lift = backwards ? 0 : 0.22F * hump(act.share);
  pawn.play(backwards ? "walk_back" : "run", backwards ? -way : way);
  act.show(pawn.at + lifted(way * 2.2F), act.look.walk);
  act.cue_every(0.12F, {"running", pawn.at, {.heading = way}});
  count_steps(act);
}

}  // namespace party::staging
