#include "games/siege/bot/errands.hpp"

#include "games/siege/bot/outfit.hpp"
#include "games/siege/bot/wishes.hpp"

namespace siege {
namespace {

// What lies nearer to a companion is theirs.
bool is_nearest_to(const Outlook& outlook, Vec2 place) {
  const float gap = core::distance(outlook.position(), place);
  return std::ranges::none_of(outlook.state.heroes, [&](const Hero& other) {
    return other.in_play() && core::distance(other.body.position, place) < gap;
  });
}

std::optional<Errand> collect_drops(const Outlook& outlook) {
  constexpr float worth_a_detour = 18;
  const Pickup* nearest = nullptr;
  float least = 1e9F;
  for (const Pickup& pickup : outlook.state.pickups) {
    const float gap = core::distance(pickup.position, outlook.position());
    if (gap >= least || gap < outlook.content.heroes.magnet_range) continue;
    const bool precious = pickup.gear || outlook.content.item[pickup.stack.item].rare;
    const bool wanted = precious || gap < worth_a_detour || distance_to_walls(pickup.position) < 6;
    if (!wanted || (pickup.gear && bag_is_full(outlook.content, outlook.hero))) continue;
    if (!is_nearest_to(outlook, pickup.position)) continue;
    nearest = &pickup;
    least = gap;
  }
  if (nearest == nullptr) return std::nullopt;
  return Errand{.place = nearest->position, .pickup = nearest->id};
}

std::optional<Errand> work(const Outlook& outlook, float seconds) {
  // Fallen walls can only be raised in a break, so they come even before loot.
  const bool urgent = !outlook.state.village.walls_stand() && !outlook.state.setup.neglect && seconds < 25;
  if (auto errand = urgent ? std::nullopt : collect_drops(outlook)) return errand;
  return outlook.state.setup.neglect ? std::nullopt : go_shopping(outlook, seconds);
}

}  // namespace

Errand choose_errand(const Outlook& outlook) {
  const Content& content = outlook.content;
  const Vec2 fireside = village_fire.centre + Vec2{core::to_float(outlook.seat) - 1, 1.8F};
  const float left = core::to_seconds(break_ticks_left(outlook.state));
  const float to_heal = (1 - outlook.health_share()) / std::max(0.01F, content.heroes.rest_heals);
  const float to_return = core::length(outlook.position()) / outlook.stats.speed;
  const float spare = std::min(left - to_heal - to_return,
                               outlook.talent.works_for - core::to_seconds(outlook.state.phase_ticks));
  if (const auto errand = spare > 0 ? work(outlook, spare) : std::nullopt) return *errand;

  const bool dismantles = outlook.hero.dismantling != 0 || worst_spare_piece(outlook) != nullptr;
  const bool busy = outlook.health_share() < 0.95F || dismantles || distance_to_walls(outlook.position()) > 5;
  return busy ? Errand{fireside} : Errand{fireside, Ready{}};
}

bool is_over(const Outlook& outlook, const Errand& errand) {
  const std::vector<Node>& nodes = outlook.state.world.nodes;
  if (errand.node) return *errand.node >= std::ssize(nodes) || nodes[*errand.node].left == 0;
  if (errand.pickup == 0) return false;
  return find_by_id(outlook.state.pickups, errand.pickup) == nullptr ||
         core::within(errand.place, outlook.position(), outlook.content.heroes.magnet_range * 0.8F);
}

std::optional<Errand> save_the_walls(const Outlook& outlook) {
  const Content& content = outlook.content;
  const Village& village = outlook.state.village;
  if (outlook.state.setup.neglect || !outlook.talent.reads_the_field || !village.walls_stand())
    return std::nullopt;
  if (village.health > 0.35F * full_wall_health(content, village.tier)) return std::nullopt;
  for (const Ref<Service> ref : content.service.refs()) {
    const Service& service = content.service[ref];
    if (service.work != Work::repair_walls || !is_on_offer(outlook, Buy{ref})) continue;
    const Price price = price_of(content, outlook.state, outlook.hero, Buy{ref});
    const auto owned = [&](const Stack& due) { return count_of(outlook.hero, due.item) >= due.count; };
    if (std::ranges::all_of(price, owned))
      return Errand{station_front(content.trade[service.trade]), Buy{ref}};
  }
  return std::nullopt;
}

}  // namespace siege
