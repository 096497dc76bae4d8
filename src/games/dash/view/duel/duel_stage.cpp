#include "games/dash/view/duel/duel_stage.hpp"

#include "games/dash/rules/team/conditions.hpp"
#include "games/dash/view/duel/props.hpp"
#include "games/dash/view/duel/titles.hpp"

namespace dash {
namespace {

constexpr float screen_flash_seconds = 0.28F;
constexpr float aura_per_second = 4;
// A beat that is first seen later than this was loaded or sought, and its earlier sounds are not made up for.
constexpr float joined_late = 0.25F;

}  // namespace

DuelStage::DuelStage(const Setting& setting, const ZoneLooks& zones, const DuelLook& look, const Shows& shows,
                     const Level& level)
    : setting_(setting),
      look_(look),
      shows_(shows),
      clearing_(setting, zones, level.zone),
      formation_(setting_, level.sides, {1280, 720}),
      particles_(setting.assets.look.effect),
      cues_(setting.stage, particles_) {
  advance(level, 0, 0);
}

void DuelStage::muster_cast(const Sides& sides) {
  // The canvas has no size before its first frame.
  const Vec2 screen = glm::max(setting_.ui().screen().size(), Vec2(640, 360));
  if (!formation_.suits(sides, screen)) {
    formation_ = Formation(setting_, sides, screen);
    mark_ = {};
  }
  for (const Side side : core::enum_values<Side>) {
    std::vector<Actor>& actors = actors_[static_cast<int>(side)];
    while (actors.size() < sides[side].size()) actors.emplace_back(setting_, look_);
  }
}

const Show* DuelStage::find_show(const ShowId& id) const {
  const auto found = shows_.find(id.id);
  return found == shows_.end() ? nullptr : &found->second;
}

const Show* DuelStage::show_for(const Level& level) const {
  const Content& content = setting_.content;
  const Duel& duel = *level.duel();
  if (duel.beat == Beat::exchanging) return find_show(look_.stock.exchange);
  if (duel.beat == Beat::transforming)
    return find_show(duel.actor.side == Side::heroes ? look_.stock.transform : look_.stock.rage);
  if (duel.beat != Beat::acting) return nullptr;
  return find_show(show_of(content, look_, content.ability[*duel.action.ability],
                           form_of(content, level.sides[duel.actor])));
}

void DuelStage::follow_beat(const Level& level) {
  const Duel& duel = *level.duel();
  const BeatMark before = std::exchange(mark_, {duel.beat, duel.actor, duel.age});
  if (duel.beat == before.beat && duel.actor == before.actor && duel.age >= before.age) return;
  const float time = duel.length > 0 ? core::to_float(duel.age) / core::to_float(duel.length) : 1;
  time_ = time > joined_late ? time : -1;
  lag_ = 0;
  blows_ = 0;
  performance_.reset();
  if (const Show* show = show_for(level)) {
    const Intent action = duel.beat == Beat::acting ? duel.action : Intent{};
    performance_.emplace(*show, cast_for(setting_.content, formation_, level.sides, duel.actor, action));
  }
}

void DuelStage::witness(const Level& level, const Event& event) {
  muster_cast(level.sides);
  // The show must be cast before its blows have felled anyone.
  follow_beat(level);
  happenings_.add(setting_.content, event);
}

// The part of `seconds` that passes on the stage, which stands still after a blow and then catches up.
float DuelStage::hold(float seconds) {
  const float stopped = std::min(held_, seconds);
  held_ -= stopped;
  lag_ = core::approach(lag_ + stopped, 0, (seconds - stopped) * 0.5F);
  return seconds - stopped;
}

void DuelStage::perform(const Performance& performance, float since, float time, float seconds) {
  shed_particles(performance, since, time, seconds, particles_);
  const Vec2 heading{performance.way(), 0};
  for (const Accent& accent : performance.show().accents) {
    if (accent.at <= since || accent.at > time) continue;
    cues_.play({.sound = accent.sound, .shake = accent.shake, .rumble = accent.shake},
               performance.locate(accent.on, time), {}, {.pitch = accent.pitch});
    for (int which = 0; which < performance.count_of(accent.on); ++which)
      particles_.play(accent.effect.id, performance.locate(accent.on, time, which), heading, accent.size);
    if (accent.flash > 0) flash_ = gfx::blend(performance.show().color, gfx::white, 0.6F).faded(accent.flash);
  }
}

bool DuelStage::is_shown_down(const Sides& sides, Who who) const {
  return sides[who].stands() ? happenings_.awaits(EventKind::summoned, who)
                             : !happenings_.awaits(EventKind::fell, who);
}

void DuelStage::direct(const Level& level, float seconds) {
  for (const Who who : everyone(level.sides)) {
    const Fighter& fighter = level.sides[who];
    if (!happenings_.awaits(who)) show_hp(who, fighter.hp);
    const bool down = is_shown_down(level.sides, who);
    Direction direction{who, fighter, *level.duel(), formation_.stance(level.sides, who), time_, {}, down};
    if (performance_ && performance_->who() == who) direction.part = performance_->posture(time_);
    actor(who).advance(direction, seconds);
    for (const Borne& borne : fighter.statuses) {
      const auto aura = look_.auras.find(setting_.content.status.id(borne.status));
      if (aura != look_.auras.end())
        particles_.stream(aura->second.id, actor(who).stance().chest(), aura_per_second, seconds);
    }
  }
}

void DuelStage::point_camera(const Duel& duel) {
  const gfx::Viewpoint& rest = formation_.viewpoint();
  gfx::Camera camera = performance_ ? performance_->camera(rest, time_) : rest.camera;
  if (duel.beat == Beat::entrance) {
    const float left = core::square(1 - time_);
    camera.distance *= 1 + 0.2F * left;
    camera.yaw -= 0.3F * left;
  }
  // The last foe is seen to burst before the camera turns to the winners.
  const float cheer = duel.result == DuelResult::won ? core::smoothstep(0.35F, 0.9F, time_) : 0;
  const std::vector<Actor>& heroes = actors_[static_cast<int>(Side::heroes)];
  camera.target.x += 0.35F * cheer * (heroes.front().stance().feet.x + heroes.back().stance().feet.x);
  camera.distance *= 1 - 0.2F * cheer;
  const Vec3 shake = cues_.shake(look_.shake);
  camera.target += Vec3(shake.x, shake.z, 0);
  viewpoint_ = {camera, rest.screen};
}

void DuelStage::advance(const Level& level, float share, float seconds) {
  const Duel& duel = *level.duel();
  muster_cast(level.sides);
  follow_beat(level);
  const float passed = hold(seconds);
  const float since = time_;
  const float age = core::to_float(duel.age) + share - lag_ * core::to_float(core::to_ticks(1));
  time_ = duel.length > 0 ? core::saturate(std::max(since, age / core::to_float(duel.length))) : 1;

  if (performance_) perform(*performance_, since, time_, passed);
  for (Aside& aside : asides_) {
    const float before = std::exchange(aside.time, aside.time + passed / aside_seconds);
    perform(aside.performance, before, aside.time, passed);
  }
  std::erase_if(asides_, [](const Aside& aside) { return aside.time >= 1; });
  for (const Event& event : happenings_.take_due(seconds)) respond(level, event);
  direct(level, passed);

  clearing_.advance(passed);
  particles_.advance(passed);
  cues_.advance(seconds);
  callouts_.advance(seconds);
  if (rings_.advance(seconds) > 0) cues_.play(look_.cues, "banked", {});
  flash_.a = core::approach(flash_.a, 0, seconds / screen_flash_seconds);
  point_camera(duel);
}

void DuelStage::draw(const Level& level, gfx::Scene& scene) {
  muster_cast(level.sides);
  const float gloom = performance_ ? performance_->gloom(time_) : 0;
  clearing_.draw(scene, viewpoint_, gloom);
  for (const Who who : everyone(level.sides)) {
    // The actor's friends are left in the dark.
    const bool lit = who == mark_.actor || who.side != mark_.actor.side;
    actor(who).draw(scene, level.sides[who], has(aimed_at_, who), lit ? gloom : -0.3F * gloom);
  }
  if (performance_) draw_props(setting_, *performance_, time_, scene);
  for (const Aside& aside : asides_) draw_props(setting_, aside.performance, aside.time, scene);
  particles_.draw(scene);
}

void DuelStage::draw_titles(const Level& level) const {
  const Content& content = setting_.content;
  const Duel& duel = *level.duel();
  if (duel.result != DuelResult::none) {
    const Color color = duel.result == DuelResult::won ? setting_.theme().gold : setting_.theme().refusal;
    return draw_proclamation(setting_, setting_.word("stage.result", duel.result), color, time_);
  }
  if (duel.beat != Beat::acting || !performance_) return;
  const Fighter& user = level.sides[duel.actor];
  const Show& show = performance_->show();
  const std::string move = setting_.tr(content.ability[*duel.action.ability].name);
  if (show.cut_in == 0) return draw_move_name(setting_, move, duel.actor.side, time_);
  if (time_ >= show.cut_in) return;
  draw_cut_in(
      setting_,
      {form_of(content, user), duel.actor.side, setting_.tr(name_of(content, user)), move, show.color},
      time_ / show.cut_in);
}

void DuelStage::draw_overlay(const Level& level) {
  ui::Ui& ui = setting_.ui();
  if (flash_.a > 0) ui.canvas.fill(ui.screen(), flash_.faded(setting_.stage.comfort.flashes));
  draw_letterbox(setting_, close_up());
  cues_.draw_overlay(viewpoint_);
  rings_.draw(ui, viewpoint_);
  callouts_.arrange(ui, viewpoint_);
  callouts_.draw(ui);
  draw_titles(level);
}

}  // namespace dash
