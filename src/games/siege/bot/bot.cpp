#include "games/siege/bot/bot.hpp"

#include "games/siege/bot/outfit.hpp"
#include "games/siege/bot/tactics.hpp"

namespace siege {
namespace {

constexpr Tick errand_decides_every = 8;
// Planning is most of what a bot costs, so it is done seldom.
constexpr Tick rethinks_every = 120;

}  // namespace

Bot::Bot(core::BotLevel level, Seat seat, core::Seed seed)
    : talent_(talent_of(level)), seat_(seat), random_(core::Random::from(seed, 100 + seat)) {}

Input Bot::play(const Content& content, const State& state) {
  if (seat_ < 0 || seat_ >= Siege::seats(state) || !state.heroes[seat_].in_play()) return {};
  if (state.phase == Phase::over) return {};
  errand_wait_ = std::max(0, errand_wait_ - 1);
  bag_wait_ = std::max(0, bag_wait_ - 1);
  if (--wait_ > 0) return held_;
  if (std::exchange(phase_, state.phase) != state.phase) errand_wait_ = bag_wait_ = 0;

  const Outlook outlook{content, state, seat_, state.heroes[seat_], talent_};
  const bool fighting = state.phase == Phase::wave;
  Input input = fighting ? fight(outlook) : run_errands(outlook);
  if (!input.command) input.command = look_in_bag(outlook, input.move() == Vec2{0, 0});
  wait_ = fighting ? talent_.decides_every : errand_decides_every;
  held_ = Siege::held(input);
  return input;
}

Input Bot::fight(const Outlook& outlook) {
  if (errand_wait_ == 0) {
    errand_ = save_the_walls(outlook);
    errand_wait_ = rethinks_every;
  }
  Input input;
  const Enemy* enemy = choose_enemy(outlook);
  if (errand_) {
    input = carry_out(outlook, *errand_);
  } else {
    const Step step = footwork_.step_towards(outlook, fighting_position(outlook, enemy), random_);
    input.set_move(step.move);
    if (step.roll) input.press(Button::dodge);
  }
  if (enemy != nullptr) attack(outlook, *enemy, random_, input);
  if (!input.command) input.command = choose_potion(outlook, enemy);
  return input;
}

Input Bot::run_errands(const Outlook& outlook) {
  // A guest never keeps the host waiting, and works on for as long as the break lasts.
  if (seat_ != 0 && outlook.state.heroes.front().ready && outlook.allows(Ready{}))
    return {.command = Ready{}};
  if (errand_wait_ == 0 || !errand_ || is_over(outlook, *errand_)) {
    errand_ = choose_errand(outlook);
    errand_wait_ = rethinks_every;
  }
  return carry_out(outlook, *errand_);
}

Input Bot::carry_out(const Outlook& outlook, const Errand& errand) {
  Input input;
  const Node* node = errand.node ? node_in_reach(outlook.content, outlook.state, outlook.hero) : nullptr;
  if (errand.command && outlook.allows(*errand.command)) {
    input.command = errand.command;
    errand_wait_ = bag_wait_ = 0;
  } else if (node != nullptr && core::within(node->position, errand.place, 2.5F)) {
    // The button strikes the nearest, so a close neighbour has to go first.
    input.hold(Button::gather);
  } else {
    const Step step = footwork_.step_towards(outlook, errand.place, random_);
    input.set_move(step.move);
    if (step.roll) input.press(Button::dodge);
  }
  return input;
}

std::optional<Command> Bot::look_in_bag(const Outlook& outlook, bool standing) {
  if (bag_wait_ > 0) return std::nullopt;
  std::optional<Command> command = choose_skill(outlook);
  if (!command) command = sort_gear(outlook, standing);
  if (command && outlook.allows(*command)) return command;
  bag_wait_ = outlook.state.phase == Phase::wave ? 2 * rethinks_every : rethinks_every / 2;
  return std::nullopt;
}

}  // namespace siege
