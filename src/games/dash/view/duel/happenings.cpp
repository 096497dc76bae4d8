#include "games/dash/view/duel/happenings.hpp"

namespace dash {
namespace {

constexpr float longest_stagger = 0.14F;
constexpr float reaction_stagger = 0.06F;

float stagger_of(const Ability& ability) {
  int hits = 0;
  for (const Effect& effect : ability.effects) hits += effect.does == Deed::strike ? effect.hits : 0;
  const float room = ability.seconds * (1 - impact_share) * 0.6F;
  return std::min(longest_stagger, room / core::to_float(std::max(hits - 1, 1)));
}

bool picks_at_random(const Ability& ability) {
  return std::ranges::any_of(ability.effects,
                             [](const Effect& effect) { return effect.on == Whom::random_foe; });
}

}  // namespace

void Happenings::add(const Content& content, const Event& event) {
  if (waiting_.empty()) volley_.clear();
  float seconds = waiting_.empty() ? 0 : waiting_.back().seconds;
  if (event.kind == EventKind::struck || event.kind == EventKind::dodged) {
    const Ability* ability = event.ability ? &content.ability[*event.ability] : nullptr;
    const bool one_by_one = ability != nullptr && picks_at_random(*ability);
    if (has(volley_, event.who) || (one_by_one && !volley_.empty())) {
      seconds += ability != nullptr ? stagger_of(*ability) : reaction_stagger;
      volley_.clear();
    }
    volley_.push_back(event.who);
  }
  waiting_.push_back({event, seconds});
}

std::vector<Event> Happenings::take_due(float seconds) {
  std::vector<Event> due;
  for (Waiting& each : waiting_) {
    each.seconds -= seconds;
    if (each.seconds <= 0) due.push_back(each.event);
  }
  waiting_.erase(waiting_.begin(), waiting_.begin() + std::ssize(due));
  return due;
}

bool Happenings::awaits(EventKind kind, Who who) const {
  return std::ranges::any_of(
      waiting_, [&](const Waiting& each) { return each.event.kind == kind && each.event.who == who; });
}

bool Happenings::awaits(Who who) const {
  return std::ranges::any_of(waiting_, [&](const Waiting& each) { return each.event.who == who; });
}

}  // namespace dash
