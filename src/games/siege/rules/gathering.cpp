#include "games/siege/rules/mechanics.hpp"

namespace siege {

const Node* node_in_reach(const Content& content, const State& state, const Hero& hero) {
  constexpr float too_far = 8;  // past any reach that content allows, which spares most square roots
  const Node* nearest = nullptr;
  float least = content.heroes.gather_reach + hero_radius;
  for (const Node& node : state.world.nodes) {
    if (node.left == 0 || !core::within(node.position, hero.body.position, too_far)) continue;
    const float gap = core::distance(node.position, hero.body.position) - content.resource[node.kind].radius;
    if (gap > least) continue;
    nearest = &node;
    least = gap;
  }
  return nearest;
}

void strike_node(Turn& turn, const Hero& hero, int node) {
  Node& struck = turn.state.world.nodes[node];
  const Resource& resource = turn.content.resource[struck.kind];
  const float richness = 1 + distance_to_walls(struck.position) / turn.content.world.richer_every;
  turn.emit({EventKind::gather, static_cast<Id>(node), struck.position, hero.body.facing, 0,
             turn.seat_of(hero), struck.kind.index});
  scatter(turn, resource.yields, richness * boosts_of(turn.content, hero).factor(Stat::harvest),
          struck.position);
  if (--struck.left > 0) return;
  break_node(turn, node);
  if (resource.weapon_chance > 0 && turn.state.loot_random.chance(resource.weapon_chance * richness)) {
    toss(turn, {.gear = found_weapon(turn, hero), .position = struck.position});
  }
}

void break_node(Turn& turn, int node) {
  Node& broken = turn.state.world.nodes[node];
  broken.left = 0;
  turn.emit({.kind = EventKind::deplete,
             .subject = static_cast<Id>(node),
             .position = broken.position,
             .index = broken.kind.index});
}

// At the end of a round. Nothing grows back under a fixture.
void regrow(Turn& turn) {
  for (Node& node : turn.state.world.nodes) {
    const Resource& resource = turn.content.resource[node.kind];
    if (node.left == resource.strikes || turn.state.round % resource.regrow_rounds != 0) continue;
    if (is_built_on(turn.content, turn.state.village, {node.position, resource.radius})) continue;
    node.left = static_cast<std::uint8_t>(resource.strikes);
  }
}

}  // namespace siege
