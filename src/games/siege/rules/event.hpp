// Everything that should be seen or heard.
#pragma once

#include "games/siege/rules/hero_content.hpp"

namespace siege {

// Each line names the subject, then the table that `index` is in, then what `amount` is.
DW_ENUM(EventKind,
        swing,    // hero; weapon; reach. Any attack, in the form of the weapon's strike, along `direction`
        reload,   // hero; weapon; seconds. The magazine is empty
        blast,    // none; `index` is an Element; radius. A slam, a zone's pulse or a trait's burst
        shot,     // none; shot
        burst,    // none; shot; radius
        chain,    // the enemy reached; shot. It leaps from `position` to `position + direction`
        ability,  // hero; ability; reach
        hit,      // enemy; enemy; damage. May be `critical`
        block,    // enemy; enemy; the damage that got through
        kill,     // enemy; enemy
        wound,    // hero; class; damage
        dodge,    // hero; class
        evade,    // hero; class. A roll went through an attack
        swap,     // hero; weapon
        heal,     // hero; class; health. From anything but a potion
        potion,   // hero; potion; health
        warded,   // hero; class; the damage that the ward stopped
        second_wind,     // hero; class; health
        level,           // hero; class; the new level
        learn,           // hero; skill
        hero_falls,      // hero; class
        hero_returns,    // hero; class
        hero_arrives,    // hero; class. Its guest has joined
        hero_leaves,     // hero; class
        minion_called,   // none; minion
        gather,          // place in World::nodes; resource
        deplete,         // likewise
        pickup,          // none; item; count
        weapon_found,    // hero; weapon. Picked up or crafted
        armour_found,    // hero; armour
        equip,           // the piece; `index` is a Slot. Put on or taken off
        gear_broken,     // the piece; `index` is a Slot
        dismantled,      // the piece, which is gone
        craft,           // hero; service. At the station
        promoted,        // townsperson; folk; the place of their new rank
        placed,          // none; item, its kit
        moved,           // fixture; item, its kit. Where it now stands
        mended,          // likewise
        improved,        // likewise
        sold,            // likewise
        trap_sprung,     // trap; trap; reach
        explosion,       // trap; trap; reach
        turret_fires,    // turret; turret; reach
        turret_hit,      // turret; turret; damage
        turret_broken,   // turret; turret
        spawn,           // none; enemy
        wind_up,         // enemy; attack; seconds
        attack,          // none; attack; size. A marker has filled
        enemy_healed,    // enemy; enemy; health
        blink,           // enemy; enemy
        empower,         // enemy; enemy
        split,           // enemy; enemy
        burrow,          // enemy; enemy. Also where a stuck enemy vanishes
        surface,         // enemy; enemy. Also where it comes back
        wall_hit,        // enemy, trap or none; wall_tier; damage
        bar_lost,        // none; wall_tier
        compromised,     // none
        alarm,           // the enemy inside; enemy
        walls_fall,      // none
        walls_repaired,  // none; wall_tier; health
        walls_raised,    // none; wall_tier. Upgraded, braced or rebuilt
        folk_hurt,       // townsperson; folk; damage
        folk_dies,       // townsperson; folk; the round at whose end they are replaced
        folk_arrives,    // none; folk
        wave_start,      // none; faction; the wave
        wave_end,        // none; faction; the wave
        round_end,       // none; faction; the round
        boss_arrives,    // none; enemy
        boss_phase,      // enemy; enemy; the phase, from 0
        enrage,          // none
        run_end)         // the host's hero

constexpr Seat no_seat = -1;
// The subject of an event about something just made. A rollback knows an event again by its kind and subject,
// and may deal the newest ids differently.
constexpr Id unnamed = 0;

struct Event {
  EventKind kind = EventKind::swing;
  Id subject = 0;
  Vec2 position{};
  Vec2 direction{};
  float amount = 0;
  Seat seat = no_seat;  // the hero who did it, or to whom it was done
  std::uint16_t index = 0;
  bool critical = false;
};
DW_FIELDS(Event, kind, subject, position, direction, amount, seat, index, critical)

}  // namespace siege
