// The stage that floats over the town, and the bonus stars and the ceremony that are held on it.
#include "games/party/rules/queries.hpp"
#include "games/party/view/common/phone.hpp"
#include "games/party/view/staging/moments.hpp"

namespace party::staging {
namespace {

constexpr float stage_height = 13;
constexpr float stage_offing = 16;  // in front of the board, so that the town is its backdrop
constexpr float crowning_seconds = 1.5F;

void hand_bonus(Act& act, Seat seat) {
  const Vec3 at = act.over(seat, 0.55F + 5 * (1 - act.ease(0.42F, 0.52F)));
  act.prop(act.look.props.star, at, 1.6F);
  if (act.share < 0.5F) return;
  act.pawn(seat).play("hold");
  act.gleam(Shine::beam, act.feet(seat), 1.1F, act.setting.theme().gold);
  act.gleam(Shine::rays, at, 2 * act.ease(0.5F, 0.6F), act.setting.theme().gold);
  act.cue(0.5F, act.on(seat, "bonus_won"));
}

void crown_winner(Act& act, Seat seat) {
  const float falling = 1 - core::smoothstep(crowning_seconds - 0.6F, crowning_seconds, act.time.now);
  const Vec3 at = act.over(seat, 0.55F + 6 * falling + 0.08F * std::sin(act.time.clock * 3));
  act.pawn(seat).badge = false;
  act.prop(act.look.props.crown, at, 1.6F, act.time.clock);
  act.cue_after(crowning_seconds, act.on(seat, "crowned"));
  if (falling > 0) return;
  act.gleam(Shine::rays, act.chest(seat) - Vec3(0, 0, 0.8F), 3.2F, act.setting.theme().gold.faded(0.7F));
  Headline& headline = act.announce("winner", act.color(seat), {{"name", act.name(seat)}});
  headline.left = act.theatre.cameo(act.state, seat);
  headline.middle = 72;
  headline.shown = core::saturate((act.time.now - crowning_seconds) * 5);
}

void celebrate(Act& act, Vec3 floor) {
  constexpr float volley_seconds = 0.7F;
  const int volley = core::floor_to_int(act.time.now / volley_seconds);
  const float number = core::to_float(volley);
  const Vec3 burst{1.2F + 4 * std::sin(number * 2.4F), 3.8F + 0.7F * std::sin(number * 1.3F), -5};
  act.cue_every(volley_seconds, {"firework_" + std::to_string(volley % 3), floor + burst});
  act.cue_every(0.09F, {"confetti", floor});
}

}  // namespace

Vec3 take_stage(Act& act) {
  const Theatre& theatre = act.theatre;
  const Vec3 floor{(theatre.low.x + theatre.high.x) / 2, stage_height, theatre.high.y + stage_offing};
  act.out.on_stage = true;
  act.out.beam = 0;
  act.out.props.push_back(
      {.model = &act.theatre.model(act.look.props.stage), .at = floor, .layer = gfx::Layer::solid});
  for (const Seat seat : all_seats) {
    act.pawn(seat) = {.at = floor + Vec3((core::to_float(seat) - 1.5F) * 1.9F, 0, 0.6F)};
  }
  act.visitor(Part::owl) = {.at = floor + Vec3(-4.8F, 0, 0.3F), .facing = {0.5F, 1}, .clip = "talk"};
  act.show(floor + upwards(0.7F), act.look.stage);
  return floor;
}

void perform(Act& act, const Bonus& bonus) {
  take_stage(act);
  const bool told = act.share >= 0.5F;
  const std::string key = "award." + std::string(core::name_of(bonus.award));
  act.announce(key, act.setting.theme().gold).left = act.theatre.cameo(act.look.props.star);
  act.cue(0, {"drumroll"});
  std::vector<Seat> winners;
  const int best = best_merit(act.state, bonus.award);
  for (const Seat seat : all_seats) {
    // All four counts climb together, and each drops out at its own total.
    const int count = std::min(merit(act.state.players[seat], bonus.award),
                               core::round_to_int(core::to_float(best) * act.span(0.1F, 0.48F)));
    act.out.numerals.push_back(
        {act.feet(seat) + Vec3(0, -0.1F, 1.3F), count, 0.5F, Lettering::disc, act.color(seat)});
    act.pawn(seat).play(told ? "clap" : "think");
    act.pawn(seat).badge = false;
    if (!bonus.winners[seat]) continue;
    hand_bonus(act, seat);
    winners.push_back(seat);
  }
  if (!told) return act.say(Part::owl, "award.waiting");
  act.visitor(Part::owl).clip = "cheer";
  act.say(Part::owl, "award.given", {{"names", act.setting.names(act.state, winners)}});
}

void perform(Act& act, const Ceremony& /*ceremony*/) {
  constexpr std::array<float, seat_count> across{-0.5F, -1.5F, 0.5F, 1.5F};
  constexpr std::array<float, seat_count> heights{1.7F, 1.1F, 0.7F, 0.3F};
  constexpr std::array<std::string_view, seat_count> clips{"dance", "clap", "clap", "sulk"};
  const Vec3 floor = take_stage(act);
  const auto rank = [&](Seat seat) { return rank_of(act.state, seat); };
  BySeat<Seat> seats = all_seats;
  std::ranges::stable_sort(seats, {}, rank);
  const bool crowned = act.time.now >= crowning_seconds;
  for (std::size_t step = 0; step < seats.size(); ++step) {
    const Seat seat = seats[step];
    const Vec3 base = floor + Vec3(across[step] * 1.8F, 0, 1);
    const float height = core::mix(0.05F, heights[rank(seat)], core::smoothstep(0.2F, 1.2F, act.time.now));
    act.out.props.push_back({&act.theatre.model(act.look.props.podium), base, {}, {1.05F, height, 1.05F}});
    act.pawn(seat) = {
        .at = base + upwards(height), .lag = 0.03F, .clip = crowned ? clips[rank(seat)] : "idle"};
    act.out.numerals.push_back(
        {base + Vec3(0, height * 0.45F, 0.9F), rank(seat) + 1, 0.42F, Lettering::disc, act.color(seat)});
  }
  crown_winner(act, seats.front());
  act.visitor(Part::owl) = {.at = floor + Vec3(2.7F, 3.3F, -2), .facing = {-0.3F, 1}, .clip = "fly"};
  if (crowned) celebrate(act, floor);
  const float half = act.setting.stage.ui.screen().w / 2;
  act.out.kept_clear = half;
  act.show(floor + upwards(1.2F), act.look.stage);
  act.out.shot.framing.shade = act.look.close.shade;
  act.out.shot.shift.x = -half / 2 / picture_scale(act.setting.stage.ui);
  act.out.shot.yaw = -0.16F + 0.06F * std::sin(act.time.clock * 0.4F);
}

}  // namespace party::staging
