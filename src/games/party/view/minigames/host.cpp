#include "games/party/view/minigames/host.hpp"

namespace party {
namespace {

constexpr float sea_width = 130;

ArenaLook look_of(const ArenaLooks& looks, const std::string& id) {
  const auto found = looks.find(id);
  return found == looks.end() ? ArenaLook{} : found->second;
}

bool stands_at(const Fixture& fixture, Hour hour) {
  return fixture.hour.value_or(hour) == hour;
}

gfx::Mat4 placing_of(const Fixture& fixture) {
  return gfx::placed(fixture.at, core::radians(fixture.turn), fixture.scale);
}

// A round that has just been dealt has no tick before it.
ui::Instant<Contest> contest_in(const Instant& instant) {
  const Contest& now = *instant.now.contest;
  const std::optional<Contest>& before = instant.before.contest;
  const bool follows = before && before->game == now.game && before->round.age + 1 == now.round.age;
  return {follows ? *before : now, now, instant.share};
}

}  // namespace

Host::Host(const Setting& setting, const ArenaLooks& looks, const Contest& contest)
    : setting_(setting),
      game_(contest.game),
      look_(look_of(looks, setting.content.minigame.id(contest.game))),
      sea_(look_.sea ? sea_mesh(*look_.sea, sea_width) : nullptr),
      particles_(setting.assets.look.effect),
      troupe_(setting),
      venue_{setting, look_, troupe_, particles_},
      cues_(setting.stage, particles_) {
  arena_ = std::visit([&](const auto& rules) { return arena_for(rules, venue_); },
                      setting.content.minigame[game_].rules);
}

void Host::witness(const State& state, const Event& event) {
  if (event.kind != EventKind::beat) return;
  const std::string_view beat = std::visit(
      [&]<class Rules>(const Rules& /*rules*/) { return core::name_of(typename Rules::Beat{event.beat}); },
      setting_.content.minigame[game_].rules);
  ui::Fillers fillers{{"amount", event.amount}};
  ui::Occasion occasion;
  if (event.seat != nobody) {
    fillers.emplace_back("name", setting_.name(state, event.seat));
    occasion.seat = event.seat;
  }
  cues_.play(look_.cue, beat, event.at, fillers, occasion);
  arena_->witness(event);
}

void Host::update(const Instant& instant, float seconds) {
  clock_ += seconds;
  troupe_.attend(instant.now, seconds);
  camera_ = {look_.target, look_.distance, core::radians(look_.yaw), core::radians(look_.pitch)};
  arena_->update_from(contest_in(instant), seconds, camera_);
  for (const Fixture& fixture : look_.scenery) {
    if (!stands_at(fixture, instant.now.contest->round.hour)) continue;
    particles_.stream(setting_.model(fixture.model), placing_of(fixture), seconds);
  }
  particles_.advance(seconds);
  cues_.advance(seconds);
  setting_.stage.audio.loop(look_.ambience.id);
}

gfx::Viewpoint Host::viewpoint() const {
  const Vec2 screen = setting_.stage.ui.screen().size();
  gfx::Camera camera = camera_;
  camera.target += cues_.shake(0.4F);
  // Arenas are framed for 16:9, so a narrower screen stands back.
  camera.distance *= std::max(1.0F, 16 * screen.y / (9 * screen.x));
  return {camera, screen};
}

void Host::label(const Instant& instant) {
  cues_.draw_overlay(viewpoint());
  const Phase phase = instant.now.contest->phase;
  if (phase == Phase::countdown || phase == Phase::playing) {
    arena_->label_from(contest_in(instant), viewpoint());
  }
  if (phase == Phase::countdown) troupe_.point_out(instant.now.contest->round, viewpoint());
  if (phase == Phase::playing) cues_.draw_banner(104);
}

void Host::draw(const Instant& instant, gfx::Scene& scene) const {
  const Hour hour = instant.now.contest->round.hour;
  scene.begin(viewpoint(), setting_.assets.look.lighting(look_.light[static_cast<std::size_t>(hour)]),
              clock_);
  if (sea_) scene.add(sea_, gfx::Mat4(1), {.layer = gfx::Layer::water});
  if (!look_.floor.id.empty()) venue_.put(scene, look_.floor.id, gfx::Mat4(1), {.layer = gfx::Layer::ground});
  for (const Fixture& fixture : look_.scenery) {
    if (!stands_at(fixture, hour)) continue;
    venue_.put(scene, fixture.model.id, placing_of(fixture), {}, fixture.animation, clock_ + fixture.at.x);
  }
  arena_->draw_from(contest_in(instant), scene);
  particles_.draw(scene);
}

}  // namespace party
