#include "games/quest/rules/journal.hpp"

namespace quest {

int progress_in(const Errand& errand, const Flags& flags) {
  int behind = static_cast<int>(errand.goals.size());
  while (behind > 0 && !flags.meet(errand.goals[behind - 1].done)) --behind;
  return behind;
}

const Goal* goal_in(const Errand& errand, const Flags& flags) {
  const int behind = progress_in(errand, flags);
  return behind < std::ssize(errand.goals) ? &errand.goals[behind] : nullptr;
}

Ref<Errand> present_chapter(const Content& content, const Flags& flags) {
  for (const Ref<Errand> chapter : content.chapters) {
    if (goal_in(content.quest[chapter], flags) != nullptr) return chapter;
  }
  return content.chapters.back();
}

std::vector<Ref<Errand>> journal_of(const Content& content, const Flags& flags) {
  const auto present = std::ranges::find(content.chapters, present_chapter(content, flags));
  std::vector<Ref<Errand>> entries(std::make_reverse_iterator(present + 1), content.chapters.rend());
  for (const Ref<Errand> ref : content.quest.refs()) {
    if (!content.quest[ref].chapter && progress_in(content.quest[ref], flags) > 0) entries.push_back(ref);
  }
  return entries;
}

std::vector<Ref<Errand>> rumours_of(const Content& content, const Flags& flags) {
  const bool is_over = goal_in(content.quest[content.chapters.back()], flags) == nullptr;
  std::vector<Ref<Errand>> rumours;
  for (const Ref<Errand> ref : content.quest.refs()) {
    const Errand& errand = content.quest[ref];
    if (errand.chapter || !flags.meet(errand.after) || progress_in(errand, flags) > 0) continue;
    if (is_over || flags.has(std::string(seen_prefix) + content.map.id(errand.goals.front().map)))
      rumours.push_back(ref);
  }
  return rumours;
}

Chests chests_on(const Content& content, const Flags& flags, Ref<Map> map) {
  Chests chests;
  for (const Placed& placed : content.layout(map).things) {
    if (placed.part != Part::chest) continue;
    ++chests.all;
    chests.opened += int{flags.has(placed.thing.name)};
  }
  return chests;
}

void keep_journal(const World& world, const Flags& before) {
  const Content& content = world.content;
  State& state = world.state;
  state.tally.chapter = *content.quest[present_chapter(content, state.flags)].chapter;
  state.tally.goals = state.tally.side_quests = 0;
  for (int index = 0; index < content.quest.size(); ++index) {
    const Errand& errand = content.quest.entries[index];
    const int behind = progress_in(errand, state.flags);
    const bool finished = behind == std::ssize(errand.goals);
    state.tally.goals += behind;
    state.tally.side_quests += int{finished && !errand.chapter};
    if (behind <= progress_in(errand, before)) continue;
    world.report(finished ? EventKind::quest_done : EventKind::journal, state.lead, index);
    world.events.back().subject = static_cast<core::Id>(index);
  }
}

}  // namespace quest
