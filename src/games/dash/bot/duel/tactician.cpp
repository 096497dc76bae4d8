// Tries each order on a copy of the duel, lets everybody Attack for a while, and keeps the best.
#include "games/dash/bot/duel/tactician.hpp"

#include "games/dash/bot/duel/prospects.hpp"

namespace dash {
namespace {

constexpr int rounds_ahead = 3;  // with the present one
// In HP. A new form's own abilities are not in the look ahead, and an exchange should have a reason.
constexpr float transforming_bonus = 8;
constexpr float exchanging_cost = 1;

std::vector<Order> legal_orders(const Content& content, const Duel& duel, const Sides& sides) {
  std::vector<Order> orders;
  for (const Option& option : options(content, duel, sides)) {
    if (option.refusal) continue;
    if (option.targets.empty()) orders.push_back(option.order);
    for (const Who target : option.targets)
      orders.push_back({option.order.kind, option.order.ability, target.slot});
  }
  return orders;
}

struct Trial {
  Duel duel;
  Sides sides;
};

struct Tactician {
  const Content& content;
  const Sides& start;
  Events unseen;

  void play(Trial& trial, const Order& order) {
    unseen.clear();
    imagine(content, trial.duel, trial.sides, order, unseen);
  }

  float play_out(Trial trial) {
    while (trial.duel.beat == Beat::choosing && trial.sides.round < start.round + rounds_ahead)
      play(trial, plain_attack(content, trial.sides, trial.duel.actor));
    return prospects(content, start, trial.duel, std::move(trial.sides));
  }

  float worth_of_use(Trial trial, const Order& order) {
    play(trial, order);
    return play_out(std::move(trial));
  }

  // A change takes no turn, so it is worth the best that the new form can do with it.
  float worth_of_change(Trial trial, const Order& change) {
    play(trial, change);
    float best = play_out(trial);
    for (const Order& order : legal_orders(content, trial.duel, trial.sides)) {
      if (order.kind == OrderKind::use) best = std::max(best, worth_of_use(trial, order));
    }
    return best + (change.kind == OrderKind::transform ? transforming_bonus : -exchanging_cost);
  }
};

}  // namespace

Order choose_order(const Content& content, const Duel& duel, const Sides& sides, Skill skill,
                   core::Random& random) {
  const std::vector<Order> orders = legal_orders(content, duel, sides);
  if (random.chance(skill.slips)) return random.pick(orders);
  if (!skill.schemes) return orders.front();

  // Every order is tried with the same dice, which are the bot's own.
  Trial trial{duel, sides};
  trial.duel.random = core::Random::from(random.next());
  Tactician tactician{content, sides};
  Order best = orders.front();
  std::optional<float> best_worth;
  for (const Order& order : orders) {
    const float worth = order.kind == OrderKind::use ? tactician.worth_of_use(trial, order)
                                                     : tactician.worth_of_change(trial, order);
    if (best_worth && worth <= *best_worth) continue;
    best = order;
    best_worth = worth;
  }
  return best;
}

}  // namespace dash
