// Teams: which are legal, and which suit a stage.
#include "games/dash/rules/camp.hpp"

namespace dash {
namespace {

std::vector<Card> all_cards(const Grids& grids) {
  std::vector<Card> cards = grids.main;
  cards.insert(cards.end(), grids.support.begin(), grids.support.end());
  return cards;
}

// How well a card should fare against a stage's enemies, in no particular unit.
int promise_of(const Content& content, const Unit& unit, const Outing& outing) {
  const Stats& stats = unit.forms.front().stats;
  if (outing.rush == Rush::only_dash) return core::round_to_int(stats.length * 10);
  int percent = 100;
  if (outing.stage) {
    for (const Ref<Enemy> enemy : content.stage[*outing.stage].enemies) {
      const Enemy& foe = content.enemy[enemy];
      percent += (foe.boss ? 45 : 15) * (int{beats(unit.sign, foe.sign)} - int{beats(foe.sign, unit.sign)});
    }
  }
  return (stats.hp + 4 * stats.atk + 6 * stats.def) * percent;
}

int unmet(const Content& content, const Types& needs, const std::vector<Card>& cards) {
  const Types at_hand = types_of(content, cards);
  return static_cast<int>(std::ranges::count_if(needs, [&](Type type) { return !has(at_hand, type); }));
}

// The fastest leads, and in a chase that may decide it.
void order_by_velocity(const Content& content, std::vector<Card>& cards) {
  std::ranges::stable_sort(cards, std::greater{},
                           [&](Card card) { return content.unit[card.unit].forms.front().stats.velocity; });
}

}  // namespace

std::vector<Ref<Unit>> units_of(const std::vector<Card>& cards) {
  std::vector<Ref<Unit>> units(cards.size());
  std::ranges::transform(cards, units.begin(), &Card::unit);
  return units;
}

std::vector<Card> cards_of(const std::vector<Ref<Unit>>& units) {
  std::vector<Card> cards(units.size());
  std::ranges::transform(units, cards.begin(), [](Ref<Unit> unit) { return Card{unit}; });
  return cards;
}

Types types_of(const Content& content, const std::vector<Card>& cards) {
  Types types;
  for (const Type type : core::enum_values<Type>) {
    if (std::ranges::any_of(cards, [&](Card card) { return has(content.unit[card.unit].types, type); }))
      types.push_back(type);
  }
  return types;
}

Refused shape_refusal(const Content& content, const Grids& grids) {
  if (grids.main.empty()) return core::Refusal{"refusal.empty_grid"};
  if (std::ssize(grids.main) > grid_size) return core::Refusal{"refusal.main_full", grid_size};
  if (std::ssize(grids.support) > grid_size) return core::Refusal{"refusal.support_full", grid_size};
  const std::vector<Card> cards = all_cards(grids);
  for (const Card card : cards) {
    if (card.unit.index >= content.unit.size()) return core::Refusal{"refusal.no_such_thing"};
    if (std::ranges::count(cards, card) > 1)
      return core::Refusal{.reason = "refusal.twice", .subject = content.unit[card.unit].name};
  }
  return std::nullopt;
}

Refused team_refusal(const Content& content, const Progress& progress, const Grids& grids) {
  if (const Refused refused = shape_refusal(content, grids)) return refused;
  for (const Card card : all_cards(grids)) {
    if (!owns(progress, card.unit))
      return core::Refusal{.reason = "refusal.not_owned", .subject = content.unit[card.unit].name};
  }
  return std::nullopt;
}

Grids suggest_team(const Content& content, const Progress& progress, const Outing& outing) {
  std::vector<Card> bench = progress.owned;
  std::ranges::stable_sort(bench, std::greater{},
                           [&](Card card) { return promise_of(content, content.unit[card.unit], outing); });
  const Types needs = outing.stage ? needs_of(content, content.stage[*outing.stage].course) : Types{};
  Grids team;
  while (std::ssize(team.main) < grid_size && !bench.empty()) {
    // The most promising card that leaves a place for each type that is still missing.
    auto pick = std::ranges::find_if(bench, [&](Card card) {
      std::vector<Card> with = team.main;
      with.push_back(card);
      return unmet(content, needs, with) <= grid_size - std::ssize(with);
    });
    if (pick == bench.end()) pick = bench.begin();
    team.main.push_back(*pick);
    bench.erase(pick);
  }
  order_by_velocity(content, team.main);
  team.support.assign(bench.begin(), bench.begin() + std::min<std::ptrdiff_t>(grid_size, std::ssize(bench)));
  return team;
}

}  // namespace dash
