// What the menus and the bots may ask about lasting progress.
#pragma once

#include "games/dash/rules/state.hpp"

namespace dash {

std::vector<Ref<Stage>> stages_on(const Content& content, Shelf shelf);
// Null unless it has been.
const Cleared* cleared(const Progress& progress, Ref<Stage> stage);
// The first that is not cleared; none once the story is over.
std::optional<Ref<Stage>> next_in_story(const Content& content, const Progress& progress);
// The stage that must be cleared before this one opens, while it has not been.
std::optional<Ref<Stage>> locked_by(const Content& content, const Progress& progress, Ref<Stage> stage);
// Those that can be won there: it may have no track, or no red rings.
inline Medals medals_on_offer(const Stage& stage) {
  return {.clean = stage.has_track(),
          .red_rings = stage.has_track() && stage.course.red_rings > 0,
          .unbeaten = true};
}
// The stage whose first win gives this unit.
std::optional<Ref<Stage>> freed_by(const Content& content, Ref<Unit> unit);
inline bool owns(const Progress& progress, Ref<Unit> unit) {
  return has(progress.owned, Card{unit});
}
// Those that are not owned already.
void take_cards(Progress& progress, const std::vector<Ref<Unit>>& units);

std::vector<Ref<Unit>> units_of(const std::vector<Card>& cards);
std::vector<Card> cards_of(const std::vector<Ref<Unit>>& units);
Types types_of(const Content& content, const std::vector<Card>& cards);

// Why nobody could have this team, whatever they own.
Refused shape_refusal(const Content& content, const Grids& grids);
Refused team_refusal(const Content& content, const Progress& progress, const Grids& grids);
Refused recruit_refusal(const Content& content, const Progress& progress, Ref<Unit> unit);
// A stage may be locked, or need a type that the main grid lacks.
Refused outing_refusal(const Content& content, const Progress& progress, const Outing& outing);

// A sound team of the owned cards: the types and speed that the stage needs, then signs that beat its foes.
Grids suggest_team(const Content& content, const Progress& progress, const Outing& outing);

}  // namespace dash
