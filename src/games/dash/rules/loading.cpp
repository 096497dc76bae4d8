// Reads the rules, and finds the mistakes that lie between their entries.
#include <fmt/format.h>

#include "games/dash/rules/dash.hpp"

namespace dash {
namespace {

std::string stage_key(const Content& content, Ref<Stage> stage, std::string_view key) {
  return fmt::format("/stage/{}/{}", content.stage.id(stage), key);
}

bool waits_for_itself(const Content& content, Ref<Stage> stage) {
  std::optional<Ref<Stage>> key = content.stage[stage].after;
  for (int steps = 0; key && steps < content.stage.size(); ++steps, key = content.stage[*key].after) {
    if (key == stage) return true;
  }
  return false;
}

// Nobody may be stuck in the story for want of a type.
void check_story(const Content& content, Mismatches& found) {
  const std::vector<Ref<Stage>> story = stages_on(content, Shelf::story);
  if (story.empty()) found.push_back({"/stage", "the story needs at least one stage"});
  std::vector<Card> given = cards_of(content.camp.first_units);
  for (const Ref<Stage> stage : story) {
    for (const Type type : needs_of(content, content.stage[stage].course)) {
      if (has(types_of(content, given), type)) continue;
      found.push_back(
          {stage_key(content, stage, "course"),
           fmt::format("needs {}, and the story has given no such unit by then", core::name_of(type))});
    }
    std::ranges::copy(cards_of(content.stage[stage].frees), std::back_inserter(given));
  }
}

void check_stages(const Content& content, Mismatches& found) {
  check_story(content, found);
  for (const Ref<Stage> stage : content.stage.refs()) {
    if (waits_for_itself(content, stage))
      found.push_back({stage_key(content, stage, "after"), "a cycle: this stage could never open"});
  }
  if (std::ranges::none_of(content.enemy, [](const Enemy& enemy) { return enemy.rank > 0; }))
    found.push_back({"/enemy", "the endless modes need an enemy with a rank above 0"});
}

}  // namespace

Content Dash::load(const content::Library& library, core::Problems& problems) {
  const std::size_t before = problems.size();
  auto content = library.read<Content>(id, content::Section::rules, problems);
  // A reference that could not be read points anywhere.
  if (problems.size() > before) return content;
  Mismatches found;
  check_cards(content, found);
  check_tracks(content, found);
  check_stages(content, found);
  for (Mismatch& mismatch : found)
    problems.push_back(
        library.problem_at(id, content::Section::rules, mismatch.pointer, std::move(mismatch.cause)));
  return content;
}

}  // namespace dash
