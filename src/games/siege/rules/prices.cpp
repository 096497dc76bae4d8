// What a service costs, and how much it gives.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// Efficiency makes such work go further, and saves materials on any other.
bool is_bulk(const Service& service) {
  return service.work == Work::repair_walls || (service.work == Work::make && service.makes->count > 1);
}

int times_done(const State& state, const Service& service, const Gear* piece) {
  if (service.work == Work::brace_walls) return state.village.braces;
  if (piece == nullptr || !takes_a_piece(service.work)) return 0;
  if (service.work == Work::reroll) return piece->rerolls;
  return std::max(0, piece->upgrades - service.from_upgrades);
}

}  // namespace

float share_of_work(const Hero& hero, const Service& service, Id piece) {
  const auto wear = [&](Id id) { return hero.piece(id) != nullptr ? 1 - hero.piece(id)->condition : 0; };
  if (service.work == Work::repair) return wear(piece);
  if (service.work != Work::repair_all) return 1;
  float total = 0;
  for (const Id id : hero.equipped) total += wear(id);
  return total;
}

Price price_of(const Content& content, const State& state, const Hero& hero, const Buy& order) {
  const Service& service = content.service[order.service];
  const Station* station = station_of(state, service.trade);
  if (station == nullptr) return service.cost;
  const float growth =
      service.cost_growth * core::to_float(times_done(state, service, hero.piece(order.piece)));
  const float factor = round_gain(state, content.village.price_gain) * (1 + growth) *
                       share_of_work(hero, service, order.piece);

  Price price = service.cost;
  for (Stack& stack : price) {
    // What only a boss drops is dear enough already.
    if (content.item[stack.item].rare) continue;
    float count = core::to_float(stack.count) * factor;
    if (stack.item == content.heroes.coin) {
      count *= markup_of(content, *station) / boon_of(content, state.village, Boon::bargains);
    } else if (!station->keeper) {
      count = core::to_float(core::ceil_to_int(count * content.village.abandoned_materials));
    } else if (!is_bulk(service)) {
      count /= efficiency_of(content, *station);
    }
    stack.count = std::max(1, core::round_to_int(count));
  }
  return price;
}

Stack goods_from(const Content& content, const Station& station, const Service& service) {
  if (!is_bulk(service)) return *service.makes;
  const float count = core::to_float(service.makes->count) * efficiency_of(content, station);
  return {service.makes->item, std::max(1, core::round_to_int(count))};
}

float walls_repaired_by(const Content& content, const Village& village, const Station& station,
                        const Service& service) {
  const float full = full_wall_health(content, village.tier);
  return std::min(full, village.health + full * service.repairs * efficiency_of(content, station));
}

}  // namespace siege
