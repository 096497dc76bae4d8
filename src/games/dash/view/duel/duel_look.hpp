// `look.view.duel`.
#pragma once

#include "games/dash/view/duel/show.hpp"
#include "ui/cues.hpp"

namespace dash {

// How some characters fight.
struct Manner {
  std::vector<core::ModelId> models;
  std::string clips;  // the ending of their own `wind_up` and `strike`, such as "_ranged"
  ShowId attack;
};
DW_FIELDS(Manner, models, clips, attack)

struct Lettering {
  Color color;
  float size = 20;
};
DW_FIELDS(Lettering, color, size)
void check(const Lettering& lettering, core::Check& that);

// What is acted when no ability names a show.
struct StockShows {
  ShowId attack, guard, heal, revive, shield, help, harm, steal, summon;
  ShowId exchange, transform, rage;
  ShowId burst, arrive, rise;  // beside the beat: a foe falls, a foe is summoned, anyone is revived
};
DW_FIELDS(StockShows, attack, guard, heal, revive, shield, help, harm, steal, summon, exchange, transform,
          rage, burst, arrive, rise)

struct DuelLook {
  template <class T>
  using Named = std::map<std::string, T, std::less<>>;

  StockShows stock;
  std::vector<Manner> manners;
  Named<std::vector<std::string>> understudies;  // the clips to try, in order, for one that a model lacks
  ui::CueTable cues;
  Named<Lettering> callouts;  // each has the text "stage.<id>"
  Named<EffectId> auras;      // by status
  float hit_stop = 0.06F;     // seconds
  float shake = 0.3F;         // metres, at the most
};
DW_FIELDS(DuelLook, stock, manners, understudies, cues, callouts, auras, hit_stop, shake)
void check(const DuelLook& look, core::Check& that);

// Null for one who fights in the usual way.
const Manner* manner_of(const DuelLook& look, const Form& form);
// Its own, or else one that suits its first effect and its user.
const ShowId& show_of(const Content& content, const DuelLook& look, const Ability& ability, const Form& user);
// The nearest thing to `wanted` that the form's first model can do. Null if there is nothing.
const gfx::Clip* clip_of(const Setting& setting, const DuelLook& look, const Form& form,
                         const std::string& wanted);

}  // namespace dash
