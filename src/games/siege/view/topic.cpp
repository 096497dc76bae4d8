#include "games/siege/view/topic.hpp"

namespace siege {

Topic topic_of(const Content& content, const Event& event) {
  const auto entry = [&](const auto& table) {
    return Topic{table.ids[event.index], table.entries[event.index].name};
  };
  using enum EventKind;
  switch (event.kind) {
    case swing:
    case swap:
    case weapon_found: return entry(content.weapon);
    case shot:
    case burst:
    case chain: return {content.shot.ids[event.index], {}};
    case special: return entry(content.class_);
    case hit: return {event.critical ? "critical" : "", {}};
    case kill:
    case boss_arrives:
    case boss_phase:
    case alarm:
      return {content.enemy.entries[event.index].boss ? "boss" : "", content.enemy.entries[event.index].name};
    case learn: return entry(content.perk);
    case gather:
    case deplete: return entry(content.resource);
    case pickup: return entry(content.item);
    case craft: return {core::name_of(content.service.entries[event.index].work), {}};
    case wind_up:
    case attack: {
      const Attack& used = content.attack.entries[event.index];
      const bool heavy = used.move == Move::blow && used.size > 3.5F;
      return {heavy ? "heavy" : core::name_of(used.move), used.name};
    }
    case wall_hit:
    case walls_raised: return entry(content.wall_tier);
    case folk_hurt:
    case folk_dies:
    case folk_arrives: return entry(content.folk);
    case wave_start: return entry(content.faction);
    default: return {};
  }
}

}  // namespace siege
