#include "games/quest/bot/bot.hpp"

quest::Input quest::Bot::play(const Content&, const State&) {
  return {};
}
