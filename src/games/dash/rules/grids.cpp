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

float velocity_of(const Content& content, Card card) {
  return content.unit[card.unit].forms.front().stats.velocity;
}

// What a stage's track asks of the main grid.
struct Demands {
  Types types;
  float velocity = 0;  // of its fastest card
};

Demands demands_of(const Content& content, const Outing& outing) {
  constexpr float closing_speed = 2;
  if (!outing.stage) return {};
  const Stage& stage = content.stage[*outing.stage];
  Demands demands{needs_of(content, stage.course)};
  if (stage.head_start == 0) return demands;
  for (const Ref<Enemy> enemy : stage.enemies)
    demands.velocity =
        std::max(demands.velocity, content.enemy[enemy].forms[0].stats.velocity + closing_speed);
  return demands;
}

// A missing type bars the way, so it outweighs being too slow.
int shortfall(const Content& content, const Demands& demands, const std::vector<Card>& cards) {
  const Types at_hand = types_of(content, cards);
  const auto missing = std::ranges::count_if(demands.types, [&](Type type) { return !has(at_hand, type); });
  const bool slow =
      std::ranges::none_of(cards, [&](Card card) { return velocity_of(content, card) >= demands.velocity; });
  return 2 * static_cast<int>(missing) + int{slow};
}

// Gives up the least promising cards of the main grid for others that bring it nearer to the demands.
void meet(const Content& content, const Demands& demands, std::vector<Card>& main, std::vector<Card>& bench) {
  for (std::size_t slot = main.size(); slot > 0; --slot) {
    for (Card& reserve : bench) {
      const int before = shortfall(content, demands, main);
      std::swap(main[slot - 1], reserve);
      if (shortfall(content, demands, main) >= before) std::swap(main[slot - 1], reserve);
    }
  }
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
  const auto reserves = bench.begin() + std::min<std::ptrdiff_t>(grid_size, std::ssize(bench));
  Grids team{{bench.begin(), reserves}};
  bench.erase(bench.begin(), reserves);
  meet(content, demands_of(content, outing), team.main, bench);
  // The fastest leads, and in a chase that may decide it.
  std::ranges::stable_sort(team.main, std::greater{}, [&](Card card) { return velocity_of(content, card); });
  team.support.assign(bench.begin(), bench.begin() + std::min<std::ptrdiff_t>(grid_size, std::ssize(bench)));
  return team;
}

}  // namespace dash
