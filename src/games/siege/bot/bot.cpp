#include "games/siege/bot/bot.hpp"

#include "games/siege/bot/errands.hpp"
#include "games/siege/bot/tactics.hpp"

namespace siege {
namespace {

constexpr Tick errand_decides_every = 8;

}  // namespace

Bot::Bot(core::BotLevel level, Seat seat, core::Seed seed)
    : skill_(skill_of(level)), seat_(seat), random_(core::Random::from(seed, 100 + seat)) {}

Input Bot::play(const Content& content, const State& state) {
  if (seat_ < 0 || seat_ >= Siege::seats(state) || !state.heroes[seat_].alive()) return {};
  if (--wait_ > 0) return held_;

  const Outlook outlook{content, state, seat_, state.heroes[seat_], skill_};
  const bool fighting = state.phase == Phase::wave;
  Input input = fighting ? fight(outlook) : run_errands(outlook);
  if (const auto command = outfit(outlook, random_)) input.command = command;
  wait_ = fighting ? skill_.decides_every : errand_decides_every;
  held_ = Siege::held(input);
  return input;
}

Input Bot::fight(const Outlook& outlook) {
  Input input;
  const Enemy* enemy = choose_enemy(outlook);
  const Step step = footwork_.step_towards(outlook, fighting_position(outlook, enemy), random_);
  input.set_move(step.move);
  if (step.roll) input.press(Button::dodge);
  if (outlook.health_share() < skill_.drinks_below) input.press(Button::potion);
  if (enemy != nullptr) attack(outlook, *enemy, random_, input);
  return input;
}

Input Bot::run_errands(const Outlook& outlook) {
  Input input;
  const Errand errand = choose_errand(outlook);
  if (errand.command && outlook.allows(*errand.command)) {
    input.command = errand.command;
  } else if (errand.node != nullptr &&
             errand.node == node_in_reach(outlook.content, outlook.state, outlook.hero)) {
    input.hold(Button::gather);
  } else {
    input.set_move(footwork_.step_towards(outlook, errand.place, random_).move);
  }
  return input;
}

}  // namespace siege
