#include "games/quest/view/play/flourishes.hpp"

#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/heroes.hpp"
#include "games/quest/rules/monsters.hpp"

namespace quest {
namespace {

constexpr float earshot = 34;
constexpr float seconds_between_holds = 0.5F;

const Monster* monster_in(const State& state, const Event& event) {
  if (event.kind < EventKind::noticed || event.kind > EventKind::next_phase || event.thing != nothing)
    return nullptr;
  for (const Site& site : state.sites) {
    if (const Monster* monster = find_monster(site, event.subject)) return monster;
  }
  return nullptr;
}

std::string_view detail_of(const Content& content, const Event& event, const Breed* breed) {
  if (event.thing != nothing)
    return content.kind.id(content.layout(event.map).things[event.thing].thing.kind);
  switch (event.kind) {
    case EventKind::used_tool: return content.tool.ids[event.amount];
    case EventKind::swung: return event.amount == combination - 1 ? "last" : "";
    case EventKind::wound_up:
    case EventKind::attacked: return core::name_of(static_cast<Assault>(event.amount));
    default: return breed != nullptr && breed->is_boss() ? "boss" : "";
  }
}

// Their wound, or a blow while they are striking. A second player would feel a hold as a stutter.
bool is_a_lone_players_own(const State& state, const Event& event) {
  const Hero& hero = state.hero(state.lead);
  const bool attacks = hero.task.doing == Doing::striking || hero.task.doing == Doing::using_tool;
  return state.players == 1 && hero.map == event.map && (event.hero ? event.hero == state.lead : attacks);
}

bool is_worked(EventKind kind) {
  return kind >= EventKind::switched_on && kind <= EventKind::opened && kind != EventKind::switched_off;
}

}  // namespace

Flourishes::Flourishes(const Kit& kit, const ui::Stage& stage)
    : kit_(kit), stage_(stage), panes_{Pane(kit, stage), Pane(kit, stage)} {}

void Flourishes::witness(const State& state, const Event& event) {
  const Content& content = kit_.content;
  const ui::CueTable& cues = kit_.look.cues;
  const Monster* monster = monster_in(state, event);
  const Breed* breed = event.kind == EventKind::slain ? &content.monster.entries[event.amount]
                       : monster != nullptr           ? &content.monster[monster->breed]
                                                      : nullptr;
  const std::string kind(core::name_of(event.kind));
  auto found = cues.find(kind + "_" + std::string(detail_of(content, event, breed)));
  if (found == cues.end()) found = cues.find(kind);
  if (found == cues.end()) return;

  ui::Cue cue = found->second;
  ui::Occasion occasion;
  if (event.thing != nothing) {
    const Kind& worked = content.kind[content.layout(event.map).things[event.thing].thing.kind];
    if (is_worked(event.kind) && !worked.sound.id.empty()) cue.sound = worked.sound;
  } else if (breed != nullptr) {
    occasion.size = std::clamp(breed->radius * 1.6F, 0.7F, 2.5F);
    occasion.pitch = breed->is_boss() ? 1 : std::clamp(1.35F - breed->radius * 0.6F, 0.7F, 1.2F);
    cue.height *= std::min(breed->height, 2.0F);
  } else if (event.hero && event.kind <= EventKind::alerted) {
    occasion.heading = state.hero(*event.hero).body.facing;
    occasion.pitch = event.kind == EventKind::used_tool ? 1 : kit_.look.hero(*event.hero).pitch;
  }
  Event shown = event;
  if (monster != nullptr && event.kind == EventKind::attacked &&
      event.amount == static_cast<int>(Assault::slam)) {
    shown.at = lifted(monster->aim, event.at.y);
    occasion.size = attack_of(*breed, monster->phase, monster->attack).reach / 2;
  }
  perform(state, cue, shown, occasion);
  if (const auto hold = kit_.look.holds.find(found->first);
      hold != kit_.look.holds.end() && rest_ == 0 && is_a_lone_players_own(state, event)) {
    hold_ = hold->second;
    rest_ = seconds_between_holds;
  }
}

void Flourishes::play(const State& state, std::string_view name, Ref<Map> map, Vec3 at, Vec2 heading) {
  const auto found = kit_.look.cues.find(name);
  if (found != kit_.look.cues.end())
    perform(state, found->second, {.map = map, .at = at}, {.heading = heading});
}

// What befalls one hero shakes only that hero's camera and pad.
void Flourishes::perform(const State& state, ui::Cue cue, const Event& event, ui::Occasion occasion) {
  const std::string id = std::exchange(cue.sound.id, {});
  if (cue.carries) {
    queue(id, {.pitch = occasion.pitch});
  } else {
    sound(state, id, event.map, event.at, {.pitch = occasion.pitch});
  }
  const bool is_personal = event.hero && event.kind <= EventKind::ate;
  const float rumble = cue.rumble;
  for (core::Seat seat = 0; seat < state.players; ++seat) {
    const Hero& hero = state.hero(state.hero_of(seat));
    if (hero.map != event.map) continue;
    occasion.seat = seat;
    occasion.listener = hero.body.at;
    occasion.shakes = !is_personal || event.hero == state.hero_of(seat);
    cue.rumble = occasion.shakes ? rumble : 0;
    panes_[seat].cues.play(cue, event.at, {{"amount", std::to_string(event.amount)}}, occasion);
  }
}

void Flourishes::sound(const State& state, std::string_view id, Ref<Map> map, Vec3 at, audio::Cue cue) {
  float loudest = 0;
  for (core::Seat seat = 0; seat < state.players; ++seat) {
    const Hero& hero = state.hero(state.hero_of(seat));
    const Vec2 offset = flat(at) - hero.body.at;
    const float gain = hero.map == map ? core::square(core::smoothstep(earshot, 2, core::length(offset))) : 0;
    if (gain <= loudest) continue;
    loudest = gain;
    cue.pan = 0.8F * glm::dot(offset, panes_[seat].right) / (core::length(offset) + 3);
  }
  cue.gain *= loudest;
  if (loudest > 0.01F) queue(id, cue);
}

void Flourishes::queue(std::string_view id, audio::Cue cue) {
  audio::Cue& loudest = sounds_.try_emplace(std::string(id), cue).first->second;
  if (cue.gain > loudest.gain) loudest = cue;
}

void Flourishes::advance(float seconds, float real_seconds) {
  for (const auto& [id, cue] : std::exchange(sounds_, {})) stage_.audio.play(id, cue);
  hold_ = std::max(hold_ - real_seconds, 0.0F);
  rest_ = std::max(rest_ - real_seconds, 0.0F);
  for (Pane& pane : panes_) {
    pane.particles.advance(seconds);
    pane.cues.advance(real_seconds);
  }
}

void Flourishes::lay_out(core::Seat seat, const gfx::Viewpoint& viewpoint) {
  panes_[seat].right = flat(viewpoint.right);
  panes_[seat].cues.draw_overlay(viewpoint);
}

}  // namespace quest
