// Works back from a wanted service, through the stations that make its parts, to something to gather.
#include "games/siege/bot/errands.hpp"

namespace siege {
namespace {

constexpr int longest_supply_chain = 3;

// 0 for what it has no use for now.
float need_for(const Outlook& outlook, const Service& service) {
  const Content& content = outlook.content;
  const Village& village = outlook.state.village;
  const Hero& hero = outlook.hero;
  const float walls = village.health / full_wall_health(content, village.tier);
  switch (service.work) {
    case Work::rebuild: return 100;
    case Work::repair_walls: return 1 - walls >= service.repairs ? 90 * (1 - walls) + service.repairs : 0;
    case Work::upgrade_weapon: return 50 / (1 + 0.25F * core::to_float(hero.in_hand().upgrades));
    case Work::upgrade_armour: return 30 / (1 + 0.25F * core::to_float(hero.armour_upgrades));
    case Work::upgrade_walls: return 35 / (1 + 0.2F * core::to_float(village.tier.index));
    case Work::craft_weapon: return 0;
    case Work::make: break;
  }
  const Ref<Item> item = service.makes->item;
  const int owned = count_of(hero, item);
  if (item == content.heroes.potion) return owned < 6 ? 70 / core::to_float(1 + owned) : 0;
  const bool is_kit = std::ranges::find(content.turret, item, &TurretKind::kit) != content.turret.end();
  const bool has_room = std::ssize(village.turrets) + owned < content.village.turret_limit;
  return is_kit && has_room && owned == 0 ? 45 / (1 + 0.15F * core::to_float(village.turrets.size())) : 0;
}

std::optional<Errand> go_gathering(const Outlook& outlook, Ref<Item> item) {
  const Node* nearest = nullptr;
  float least = 1e9F;
  for (const Node& node : outlook.state.world.nodes) {
    const float gap = core::length_squared(node.position - outlook.position());
    if (node.left == 0 || gap >= least || distance_to_walls(node.position) > outlook.skill.roams) continue;
    const auto yields = [&](const Drop& drop) { return drop.item == item && drop.chance >= 0.5F; };
    if (std::ranges::none_of(outlook.content.resource[node.kind].yields, yields)) continue;
    nearest = &node;
    least = gap;
  }
  if (nearest == nullptr) return std::nullopt;
  return Errand{.place = nearest->position, .node = nearest};
}

std::optional<Errand> work_towards(const Outlook& outlook, Ref<Service> wanted, int depth);

std::optional<Errand> obtain(const Outlook& outlook, Ref<Item> item, int depth) {
  const core::Table<Service>& services = outlook.content.service;
  for (int index = 0; index < services.size() && depth < longest_supply_chain; ++index) {
    const Service& service = services.entries[index];
    if (service.work == Work::make && service.makes->item == item) {
      return work_towards(outlook, services.ref(index), depth + 1);
    }
  }
  return go_gathering(outlook, item);
}

std::optional<Errand> work_towards(const Outlook& outlook, Ref<Service> wanted, int depth) {
  const Content& content = outlook.content;
  const auto refusal = Siege::refusal(content, outlook.state, outlook.seat, Buy{wanted});
  if (refusal && refusal->reason != "refusal.needs_more" && refusal->reason != "refusal.not_at_station") {
    return std::nullopt;
  }
  // It starts on nothing unless every part can be had, and it gathers before it walks home to refine.
  std::optional<Errand> next;
  for (const Stack& due : price_of(content, outlook.state, outlook.hero, wanted)) {
    if (count_of(outlook.hero, due.item) >= due.count) continue;
    const auto errand = due.item == content.heroes.coin ? std::nullopt : obtain(outlook, due.item, depth);
    if (!errand) return std::nullopt;
    if (!next || (next->node == nullptr && errand->node != nullptr)) next = errand;
  }
  return next ? next : Errand{station_front(content.trade[content.service[wanted].trade]), Buy{wanted}};
}

}  // namespace

std::optional<Errand> go_shopping(const Outlook& outlook) {
  const core::Table<Service>& services = outlook.content.service;
  std::optional<Errand> best;
  float greatest = 0;
  for (int index = 0; index < services.size(); ++index) {
    const float need = need_for(outlook, services.entries[index]);
    if (need <= greatest) continue;
    if (const auto errand = work_towards(outlook, services.ref(index), 0)) {
      best = errand;
      greatest = need;
    }
  }
  // With nothing in reach of its purse, it scavenges.
  return best || !outlook.skill.plans ? best : go_gathering(outlook, outlook.content.heroes.coin);
}

}  // namespace siege
