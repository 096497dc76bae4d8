#include "games/siege/view/run_view.hpp"

#include "games/siege/view/field.hpp"
#include "games/siege/view/soundscape.hpp"
#include "games/siege/view/teammates.hpp"
#include "games/siege/view/thumbs.hpp"

namespace siege {
namespace {

constexpr int map_pixels = 154;

// Dusk falls over the last seconds of a break, as its own warning.
float darkness_of(const State& state) {
  if (state.phase != Phase::break_) return 1;
  return 0.5F * core::smoothstep(14, 4, core::to_seconds(break_ticks_left(state)));
}

// Up to 1 long, towards where most of the enemies at the edge of sight are.
Vec2 lean_towards_enemies(const State& state, const Hero& hero) {
  Vec2 sum{};
  float weights = 0.5F;
  for (const Enemy& enemy : state.enemies) {
    const Vec2 offset = enemy.body.position - hero.body.position;
    const float weight = core::smoothstep(22, 14, core::length(offset));
    sum += core::limit_length(offset / 8.0F, 1) * weight;
    weights += weight;
  }
  return sum / weights;
}

}  // namespace

// News that hangs on one blow, and that would be worse wrong than a moment late.
bool RunView::must_be_certain(const Event& event) const {
  using enum EventKind;
  return event.kind == wave_end || event.kind == round_end || event.kind == run_end ||
         event.kind == folk_dies || (event.kind == hero_falls && event.seat != setting_.seat);
}

RunView::RunView(const Setting& setting, const State& state)
    : setting_(setting),
      land_(setting_, state.world),
      particles_(setting.assets.look.effect),
      map_(land_.map(state.world, map_pixels)),
      night_(darkness_of(state)),
      phase_(state.phase) {
  camera_.jump_to(land_.lift(focus_of(state), 1));
  move_camera(state, 0);
}

void RunView::witness(const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    scenery_.witness(event);
    cast_.witness(event);
    if (!must_be_certain(event)) feedback_.witness(state, event);
    lessons_.witness(event);
    epitaph_.witness(state, event);
    if (event.kind == EventKind::wave_start || event.kind == EventKind::wave_end)
      setting_.stage.requests.save = true;
    // A wound hands the controls back at once.
    if (event.kind == EventKind::wound && event.seat == setting_.seat && steering_.in_menu())
      steering_.stand_down();
  }
  const int seconds_left = break_ticks_left(state) / core::ticks_per_second + 1;
  const bool counting = state.phase == Phase::break_ && seconds_left <= 3;
  if (counting && std::exchange(counted_down_, seconds_left) != seconds_left)
    setting_.stage.audio.play("countdown");
}

void RunView::confirm(const State& state, std::span<const Event> events) {
  if (state.phase == Phase::over) phase_ = Phase::over;
  for (const Event& event : events) {
    feats_.witness(state, event);
    if (must_be_certain(event)) feedback_.witness(state, event);
  }
}

ui::SeatCard RunView::seat_card(const State& state, Seat seat) const {
  const HeroClass& kind = setting_.content.class_[state.heroes[seat].class_];
  return {.name = setting_.tr(kind.name), .icon = kind.model.id, .color = setting_.color_of(seat)};
}

Vec2 RunView::focus_of(const State& state) const {
  if (phase_ == Phase::over) return cast_.place_of(state.heroes.front());
  return setting_.hero(state).present ? cast_.place_of(setting_.watched(state)) : village_fire.centre;
}

void RunView::move_camera(const State& state, float seconds) {
  const CameraLook& look = setting_.look.camera;
  const Hero& hero = setting_.watched(state);
  Vec2 ahead = hero.in_play() && phase_ != Phase::over
                   ? (hero.body.facing + lean_towards_enemies(state, hero)) * look.look_ahead
                   : Vec2(0);
  // The HUD covers the top and the bottom, so the view is shortest there.
  ahead.y *= 1.4F;
  if (steering_.in_menu() && !setting_.stage.ui.phone()) ahead = {-11, 0};
  look_ahead_ = core::mix(
      look_ahead_, ahead,
      gfx::damping(seconds, core::distance(look_ahead_, ahead) > 6 || steering_.in_menu() ? 0.1F : 0.45F));
  camera_.follow(land_.lift(focus_of(state), 0.5F) + Vec3(look_ahead_.x, 0, look_ahead_.y), seconds,
                 look.half_life / setting_.stage.comfort.camera_speed);
  const float zoom = phase_ == Phase::over ? 0.7F : boss_of(setting_.content, state) != nullptr ? 1.12F : 1;
  gfx::ease(zoom_, zoom, seconds, 0.6F);
  const Vec2 screen = setting_.stage.ui.screen().size();
  // A screen narrower than 16:9 sees as far to each side, and more above and below.
  // On a phone the figures would be too small to read from as far away.
  const float nearer = setting_.stage.ui.phone() ? 0.88F : 1;
  const float distance =
      look.distance * zoom_ * nearer * std::clamp(16.0F / 9 * screen.y / screen.x, 1.0F, 2.0F);
  viewpoint_ = {
      {camera_.target(0) + feedback_.cues().shake(look.shake), distance, 0, core::radians(look.pitch)},
      screen};
}

