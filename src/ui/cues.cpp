#include "ui/cues.hpp"

namespace ui {
namespace {

constexpr float earshot = 30;
constexpr float widest_pan = 0.8F;
constexpr float banner_seconds = 3.2F;
constexpr float hurried_banner_seconds = 1.6F;
constexpr std::size_t most_banners = 4;

}  // namespace

void check(const Cue& cue, core::Check& that) {
  that.within(cue.height, 0, 20);
  that.within(cue.shake, 0, 1);
  that.within(cue.rumble, 0, 1);
  that.within(cue.text_size, 16, 64);
}

audio::Cue Cues::heard(const Cue& cue, core::Vec3 at, const Occasion& occasion) const {
  audio::Cue sound{.pitch = occasion.pitch};
  if (cue.carries) return sound;
  if (occasion.listener) {
    const Vec2 offset = core::flat(at) - *occasion.listener;
    sound.gain = core::smoothstep(earshot, 4, core::length(offset));
    sound.pan = offset.x / 20;
  } else if (viewpoint_ && viewpoint_->sees(at, 1)) {
    sound.pan = viewpoint_->to_screen(at).x / viewpoint_->screen.x - 0.5F;
  }
  sound.pan = std::clamp(sound.pan, -widest_pan, widest_pan);
  return sound;
}

void Cues::play(const Cue& cue, core::Vec3 at, const Fillers& fillers, const Occasion& occasion) {
  const Ui& ui = stage_.ui;
  const Color color = occasion.color.value_or(cue.color);
  if (!cue.banner.empty()) announce(ui.tr(cue.banner, fillers), ui.tr(cue.detail, fillers), color);
  const audio::Cue sound = heard(cue, at, occasion);
  if (sound.gain == 0) return;
  stage_.audio.play(cue.sound.id, sound);
  at.y += cue.height;
  if (!cue.effect.id.empty())
    particles_.play(cue.effect.id, at, occasion.heading, cue.sized ? occasion.size : 1);
  if (!cue.floater.empty())
    floaters_.add(at + core::Vec3(0, 0.9F, 0), ui.tr(cue.floater, fillers), color, cue.text_size,
                  occasion.tally);
  if (occasion.shakes) unrest_.shake(cue.shake * sound.gain);
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (occasion.seat.value_or(seat) == seat) stage_.requests.rumble(seat, cue.rumble * sound.gain);
  }
}

void Cues::play(const CueTable& table, std::string_view id, core::Vec3 at, const Fillers& fillers,
                const Occasion& occasion) {
  if (const auto found = table.find(id); found != table.end()) play(found->second, at, fillers, occasion);
}

void Cues::announce(std::string text, std::string detail, Color color) {
  if (banners_.size() < most_banners && std::ranges::count(banners_, text, &Banner::text) == 0)
    banners_.push_back({std::move(text), std::move(detail), color});
}

void Cues::advance(float seconds) {
  unrest_.follow({}, seconds, 1);
  floaters_.advance(seconds);
  if (banners_.empty()) return;
  banners_.front().age += seconds / (banners_.size() > 1 ? hurried_banner_seconds : banner_seconds);
  if (banners_.front().age >= 1) banners_.pop_front();
}

void Cues::clear() {
  unrest_ = {};
  floaters_ = {};
  banners_.clear();
}

void Cues::draw_overlay(const gfx::Viewpoint& viewpoint) {
  viewpoint_ = viewpoint;
  floaters_.draw(stage_.ui, viewpoint);
}

void Cues::draw_banner(float top) const {
  if (banners_.empty()) return;
  Ui& ui = stage_.ui;
  const Banner& banner = banners_.front();
  const float shown = core::smoothstep(0, 0.08F, banner.age) * core::smoothstep(1, 0.85F, banner.age);
  Rect area = Rect::around({ui.screen().centre().x, top + 40 - 10 * (1 - shown)},
                           std::max(ui.screen().w - 640, 384.0F), 80);
  const gfx::Faded faded(ui.canvas, shown);
  const Color shade = ui.theme().well.faded(0.6F);
  Rect band = area.centred(560, area.h);
  ui.canvas.gradient(band.cut_left(band.w / 2), {shade.faded(0), shade, shade, shade.faded(0)});
  ui.canvas.gradient(band, {shade, shade.faded(0), shade.faded(0), shade});
  const Rect detail = banner.detail.empty() ? Rect{} : area.cut_bottom(28).moved(0, -6);
  label(ui, area.centred(area.w, 36), banner.text,
        {.size = 34, .color = banner.color, .align = Align::centre, .shadow = true});
  label(ui, detail, banner.detail, {.size = 18, .align = Align::centre, .shadow = true});
}

}  // namespace ui
