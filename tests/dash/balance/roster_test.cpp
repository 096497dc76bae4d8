#include <fmt/format.h>
#include <gtest/gtest.h>

#include <set>

#include "dash/balance/trials.hpp"

namespace dash {
namespace {

std::vector<Ref<Ability>> moves_of(const Form& form) {
  std::vector<Ref<Ability>> moves = form.abilities;
  if (form.attack) moves.push_back(*form.attack);
  if (form.limit) moves.push_back(*form.limit);
  return moves;
}

// The numbers that a player must be told, to know what it does.
std::vector<int> figures_of(const Effect& effect) {
  std::vector<int> figures{effect.power, effect.extra, effect.turns, effect.drain};
  if (effect.hits > 2) figures.push_back(effect.hits);
  if (effect.chance < 100) figures.push_back(effect.chance);
  std::erase_if(figures, [](int figure) { return figure <= 1; });
  return figures;
}

std::set<int> numbers_in(std::string_view text) {
  std::set<int> numbers;
  int number = 0;
  for (const char letter : text) {
    number = letter >= '0' && letter <= '9' ? number * 10 + (letter - '0') : 0;
    numbers.insert(number);
  }
  return numbers;
}

// The duels of the story's second half, which suit every sign about equally.
std::vector<Ref<Stage>> later_duels() {
  std::vector<Ref<Stage>> stages =
      stages_where([](const Stage& stage) { return stage.shelf == Shelf::story && !stage.enemies.empty(); });
  stages.erase(stages.begin(), stages.begin() + std::ssize(stages) / 2);
  return stages;
}

TEST(Roster, CoversEveryKindSignAndNumberOfTypes) {
  std::set<Kind> kinds;
  std::set<std::size_t> type_counts;
  for (const Unit& unit : shipped().unit) {
    kinds.insert(unit.kind());
    type_counts.insert(unit.types.size());
  }
  EXPECT_GE(shipped().unit.size(), 24);
  EXPECT_EQ(kinds.size(), 4U);
  EXPECT_EQ(type_counts.size(), 4U);
  for (const Sign sign : core::enum_values<Sign>)
    EXPECT_GE(std::ranges::count(shipped().unit, sign, &Unit::sign), 8);
}

TEST(Roster, HasSixteenEnemiesAndFiveBossesAllOnTheLadder) {
  EXPECT_GE(std::ranges::count(shipped().enemy, false, &Enemy::boss), 16);
  EXPECT_GE(std::ranges::count(shipped().enemy, true, &Enemy::boss), 5);
  for (const Enemy& enemy : shipped().enemy) EXPECT_GT(enemy.rank, 0) << enemy.name;
}

TEST(Roster, EachCardComesInExactlyOneWay) {
  for (const Ref<Unit> unit : shipped().unit.refs()) {
    const auto stages =
        std::ranges::count_if(shipped().stage, [&](const Stage& stage) { return has(stage.frees, unit); });
    const bool first = has(shipped().camp.first_units, unit);
    EXPECT_EQ(stages + int{first} + int{shipped().unit[unit].price > 0}, 1) << shipped().unit.id(unit);
  }
}

TEST(Roster, AnAbilitysTextFitsItsCardAndStatesItsNumbers) {
  for (const Ability& ability : shipped().ability) {
    EXPECT_LE(ability.name.size(), 16U) << ability.name;
    EXPECT_LE(ability.about.size(), 80U) << ability.name;
  }
  std::vector<Ref<Ability>> moves;
  for (const Unit& unit : shipped().unit) {
    for (const Form& form : unit.forms) std::ranges::copy(moves_of(form), std::back_inserter(moves));
  }
  for (const Ref<Ability> move : moves) {
    const Ability& ability = shipped().ability[move];
    for (const Effect& effect : ability.effects) {
      for (const int figure : figures_of(effect))
        EXPECT_TRUE(numbers_in(ability.about).contains(figure)) << ability.name << " omits " << figure;
    }
  }
}

// Each card plays the same duels, with two others picked at random.
TEST(Roster, NoUnitIsUselessOrDominant) {
  constexpr int deals = 3;
  const std::vector<Ref<Stage>> duels = later_duels();
  for (const Ref<Unit> unit : shipped().unit.refs()) {
    core::Random random = core::Random::from(1);
    int won = 0;
    for (int deal = 0; deal < deals; ++deal) {
      for (const Ref<Stage> stage : duels) {
        std::vector<Ref<Unit>> others = shipped().unit.refs();
        random.shuffle(others);
        std::erase(others, unit);
        won +=
            int{fight({cards_of({unit, others[0], others[1]})}, shipped().stage[stage], random.next()).won};
      }
    }
    const auto percent = 100 * won / (deals * static_cast<int>(duels.size()));
    fmt::print("{} wins {}%\n", shipped().unit.id(unit), percent);
    EXPECT_GE(percent, 35) << shipped().unit.id(unit);
    EXPECT_LE(percent, 85) << shipped().unit.id(unit);
  }
}

// Whichever of 40 grids does best in all, another does far better in some duel.
TEST(Roster, NoOneGridIsBestEverywhere) {
  const std::vector<Ref<Stage>> duels = later_duels();
  core::Random random = core::Random::from(1);
  std::vector<std::vector<int>> health(40);
  std::vector<int> best(duels.size());
  for (std::vector<int>& left : health) {
    std::vector<Ref<Unit>> units = shipped().unit.refs();
    random.shuffle(units);
    units.resize(grid_size);
    left.resize(duels.size());
    for (std::size_t duel = 0; duel < duels.size(); ++duel) {
      left[duel] = fight({cards_of(units)}, shipped().stage[duels[duel]], 1).health;
      best[duel] = std::max(best[duel], left[duel]);
    }
  }
  for (const std::vector<int>& left : health) {
    int worst_lag = 0;
    for (std::size_t duel = 0; duel < duels.size(); ++duel)
      worst_lag = std::max(worst_lag, best[duel] - left[duel]);
    EXPECT_GE(worst_lag, 25);
  }
}

}  // namespace
}  // namespace dash
