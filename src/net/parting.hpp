#pragma once

#include "core/fields.hpp"
#include "core/problem.hpp"

namespace net {

// Why two machines do not play together, or no longer do. The text for each is "parting.<name>". These travel
// by number, even between versions, so a new one goes at the end.
DW_ENUM(Reason, other_version, other_mods, other_rules, left, closed, finished, removed, high_ping, silent,
        malformed, flooding, wrong_game, wrong_character, character_taken, too_many_guesses, busy,
        unreachable, host_lost, hub_unreachable, hub_untrusted, hub_refused, no_such_game, needs_hub,
        insecure_page, cannot_listen, game_id_mistyped, character_id_mistyped, ids_swapped)

struct Parting {
  Reason reason = Reason::left;
  std::string detail;  // fills the text's {detail}
};
DW_FIELDS(Parting, reason, detail)

class Parted : public core::Error {
 public:
  explicit Parted(Parting why)
      : core::Error(std::string(core::name_of(why.reason)) + ": " + why.detail), parting(std::move(why)) {}

  Parting parting;
};

}  // namespace net
