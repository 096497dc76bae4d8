#include "games/siege/view/feedback.hpp"

#include "games/siege/view/topic.hpp"

namespace siege {
namespace {

constexpr float earshot = 30;
constexpr float slash_seconds = 0.2F;
constexpr float banner_seconds = 3.2F;
constexpr float hurried_banner_seconds = 1.6F;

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
  // What a companion finds is no news to the player.
  if (!found->second.banner.empty() && !found->second.carries && event.seat != setting_.seat &&
      event.seat != no_seat)
    return;
  const bool hit = event.kind == EventKind::hit;
  const ui::Floaters::Tally tally{hit ? event.subject : 0,
                                  event.amount + (hit ? floaters_.take_tally(event.subject) : 0)};
  const ui::Fillers fillers{{"name", setting_.tr(topic.name)},
                            {"amount", count_text(setting_, std::max(core::round_to_int(tally.amount), 1))}};
  play(found->second, event, fillers, setting_.hero(state).body.position, tally);
}

void Feedback::play(const Cue& cue, const Event& event, const ui::Fillers& fillers, Vec2 listener,
                    ui::Floaters::Tally tally) {
  if (!cue.banner.empty()) {
    Banner banner{setting_.tr(cue.banner, fillers), setting_.tr(cue.detail, fillers), cue.color};
    if (banners_.size() < 4 && std::ranges::count(banners_, banner.text, &Banner::text) == 0)
      banners_.push_back(std::move(banner));
  }
  const Vec2 offset = cue.carries ? Vec2(0) : event.position - listener;
  const float nearness = core::smoothstep(earshot, 4, core::length(offset));
  if (nearness == 0) return;
  setting_.stage.audio.play(cue.sound.id, {.gain = nearness, .pan = std::clamp(offset.x / 20, -0.8F, 0.8F)});
  const Vec3 at = land_.lift(event.position, cue.height);
  if (!cue.effect.id.empty())
    particles_.play(cue.effect.id, at, event.direction, cue.sized ? event.amount : 1);
  if (!cue.floater.empty())
    floaters_.add(at + Vec3(0, 0.9F, 0), setting_.tr(cue.floater, fillers), cue.color, cue.text_size, tally);
  if (event.seat != no_seat && event.seat != setting_.seat) return;
  camera_.shake(cue.shake * nearness);
  setting_.stage.requests.rumble = std::max(setting_.stage.requests.rumble, cue.rumble * nearness);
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
  floaters_.advance(seconds);
  for (Slash& slash : slashes_) slash.age += seconds / slash_seconds;
  std::erase_if(slashes_, [](const Slash& slash) { return slash.age >= 1; });
  if (banners_.empty()) return;
  banners_.front().age += seconds / (banners_.size() > 1 ? hurried_banner_seconds : banner_seconds);
  if (banners_.front().age >= 1) banners_.pop_front();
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

void Feedback::draw_overlay(const gfx::Viewpoint& viewpoint) const {
  ui::Ui& ui = setting_.stage.ui;
  floaters_.draw(ui, viewpoint);
  const Color red = setting_.look.danger.faded(0.4F * pain_ * setting_.stage.comfort.flashes);
  if (red.a == 0) return;
  const Color clear = red.faded(0);
  ui.canvas.gradient(ui.screen().cut_left(120), {red, clear, clear, red});
  ui.canvas.gradient(ui.screen().cut_right(120), {clear, red, red, clear});
}

void Feedback::draw_banner(float top) const {
  if (banners_.empty()) return;
  ui::Ui& ui = setting_.stage.ui;
  const Banner& banner = banners_.front();
  const float shown = core::smoothstep(0, 0.08F, banner.age) * core::smoothstep(1, 0.85F, banner.age);
  ui::Rect area =
      ui::Rect::around({ui.screen().centre().x, top + 40 - 10 * (1 - shown)}, ui.screen().w - 640, 80);
  ui.canvas.opacity = shown;
  const Color shade = setting_.theme().well.faded(0.6F);
  ui::Rect band = area.centred(560, area.h);
  ui.canvas.gradient(band.cut_left(band.w / 2), {shade.faded(0), shade, shade, shade.faded(0)});
  ui.canvas.gradient(band, {shade, shade.faded(0), shade.faded(0), shade});
  const ui::Rect detail = banner.detail.empty() ? ui::Rect{} : area.cut_bottom(28).moved(0, -6);
  ui::label(ui, area.centred(area.w, 36), banner.text,
            {.size = 34, .color = banner.color, .align = ui::Align::centre, .shadow = true});
  ui::label(ui, detail, banner.detail, {.size = 18, .align = ui::Align::centre, .shadow = true});
  ui.canvas.opacity = 1;
}

}  // namespace siege
