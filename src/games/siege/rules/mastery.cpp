// Work earns rank, and rank and happiness decide how well the work is done.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// From -1 in misery to 1 in bliss.
float spirits(const Townsperson& person) {
  return 2 * person.happiness - 1;
}

}  // namespace

Mastery mastery_of(const Content& content, const Station& station) {
  const core::Table<Rank>& ranks = content.rank;
  int reached = 0;
  while (reached + 1 < ranks.size() && ranks.entries[reached + 1].experience <= station.experience) ++reached;
  if (reached + 1 == ranks.size()) return {.rank = ranks.ref(reached)};
  const int from = ranks.entries[reached].experience;
  const int span = std::max(1, ranks.entries[reached + 1].experience - from);
  return {ranks.ref(reached), ranks.ref(reached + 1),
          core::saturate(core::to_float(station.experience - from) / core::to_float(span))};
}

float efficiency_of(const Content& content, const Station& station) {
  if (!station.keeper) return 1;
  return content.rank[mastery_of(content, station).rank].yield *
         (1 + content.village.happy_efficiency * spirits(*station.keeper));
}

float markup_of(const Content& content, const Station& station) {
  if (!station.keeper) return content.village.abandoned_coins;
  return 1 - content.village.happy_discount * spirits(*station.keeper);
}

void learn_from_work(Turn& turn, Station& station, const Service& service, float share) {
  if (!station.keeper) return;
  float work = 0;
  for (const Stack& stack : service.cost) work += core::to_float(stack.count) * share;
  const Ref<Rank> before = mastery_of(turn.content, station).rank;
  add_capped(station.experience,
             core::round_to_int(work * boon_of(turn.content, turn.state.village, Boon::learning)));
  const Ref<Rank> after = mastery_of(turn.content, station).rank;
  if (after == before) return;
  tell(turn.content, *station.keeper, Occasion::promotion);
  turn.emit(EventKind::promoted, *station.keeper, core::to_float(after.index));
}

}  // namespace siege
