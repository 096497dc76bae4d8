// A run to arrange and then play through `Siege::step`.
#pragma once

#include <gtest/gtest.h>

#include "games/siege/rules/mechanics.hpp"
#include "games/siege/rules/siege.hpp"
#include "support/folders.hpp"

namespace siege {

inline const Content& shipped() {
  static const Content content = [] {
    core::Problems problems;
    Content loaded = Siege::load(support::built_in_library(), problems);
    if (!problems.empty()) throw core::Error(problems);
    return loaded;
  }();
  return content;
}

template <class T>
Ref<T> named(const core::Table<T>& table, std::string_view id) {
  const std::optional<Ref<T>> found = table.find(id);
  if (!found) throw core::Error("there is no " + std::string(T::table) + " " + std::string(id));
  return *found;
}

inline Input pressing(Button button, Vec2 aim = {0, 0}) {
  Input input;
  input.press(button);
  input.set_aim(aim);
  return input;
}

inline Input holding(Button button, Vec2 aim = {0, 0}) {
  Input input;
  input.hold(button);
  input.set_aim(aim);
  return input;
}

inline Input moving(Vec2 stick) {
  Input input;
  input.set_move(stick);
  return input;
}

inline int count_in(const Price& price, Ref<Item> item) {
  const auto found = std::ranges::find(price, item, &Stack::item);
  return found == price.end() ? 0 : found->count;
}

struct Scene {
  Content content = shipped();
  State state;
  core::Events<Event> events;  // of every tick so far

  explicit Scene(const Setup& setup = {}, core::Seed seed = 1) : state(Siege::start(content, setup, seed)) {}
  explicit Scene(std::string_view hero_class) : Scene(Setup{.class_ = named(shipped().class_, hero_class)}) {}

  Hero& hero() { return state.heroes.front(); }
  HeroStats stats() { return stats_of(content, hero()); }
  int count(std::string_view item) { return count_of(hero(), named(content.item, item)); }
  void grant(std::string_view item, int amount) { give(hero(), {named(content.item, item), amount}); }
  void make_rich() {
    for (const Ref<Item> item : content.item.refs()) give(hero(), {item, 10'000});
  }
  Station& station(std::string_view trade) {
    return state.village.stations[named(content.trade, trade).index];
  }
  int seen(EventKind kind) const { return static_cast<int>(std::ranges::count(events, kind, &Event::kind)); }
  const Event& first(EventKind kind) const {
    return events.at(std::ranges::find(events, kind, &Event::kind) - events.begin());
  }

  void play(int ticks, const Input& input = {}) {
    for (int tick = 0; tick < ticks; ++tick) Siege::step(content, state, {&input, 1}, events);
  }
  // Whether a new event of that kind came in time.
  bool play_until(EventKind kind, int seconds, const Input& input = {}) {
    for (int tick = 0; tick < seconds * core::ticks_per_second; ++tick) {
      const auto before = std::ssize(events);
      play(1, input);
      if (std::ranges::count(events.begin() + before, events.end(), kind, &Event::kind) > 0) return true;
    }
    return false;
  }

  // The reason that it was refused, or nothing.
  std::string_view order(const Command& command) {
    const auto refusal = Siege::refusal(content, state, 0, command);
    play(1, {.command = command});
    return refusal ? refusal->reason : "";
  }
  // Goes to the station first.
  std::string_view buy(Ref<Service> service, Id piece = 0) {
    hero().body.position = station_front(content.trade[content.service[service].trade]);
    return order(Buy{service, piece});
  }
  std::string_view buy(std::string_view service, Id piece = 0) {
    return buy(named(content.service, service), piece);
  }
  Price price(Ref<Service> service, Id piece = 0) {
    return price_of(content, state, hero(), {service, piece});
  }
  int price(std::string_view service, std::string_view item) {
    return count_in(price(named(content.service, service)), named(content.item, item));
  }

  // Bare ground, and a wave that lasts but sends nobody, and pays no bounty.
  void empty_field() {
    state.world.nodes.clear();
    state.world.water.clear();
    play(1, {.command = Ready{}});
    state.plan.wait = 1e6F;
    state.plan.bounty = 0;
  }
  // Valid until the next enemy comes or goes.
  Enemy& spawn(std::string_view kind, Vec2 position) {
    Turn turn{content, state, events};
    return spawn_enemy(turn, named(content.enemy, kind), position);
  }
  Enemy& enemy() { return state.enemies.at(0); }
  // One that stands and takes whatever comes.
  Enemy& spawn_dummy(Vec2 position, float health = 1e5F) {
    Enemy& dummy = spawn("gnasher", position);
    dummy.health = dummy.full_health = health;
    dummy.body.begin(Doing::flinch, count_limit);
    return dummy;
  }
  void hit_walls(float damage) {
    Turn turn{content, state, events};
    damage_walls(turn, damage, gate_position(Side::north), 0);
  }
  void kill_keeper(std::string_view trade) {
    Turn turn{content, state, events};
    hurt_keeper(turn, station(trade), 1e6F);
  }
  // Through to the start of the next break.
  void win_wave() {
    if (state.phase == Phase::break_) {
      for (Hero& each : state.heroes) each.ready = true;
      play(1);
    }
    state.plan.arrivals.clear();
    state.enemies.clear();
    play(1);
  }
  void win_round() {
    for (const int round = state.round; state.round == round;) win_wave();
  }
};

}  // namespace siege
