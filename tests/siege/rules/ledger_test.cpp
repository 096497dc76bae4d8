// Nothing comes from nowhere and nothing vanishes, whatever is asked for.
#include <rapidcheck/gtest.h>

#include <set>

#include "core/pack.hpp"
#include "siege/rules/any_input.hpp"

namespace siege {
namespace {

// All that the heroes carry and all that lies on the ground.
struct Holdings {
  std::map<std::string, std::int64_t> items;
  std::multiset<Id> gear;
  std::int64_t fixtures = 0;

  void add(const Stack& stack, int sign = 1) {
    const std::string& id = shipped().item.id(stack.item);
    items[id] += std::int64_t{sign} * stack.count;
    if (items[id] == 0) items.erase(id);
  }
  void add(const Price& price, int sign = 1) {
    for (const Stack& stack : price) add(stack, sign);
  }
};

Holdings holdings_of(const Scene& scene) {
  Holdings all{.fixtures = std::ssize(fixtures_of(scene.content, scene.state))};
  for (const Hero& hero : scene.state.heroes) {
    all.add(hero.items);
    for (const Gear& piece : hero.gear) all.gear.insert(piece.id);
  }
  for (const Pickup& pickup : scene.state.pickups) {
    if (pickup.gear) all.gear.insert(pickup.gear->id);
    if (!pickup.gear) all.add(pickup.stack);
  }
  return all;
}

// Null unless the command is for a station.
const Buy* order_in(const Command& command) {
  const auto* commission = std::get_if<Commission>(&command);
  return commission != nullptr ? &commission->order : std::get_if<Buy>(&command);
}

// Enters in `books` what the screens say that a command will cost and give. True if that is a new weapon.
bool enter_command(const Scene& scene, Seat seat, const Command& command, Holdings& books) {
  const Content& content = scene.content;
  if (const Buy* buy = order_in(command)) {
    const Offer offer = offer_of(content, scene.state, seat, buy->service, buy->piece);
    const Service& service = content.service[buy->service];
    const Bill bill = std::holds_alternative<Commission>(command)
                          ? bill_for(content, scene.state, scene.state.heroes[seat], *buy)
                          : Bill{.price = offer.price};
    books.add(bill.price, -1);
    books.add(bill.spare);
    if (service.work == Work::make) books.add(Stack{service.makes->item, offer.after - offer.before});
    return service.work == Work::craft_weapon;
  }
  if (const auto* placing = std::get_if<Place>(&command)) {
    books.add(Stack{placing->kit, 1}, -1);
    ++books.fixtures;
  } else if (const auto* repair = std::get_if<Repair>(&command)) {
    books.add(repair_price(content, scene.state, fixture(scene, repair->fixture)), -1);
  } else if (const auto* improve = std::get_if<Improve>(&command)) {
    books.add(next_tier(content, fixture(scene, improve->fixture).design)->blueprint->cost, -1);
  } else if (const auto* sell = std::get_if<Sell>(&command)) {
    books.add(refund_for(fixture(scene, sell->fixture)));
    --books.fixtures;
  } else if (const auto* discard = std::get_if<Discard>(&command)) {
    books.gear.erase(discard->piece);
  }
  return false;
}

// What a hero does over time or with a button is known by its event.
void enter_events(const Scene& scene, const std::vector<Hero>& before, Holdings& books) {
  for (const Event& event : scene.events) {
    if (event.kind == EventKind::potion)
      books.add(Stack{scene.content.potion.entries[event.index].item, 1}, -1);
    if (event.kind != EventKind::dismantled) continue;
    books.add(salvage_of(scene.content, *before[event.seat].piece(event.subject)));
    books.gear.erase(event.subject);
  }
}

// What a kill or a wave's end leaves must be seen to fall.
void enter_spoils(const Scene& scene, Id last_id, Holdings& books) {
  for (const Pickup& pickup : scene.state.pickups) {
    if (pickup.id > last_id && !pickup.gear) books.add(pickup.stack);
  }
}

// Two heroes in a village of any fortune, with loot lying about, and nothing to kill or gather.
Scene any_village(core::Random& random) {
  static const Scene start({.players = 2, .round = 4});
  Scene scene = start;
  scene.state.world.nodes.clear();
  scene.state.break_ticks = count_limit;
  scene.state.round = random.pick(std::array{1, 4, 50, round_limit});
  scene.content.gear.dismantle_time = 0.1F;
  if (random.chance(0.3F)) scene.hit_walls(random.range(0, 2) * scene.state.village.health);
  if (random.chance(0.3F)) scene.kill_keeper(random.pick(scene.content.trade.ids));
  promote_all(scene, random.pick(scene.content.rank.ids));
  for (Turret& turret : scene.state.village.turrets) turret.condition = random.fraction();
  for (Hero& hero : scene.state.heroes) {
    const int wealth = random.pick(std::array{3, 100, 100'000});
    for (const Ref<Item> item : scene.content.item.refs()) give(hero, {item, random.below(wealth)});
    for (Gear& piece : hero.gear) piece.condition = random.fraction();
    hero.skill_points = random.below(20);
    hero.health /= 2;
  }
  for (int left = 20; left > 0; --left) {
    Pickup pickup{.id = ++scene.state.last_id, .stack = {random.pick(scene.content.item.refs()), left}};
    if (left % 2 == 0)
      pickup.gear = {.id = ++scene.state.last_id, .weapon = random.pick(scene.content.weapon.refs())};
    pickup.position = random.in_disc(9);
    scene.state.pickups.push_back(pickup);
  }
  return scene;
}

void go_where_it_can_be_done(Scene& scene, Seat seat, const Command& command) {
  const Buy* buy = order_in(command);
  if (buy == nullptr || buy->service.index >= scene.content.service.size()) return;
  scene.state.heroes[seat].body.position =
      station_front(scene.content.trade[scene.content.service[buy->service].trade]);
}

// Plays one tick and checks the books. True if its command was carried out.
bool play_and_audit(Scene& scene, Seat seat, const Input& input) {
  const bool allowed = input.command && !Siege::refusal(scene.content, scene.state, seat, *input.command);
  Holdings books = holdings_of(scene);
  const bool crafts = allowed && enter_command(scene, seat, *input.command, books);
  const std::vector<Hero> before = scene.state.heroes;
  const Id last_id = scene.state.last_id;
  std::array<Input, 2> inputs;
  inputs[seat] = input;
  scene.events.clear();
  Siege::step(scene.content, scene.state, inputs, scene.events);
  enter_events(scene, before, books);

  const Holdings now = holdings_of(scene);
  const auto first_new = now.gear.upper_bound(last_id);
  books.gear.insert(first_new, now.gear.end());
  if (scene.seen(EventKind::kill) + scene.seen(EventKind::wave_end) > 0) {
    enter_spoils(scene, last_id, books);
  } else {
    RC_ASSERT(std::distance(first_new, now.gear.end()) == (crafts ? 1 : 0));
  }
  RC_ASSERT(now.items == books.items);
  RC_ASSERT(now.gear == books.gear);
  RC_ASSERT(now.fixtures == books.fixtures);
  return allowed;
}

RC_GTEST_PROP(Ledger, EveryChangeIsAPriceAYieldARefundOrAPickup, (core::Seed seed)) {
  core::Random random = core::Random::from(seed);
  Scene scene = any_village(random);
  int carried_out = 0;
  for (int turn = 0; turn < 200; ++turn) {
    const Seat seat = random.below(2);
    Input input = any_input(scene, random, seat);
    if (random.chance(0.8F)) go_where_it_can_be_done(scene, seat, *input.command);
    if (random.chance(0.7F)) input = {.command = input.command};
    carried_out += play_and_audit(scene, seat, input) ? 1 : 0;
    if (turn % 40 == 39) RC_ASSERT(faults_of(scene) == "");
  }
  RC_ASSERT(carried_out > 5);
}

RC_GTEST_PROP(Ledger, ARefusedCommandChangesNothingAndHasWords, (core::Seed seed)) {
  static const core::Value text = support::built_in_library().merged("siege", content::Section::text);
  core::Random random = core::Random::from(seed);
  Scene scene = any_village(random);
  for (int turn = 0; turn < 60; ++turn) {
    Input input = any_input(scene, random);
    if (random.chance(0.5F)) go_where_it_can_be_done(scene, 0, *input.command);
    const Refused refusal = Siege::refusal(scene.content, scene.state, 0, *input.command);
    State twin = scene.state;
    scene.play(1, input);
    if (!refusal) continue;
    input.command.reset();
    Siege::step(scene.content, twin, {&input, 1}, scene.events);
    RC_ASSERT(core::hash_of(twin) == core::hash_of(scene.state));
    RC_ASSERT(text.find("text")->find(refusal->reason) != nullptr);
  }
}

RC_GTEST_PROP(Ledger, InAFightNothingAppearsWithoutAKillAndEveryStateIsValid, (core::Seed seed)) {
  core::Random random = core::Random::from(seed);
  Scene scene = any_village(random);
  for (const Ref<Skill> skill : scene.content.skill.refs()) {
    if (!knows(scene.hero(), skill) && random.chance(0.5F)) scene.hero().skills.push_back({skill});
  }
  equip(scene, {.weapon = random.pick(scene.content.weapon.refs()), .upgrades = random.below(upgrade_limit)});
  for (int left = 12; left > 0; --left) {
    const Vec2 position = random.heading() * 16.0F;
    scene.spawn(random.pick(scene.content.enemy.ids), position);
  }
  scene.hero().body.position = random.heading() * 15.0F;
  for (int turn = 0; turn < 40; ++turn) {
    const Input input = any_input(scene, random);
    for (int tick = 0; tick < 6; ++tick) play_and_audit(scene, 0, tick == 0 ? input : Siege::held(input));
    if (turn % 8 == 7) RC_ASSERT(faults_of(scene) == "");
  }
}

}  // namespace
}  // namespace siege
