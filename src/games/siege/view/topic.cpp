#include "games/siege/view/topic.hpp"

namespace siege {

Topic topic_of(const Content& content, const Event& event) {
  const auto entry = [&](const auto& table) {
    return Topic{table.ids[event.index], table.entries[event.index].name};
  };
  using enum EventKind;
  switch (event.kind) {
    case swing: {
      const Weapon& weapon = content.weapon.entries[event.index];
      return {core::name_of(weapon.family), weapon.name};
    }
    case swap:
    case weapon_found: return entry(content.weapon);
    case armour_found: return entry(content.armour);
    case blast: return {core::enum_names<Element>[event.index], {}};
    case shot:
    case burst:
    case chain: return {content.shot.entries[event.index].model.id, {}};
    case ability: {
      const Ability& used = content.ability.entries[event.index];
      return {used.strike ? core::name_of(used.strike->form) : "", used.name};
    }
    case potion:
      return {content.potion.entries[event.index].heals > 0 ? "" : "effect",
              content.item[content.potion.entries[event.index].item].name};
    case turret_fires: return {core::name_of(content.turret.entries[event.index].strike.form), {}};
    case hit: return {event.critical ? "critical" : "", {}};
    case kill:
    case boss_arrives:
    case boss_phase:
    case alarm:
      return {content.enemy.entries[event.index].boss ? "boss" : "", content.enemy.entries[event.index].name};
    case learn: return entry(content.skill);
    case gather:
    case deplete: return entry(content.resource);
    case pickup:
      return {content.item.entries[event.index].rare ? "rare" : entry(content.item).variant,
              entry(content.item).name};
    case craft: return {core::name_of(content.service.entries[event.index].work), {}};
    case wind_up:
    case attack: {
      const Attack& used = content.attack.entries[event.index];
      const bool heavy = used.move == Move::blow && used.size > 3.5F;
      return {heavy ? "heavy" : core::name_of(used.move), used.name};
    }
    case wall_hit:
    case walls_raised: return entry(content.wall_tier);
    case promoted:
    case folk_hurt:
    case folk_dies:
    case folk_arrives: return entry(content.folk);
    case wave_start: return entry(content.faction);
    default: return {};
  }
}

}  // namespace siege
