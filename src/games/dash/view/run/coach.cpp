#include "games/dash/view/run/coach.hpp"

namespace dash {
namespace {

constexpr float seconds_of_notice = 2.2F;
// For those that tell a fact, and have no deed to learn them by.
constexpr float seconds_to_read = 4.5F;

constexpr std::array<std::pair<EventKind, std::string_view>, 6> deeds{{{EventKind::lane_changed, "run_lanes"},
                                                                       {EventKind::jumped, "run_jump"},
                                                                       {EventKind::slid, "run_slide"},
                                                                       {EventKind::red_ring, "run_red_ring"},
                                                                       {EventKind::boosted, "run_boost"},
                                                                       {EventKind::swapped, "run_swap"}}};

Vec3 above(const Glimpse& now, const Thing& thing, float height) {
  const Placing place = now.placing(thing);
  return now.bend.at(place.x, place.y + height, place.ahead);
}

}  // namespace

void Coach::witness(const Event& event) {
  for (const auto& [kind, id] : deeds) {
    if (kind == event.kind && tutor_.has_shown(id)) tutor_.learn(id);
  }
}

std::optional<Coach::Tip> Coach::obstacle_tip(const Glimpse& now, const Thing& thing) const {
  const ui::Seating& seating = setting_.stage.seating;
  const Obstacle& obstacle = now.content.obstacle[*thing.obstacle];
  const Vec3 place = above(now, thing, obstacle.pass == Pass::jump ? 0.8F : 2.6F);
  if (obstacle.motion == Motion::aimed && !tutor_.knows("run_shots")) return Tip{"run_shots", {}, place};
  const bool in_the_way = thing.lane == now.run.runner.lane;
  std::optional<Tip> tip;
  if (obstacle.pass == Pass::jump) tip = {"run_jump", seating.shown(0, {"jump"}), place};
  if (obstacle.pass == Pass::slide) tip = {"run_slide", seating.shown(0, {"slide"}), place};
  if (obstacle.pass == Pass::none) tip = {"run_lanes", seating.shown(0, {"left", "right"}), place};
  if (in_the_way && !tutor_.knows(tip->id)) return tip;
  return obstacle.deadly ? std::optional(Tip{"run_deadly", {}, place}) : std::nullopt;
}

// The most pressing comes first.
std::vector<Coach::Tip> Coach::tips(const Glimpse& now) const {
  const ui::Seating& seating = setting_.stage.seating;
  const Sides& sides = now.level.sides;
  std::vector<Tip> all;
  std::vector<Tip> facts;
  const Stretch* stretch = stretch_ahead(now.content, now.run);
  if (stretch != nullptr && !stretch->lane && !now.has_type(now.run.runner.slot, stretch->type)) {
    if (const auto move = swap_for(now, stretch->type))
      all.push_back({"run_swap", seating.shown(0, {core::name_of(*move)})});
  }
  for (const Thing& thing : now.run.track.things) {
    const float ahead = now.placing(thing).ahead;
    if (thing.spent || ahead < 0 || ahead > now.run.runner.speed * seconds_of_notice) continue;
    if (thing.part == Part::red_ring) facts.push_back({"run_red_ring", {}, above(now, thing, 0.6F)});
    if (!thing.obstacle) continue;
    if (auto tip = obstacle_tip(now, thing)) (tip->controls.empty() ? facts : all).push_back(std::move(*tip));
  }
  all.insert(all.end(), facts.begin(), facts.end());
  if (sides.rings == 0 && sides.stumbles > 0) all.push_back({"run_no_rings"});
  if (stretch != nullptr && stretch->lane) all.push_back({"run_route"});
  if (now.run.runner.meter >= 1 && !now.boosting()) all.push_back({"run_boost", seating.shown(0, {"boost"})});
  all.push_back({"run_lanes", seating.shown(0, {"left", "right"})});
  if (now.run.finish == Finish::chase) all.push_back({"run_chase"});
  if (sides.rings_gathered > 0) all.push_back({"run_rings"});
  return all;
}

void Coach::teach(const Glimpse& now, const gfx::Viewpoint& viewpoint) {
  if (!now.racing()) return;
  for (const Tip& tip : tips(now)) {
    const auto place = tip.place ? std::optional(viewpoint.to_screen(*tip.place)) : std::nullopt;
    if (!tutor_.show(tip.id, tip.controls, place)) continue;
    float& shown_for = shown_for_[tip.id];
    shown_for += setting_.ui().seconds();
    if (tip.controls.empty() && shown_for > seconds_to_read) tutor_.learn(tip.id);
    return;
  }
}

}  // namespace dash
