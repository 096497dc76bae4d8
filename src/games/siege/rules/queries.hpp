// Questions about a run, which the rules, the view and the bot all ask in the same way. Pointers lead into
// the state, and are null for none.
#pragma once

#include <span>

#include "games/siege/rules/state.hpp"

namespace siege {

// The member of a list in ascending order of id.
template <class List>
auto* find_by_id(List& list, Id id) {
  const auto found =
      std::partition_point(list.begin(), list.end(), [id](const auto& one) { return one.id < id; });
  return found != list.end() && found->id == id ? &*found : nullptr;
}

// Heroes

// With class, perks, armour and the weapon in hand all counted.
struct HeroStats {
  float full_health = 0;
  float defence = 0;
  float speed = 0;
  float power = 1;  // multiplies the damage of specials and minions
  float haste = 1;  // divides the time that an attack takes
  float roll_distance = 0;
  Tick roll_immunity = 0;
  Tick special_cooldown = 0;
};
HeroStats stats_of(const Content& content, const Hero& hero);
// Of one blow or shot, in this hero's hands.
float weapon_damage(const Content& content, const Hero& hero, const Gear& gear);
int xp_to_next_level(const Content& content, int level);
int rank_of(const Hero& hero, Ref<Perk> perk);
int count_of(const Hero& hero, Ref<Item> item);
bool bag_is_full(const Content& content, const Hero& hero);
// At the fire in a break.
bool is_resting(const Content& content, const State& state, const Hero& hero);
// What holding the gather button would strike.
const Node* node_in_reach(const Content& content, const State& state, const Hero& hero);

// Stations

sim::Box station_box(const Trade& trade);
// Where a keeper works and a customer stands.
Vec2 station_front(const Trade& trade);
const Station* station_of(const State& state, Ref<Trade> trade);
// The nearest that the hero can use from where they stand.
const Station* station_in_reach(const Content& content, const State& state, const Hero& hero);

using Price = std::vector<Stack>;

// What an offer's `before` and `after` count.
DW_ENUM(Measure, owned, damage, defence, wall_health, rebuild_steps)

// One line of a station's list. Its name, text and icon are the service's.
struct Offer {
  Ref<Service> service;
  Price price;  // coins included
  Measure measure = Measure::owned;
  int before = 0;
  int after = 0;
  std::optional<core::Refusal> refusal;
};
Price price_of(const Content& content, const State& state, const Hero& hero, Ref<Service> service);
Offer offer_of(const Content& content, const State& state, Seat seat, Ref<Service> service);
// Leaves out what has no bearing now: wall tiers but the next, and rebuilding while the walls stand.
std::vector<Offer> offers_at(const Content& content, const State& state, Seat seat, Ref<Trade> trade);
// Whose station makes an item, if anyone's does.
std::optional<Ref<Trade>> maker_of(const Content& content, Ref<Item> item);

// What happiness drifts towards: the sum of these causes, or nothing while the walls are down.
struct Mood {
  float home = 0;
  float walls = 0;
  float calm = 0;
};
Mood mood_of(const Content& content, const State& state);

// The base

struct Bar {
  Ref<WallTier> tier;
  float health = 0;
  float full = 0;
};
// From wood, which is the last to go, up to the present tier.
std::vector<Bar> base_bars(const Content& content, const Village& village);
float full_wall_health(const Content& content, Ref<WallTier> tier);
// For some seconds after each compromise.
bool is_compromised(const Village& village);

// Why the ground there will not take a turret, whoever asks.
std::optional<core::Refusal> site_refusal(const Content& content, const State& state, Ref<TurretKind> kind,
                                          Vec2 position);
// The nearest within `range` of the hero.
const Turret* turret_near(const State& state, const Hero& hero, float range);
Price repair_price(const Content& content, const State& state, const Turret& turret);
Price refund_for(const Content& content, const Turret& turret);

// Waves

Tick break_ticks_left(const State& state);
// Alive or yet to arrive.
int enemies_left(const State& state);
const Enemy* boss_of(const Content& content, const State& state);
// Where enemies step on to a road.
Vec2 spawn_point(const Content& content, const World& world, Side side);

// Enemies

inline sim::Circle circle_of(const Content& content, const Enemy& enemy) {
  return {enemy.body.position, content.enemy[enemy.kind].radius};
}
inline bool can_be_hit(const Enemy& enemy) {
  return enemy.health > 0 && enemy.body.doing != Doing::burrowed;
}
bool covers(const Marker& marker, const sim::Circle& body);

}  // namespace siege
