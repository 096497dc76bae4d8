// Every page of the camp.
#pragma once

#include "games/dash/view/camp/campsite.hpp"

namespace dash {

// The first three open on `last`, if it is one of theirs.
PagePtr map_page(Campsite& site, const Outing& last);
PagePtr events_page(Campsite& site, const Outing& last);
PagePtr rush_page(Campsite& site, const Outing& last);
PagePtr stage_page(Campsite& site, Ref<Stage> stage);

// With an outing, it builds a team for that. With none, it is the Collection's.
PagePtr grids_page(Campsite& site, std::optional<Outing> outing = {});
PagePtr units_page(Campsite& site);
PagePtr card_page(Campsite& site, Ref<Unit> unit);

// A place in a team.
struct Berth {
  bool support = false;
  int index = 0;
};
// Chooses the card for it.
PagePtr pick_page(Campsite& site, Berth berth);

// The map with nothing to press, for a replay.
PagePtr idle_map_page(Campsite& site, const Outing& last);

// Cuts the choice between Grids and Units off the left of `row`.
void offer_collections(Campsite& site, Rect& row, bool on_units);

}  // namespace dash
