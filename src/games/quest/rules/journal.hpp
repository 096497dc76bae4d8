// What to do next. It follows from the flags alone.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

// How many of a quest's goals lie behind. A goal that is done puts all those before it behind too.
int progress_in(const Errand& errand, const Flags& flags);
// Null once it is finished.
const Goal* goal_in(const Errand& errand, const Flags& flags);
// The first that is unfinished, or else the last.
Ref<Errand> present_chapter(const Content& content, const Flags& flags);
// The chapters so far, latest first, and then the side quests that have been heard of.
std::vector<Ref<Errand>> journal_of(const Content& content, const Flags& flags);
// The side quests that could be begun on a map that has been seen, or after the ending on any.
std::vector<Ref<Errand>> rumours_of(const Content& content, const Flags& flags);

struct Chests {
  int opened = 0;
  int all = 0;
};
Chests chests_on(const Content& content, const Flags& flags, Ref<Map> map);

// Brings the tally up to date, and reports each quest that has moved on since the flags were `before`.
void keep_journal(const World& world, const Flags& before);

}  // namespace quest
