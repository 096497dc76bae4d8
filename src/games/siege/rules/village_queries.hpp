// Questions about the townsfolk and their stations. Pointers lead into the state, and are null for none.
#pragma once

#include "games/siege/rules/state.hpp"

namespace siege {

sim::Box station_box(const Trade& trade);
// Where a keeper works and a customer stands.
Vec2 station_front(const Trade& trade);
const Station* station_of(const State& state, Ref<Trade> trade);
// The nearest that the hero can use from where they stand.
const Station* station_in_reach(const Content& content, const State& state, const Hero& hero);

// Offers

// What an offer's `before` and `after` count. `damage` is a second's, and `durability` and `wall_toughness`
// are percentages.
DW_ENUM(Measure, none, owned, damage, defence, durability, wall_health, wall_toughness, rebuild_steps)

// One line of a station's list, bought with `Buy{service, piece}`. Its name, text and icon are the service's.
struct Offer {
  Ref<Service> service;
  Id piece = 0;  // for work that `takes_a_piece`
  Price price;   // coins included
  Measure measure = Measure::none;
  int before = 0;
  int after = 0;
  std::optional<Ref<Rank>> locked_until;
  Refused refusal;
};
Price price_of(const Content& content, const State& state, const Hero& hero, const Buy& order);
// For any piece that the hero carries. With 0, for the first of `pieces_for`, or else the weapon in hand.
Offer offer_of(const Content& content, const State& state, Seat seat, Ref<Service> service, Id piece = 0);
// Leaves out what has no bearing now: wall tiers but the next, rebuilding while the walls stand, and weapons
// of other styles that are not this wave's.
std::vector<Offer> offers_at(const Content& content, const State& state, Seat seat, Ref<Trade> trade);
// Those that the service could work on, whatever it costs. Equipped ones come first.
std::vector<Id> pieces_for(const Content& content, const Hero& hero, Ref<Service> service);
// The first service that makes an item, and whose it is.
std::optional<Ref<Service>> recipe_for(const Content& content, Ref<Item> item);
std::optional<Ref<Trade>> maker_of(const Content& content, Ref<Item> item);

// What a `Commission` comes to, once each good that the hero lacks is traced back to what it is made of.
struct Bill {
  struct Job {
    Ref<Service> service;
    int batches = 0;
  };
  std::vector<Job> jobs;  // none if nothing is lacking, or nobody can make it
  int fee = 0;            // coins, for the errands
  Price price;            // all that leaves the bag, the fee included
  Price spare;            // what is left of the last batches, which the hero keeps
};
Bill bill_for(const Content& content, const State& state, const Hero& hero, const Buy& order);

// Keepers

struct Mastery {
  Ref<Rank> rank;
  std::optional<Ref<Rank>> next;
  float progress = 1;  // share of the way to it
};
Mastery mastery_of(const Content& content, const Station& station);
// What rank and happiness multiply the yield by. 1 with no keeper.
float efficiency_of(const Content& content, const Station& station);
// What happiness, or the want of a keeper, multiplies the coins of a price by.
float markup_of(const Content& content, const Station& station);

// What a keeper's happiness drifts towards, by cause: nothing while the walls are down. VillageRules has the
// most that each can give.
struct Mood {
  float furniture = 0;
  float walls = 0;
  float calm = 0;

  float total() const { return core::saturate(furniture + walls + calm); }
};
Mood mood_of(const Content& content, const State& state, Ref<Trade> trade);

// What is most on their mind, and what they say about it.
Occasion occasion_of(const State& state, const Townsperson& person);
std::string remark_of(const Content& content, const State& state, const Townsperson& person);

}  // namespace siege
