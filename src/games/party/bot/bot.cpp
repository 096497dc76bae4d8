#include "games/party/bot/bot.hpp"

#include "games/party/bot/counsel.hpp"

namespace party {
namespace {

float seconds_to_wait(const CpuRules& cpu, const State& state, Seat seat) {
  // The dice are hit one after another.
  if (state.now<RollOff>() != nullptr) return cpu.pause * core::to_float(seat + 2);
  const bool watched =
      state.now<Ceremony>() != nullptr && std::ranges::none_of(state.players, &Player::person);
  return watched ? cpu.applause : cpu.pause;
}

}  // namespace

Input Bot::play(const Content& content, const State& state) {
  const auto level = static_cast<std::size_t>(state.players[seat_].level.value_or(level_));
  if (state.now<Playing>() != nullptr) {
    return competitor_.play(content.minigame, content.knack[level], *state.contest);
  }
  if (const auto* hand = state.now<ClockStop>(); hand != nullptr && state.go.seat == seat_) {
    return watch_hand(content.cpu.hand, *hand, state.age);
  }
  if (state.length > 0 || state.age < core::to_ticks(seconds_to_wait(content.cpu, state, seat_))) return {};
  if (const auto* question = state.now<Question>(); question != nullptr && question->seat == seat_) {
    return {.command = best_answer({content, state, content.cpu.levels[level], seat_}, *question, random_)};
  }
  const std::vector<Choice> open = choices(content, state, seat_);
  return open.empty() ? Input{} : Input{.command = open.front().command};
}

Input Bot::watch_hand(const HandHabit& habit, const ClockStop& hand, Tick age) {
  Input input;
  if (hand.spin != Spin::full) hand_count_.reset();
  if (hand.spin != Spin::full || age % ticks_per_frame != 0) return input;
  if (!hand_count_) hand_count_ = random_.below(habit.count);
  const float past = hand.angle - habit.from;
  if ((past < 0 ? past + 360 : past) <= habit.arc) ++*hand_count_;
  if (*hand_count_ >= habit.count) input.press(Button::act);
  return input;
}

}  // namespace party
