// The cycle of day and night, and the solstice that bends it.
#include "games/party/rules/mechanics.hpp"

namespace party {

void advance_clock(const Content& content, Clock& clock) {
  if (++clock.turn <= clock.length) return;
  clock = {.hour = other(clock.hour),
           .length = clock.next_length,
           .next_length = content.days.length,
           .asleep = std::max(clock.asleep - 1, 0)};
}

int turns_until_change(const Clock& clock) {
  return clock.length - clock.turn + 1;
}

Hour hour_after(const Content& content, const Clock& clock, int turns) {
  Clock later = clock;
  for (int turn = 0; turn < turns; ++turn) advance_clock(content, later);
  return later.hour;
}

void offer_wish(Referee& referee) {
  if (referee.state.clock.asleep > 0) return referee.announce(News::tower_asleep);
  referee.ask(Topic::wish);
}

Clock after_solstice(const Content& content, Clock clock) {
  clock.length = std::max(content.days.longest, clock.turn);
  clock.next_length = content.days.shortest;
  clock.asleep = 2;  // the long phase, and then the short one
  return clock;
}

void wish_solstice(Referee& referee) {
  referee.state.clock = after_solstice(referee.content, referee.state.clock);
  add_capped(referee.state.tally.solstice, 1);
  referee.announce(News::solstice);
}

}  // namespace party
