#include "games/party/bot/bot.hpp"

namespace party {

Input Bot::play(const Content& content, const State& state) {
  const core::BotLevel level = state.players[seat_].level.value_or(level_);
  if (state.now<Playing>() != nullptr && state.contest) {
    return competitor_.play(content.minigame, content.knack[static_cast<std::size_t>(level)], *state.contest);
  }
  Input input;
  if (state.age % 40 != 30) return input;
  if (state.now<ClockStop>() != nullptr) input.press(Button::act);
  std::vector<Choice> open = choices(content, state, seat_);
  std::erase_if(open, [](const Choice& choice) { return choice.refusal.has_value(); });
  if (!open.empty()) input.command = random_.chance(0.6F) ? open.front().command : random_.pick(open).command;
  return input;
}

}  // namespace party
