// What content says about enemies and the waves that they come in.
#pragma once

#include "games/siege/rules/ailment.hpp"
#include "games/siege/rules/hero_content.hpp"

namespace siege {

struct EnemyKind;

struct Faction {
  static constexpr std::string_view table = "faction";
  std::string name;
  std::string about;
};
DW_FIELDS(Faction, name, about)
void check(const Faction& faction, core::Check& that);

DW_ENUM(Shape, circle, cone, lane)

// What happens when an attack's marker fills.
//   blow     hurts whatever is in a marker that starts at the attacker
//   blast    the same, in circles on and around the target
//   shoot    sends `shot` down each lane
//   charge   the attacker runs down the lane
//   leap     the attacker lands in a circle on the target
//   blink    the attacker appears in a circle on the target, or beyond the walls that it faces
//   explode  the attacker dies, and hurts everything in a circle around it, its allies too
//   heal     restores `damage` to the enemies in a circle around the attacker
//   empower  quickens and hardens them instead
//   summon   brings one of `summons` out of each circle
DW_ENUM(Move, blow, blast, shoot, charge, leap, blink, explode, heal, empower, summon)

// Whether a hero has to keep out of its markers.
constexpr bool is_harmful(Move move) {
  return move != Move::heal && move != Move::empower && move != Move::summon;
}

// How several markers are laid out.
//   plain   cones and lanes fan out `spread` degrees apart, and circles scatter over `spread` metres
//   line    circles run from the attacker towards the target, `spread` metres apart
//   cage    circles stand `spread` metres from the target, and leave one way out
//   ripple  cones become rings, each `size` deep, whose gaps are `spread` degrees apart
DW_ENUM(Pattern, plain, line, cage, ripple)

struct Attack {
  static constexpr std::string_view table = "attack";
  std::string name;
  Move move = Move::blow;
  Shape shape = Shape::cone;
  Pattern pattern = Pattern::plain;
  float range = 1;  // it starts with the target this near the attacker's edge
  float wind_up = 0.5F;
  float recover = 0.5F;
  float cooldown = 1;
  float damage = 0;
  float wall_factor = 1;  // multiplies its damage to walls and turrets
  float size = 1;         // the radius of a circle or cone, or the length of a lane
  float width = 0;        // degrees for a cone, metres for a lane
  int count = 1;          // markers
  float spread = 0;       // see Pattern
  float stagger = 0;      // the delay from each marker to the next
  int repeats = 0;        // times that each marker fills again where it lies
  float lead = 0;         // it aims up to this many seconds ahead of a running hero
  bool lunges = false;    // a blow keeps running at a hero as it winds up, and is marked where it will land
  float speed = 12;       // of a charge
  std::optional<Ref<ShotKind>> shot;  // a blast's is only seen, as it arcs towards the marker
  std::optional<Ref<EnemyKind>> summons;
  std::optional<Ref<Attack>> then;  // follows with no cooldown, if the target is in its range
};
DW_FIELDS(Attack, name, move, shape, pattern, range, wind_up, recover, cooldown, damage, wall_factor, size,
          width, count, spread, stagger, repeats, lead, lunges, speed, shot, summons, then)
void check(const Attack& attack, core::Check& that);

// How an enemy fights once its health is under the share `below`.
struct BossPhase {
  float below = 0.5F;
  float pace = 1;  // multiplies its speed and divides its cooldowns
  std::vector<Ref<Attack>> attacks;
};
DW_FIELDS(BossPhase, below, pace, attacks)
void check(const BossPhase& phase, core::Check& that);

// One that flies passes over walls and scenery, and makes straight for the townsfolk.
DW_ENUM(Gait, walks, burrows, flies)

struct EnemyKind {
  static constexpr std::string_view table = "enemy";
  std::string name;
  std::string about;
  core::ModelId model;
  Ref<Faction> faction;
  bool boss = false;
  float health = 10;
  float speed = 2.5F;
  float radius = 0.45F;
  float mass = 1;
  float notice = 1;  // a hero this near its edge is in its way
  float shield = 0;  // share of damage stopped from the front, unless it is attacking or reeling
  Gait gait = Gait::walks;
  float keeps_away = 0;                       // it backs off from a hero this near its edge
  float hunts_turrets = 0;                    // it goes out of its way for a turret this near its edge
  std::optional<Ref<EnemyKind>> splits_into;  // two of these, when it is killed
  std::vector<Ref<Attack>> attacks;
  std::vector<BossPhase> phases;  // after the first, in order
  float threat = 1;               // what one takes from a wave's budget
  float weight = 1;               // how often it is chosen; 0 for one that only another enemy brings
  int pack = 1;                   // how many arrive together
  int from_wave = 1;              // counted through the whole run
  int coins = 0;
  int xp = 0;
  std::vector<Drop> drops;
};
DW_FIELDS(EnemyKind, name, about, model, faction, boss, health, speed, radius, mass, notice, shield, gait,
          keeps_away, hunts_turrets, splits_into, attacks, phases, threat, weight, pack, from_wave, coins, xp,
          drops)
void check(const EnemyKind& enemy, core::Check& that);

// A `growth` is the share added by each round after the first; a `gain` multiplies the round's logarithm.
struct WaveRules {
  float first_break = 25;
  float longest_break = 90;
  float shortest_break = 30;
  float break_shrink = 6;  // seconds a round
  float early_bounty = 0;  // share added to a night's coins, if the whole break is given up
  float spoils_time = 0;   // for which, at dawn, common drops fly to the heroes from anywhere
  std::array<float, 4> budgets{};
  float budget_growth = 0.3F;
  float spawn_time = 40;  // over which a wave arrives
  float spawn_distance = 30;
  float stranger_weight = 0.2F;  // of enemies from outside the round's faction
  float own_boss_chance = 0.8F;
  int crowd_limit = 1000;
  float health_growth = 0.3F;
  float damage_growth = 0.2F;
  float wall_damage_growth = 0.2F;
  float pace_growth = 0;  // quickens steps and cooldowns, but never an announcement
  float fastest_pace = 1.5F;
  float reward_gain = 0.5F;
  float provoked_time = 4;
  float enrage_after = 60;  // from the wave's last arrival
  float enraged_speed = 1.5F;
  float enraged_damage = 1.5F;
  float empowered_time = 6;
  float empowered_pace = 1.35F;
  float empowered_armour = 0.35F;  // share of damage stopped
  float budget_per_guest = 0.6F;
  float boss_health_per_guest = 0.6F;
};
DW_FIELDS(WaveRules, first_break, longest_break, shortest_break, break_shrink, early_bounty, spoils_time,
          budgets, budget_growth, spawn_time, spawn_distance, stranger_weight, own_boss_chance, crowd_limit,
          health_growth, damage_growth, wall_damage_growth, pace_growth, fastest_pace, reward_gain,
          provoked_time, enrage_after, enraged_speed, enraged_damage, empowered_time, empowered_pace,
          empowered_armour, budget_per_guest, boss_health_per_guest)
void check(const WaveRules& rules, core::Check& that);

}  // namespace siege