void RunView::update(const Instant& instant, float seconds, ui::Attention attention) {
  constexpr float nightfall_per_second = 0.22F;
  const State& state = instant.now;
  if (state.phase != Phase::over) phase_ = state.phase;
  clock_ += seconds;
  night_ = core::approach(night_, darkness_of(state), seconds * nightfall_per_second);
  cast_.update(instant, viewpoint_, seconds, feedback_.holding());
  move_camera(state, seconds);
  const Vec3 focus = viewpoint_.camera.target;
  scenery_.update(state, focus_of(state), seconds);
  leave_trails(setting_, land_, state, particles_, seconds);
  particles_.stream(night_ > 0.4F ? "firefly" : "petal", focus + Vec3(0, 1, 0), 5, seconds);
  if (is_resting(setting_.content, state, setting_.hero(state))) {
    particles_.stream("rest", land_.lift(cast_.place_of(setting_.hero(state)), 0.6F), 5, seconds);
  }
  particles_.advance(feedback_.holding() ? seconds * 0.2F : seconds);
  feedback_.advance(seconds);
  play_soundscape(setting_, state, phase_);
  if (attention != ui::Attention::covered) lay_out(state, seconds, attention);
  if (phase_ == Phase::over && attention != ui::Attention::replaying)
    epitaph_.draw(attention == ui::Attention::covered);
}

void RunView::lay_out(const State& state, float seconds, ui::Attention attention) {
  const Hero& hero = setting_.hero(state);
  const bool playing = attention == ui::Attention::playing && hero.in_play() && phase_ != Phase::over;
  if (!playing) steering_.stand_down();
  const bool panel_open = steering_.in_menu();
  if (playing && !panel_open && !steering_.placing()) signs_.draw(state, viewpoint_);
  draw_health_bars(setting_, cast_, viewpoint_);
  if (!panel_open) draw_names(setting_, state, cast_, viewpoint_);
  feedback_.draw_overlay(state, viewpoint_);
  if (!panel_open) draw_teammates(setting_, state);
  if (state.phase == Phase::break_ && !panel_open) draw_forecast(setting_, state);
  draw_vitals(setting_, state);
  purse_.draw(state);
  draw_progress(setting_, state);
  if (steering_.at_station()) lessons_.learn("station");
  if (playing && steering_.run_panel(state, seconds)) return;

  const float below_progress = draw_warnings(setting_, state);
  if (attention != ui::Attention::replaying) draw_minimap(setting_, state, map_);
  if (phase_ != Phase::over) draw_threats(setting_, state, viewpoint_, below_progress);
  feedback_.cues().draw_banner(below_progress + 4);
  if (attention == ui::Attention::replaying) return;
  draw_sidelined(setting_, state);
  if (!setting_.by_touch() && hero.in_play()) draw_belt(setting_, state);
  draw_effects(setting_, state);
  if (playing) steering_.draw_prompt(state, viewpoint_);
  // By day a lesson can wait for the news, over which its marker would lie.
  const bool news = state.phase == Phase::break_ && feedback_.cues().has_banner();
  const std::string_view lesson =
      playing && !steering_.placing() && !news ? lessons_.update(state, viewpoint_, seconds) : "";
  if (playing && setting_.by_touch()) {
    steering_.follow_finger(state, viewpoint_);
    lay_out_thumbs(setting_, state, steering_, lesson);
  }
  setting_.stage.ui.page("play");
}

gfx::Lighting RunView::lighting() const {
  const ui::Look& look = setting_.assets.look;
  const bool early = night_ < 0.5F;
  return blend(look.lighting(early ? "day" : "dusk"), look.lighting(early ? "dusk" : "night"),
               night_ * 2 - (early ? 0.0F : 1.0F));
}

void RunView::draw(const Instant& instant, gfx::Scene& scene) {
  scene.begin(viewpoint_, lighting(), clock_);
  land_.draw(scene);
  scenery_.draw(instant.now, scene);
  cast_.draw(instant.now, scene);
  draw_markers(setting_, land_, instant.now, scene);
  draw_zones(setting_, land_, instant.now, scene);
  draw_shots(setting_, land_, instant, scene);
  draw_pickups(setting_, land_, instant, scene);
  steering_.draw(instant.now, scene);
  feedback_.draw(scene);
  particles_.draw(scene);
}

}  // namespace siege
