// Walks every place of a board, in every gait and at each hour, to find what would spoil a match.
#pragma once

#include "games/party/rules/board/board.hpp"

namespace party {

DW_ENUM(Snag,
        dead_end,           // no way on, or only gates
        endless_loop,       // a loop without a space, on which a move would never end
        trap,               // no star site can be reached from here without a key
        star_out_of_reach,  // from the place `from`
        entered_backwards,  // part of a one-way path, from the place `from`
        never_visited)

struct Flaw {
  Snag snag = Snag::dead_end;
  Place place = 0;
  Place from = nowhere;
  std::optional<Hour> hour;  // if it is so at only one
  bool operator==(const Flaw&) const = default;
};

// These take a board whose indices lead somewhere.

// The flaws with which a move could not be finished: dead ends and endless loops.
std::vector<Flaw> hazards(const Board& board);
// All flaws. While there are hazards it gives only those, since the others would follow from them.
std::vector<Flaw> survey(const Board& board);

// Which places ought to be one-way, marked or not: those from a one-way place, an alley, or a start or
// drop-off that nothing leads to, as far as the join.
std::vector<bool> one_way_paths(const Board& board);

// For each place, the places that a forward walker can step to at one hour or the other.
using Links = std::vector<std::vector<Place>>;
Links forward_links(const Board& board, bool has_key);
Links transposed(const Links& links);
// Which places can be reached from any of `origins`, themselves included.
std::vector<bool> reached(const Links& links, std::vector<Place> origins);
// A place that `place` leads to, and that everything ahead of it leads back to.
Place final_loop(const Links& links, Place place);

}  // namespace party
