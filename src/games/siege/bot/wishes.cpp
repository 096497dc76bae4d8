// What each of the stations' services is worth to the hero just now.
#include "games/siege/bot/wishes.hpp"

#include "games/siege/bot/outfit.hpp"

namespace siege {
namespace {

// In hundredths of the hero's power.
float gain_over(const Outlook& outlook, const Gear& before, const Gear& after) {
  return 100 * (worth_of(outlook, after) / std::max(1.0F, worth_of(outlook, before)) - 1);
}

// A reroll is taken to gain this much over a piece with no modifier or attributes.
float value_of_reroll(const Outlook& outlook, const Gear& piece) {
  constexpr float usual_gain = 8;
  Gear plain = piece;
  plain.modifier.reset();
  plain.attributes.clear();
  return usual_gain - gain_over(outlook, plain, piece) - core::to_float(2 * piece.rerolls);
}

float value_of_repair(const Gear& piece) {
  return piece.condition > 0.45F ? 0 : (piece.weapon ? 60.0F : 25.0F) * (1 - piece.condition);
}

float value_of_work(const Outlook& outlook, const Service& service, const Gear& piece) {
  if (service.work == Work::repair) return value_of_repair(piece);
  if (service.work == Work::reroll) return piece.broken() ? 0 : value_of_reroll(outlook, piece);
  Gear worked = piece;
  if (service.work == Work::upgrade) ++worked.upgrades;
  if (service.work == Work::reforge) worked.tier = *service.weapon_tier;
  return gain_over(outlook, piece, worked);
}

float value_of_potion(const Outlook& outlook, const Potion& potion) {
  if (potion.heals <= 0) return count_of(outlook.hero, potion.item) == 0 ? 3 : 0;
  int carried = 0;
  for (const Potion& other : outlook.content.potion) {
    if (other.heals > 0) carried += std::min(count_of(outlook.hero, other.item), outlook.talent.potions);
  }
  return carried < outlook.talent.potions ? 80 * potion.heals / core::to_float(1 + carried) : 0;
}

// It keeps enough in hand for a few repairs to the walls. Other materials are made when they are needed.
float value_of_material(const Outlook& outlook, Ref<Item> item) {
  constexpr int repairs_in_hand = 4;
  for (const Service& service : outlook.content.service) {
    if (service.work != Work::repair_walls) continue;
    const auto due = std::ranges::find(service.cost, item, &Stack::item);
    if (due != service.cost.end() && count_of(outlook.hero, item) / repairs_in_hand < due->count)
      return 12 * service.repairs;
  }
  return 0;
}

float value_of_item(const Outlook& outlook, Ref<Item> item) {
  const core::Table<Potion>& potions = outlook.content.potion;
  const auto potion = std::ranges::find(potions, item, &Potion::item);
  if (potion != potions.end()) return value_of_potion(outlook, *potion);
  const std::optional<Design> design = design_of(outlook.content, item);
  if (!design) return value_of_material(outlook, item);
  return count_of(outlook.hero, item) == 0 ? value_of_building(outlook, *design) : 0;
}

float value_of_service(const Outlook& outlook, const Service& service) {
  const Village& village = outlook.state.village;
  const float damage = 1 - village.health / full_wall_health(outlook.content, village.tier);
  switch (service.work) {
    case Work::make: return value_of_item(outlook, service.makes->item);
    case Work::craft_weapon: {
      const Gear made{.weapon = service.weapon, .tier = service.weapon_tier.value_or(Ref<WeaponTier>{})};
      Gear held = outlook.hero.in_hand();
      held.condition = 1;
      return gain_over(outlook, held, made) - 10;
    }
    case Work::repair_all: {
      float value = 0;
      for (const Slot slot : {Slot::hand, Slot::head, Slot::body, Slot::legs}) {
        if (const Gear* piece = outlook.hero.in(slot)) value += value_of_repair(*piece);
      }
      return value;
    }
    case Work::upgrade_walls: return 30;
    case Work::brace_walls: return 14 / (1 + 0.3F * core::to_float(village.braces));
    case Work::repair_walls: return damage < 0.2F ? 0 : 120 * damage * std::min(damage, service.repairs);
    case Work::rebuild: return 300;
    default: return 0;
  }
}

void add_wish(const Outlook& outlook, const Buy& order, float value, std::vector<Wish>& wishes) {
  if (value < 1 || !is_on_offer(outlook, order)) return;
  const Content& content = outlook.content;
  wishes.push_back({value,
                    price_of(content, outlook.state, outlook.hero, order),
                    {station_front(content.trade[content.service[order.service].trade]), order}});
}

}  // namespace

bool is_on_offer(const Outlook& outlook, const Command& command) {
  constexpr std::array<std::string_view, 5> curable{"refusal.needs_more", "refusal.needs_goods",
                                                    "refusal.needs_rare", "refusal.not_at_station",
                                                    "refusal.too_far"};
  const Refused refusal = outlook.refusal(command);
  return !refusal || std::ranges::count(curable, refusal->reason) > 0;
}

void wish_for_services(const Outlook& outlook, std::vector<Wish>& wishes) {
  for (const Ref<Service> ref : outlook.content.service.refs()) {
    const Service& service = outlook.content.service[ref];
    if (!takes_a_piece(service.work)) {
      add_wish(outlook, {ref}, value_of_service(outlook, service), wishes);
      continue;
    }
    for (const Id piece : pieces_for(outlook.content, outlook.hero, ref)) {
      if (slot_of(outlook.hero, piece).value_or(Slot::spare) == Slot::spare) continue;
      add_wish(outlook, {ref, piece}, value_of_work(outlook, service, *outlook.hero.piece(piece)), wishes);
    }
  }
}

}  // namespace siege
