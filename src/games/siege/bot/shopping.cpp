// Works back from a wish, through the stations that make its parts, to something to gather.
#include "games/siege/bot/wishes.hpp"

namespace siege {
namespace {

constexpr int longest_supply_chain = 4;
// Seconds of trouble that it counts for any wish, and for spending its whole purse.
constexpr float least_trouble = 4;
constexpr float purse_trouble = 25;

// The nearest node that yields an item.
struct Source {
  std::optional<int> node;
  float distance = 0;
  float yield = 1;  // for each strike
};

std::vector<Source> find_sources(const Outlook& outlook, float seconds) {
  const Content& content = outlook.content;
  const std::vector<Node>& nodes = outlook.state.world.nodes;
  std::vector<Source> by_kind(content.resource.size());
  for (int index = 0; index < std::ssize(nodes); ++index) {
    const Node& node = nodes[index];
    Source& nearest = by_kind[node.kind.index];
    if (node.left == 0 ||
        (nearest.node && !core::within(node.position, outlook.position(), nearest.distance)))
      continue;
    const float distance = core::distance(node.position, outlook.position());
    const float detour = distance + core::length(node.position) - core::length(outlook.position());
    if (distance_to_walls(node.position) > outlook.talent.roams || detour > seconds * outlook.stats.speed)
      continue;
    nearest = {index, distance};
  }
  std::vector<Source> by_item(content.item.size());
  for (const Ref<Resource> kind : content.resource.refs()) {
    const Source& source = by_kind[kind.index];
    for (const Drop& drop : content.resource[kind].yields) {
      Source& best = by_item[drop.item.index];
      if (!source.node || drop.chance < 0.3F || (best.node && best.distance <= source.distance)) continue;
      best = {source.node, source.distance, drop.chance * core::to_float(std::max(1, drop.count))};
    }
  }
  return by_item;
}

// How an item is made, if a station will make it now.
struct Recipe {
  Price price;
  int batch = 1;
  Errand errand;
};

// All that it takes to pay a price, and what to do first.
struct Trip {
  std::vector<int> stock;  // by item: what is in the bag and not yet spoken for
  float seconds = 0;
  std::optional<Errand> gather;  // the nearest
  std::optional<Errand> refine;  // the earliest in the chain
};

class Shopper {
 public:
  Shopper(const Outlook& outlook, float seconds)
      : outlook_(outlook), sources_(find_sources(outlook, seconds)), stock_(outlook.content.item.size()) {
    for (const Stack& stack : outlook.hero.items) stock_[stack.item.index] = stack.count;
  }

  // It starts on nothing unless every part can be had.
  std::optional<Trip> plan(const Price& price) {
    Trip trip{stock_};
    return obtain(price, 1, 0, trip) ? std::optional(trip) : std::nullopt;
  }

  std::optional<Errand> gathering(Ref<Item> item) const {
    const std::optional<int> node = sources_[item.index].node;
    if (!node) return std::nullopt;
    return Errand{.place = outlook_.state.world.nodes[*node].position, .node = node};
  }

  // Whether any plan so far has failed for want of them.
  bool lacks_coins() const { return lacks_coins_; }

 private:
  const std::optional<Recipe>& recipe(Ref<Item> item) {
    const auto [known, fresh] = recipes_.try_emplace(item);
    const auto ref = fresh ? recipe_for(outlook_.content, item) : std::nullopt;
    if (ref && is_on_offer(outlook_, Buy{*ref})) {
      const Offer offer = offer_of(outlook_.content, outlook_.state, outlook_.seat, *ref);
      const Vec2 place = station_front(outlook_.content.trade[outlook_.content.service[*ref].trade]);
      known->second = Recipe{offer.price, std::max(1, offer.after - offer.before), {place, Buy{*ref}}};
    }
    return known->second;
  }

  bool obtain(const Price& price, int times, int depth, Trip& trip) {
    constexpr int beyond_any_break = 100'000;
    return std::ranges::all_of(price, [&](const Stack& due) {
      if (due.count > count_limit / times) return false;
      int& stock = trip.stock[due.item.index];
      const int missing = due.count * times - stock;
      stock = std::max(0, -missing);
      if (missing <= 0) return true;
      const bool coins = due.item == outlook_.content.heroes.coin;
      lacks_coins_ = lacks_coins_ || coins;
      if (coins || missing > beyond_any_break) return false;
      return recipe(due.item) ? make({due.item, missing}, depth, trip) : gather({due.item, missing}, trip);
    });
  }

  bool make(const Stack& wanted, int depth, Trip& trip) {
    const Recipe& made = *recipe(wanted.item);
    const int batches = (wanted.count + made.batch - 1) / made.batch;
    if (depth == longest_supply_chain || !obtain(made.price, batches, depth + 1, trip)) return false;
    trip.stock[wanted.item.index] += batches * made.batch - wanted.count;
    trip.seconds += 1.5F;
    if (!trip.refine) trip.refine = made.errand;
    return true;
  }

  bool gather(const Stack& wanted, Trip& trip) const {
    const Source& source = sources_[wanted.item.index];
    if (!source.node) return false;
    // Half as long again as the strikes take, for walking from node to node.
    trip.seconds +=
        1.5F * (source.distance / outlook_.stats.speed +
                outlook_.content.heroes.gather_time * core::to_float(wanted.count) / source.yield);
    if (!trip.gather || !core::within(trip.gather->place, outlook_.position(), source.distance)) {
      trip.gather = gathering(wanted.item);
    }
    return true;
  }

  const Outlook& outlook_;
  std::vector<Source> sources_;  // by item
  std::vector<int> stock_;
  std::map<Ref<Item>, std::optional<Recipe>> recipes_;
  bool lacks_coins_ = false;
};

}  // namespace

std::optional<Errand> go_shopping(const Outlook& outlook, float seconds) {
  std::vector<Wish> wishes;
  wish_for_services(outlook, wishes);
  wish_for_fixtures(outlook, wishes);

  const Ref<Item> coin = outlook.content.heroes.coin;
  const float purse = core::to_float(std::max(1, count_of(outlook.hero, coin)));
  Shopper shopper(outlook, seconds);
  std::optional<Errand> best;
  float greatest = 0;
  for (const Wish& wish : wishes) {
    const std::optional<Trip> trip =
        wish.value / least_trouble > greatest ? shopper.plan(wish.price) : std::nullopt;
    if (!trip) continue;
    const Errand next = trip->gather ? *trip->gather : trip->refine.value_or(wish.errand);
    const float walk =
        trip->gather ? 0 : core::distance(outlook.position(), next.place) / outlook.stats.speed;
    const float spent = 1 - core::to_float(trip->stock[coin.index]) / purse;
    const float appeal = wish.value / (least_trouble + trip->seconds + 1.5F * walk + purse_trouble * spent);
    if (appeal <= greatest) continue;
    best = next;
    greatest = appeal;
  }
  return best || !shopper.lacks_coins() ? best : shopper.gathering(coin);
}

}  // namespace siege
