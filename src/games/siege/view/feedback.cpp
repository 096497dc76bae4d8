#include "games/siege/view/feedback.hpp"

#include "games/siege/view/topic.hpp"

namespace siege {
namespace {

constexpr float slash_seconds = 0.2F;

}  // namespace

void Feedback::witness(const State& state, const Event& event) {
  add_weight(event);
  add_slash(event);
  const Topic topic = topic_of(setting_.content, event);
  const std::string kind(core::name_of(event.kind));
  const auto& cues = setting_.look.cue;
  auto found = cues.find(kind + "_" + std::string(topic.variant));
  if (found == cues.end()) found = cues.find(kind);
  if (found == cues.end()) return;
  const bool own = event.seat == setting_.seat || event.seat == no_seat;
  // What a companion finds is no news to the player.
  if (!found->second.banner.empty() && !found->second.carries && !own) return;
  const bool hit = event.kind == EventKind::hit;
  const ui::Floaters::Tally tally{hit ? event.subject : 0,
                                  event.amount + (hit ? cues_.floaters().take_tally(event.subject) : 0)};
  const ui::Fillers fillers{{"name", setting_.tr(topic.name)},
                            {"amount", count_text(setting_, std::max(core::round_to_int(tally.amount), 1))}};
  cues_.play(found->second, land_.lift(event.position, 0), fillers,
             {.seat = own ? setting_.seat : event.seat,
              .heading = event.direction,
              .size = event.amount,
              .listener = setting_.hero(state).body.position,
              .shakes = own,
              .tally = tally});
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

void Feedback::draw_overlay(const gfx::Viewpoint& viewpoint) {
  ui::Ui& ui = setting_.stage.ui;
  cues_.draw_overlay(viewpoint);
  const Color red = setting_.look.danger.faded(0.4F * pain_ * setting_.stage.comfort.flashes);
  if (red.a == 0) return;
  const Color clear = red.faded(0);
  ui.canvas.gradient(ui.screen().cut_left(120), {red, clear, clear, red});
  ui.canvas.gradient(ui.screen().cut_right(120), {clear, red, red, clear});
}

}  // namespace siege
