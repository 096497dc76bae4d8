#include "games/quest/view/match_view.hpp"

namespace quest {

MatchView::MatchView(const Content& content, const ui::Assets& assets, const ViewLook& look,
                     const ui::Stage& stage)
    : kit_{content, assets, look.play},
      stage_(stage),
      lands_(content, assets, look.land),
      cameras_{Cameraman(look.play, 0), Cameraman(look.play, 1)},
      huds_{Hud(content, look.hud, stage, 0), Hud(content, look.hud, stage, 1)} {}

Input MatchView::input(const State& state, core::Seat seat) {
  Input input = read_input(stage_.seating.controls(seat), cameras_[seat].bearings());
  if (huds_[seat].has_controls() || !has_a_free_hand(state, seat)) input = {};
  input.command = huds_[seat].take_command();
  return input;
}

void MatchView::witness(const State& state, std::span<const Event> events) {
  for (const Event& event : events) {
    for (core::Seat seat = 0; seat < state.players; ++seat) {
      cameras_[seat].witness(state, event);
      huds_[seat].witness(state, event);
    }
  }
}

void MatchView::update(const Instant& instant, float seconds, ui::Attention attention) {
  const Glimpse glimpse(kit_.content, instant);
  ui::Ui& ui = stage_.ui;
  clock_ += seconds;
  lands_.prepare(instant.now);
  for (core::Seat seat = 0; seat < 2; ++seat) {
    Steering steering = read_steering(stage_, seat, kit_.look.camera, seconds);
    if (huds_[seat].has_controls() || !has_a_free_hand(instant.now, seat)) steering = {};
    steering.by_a_bot = attention == ui::Attention::watching || attention == ui::Attention::replaying;
    cameras_[seat].advance(glimpse, steering, seconds);
  }
  if (attention == ui::Attention::covered) return;
  if (attention != ui::Attention::replaying) ui.page("play");
  stage_.requests.capture_mouse = attention == ui::Attention::playing;
  for (core::Seat seat = 0; seat < std::min(ui.panes(), instant.now.players); ++seat) {
    const ui::InPane inside(ui, seat);
    huds_[seat].update(instant.now, {viewpoint(seat), cameras_[seat].is_first_person()}, seconds, attention);
  }
}

gfx::Viewpoint MatchView::viewpoint(core::Seat seat) const {
  const Vec2 size = stage_.ui.screen().size();
  gfx::Camera camera = cameras_[seat].camera(size);
  camera.farthest = Lands::horizon;
  camera.shadow_range = Lands::shadow_range;
  return {camera, size};
}

void MatchView::draw(const Instant& instant, gfx::Scene& scene) {
  const core::Seat seat = std::max(stage_.ui.pane(), 0);
  const Who viewer = cameras_[seat].viewer();
  const Glimpse glimpse(kit_.content, instant);
  scene.begin(viewpoint(seat), lands_.lighting(instant.now, viewer, scene.preset), clock_);
  lands_.draw(instant.now, viewer, scene);
  const auto add = [&](const core::ModelId& id, Vec3 at, Vec2 facing, std::string_view clip) {
    const gfx::Model& model = kit_.model(id);
    scene.add(model, gfx::placed(at, gfx::yaw_towards(facing)), {}, gfx::pose_at(model, clip, clock_));
  };
  for (const Who who : both_heroes) {
    if (who == viewer && cameras_[seat].is_first_person()) continue;
    add(kit_.content.character(who).model, glimpse.feet(who), instant.now.hero(who).body.facing, "idle");
  }
  const Stage stage = glimpse.stage(viewer);
  for (int index = 0; index < stage.things(); ++index) {
    const Placed& placed = stage.layout.things[index];
    const Fixture& fixture = stage.site.fixtures[index];
    if (!fixture.here) continue;
    add(!placed.thing.model.id.empty() ? placed.thing.model
        : placed.thing.person          ? kit_.content.person[*placed.thing.person].model
                                       : stage.kind(index).model,
        raised(fixture.at, fixture.y), placed.facing, fixture.on ? "on" : "idle");
  }
  for (const Monster& monster : stage.site.monsters)
    add(kit_.content.monster[monster.breed].model, glimpse.feet(stage.site, monster), monster.body.facing,
        "idle");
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
