#include "games/trails/view/play/flourishes.hpp"

#include "games/trails/view/play/pip_figure.hpp"
#include "games/trails/view/play/strokes.hpp"
#include "games/trails/view/play/tide.hpp"

namespace trails {
namespace {

constexpr float ripple_seconds = 0.35F;
// Beyond this, time has leapt, and what changed meanwhile is not news.
constexpr Tick longest_frame = 30;

std::string cue_name(std::string_view first, std::string_view second) {
  return std::string(first).append("_").append(second);
}

// Where a thing's cues come from: a nozzle, a pair of feet, or else its middle.
Point source_of(const Thing& thing, const Pose& pose) {
  if (thing.part == Part::vent) return thing.home;
  return thing.part == Part::hopper || thing.part == Part::boar ? pose.at - Point(0, thing.half.y) : pose.at;
}

// A cue's listener stands on level ground, so height is counted as depth.
ui::Occasion heard_by_pip(const Glimpse& now, Vec2 at) {
  return {.listener = Vec2(now.pip().x, now.pip().y - at.y)};
}

}  // namespace

Flourishes::Flourishes(const Setting& setting, const PlayLook& look)
    : setting_(setting),
      look_(look),
      particles_(setting.assets.look.effect),
      cues_(setting.stage, particles_) {}

void Flourishes::play(std::string_view name, Vec2 at, const ui::Occasion& occasion,
                      const ui::Fillers& fillers) {
  cues_.play(look_.cue, name, {at, 0.3F}, fillers, occasion);
  const auto found = look_.accent.find(name);
  if (found == look_.accent.end()) return;
  const Accent& accent = found->second;
  const auto cue = look_.cue.find(name);
  if (accent.ring > 0)
    ripples_.push_back({&accent, at + Vec2(0, cue != look_.cue.end() ? cue->second.height : 0)});
  if (accent.flash > 0) flash_ = accent.color.faded(accent.flash);
  hold_ = std::max(hold_, accent.hold);
}

void Flourishes::take_ember(Vec2 at, int links) {
  const int semitones = look_.chain[std::min(static_cast<std::size_t>(links), look_.chain.size() - 1)];
  play("took_ember", at, {.pitch = std::exp2(core::to_float(semitones) / 12)});
  const Scoring& scoring = setting_.content.scoring;
  if (links > 0) play("chained", at, {}, {{"points", scoring.ember + links * scoring.link}});
}

void Flourishes::announce_phase(const Glimpse& now, const Boss& boss) {
  const int phase = now.life.fight.phase;
  if (!boss_stands(now.layout, now.life)) return;
  play(
      "boss_phase", now.boss(), {},
      {{"name", setting_.tr(boss.phases[phase].name)}, {"number", phase + 1}, {"count", boss.phases.size()}});
}

void Flourishes::witness_boss(const Glimpse& now, const Boss& boss, const Event& event) {
  const Vec2 feet = to_metres(event.at);
  if (event.kind != EventKind::boss_moved) {
    cues_.clear();
    play(core::name_of(event.kind), feet + Vec2(0, boss.size.y), {}, {{"name", setting_.tr(boss.name)}});
    deed_ = Deed::wait;
    return announce_phase(now, boss);
  }
  const BossMove* move = boss_move(now.layout, now.life);
  if (move == nullptr) return;
  const Deed last = std::exchange(deed_, move->deed);
  if (last == Deed::leap || last == Deed::charge) play(cue_name("boss_after", core::name_of(last)), feet);
  play(cue_name("boss", core::name_of(move->deed)), feet);
  if (!move->throws.empty()) play("boss_throw", feet);
}

void Flourishes::witness(const Glimpse& now, const Event& event) {
  const Pip& pip = now.life.pip;
  const Vec2 at = to_metres(event.at);
  const std::string_view name = core::name_of(event.kind);
  const ui::Occasion behind{.heading = {core::to_float(-pip.facing), 0}};
  switch (event.kind) {
    case EventKind::boss_moved:
    case EventKind::boss_hit:
    case EventKind::boss_beaten:
      if (now.layout.boss) witness_boss(now, *now.layout.boss, event);
      return;
    case EventKind::lit: return play(name, foot_of(now.layout.things[event.subject - 1]));
    case EventKind::took_ember: return take_ember(at, event.amount);
    case EventKind::landed:
      return play(event.amount >= setting_.content.movement.fastest_fall ? "landed_hard" : name, at);
    case EventKind::wall_jumped: return play(name, at + behind.heading * 0.4F, {.heading = -behind.heading});
    // A run of bounces would pile its words on one another.
    case EventKind::glanced_off: cues_.floaters() = {}; return play(name, at, behind);
    case EventKind::travelled: play("arrived", now.pip()); return play(name, at);
    case EventKind::died: deed_ = Deed::wait; return play(name, {at.x, std::max(at.y, 0.0F)});
    case EventKind::restarted: cues_.clear(); [[fallthrough]];
    case EventKind::entered: return play(name, now.pip());
    default: return play(name, at, behind);
  }
}

void Flourishes::loop(std::string_view name, float gain) {
  const auto found = look_.loop.find(name);
  if (found != look_.loop.end() && gain > 0) setting_.stage.audio.loop(found->second.id, {.gain = gain});
}

void Flourishes::keep_stride(const Glimpse& now, float seconds) {
  constexpr float scrapes_a_second = 24;
  const Pip& pip = now.life.pip;
  const bool skids = is_skidding(pip, setting_.content.movement);
  const float speed = std::abs(to_metres(pip.speed).x) * core::ticks_per_second;
  if (pip.sliding) loop("wall_slide", 1);
  if (pip.sliding || skids) {
    stride_ += seconds * scrapes_a_second;
  } else if (pip.grounded) {
    stride_ += seconds * speed * 2 / look_.pip.stride;
  }
  if (stride_ < 1) return;
  stride_ = 0;
  const Vec2 behind{core::to_float(-pip.facing), 0};
  if (pip.sliding) return play("sliding", now.pip() + Vec2(core::to_float(pip.wall) * 0.28F, 0));
  play(skids ? "skid" : "step", now.pip(), {.heading = behind});
}

// A thing's cue is named for its part and the act that it begins, as "boar_warning".
void Flourishes::watch_things(const Glimpse& now, const Box& sight, const Secrets& secrets) {
  constexpr float gear_earshot = 7;
  const bool follows = now.life.beat > seen_.beat && now.life.beat - seen_.beat < longest_frame;
  seen_.acts.resize(now.layout.things.size());
  float whirr = 0;
  for (ThingId id = 0; id < std::ssize(seen_.acts); ++id) {
    const Thing& thing = now.layout.things[id];
    const Pose pose = now.pose(id);
    const bool begins = std::exchange(seen_.acts[id], pose.act) != pose.act && follows;
    const Vec2 at = to_metres(source_of(thing, pose));
    if (!sight.overlaps(Box::around(pose.at, thing.half)) || secrets.hides(at)) continue;
    if (thing.part == Part::gear && pose.act != Act::absent)
      whirr = std::max(whirr, core::smoothstep(gear_earshot, 1, core::distance(at, now.pip())));
    if (!begins) continue;
    const bool returns = !thing.waits && age_of(now.life, id) > 0;
    if (returns && pose.act != Act::warning) continue;
    ui::Occasion occasion = heard_by_pip(now, at);
    occasion.heading = {heading_of(thing.way).x, 0};
    play(returns ? "returning" : cue_name(core::name_of(thing.part), core::name_of(pose.act)), at, occasion);
  }
  if (now.life.fate != Fate::finished) loop("gear", whirr);
}

void Flourishes::watch_blocks(const Glimpse& now, const Box& sight) {
  constexpr Tick notice = 30;
  const Life& life = now.life;
  if (life.beat <= seen_.beat || life.beat - seen_.beat >= longest_frame) return;
  bool timed = false;
  bool flipping = false;
  each_tile(now.layout, sight, [&](Cell /*cell*/, const Tile& tile) {
    timed = timed || tile.part == Part::tick_block || tile.part == Part::tock_block;
    flipping = flipping || tile.part == Part::sun_block || tile.part == Part::moon_block;
  });
  const Tick tempo = now.layout.tempo;
  const auto passes = [&](Tick early) { return (life.beat + early) / tempo != (seen_.beat + early) / tempo; };
  if (timed && passes(0)) play(life.beat / tempo % 2 == 0 ? "blocks_tick" : "blocks_tock", now.pip());
  if (timed && tempo > notice && passes(notice)) play("blocks_warning", now.pip());
  if (flipping && life.moon != seen_.moon) play("blocks_flipped", now.pip());
  // It ticks twice as fast in its last second.
  const Tick every = life.bell < core::ticks_per_second ? notice / 2 : notice;
  if (life.bell > 0 && life.bell < seen_.bell && life.bell / every != seen_.bell / every)
    play("bell_ticking", now.pip());
  if (life.bell == 0 && seen_.bell > 0) play("bell_over", now.pip());
}

void Flourishes::advance(const Glimpse& now, const Box& sight, const Secrets& secrets, float seconds) {
  constexpr float tide_earshot = 18;
  const Life& life = now.life;
  if (life.fate == Fate::alive) keep_stride(now, seconds);
  watch_things(now, sight, secrets);
  watch_blocks(now, sight);
  if (now.layout.tide && life.beat > 0 && life.fate != Fate::finished)
    loop("tide", 0.2F + core::smoothstep(tide_earshot, 2, lead_over(now, *now.layout.tide, now.pip())));
  if (now.layout.boss && seen_.beat == 0 && life.beat > 0 && life.beat < longest_frame)
    announce_phase(now, *now.layout.boss);
  const bool hidden = secrets.is_inside(now.pip() + Vec2(0, 0.4F));
  if (hidden && !seen_.hidden) play("unveiled", now.pip());
  seen_ = {life.beat, life.bell, life.moon, hidden, std::move(seen_.acts)};

  flash_.a = core::approach(flash_.a, 0, seconds * 2);
  for (Ripple& ripple : ripples_) ripple.age += seconds;
  std::erase_if(ripples_, [](const Ripple& ripple) { return ripple.age >= ripple_seconds; });
  particles_.advance(seconds);
  cues_.advance(seconds);
}

Vec2 Flourishes::shake() const {
  const Vec3 level = cues_.shake(look_.camera.shake);
  return {level.x, level.z};
}

void Flourishes::draw(gfx::Scene& scene) const {
  particles_.draw(scene);
  for (const Ripple& ripple : ripples_) {
    const float left = 1 - ripple.age / ripple_seconds;
    const float radius = ripple.accent->ring * (1 - 0.8F * left * left);
    Pen{scene.signs, 0, 0.4F}.ring(ripple.at, radius, 0.16F * left * std::sqrt(radius),
                                   ripple.accent->color.faded(left));
  }
}

void Flourishes::draw_overlay(const gfx::Viewpoint& viewpoint) {
  constexpr float width = 160;
  ui::Ui& ui = setting_.ui();
  if (hold_ > 0) setting_.stage.requests.speed = 0;
  hold_ = std::max(hold_ - ui.seconds(), 0.0F);
  cues_.draw_overlay(viewpoint);
  ui::tint_sides(ui, flash_.faded(setting_.stage.comfort.flashes), width);
}

}  // namespace trails
