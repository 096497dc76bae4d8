// A Duel section. The time that each beat takes on stage is in the state, so a save can open anywhere.
#pragma once

#include "games/dash/rules/team/sides.hpp"

namespace dash {

DW_ENUM(OrderKind, use, exchange, transform)

// What the hero whose turn it is shall do.
struct Order {
  OrderKind kind = OrderKind::use;
  std::optional<Ref<Ability>> ability;
  int target = 0;  // a slot on the side that the ability aims at; 0 if it aims at nobody
  bool operator==(const Order&) const = default;
};
DW_FIELDS(Order, kind, ability, target)

// What a foe will do on its next turn.
struct Intent {
  std::optional<Ref<Ability>>
      ability;  // none for the fallen, the stunned, and those who have acted this round
  std::optional<Who> target;
};
DW_FIELDS(Intent, ability, target)

DW_ENUM(Beat, entrance,
        choosing,  // waits for an order
        acting, exchanging, transforming,
        pause,  // for a reaction or a stun to be seen
        bolting, victory, defeat, over)
DW_ENUM(DuelResult, none, won, lost, bolted)

// An ability's effects land, and a form changes, this far through the beat.
constexpr float impact_share = 0.6F;

// The parts of a round, in order.
DW_ENUM(DuelPhase, opening, round_start, planning, turn_start, action, turn_end, handover)

// Something that has happened to `who`, to which passives have yet to react.
struct Occasion {
  Trigger at = Trigger::duel_start;
  Who who;
  std::optional<Who> other;
};
DW_FIELDS(Occasion, at, who, other)

// Names a reaction: of a support card, or else of a status on `who`, or else of a form of `who`.
struct ReactionId {
  std::optional<Ref<Unit>> support;
  Who who;
  std::optional<Ref<Status>> status;
  int form = 0;
  int index = 0;
  bool operator==(const ReactionId&) const = default;
};
DW_FIELDS(ReactionId, support, who, status, form, index)

struct Duel {
  Beat beat = Beat::entrance;
  Tick age = 0;
  Tick length = 0;
  Who actor;
  Intent action;                         // while acting
  std::vector<Intent> intents;           // by the foes' slots
  int rounds_left = 0;                   // until fleeing foes bolt
  DuelResult result = DuelResult::none;  // from `bolting`, `victory` or `defeat` on
  core::Random random;
  Who turn;  // differs from `actor` only while a foe transforms
  DuelPhase next = DuelPhase::opening;
  bool encored = false;  // in this turn
  std::vector<Occasion> occasions;
  std::vector<ReactionId> spent;  // those that go off once
};
DW_FIELDS(Duel, beat, age, length, actor, action, intents, rounds_left, result, random, turn, next, encored,
          occasions, spent)
void check(const Duel& duel, core::Check& that);

// The age at which the present beat reaches `impact_share`.
Tick impact_tick(const Duel& duel);

Duel start_duel(const Content& content, Sides& sides, core::Seed seed);
// `order` must not be a refused one. By `over`, statuses, shields and guards are gone, `sides.round` is 0,
// and foes who bolted have had their healing and their escape counted.
void step_duel(const Content& content, Duel& duel, Sides& sides, const std::optional<Order>& order,
               Events& events);

// For planning on a copy: plays `order`, and on until the next choice or the result. Nothing is dodged or
// critical, and each hit does what it would on average.
void imagine(const Content& content, Duel& duel, Sides& sides, const Order& order, Events& events);

// One line of the menu.
struct Option {
  Order order;  // with no target chosen yet
  int rings = 0;
  int red_rings = 0;
  std::vector<Who> targets;  // to choose from; empty if it aims at nobody
  Refused refusal;
};
// Attack, Guard, the abilities, the Limit, then any exchange and transformation. Empty unless `choosing`.
std::vector<Option> options(const Content& content, const Duel& duel, const Sides& sides);
Refused order_refusal(const Content& content, const Duel& duel, const Sides& sides, const Order& order);

// What an ability would do to one fighter, over all its hits, if none is dodged and every chance comes up.
struct Forecast {
  Who who;
  int damage = 0;  // past any shield
  int critical_damage = 0;
  int hits = 0;
  int edge = 0;  // of the signs: 1, 0 or -1
  int dodge_chance = 0;
  int critical_chance = 0;
  bool locks_on = false;
  bool by_chance = false;  // it is one of several who may be picked
  int healing = 0;
  int shield = 0;
  std::vector<Ref<Status>> statuses;
  int absorbed = 0;  // by its shield
};
// For the menu's preview and for the foes' intents.
std::vector<Forecast> forecast(const Content& content, const Sides& sides, Who actor, const Intent& intent);

void check_cards(const Content& content, Mismatches& found);
void validate(const Content& content, const Sides& sides, const Duel& duel, core::Problems& problems);

}  // namespace dash
