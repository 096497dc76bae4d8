#include "games/siege/view/run_view.hpp"

#include "games/siege/view/field.hpp"
#include "games/siege/view/soundscape.hpp"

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

RunView::RunView(const Setting& setting, const State& state)
    : setting_(setting),
      land_(setting_, state.world),
      particles_(setting.assets.look.effect),
      map_(land_.map(state.world, map_pixels)),
      night_(darkness_of(state)) {
  camera_.jump_to(land_.lift(setting_.hero(state).body.position, 1));
  move_camera(state, 0);
}

void RunView::witness(const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    scenery_.witness(event);
    cast_.witness(event);
    feedback_.witness(state, event);
    lessons_.witness(event);
    feats_.witness(state, event);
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

void RunView::move_camera(const State& state, float seconds) {
  const CameraLook& look = setting_.look.camera;
  const Hero& hero = setting_.hero(state);
  Vec2 ahead =
      hero.alive() ? (hero.body.facing + lean_towards_enemies(state, hero)) * look.look_ahead : Vec2(0);
  // The HUD covers the top and the bottom, so the view is shortest there.
  ahead.y *= 1.4F;
  if (steering_.in_menu()) ahead = {-11, 0};
  look_ahead_ = core::mix(
      look_ahead_, ahead,
      gfx::damping(seconds, core::distance(look_ahead_, ahead) > 6 || steering_.in_menu() ? 0.1F : 0.45F));
  camera_.follow(land_.lift(cast_.place_of(hero), 0.5F) + Vec3(look_ahead_.x, 0, look_ahead_.y), seconds,
                 look.half_life / setting_.stage.comfort.camera_speed);
  const float zoom = state.phase == Phase::over                    ? 0.7F
                     : boss_of(setting_.content, state) != nullptr ? 1.12F
                                                                   : 1;
  zoom_ = core::mix(zoom_, zoom, gfx::damping(seconds, 0.6F));
  const Vec2 screen = setting_.stage.ui.screen().size();
  // A screen narrower than 16:9 sees as far to each side, and more above and below.
  const float distance = look.distance * zoom_ * std::clamp(16.0F / 9 * screen.y / screen.x, 1.0F, 2.0F);
  viewpoint_ = {
      {camera_.target(0) + feedback_.cues().shake(look.shake), distance, 0, core::radians(look.pitch)},
      screen};
}

void RunView::update(const Instant& instant, float seconds, ui::Attention attention) {
  constexpr float nightfall_per_second = 0.22F;
  const State& state = instant.now;
  clock_ += seconds;
  night_ = core::approach(night_, darkness_of(state), seconds * nightfall_per_second);
  cast_.update(instant, viewpoint_, seconds, feedback_.holding());
  move_camera(state, seconds);
  const Vec3 focus = viewpoint_.camera.target;
  scenery_.update(state, cast_.place_of(setting_.hero(state)), seconds);
  leave_trails(setting_, land_, state, particles_, seconds);
  particles_.stream(night_ > 0.4F ? "firefly" : "petal", focus + Vec3(0, 1, 0), 5, seconds);
  if (is_resting(setting_.content, state, setting_.hero(state))) {
    particles_.stream("rest", land_.lift(cast_.place_of(setting_.hero(state)), 0.6F), 5, seconds);
  }
  particles_.advance(feedback_.holding() ? seconds * 0.2F : seconds);
  feedback_.advance(seconds);
  play_soundscape(setting_, state);
  if (attention != ui::Attention::covered) lay_out(state, seconds, attention);
}

void RunView::lay_out(const State& state, float seconds, ui::Attention attention) {
  const bool playing = attention == ui::Attention::playing && setting_.hero(state).alive();
  if (!playing) steering_.stand_down();
  const bool panel_open = steering_.in_menu();
  draw_health_bars(setting_, cast_, viewpoint_);
  feedback_.draw_overlay(viewpoint_);
  if (state.phase == Phase::break_ && !panel_open) draw_forecast(setting_, state);
  draw_vitals(setting_, state);
  draw_purse(setting_, state);
  draw_progress(setting_, state);
  if (steering_.at_station()) lessons_.learn("station");
  if (playing && steering_.run_panel(state, seconds)) return;

  const float below_progress = draw_warnings(setting_, state);
  if (attention != ui::Attention::replaying) draw_minimap(setting_, state, map_);
  if (state.phase != Phase::over) draw_threats(setting_, state, viewpoint_);
  feedback_.cues().draw_banner(below_progress + 4);
  if (attention == ui::Attention::replaying) return;
  draw_belt(setting_, state);
  draw_effects(setting_, state);
  if (playing) steering_.draw_prompt(state, viewpoint_);
  if (playing && !steering_.placing()) lessons_.update(state, viewpoint_, seconds);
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
