#include "games/siege/view/feedback.hpp"

#include "games/siege/view/teammates.hpp"
#include "games/siege/view/topic.hpp"

namespace siege {
namespace {

constexpr float slash_seconds = 0.2F;

// These have a cue of their own for when they befall another player. The host's fall is the run's end.
bool is_news_of_a_player(const Event& event) {
  using enum EventKind;
  return event.kind == run_end || (event.kind == hero_falls && event.seat != 0);
}

// Blows to one enemy add up to one number, and so do a hero's pickups of one item. 0 for anything else.
Id tallied_under(const Event& event) {
  if (event.kind == EventKind::hit) return event.subject;
  if (event.kind != EventKind::pickup) return 0;
  return std::numeric_limits<Id>::max() - static_cast<Id>(event.index * seat_limit + event.seat);
}

}  // namespace

void Feedback::witness(const State& state, const Event& event) {
  add_weight(event);
  add_slash(event);
  const Topic topic = topic_of(setting_.content, event);
  const std::string kind(core::name_of(event.kind));
  const auto& cues = setting_.look.cue;
  const bool own = event.seat == setting_.seat || event.seat == no_seat;
  const bool of_teammate = !own && is_news_of_a_player(event);
  auto found = cues.find(kind + "_" + std::string(of_teammate ? "teammate" : topic.variant));
  if (found == cues.end()) found = cues.find(kind);
  if (found == cues.end()) return;
  // What a companion finds is no news to the player.
  if (!found->second.banner.empty() && !found->second.carries && !own) return;
  const Id counted = tallied_under(event);
  const ui::Floaters::Tally tally{counted,
                                  event.amount + (counted != 0 ? cues_.floaters().take_tally(counted) : 0)};
  const bool hauled = event.kind == EventKind::pickup && !found->second.floater.empty();
  const ui::Fillers fillers{
      {"name", of_teammate ? shortened(setting_.stage.ui, name_of_seat(setting_, state, event.seat), 110)
                           : setting_.tr(topic.name)},
      {"amount", count_text(setting_, std::max(core::round_to_int(tally.amount), 1))}};
  const ui::Cue& cue = found->second;
  // Of two banners with one title the first stands, so this takes the place of the cue's own.
  if (const std::string detail = detail_of_the_hour(state, event); !detail.empty() && !cue.banner.empty())
    cues_.announce(setting_.tr(cue.banner, fillers), detail, cue.color);
  cues_.play(cue, land_.lift(event.position, hauled ? height_in_haul(event.index) : 0), fillers,
             {.seat = own ? setting_.seat : event.seat,
              .heading = event.direction,
              .size = event.amount,
              .color = of_teammate ? std::optional(setting_.color_of(event.seat)) : std::nullopt,
              .listener = setting_.listener(state),
              .shakes = own,
              .tally = tally});
}

// What dusk and dawn have to say about this night in particular, if anything.
std::string Feedback::detail_of_the_hour(const State& state, const Event& event) {
  if (event.kind == EventKind::wave_start) {
    kills_at_dusk_ = state.kills;
    if (state.plan.bounty == 0) return {};
    return setting_.tr("banner.night_bounty", {{"name", setting_.tr(topic_of(setting_.content, event).name)},
                                               {"percent", state.plan.bounty}});
  }
  if (event.kind != EventKind::wave_end || !kills_at_dusk_) return {};
  const Village& village = state.village;
  const float walls = village.health / full_wall_health(setting_.content, village.tier);
  const char* verdict = walls >= 1  ? "banner.dawn_whole"
                        : walls > 0 ? "banner.dawn_worn"
                                    : "banner.dawn_ruin";
  return setting_.tr(verdict, {{"slain", count_text(setting_, state.kills - *kills_at_dusk_)},
                               {"percent", std::max(1, core::floor_to_int(100 * walls))}});
}

// What arrives together, as it does at dawn, is listed one item above another.
float Feedback::height_in_haul(std::uint16_t item) {
  constexpr int most_lines = 5;
  if (std::exchange(since_haul_, 0.0F) > 0.6F) haul_.clear();
  auto line = std::ranges::find(haul_, item);
  if (line == haul_.end()) line = haul_.insert(line, item);
  return 0.9F * core::to_float((line - haul_.begin()) % most_lines);
}

void Feedback::add_weight(const Event& event) {
  constexpr float least_between_holds = 0.5F;
  const bool wound = event.kind == EventKind::wound;
  if (event.seat != setting_.seat || (!wound && event.kind != EventKind::hit)) return;
  if (wound) pain_ = 1;
  if (since_hold_ < least_between_holds) return;
  hold_ = core::to_seconds(wound ? 6 : event.critical ? 5 : 3);
  since_hold_ = 0;
}

void Feedback::add_slash(const Event& event) {
  const Content& content = setting_.content;
  if (event.kind == EventKind::chain) {
    slashes_.push_back({event.position, core::unit(event.direction), core::length(event.direction), 0,
                        setting_.color_of(Element::frost)});
  }
  const Strike* strike = nullptr;
  if (event.kind == EventKind::swing) strike = &content.weapon.entries[event.index].strike;
  if (event.kind == EventKind::turret_fires) strike = &content.turret.entries[event.index].strike;
  if (event.kind == EventKind::ability && content.ability.entries[event.index].strike)
    strike = &*content.ability.entries[event.index].strike;
  if (strike == nullptr || (strike->form != Form::sweep && strike->form != Form::thrust)) return;
  slashes_.push_back({event.position, event.direction, event.amount,
                      strike->form == Form::sweep ? core::radians(strike->arc) : 0,
                      setting_.color_of(strike->element)});
}

void Feedback::advance(float seconds) {
  hold_ -= seconds;
  since_hold_ += seconds;
  since_haul_ += seconds;
  pain_ = core::approach(pain_, 0, seconds * 2.5F);
  cues_.advance(seconds);
  for (Slash& slash : slashes_) slash.age += seconds / slash_seconds;
  std::erase_if(slashes_, [](const Slash& slash) { return slash.age >= 1; });
}

void Feedback::draw(gfx::Scene& scene) const {
  for (const Slash& slash : slashes_) {
    const gfx::Rgba edge = gfx::premultiplied(slash.color.faded(0.85F * (1 - core::square(slash.age))), 0.5F);
    const Vec3 centre = land_.lift(slash.from, 0.7F);
    if (slash.arc == 0) {
      const gfx::Plane lane = gfx::level_plane(centre, slash.direction);
      scene.sparks.quad({lane.at({0, 0}), {}}, {lane.at({slash.reach * 0.8F, -0.22F}), edge},
                        {lane.at({slash.reach, 0}), edge}, {lane.at({slash.reach * 0.8F, 0.22F}), edge});
      continue;
    }
    // The trace sweeps from the sword arm's side across to the other, and thins as it fades.
    const float swept = slash.arc * std::min(1.0F, 0.45F + slash.age * 2);
    const gfx::Plane plane =
        gfx::level_plane(centre, core::rotated(slash.direction, (slash.arc - swept) / 2));
    scene.sparks.band(plane, slash.reach * core::mix(0.45F, 0.85F, slash.age), slash.reach, {}, edge, 20,
                      swept);
  }
}

void Feedback::draw_overlay(const State& state, const gfx::Viewpoint& viewpoint) {
  ui::Ui& ui = setting_.stage.ui;
  cues_.draw_overlay(viewpoint);
  const float flashes = setting_.stage.comfort.flashes;
  // With flashes turned off it holds steady, since it is a warning and no ornament.
  const float peril = setting_.in_peril(state) ? 0.9F + 0.3F * flashes * std::sin(ui.clock() * 6) : 0;
  const Color red = setting_.look.danger.faded(0.4F * std::max(pain_ * flashes, ui.eased("peril", peril)));
  if (red.a < 0.01F) return;
  ui::tint_sides(ui, red, 120);
}

}  // namespace siege
