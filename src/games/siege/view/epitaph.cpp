#include "games/siege/view/epitaph.hpp"

#include "sim/shapes.hpp"

namespace siege {
namespace {

constexpr std::size_t most_blows = 256;

bool leads_to(const Content& content, const std::vector<Ref<Attack>>& openers, Ref<Attack> wanted) {
  return std::ranges::any_of(openers, [&](Ref<Attack> opener) {
    std::optional<Ref<Attack>> attack = opener;
    // A chain may be a loop.
    for (int links = 0; attack && links < content.attack.size(); ++links) {
      if (*attack == wanted) return true;
      attack = content.attack[*attack].then;
    }
    return false;
  });
}

bool has_attack(const Content& content, const EnemyKind& kind, Ref<Attack> attack) {
  return leads_to(content, kind.attacks, attack) ||
         std::ranges::any_of(
             kind.phases, [&](const BossPhase& phase) { return leads_to(content, phase.attacks, attack); });
}

// Kinds may share an attack: then it is the nearest that has it.
const EnemyKind* attacker(const Content& content, const State& state, Ref<Attack> attack, Vec2 place) {
  const EnemyKind* found = nullptr;
  float nearest = std::numeric_limits<float>::max();
  for (const Enemy& enemy : state.enemies) {
    const float distance = core::distance(enemy.body.position, place);
    if (distance >= nearest || !has_attack(content, content.enemy[enemy.kind], attack)) continue;
    found = &content.enemy[enemy.kind];
    nearest = distance;
  }
  if (found != nullptr) return found;
  for (const EnemyKind& kind : content.enemy) {
    if (has_attack(content, kind, attack)) return &kind;
  }
  return nullptr;
}

}  // namespace

void Epitaph::witness(const State& state, const Event& event) {
  if (event.kind == EventKind::explosion ||
      (event.kind == EventKind::attack && is_harmful(setting_.content.attack.entries[event.index].move))) {
    blows_.push_front({event, state.tick});
    if (blows_.size() > most_blows) blows_.pop_back();
  }
  if (event.kind != EventKind::hero_falls || event.seat != 0) return;
  const auto last = std::ranges::find_if(
      blows_, [&](const Blow& blow) { return reached(blow, event.position, state.tick); });
  text_ = last == blows_.end() ? "" : blame(state, last->event);
}

// Shots and charges travel down their lanes. Everything else hurts as it lands.
bool Epitaph::reached(const Blow& blow, Vec2 place, Tick now) const {
  constexpr Tick longest_flight = 4 * core::ticks_per_second;
  constexpr float leeway = 1;  // metres
  const Event& event = blow.event;
  if (event.kind == EventKind::attack) {
    const Attack& attack = setting_.content.attack.entries[event.index];
    if (attack.move == Move::shoot || attack.move == Move::charge) {
      return now - blow.tick <= longest_flight &&
             sim::overlaps_lane({place, leeway}, event.position, event.direction, event.amount, attack.width);
    }
  }
  return blow.tick == now && core::within(place, event.position, event.amount + leeway);
}

std::string Epitaph::blame(const State& state, const Event& blow) const {
  const Content& content = setting_.content;
  if (blow.kind == EventKind::explosion)
    return setting_.tr("epitaph.explosive", {{"name", setting_.tr(content.trap.entries[blow.index].name)}});
  const Ref<Attack> attack = content.attack.ref(blow.index);
  const EnemyKind* kind = attacker(content, state, attack, blow.position);
  if (kind == nullptr) return {};
  return setting_.tr("epitaph.enemy", {{"name", setting_.tr(kind->name)},
                                       {"attack", setting_.tr(content.attack[attack].name)}});
}

void Epitaph::draw(bool under_results) const {
  constexpr float results_height = 520;
  constexpr float height = 48;
  constexpr float margin = 24;
  constexpr int size = 24;
  ui::Ui& ui = setting_.stage.ui;
  if (text_.empty() || (under_results && ui.screen().h < results_height + 2 * (height + margin))) return;
  const ui::Rect strip =
      ui.screen().inset(0, margin).cut_bottom(height).centred(ui::text_width(ui, text_, size) + 48, height);
  ui::panel(ui, strip);
  ui::label(ui, strip, text_, {.size = size, .align = ui::Align::centre});
}

}  // namespace siege
