// A keeper sends to the other trades for the goods that an order lacks, which spares the hero the walk.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// It also ends the search in a mod whose recipes run in a circle.
constexpr int most_hands = 4;

// Valid until the next new item.
int& entry_for(Price& price, Ref<Item> item) {
  auto found = std::ranges::find(price, item, &Stack::item);
  if (found == price.end()) found = price.insert(found, {item, 0});
  return found->count;
}

struct Reckoning {
  const Content& content;
  const State& state;
  const Hero& hero;
  Bill bill{};

  // Nobody can be sent to an empty workshop.
  std::optional<Ref<Service>> supplier_of(Ref<Item> item) const {
    const std::optional<Ref<Service>> recipe = recipe_for(content, item);
    if (!recipe || refusal_to_serve(content, state, hero, {*recipe})) return std::nullopt;
    return station_of(state, content.service[*recipe].trade)->keeper ? recipe : std::nullopt;
  }

  // From what is spare, then from the bag, and then from whoever makes it.
  void provide(Stack due, int hands) {
    const int spare = std::min(due.count, entry_for(bill.spare, due.item));
    entry_for(bill.spare, due.item) -= spare;
    due.count -= spare;
    const int in_bag = std::max(0, count_of(hero, due.item) - entry_for(bill.price, due.item));
    const auto supplier = due.count > in_bag && hands < most_hands ? supplier_of(due.item) : std::nullopt;
    add_capped(entry_for(bill.price, due.item), supplier ? in_bag : due.count);
    if (supplier) have_made(*supplier, due.count - in_bag, hands + 1);
  }

  void have_made(Ref<Service> recipe, int count, int hands) {
    const Service& service = content.service[recipe];
    const Stack batch = goods_from(content, *station_of(state, service.trade), service);
    const int size = std::max(1, batch.count);
    const int batches = (count - 1) / size + 1;
    for (const Stack& part : price_of(content, state, hero, {recipe}))
      provide({part.item, std::min(part.count, count_limit / batches) * batches}, hands);
    add_capped(entry_for(bill.spare, batch.item), batches * size - count);
    auto job = std::ranges::find(bill.jobs, recipe, &Bill::Job::service);
    if (job == bill.jobs.end()) job = bill.jobs.insert(job, {recipe});
    add_capped(job->batches, batches);
  }
};

}  // namespace

Bill bill_for(const Content& content, const State& state, const Hero& hero, const Buy& order) {
  Reckoning reckoning{content, state, hero};
  for (const Stack& due : price_of(content, state, hero, order)) reckoning.provide(due, 0);
  Bill bill = std::move(reckoning.bill);
  bill.fee = core::round_to_int(content.village.errand_fee * core::to_float(bill.jobs.size()) *
                                round_gain(state, content.village.price_gain));
  add_capped(entry_for(bill.price, content.heroes.coin), bill.fee);
  for (Price* list : {&bill.price, &bill.spare})
    std::erase_if(*list, [](const Stack& stack) { return stack.count == 0; });
  return bill;
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Commission& command) {
  if (const Refused why = refusal_to_serve(content, state, hero, command.order)) return why;
  return refusal_to_settle(content, hero, command.order, bill_for(content, state, hero, command.order).price);
}

void carry_out(Turn& turn, Hero& hero, const Commission& command) {
  const Bill bill = bill_for(turn.content, turn.state, hero, command.order);
  pay(hero, bill.price);
  for (const Stack& stack : bill.spare) give(hero, stack);
  serve(turn, hero, command.order);
  // Last, so that a promotion cannot change what the bill promised.
  for (const Bill::Job& job : bill.jobs) {
    const Service& service = turn.content.service[job.service];
    Station& station = *std::ranges::find(turn.state.village.stations, service.trade, &Station::trade);
    learn_from_work(turn, station, service, core::to_float(job.batches));
  }
}

}  // namespace siege
