// A station's list, with what each line would change.
#include "games/siege/rules/mechanics.hpp"
#include "games/siege/rules/siege.hpp"

namespace siege {
namespace {

void show(Offer& offer, Measure measure, float before, float after) {
  offer.measure = measure;
  offer.before = core::round_to_int(before);
  offer.after = core::round_to_int(after);
}

void show_count(Offer& offer, Measure measure, int before, int more) {
  offer.measure = measure;
  offer.before = offer.after = before;
  add_capped(offer.after, more);
}

void show_pieces(const Content& content, const Hero& hero, Offer& offer, const Gear& before,
                 const Gear& after) {
  const GearFigures was = figures_of(content, hero, before);
  const GearFigures becomes = figures_of(content, hero, after);
  if (after.weapon) return show(offer, Measure::damage, was.damage_per_second, becomes.damage_per_second);
  show(offer, Measure::defence, was.defence, becomes.defence);
}

void measure_piece(const Content& content, const Hero& hero, const Gear& piece, Offer& offer) {
  const Service& service = content.service[offer.service];
  if (service.work == Work::reroll) return;
  if (service.work == Work::repair)
    return show(offer, Measure::durability, std::floor(100 * piece.condition), 100);
  Gear improved = piece;
  if (!piece_refusal(content, service, piece)) improve_piece(service, improved);
  show_pieces(content, hero, offer, piece, improved);
}

float worst_condition(const Hero& hero) {
  float worst = 1;
  for (const Gear& piece : hero.gear)
    worst = slot_of(hero, piece.id) ? std::min(worst, piece.condition) : worst;
  return worst;
}

void measure(const Content& content, const Village& village, const Station& station, const Hero& hero,
             Offer& offer) {
  const Service& service = content.service[offer.service];
  switch (service.work) {
    case Work::make:
      return show_count(offer, Measure::owned, count_of(hero, service.makes->item),
                        goods_from(content, station, service).count);
    case Work::craft_weapon:
      return show_pieces(content, hero, offer, hero.in_hand(),
                         {.weapon = service.weapon,
                          .tier = *service.weapon_tier,
                          .upgrades = crafted_upgrades(content, station)});
    case Work::repair_all:
      return show(offer, Measure::durability, std::floor(100 * worst_condition(hero)), 100);
    case Work::upgrade_walls:
      return show(offer, Measure::wall_health, village.health,
                  village.health + content.wall_tier[*service.tier].health);
    case Work::brace_walls:
      return show(offer, Measure::wall_toughness, 100 * wall_toughness(content, village.braces),
                  100 * wall_toughness(content, village.braces + 1));
    case Work::repair_walls:
      return show(offer, Measure::wall_health, village.health,
                  walls_repaired_by(content, village, station, service));
    case Work::rebuild:
      return show_count(offer, Measure::rebuild_steps,
                        static_cast<int>(std::ranges::count(village.stations, true, &Station::rebuild_paid)),
                        1);
    default:
      if (const Gear* piece = hero.piece(offer.piece)) measure_piece(content, hero, *piece, offer);
  }
}

// The patterns of other styles take turns, a few in each wave.
bool is_pattern_on_show(const Content& content, const State& state, const Hero& hero, Ref<Service> service) {
  const auto is_guest = [&](const Service& one) {
    return one.work == Work::craft_weapon &&
           style_of(content.weapon[*one.weapon].family) != content.class_[hero.class_].style;
  };
  if (!is_guest(content.service[service])) return true;
  const auto place =
      std::count_if(content.service.begin(), content.service.begin() + service.index, is_guest);
  const auto count = std::ranges::count_if(content.service, is_guest);
  const int shown = content.village.guest_patterns;
  const std::int64_t waves = (state.round - 1) * waves_per_round + state.wave - 1;
  return (place + count - waves * shown % count) % count < shown;
}

}  // namespace

bool is_next_tier(const Village& village, const Service& service) {
  return service.tier->index == village.tier.index + 1;
}

bool is_on_show(const Content& content, const State& state, const Hero& hero, Ref<Service> service) {
  switch (content.service[service].work) {
    case Work::rebuild: return !state.village.walls_stand();
    case Work::upgrade_walls: return is_next_tier(state.village, content.service[service]);
    case Work::craft_weapon: return is_pattern_on_show(content, state, hero, service);
    default: return true;
  }
}

std::vector<Id> pieces_for(const Content& content, const Hero& hero, Ref<Service> service) {
  std::vector<Id> pieces;
  if (!takes_a_piece(content.service[service].work)) return pieces;
  const auto consider = [&](const Gear* piece) {
    if (piece != nullptr && !piece_refusal(content, content.service[service], *piece))
      pieces.push_back(piece->id);
  };
  for (const Id id : hero.equipped) consider(hero.piece(id));
  for (const Gear& piece : hero.gear) consider(slot_of(hero, piece.id) ? nullptr : &piece);
  return pieces;
}

Offer offer_of(const Content& content, const State& state, Seat seat, Ref<Service> service, Id piece) {
  const Hero& hero = state.heroes[seat];
  const Service& sold = content.service[service];
  if (!takes_a_piece(sold.work)) {
    piece = 0;
  } else if (piece == 0) {
    const std::vector<Id> pieces = pieces_for(content, hero, service);
    piece = pieces.empty() ? hero.in_hand().id : pieces.front();
  }
  Offer offer{.service = service,
              .piece = piece,
              .price = price_of(content, state, hero, {service, piece}),
              .refusal = Siege::refusal(content, state, seat, Buy{service, piece})};
  if (const Station* station = station_of(state, sold.trade)) {
    if (sold.rank > mastery_of(content, *station).rank) offer.locked_until = sold.rank;
    measure(content, state.village, *station, hero, offer);
  }
  return offer;
}

std::vector<Offer> offers_at(const Content& content, const State& state, Seat seat, Ref<Trade> trade) {
  std::vector<Offer> offers;
  for (const Ref<Service> service : content.service.refs()) {
    if (content.service[service].trade != trade || !is_on_show(content, state, state.heroes[seat], service))
      continue;
    offers.push_back(offer_of(content, state, seat, service));
  }
  return offers;
}

std::optional<Ref<Service>> recipe_for(const Content& content, Ref<Item> item) {
  for (int index = 0; index < content.service.size(); ++index) {
    const Service& service = content.service.entries[index];
    if (service.work == Work::make && service.makes->item == item) return content.service.ref(index);
  }
  return std::nullopt;
}

std::optional<Ref<Trade>> maker_of(const Content& content, Ref<Item> item) {
  const std::optional<Ref<Service>> recipe = recipe_for(content, item);
  return recipe ? std::optional(content.service[*recipe].trade) : std::nullopt;
}

}  // namespace siege
