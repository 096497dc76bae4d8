#include "games/quest/view/match_view.hpp"

namespace quest {
namespace {

constexpr std::array natural_breaks{EventKind::crossed,     EventKind::entered,   EventKind::solved,
                                    EventKind::dawn,        EventKind::dusk,      EventKind::found_tool,
                                    EventKind::scene_ended, EventKind::quest_done};

}  // namespace

MatchView::MatchView(const Content& content, const ui::Assets& assets, const ViewLook& look,
                     const ui::Stage& stage)
    : kit_{content, assets, look.play},
      stage_(stage),
      lands_(content, assets, look.land),
      figures_(kit_),
      flourishes_(kit_, stage),
      conductor_(look.play.music),
      cameras_{Cameraman(look.play, 0), Cameraman(look.play, 1)},
      huds_{Hud(content, look.hud, stage, 0), Hud(content, look.hud, stage, 1)} {}

bool MatchView::is_held(const State& state, core::Seat seat) const {
  return huds_[seat].has_controls() || !has_a_free_hand(state, seat);
}

Input MatchView::input(const State& state, core::Seat seat) {
  ui::Controls& controls = stage_.seating.controls(seat);
  const Bearings& bearings = cameras_[seat].bearings();
  const Who who = state.hero_of(seat);
  const bool lock_tapped = controls.take_press("lock");
  Input input = read_input(controls, bearings);
  if (stage_.seating.by_touch(seat)) {
    assists_[seat].help({kit_.content, state.site(who)}, state.hero(who), kit_.content.character(who).sword,
                        bearings, lock_tapped, input);
  } else {
    assists_[seat].rest();
  }
  if (is_held(state, seat)) input = {};
  input.command = huds_[seat].take_command();
  return input;
}

void MatchView::witness(const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    figures_.witness(state, event);
    flourishes_.witness(state, event);
    for (core::Seat seat = 0; seat < state.players; ++seat) {
      cameras_[seat].witness(state, event);
      huds_[seat].witness(state, event);
    }
    if (std::ranges::count(natural_breaks, event.kind) > 0) stage_.requests.save = true;
  }
}

void MatchView::update(const Instant& instant, float seconds, ui::Attention attention) {
  const Glimpse glimpse(kit_.content, instant);
  const State& state = instant.now;
  ui::Ui& ui = stage_.ui;
  const bool is_played = attention == ui::Attention::playing;
  // The cameras answer even while a blow holds the match.
  const float real_seconds = is_played ? ui.seconds() : seconds;
  clock_ += seconds;
  lands_.prepare(state);
  for (core::Seat seat = 0; seat < 2; ++seat) {
    Steering steering = read_steering(stage_, seat, kit_.look.camera, real_seconds);
    if (stage_.seating.by_touch(seat)) steering.locks = assists_[seat].locks();
    if (is_held(state, seat)) steering = {};
    steering.by_a_bot = attention == ui::Attention::watching || attention == ui::Attention::replaying;
    cameras_[seat].advance(glimpse, steering, real_seconds);
  }
  figures_.advance(glimpse, cameras_, flourishes_, seconds);
  make_heard(glimpse, seconds);
  if (is_played && flourishes_.holds()) stage_.requests.speed = 0;
  flourishes_.advance(seconds, real_seconds);

  if (attention == ui::Attention::covered) return;
  if (attention != ui::Attention::replaying) ui.page("play");
  stage_.requests.capture_mouse = is_played;
  for (core::Seat seat = 0; seat < std::min(ui.panes(), state.players); ++seat)
    lay_out(state, seat, real_seconds, attention);
}

void MatchView::make_heard(const Glimpse& glimpse, float seconds) {
  const State& state = glimpse.now;
  stage_.audio.music(conductor_.choose(kit_.content, state, lands_.music(state, state.lead), seconds));
  for (const Who who : both_heroes) {
    const Hero& hero = state.hero(who);
    if (state.is_played(who)) stage_.audio.loop(lands_.ambience(state, who));
    if (!figures_.hero(who).has_stepped()) continue;
    const float haste = core::saturate(core::length(hero.body.velocity) / kit_.content.tuning.run);
    const Vec3 feet = glimpse.feet(who);
    flourishes_.sound(
        state, lands_.footstep(hero.map, hero.body.at), hero.map, feet,
        {.gain = haste * (state.is_played(who) ? 1 : 0.4F), .pitch = kit_.look.hero(who).pitch});
    if (haste > 0.8F) flourishes_.play(state, "running", hero.map, feet, hero.body.facing);
  }
}

void MatchView::lay_out(const State& state, core::Seat seat, float seconds, ui::Attention attention) {
  ui::Ui& ui = stage_.ui;
  const ui::InPane inside(ui, seat);
  const Cameraman& camera = cameras_[seat];
  const gfx::Viewpoint sight = viewpoint(seat);
  huds_[seat].mark_monsters(state, sight);
  flourishes_.lay_out(seat, sight);
  if (camera.darkness() > 0) ui.canvas.fill(ui.screen(), gfx::black.faded(camera.darkness()));
  huds_[seat].update(state, {sight, camera.is_first_person()}, seconds, attention);
}

gfx::Viewpoint MatchView::viewpoint(core::Seat seat) const {
  const Vec2 size = stage_.ui.screen().size();
  gfx::Camera camera = cameras_[seat].camera(size);
  const Vec3 shake = flourishes_.shake(seat);
  camera.target += Vec3(shake.x * std::cos(camera.yaw), shake.z, -shake.x * std::sin(camera.yaw));
  camera.farthest = Lands::horizon;
  camera.shadow_range = Lands::shadow_range;
  return {camera, size};
}

void MatchView::draw(const Instant& instant, gfx::Scene& scene) {
  const core::Seat seat = stage_.ui.pane();
  const Who viewer = cameras_[seat].viewer();
  scene.begin(viewpoint(seat), lands_.lighting(instant.now, viewer, scene.preset), clock_);
  lands_.draw(instant.now, viewer, scene);
  figures_.draw({kit_.content, instant}, cameras_[seat], stage_.comfort, scene);
  flourishes_.draw(seat, scene);
}

ui::SeatCard MatchView::seat_card(const State& state, core::Seat seat) const {
  const Character& character = kit_.content.character(state.hero_of(seat));
  return {kit_.assets.texts(character.name), character.model.id};
}

std::optional<Input> MatchView::change_of_company(const State& state) const {
  const Command command{state.players == 1 ? Verb::join : Verb::leave};
  if (refusal_of(kit_.content, state, 0, command)) return {};
  return Input{.command = command};
}

}  // namespace quest
