#include "games/dash/view/run/coach.hpp"

namespace dash {
namespace {

constexpr float seconds_of_notice = 2.2F;
// For those that tell a fact, and have no deed to learn them by.
constexpr float seconds_to_read = 4.5F;
// Seconds before the danger. A jump made any sooner would come down in a pit.
constexpr float last_moment_to_move = 0.33F;
constexpr float last_moment_to_swap = 0.7F;
constexpr float slowing_seconds = 0.15F;

constexpr std::array<std::pair<EventKind, std::string_view>, 9> deeds{
    {{EventKind::close_call, "run_close_call"},
     {EventKind::rammed, "run_ram"},
     {EventKind::lane_changed, "run_lanes"},
     {EventKind::jumped, "run_jump"},
     {EventKind::slid, "run_slide"},
     {EventKind::sprang, "run_spring"},
     {EventKind::red_ring, "run_red_ring"},
     {EventKind::boosted, "run_boost"},
     {EventKind::swapped, "run_swap"}}};

Vec3 above(const Glimpse& now, const Thing& thing, float height) {
  const Placing place = now.placing(thing);
  return now.bend.at(place.x, place.y + height, place.ahead);
}

float seconds_to(const Glimpse& now, Span place) {
  return now.ahead(place) / std::max(now.run.runner.speed, 1.0F);
}

bool is_near(const Glimpse& now, const Thing& thing) {
  const float ahead = now.ahead(thing.at);
  return !thing.spent && ahead >= 0 && ahead <= now.run.runner.speed * seconds_of_notice;
}

// Empty if there is nothing to tell.
std::string_view fact_about(const Glimpse& now, const Thing& thing) {
  if (thing.part == Part::red_ring) return "run_red_ring";
  if (!thing.obstacle || now.boosting()) return {};
  const Obstacle& obstacle = now.content.obstacle[*thing.obstacle];
  if (obstacle.motion == Motion::aimed) return "run_shots";
  return obstacle.deadly ? "run_deadly" : "";
}

}  // namespace

void Coach::witness(const Event& event) {
  for (const auto& [kind, id] : deeds) {
    if (kind == event.kind && tutor_.has_shown(id)) tutor_.learn(id);
  }
}

// Only the nearest thing in the runner's lane is ever spoken of, as advice for the one after it would
// mislead.
std::optional<Coach::Tip> Coach::pressing_tip(const Glimpse& now) const {
  if (now.boosting() || now.run.runner.thrown) return std::nullopt;
  const std::vector<Thing>& things = now.run.track.things;
  const auto next = std::ranges::find_if(things, [&](const Thing& thing) {
    return thing.lane == now.run.runner.lane && (thing.obstacle || thing.part == Part::spring) &&
           is_near(now, thing);
  });
  if (next == things.end()) return std::nullopt;
  if (!next->obstacle) return Tip{"run_spring", {}, above(now, *next, 0.6F)};
  const ui::Seating& seating = setting_.stage.seating;
  const Pass pass = now.content.obstacle[*next->obstacle].pass;
  const float grace = seconds_to(now, next->at) - last_moment_to_move;
  if (pass == Pass::jump) return Tip{"run_jump", seating.shown(0, {"jump"}), above(now, *next, 0.8F), grace};
  if (pass == Pass::slide)
    return Tip{"run_slide", seating.shown(0, {"slide"}), above(now, *next, 2.6F), grace};
  return Tip{"run_lanes", seating.shown(0, {"left", "right"}), above(now, *next, 2.6F), grace};
}

// The most pressing comes first.
std::vector<Coach::Tip> Coach::tips(const Glimpse& now) const {
  const ui::Seating& seating = setting_.stage.seating;
  const Sides& sides = now.level.sides;
  std::vector<Tip> all;
  if (auto tip = pressing_tip(now)) all.push_back(std::move(*tip));
  const Stretch* stretch = stretch_of_note(now);
  if (stretch != nullptr && !stretch->lane && !now.has_type(now.run.runner.slot, stretch->type)) {
    if (const auto move = swap_for(now, stretch->type))
      all.push_back({"run_swap",
                     seating.shown(0, {core::name_of(*move)}),
                     {},
                     seconds_to(now, stretch->from) - last_moment_to_swap});
  }
  for (const Thing& thing : now.run.track.things) {
    if (!is_near(now, thing)) continue;
    if (const std::string_view id = fact_about(now, thing); !id.empty())
      all.push_back({id, {}, above(now, thing, 0.8F)});
  }
  if (sides.rings == 0 && sides.stumbles > 0) all.push_back({"run_no_rings"});
  if (stretch != nullptr && stretch->lane) all.push_back({"run_route"});
  if (now.can_ram()) all.push_back({"run_ram", seating.shown(0, {"boost"})});
  if (now.run.runner.meter >= 1 && !now.boosting()) all.push_back({"run_boost", seating.shown(0, {"boost"})});
  all.push_back({"run_lanes", seating.shown(0, {"left", "right"})});
  if (now.run.finish == Finish::chase) all.push_back({"run_chase"});
  if (sides.rings_gathered > 0) all.push_back({"run_rings"});
  if (sides.rings_gathered > 0 && now.run.runner.meter < 1 && !now.boosting())
    all.push_back({"run_close_call"});
  return all;
}

void Coach::teach(const Glimpse& now, const gfx::Viewpoint& viewpoint) {
  if (!now.racing()) return;
  for (const Tip& tip : tips(now)) {
    const auto place = tip.place ? std::optional(viewpoint.to_screen(*tip.place)) : std::nullopt;
    const bool slows = tip.grace && now.level.outing.stage;
    if (!tutor_.show({.id = tip.id,
                      .controls = tip.controls.value_or(std::vector<ui::Control>()),
                      .place = place,
                      .insists = slows}))
      continue;
    if (slows)
      setting_.stage.requests.speed =
          core::mix(look_.lesson_speed, 1.0F, core::smoothstep(0, slowing_seconds, *tip.grace));
    float& shown_for = shown_for_[tip.id];
    shown_for += setting_.ui().seconds();
    if (!tip.controls && shown_for > seconds_to_read) tutor_.learn(tip.id);
    return;
  }
}

}  // namespace dash
