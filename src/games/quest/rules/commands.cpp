#include "games/quest/rules/commands.hpp"

#include "games/quest/rules/clock.hpp"
#include "games/quest/rules/companion.hpp"
#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/monsters.hpp"
#include "games/quest/rules/talking.hpp"
#include "games/quest/rules/travel.hpp"

namespace quest {
namespace {

Refused unless(bool condition) {
  return condition ? Refused{} : core::Refusal{"refusal.not_now"};
}

Service service_at(const Content& content, const State& state, Who who) {
  const bool is_served = state.hero(who).task.doing == Doing::at_counter;
  return is_served ? person_with(content, state, who)->service : Service::none;
}

Refused refuse_at_counter(const Content& content, const State& state, core::Seat seat,
                          const Command& command) {
  const Who who = state.hero_of(seat);
  const Service service = service_at(content, state, who);
  if (service == Service::none) return unless(false);
  if (command.verb == Verb::buy) {
    const std::vector<Ware>& wares = person_with(content, state, who)->wares;
    if (command.ware < 0 || command.ware >= std::ssize(wares)) return unless(false);
    return refuse_to_buy(content, state, wares[command.ware]);
  }
  if (command.verb <= Verb::order) return refuse_with_tool(content, state, seat, service, command);
  if (service != Service::tavern) return unless(false);
  if (state.parted()) return core::Refusal{"refusal.parted", 0, content.character(partner_of(who)).name};
  return is_fighting(state.site(who)) ? core::Refusal{"refusal.fight"} : Refused{};
}

// Whoever leaves is not left in a talk that nobody can end.
void seat_players(const World& world, int players) {
  State& state = world.state;
  const Who second = state.hero_of(1);
  Hero& hero = state.hero(second);
  state.players = players;
  if (is_in_a_panel(hero) || hero.task.doing == Doing::away) hero.task = {};
  hero.follows = hero.task.doing != Doing::working;
  for (Hero& each : state.heroes) each.waiting = false;
  world.report(players == 2 ? EventKind::joined : EventKind::left, second);
}

}  // namespace

Refused refusal_of(const Content& content, const State& state, core::Seat seat, const Command& command) {
  if (seat < 0 || seat >= state.players || state.outcome != core::Outcome::playing) return unless(false);
  const Who who = state.hero_of(seat);
  const Doing doing = state.hero(who).task.doing;
  const Verb verb = command.verb;
  if (verb >= Verb::join) return unless(seat == 0 && state.players == (verb == Verb::join ? 1 : 2));
  if (!state.cinematics.empty()) return unless(verb <= Verb::skip);
  if (state.clock.still > 0) return unless(false);
  if (pending_find(state, seat) != nullptr && verb != Verb::send_back) return core::Refusal{"refusal.choose"};
  const bool is_at_ease = doing < Doing::fallen || doing == Doing::browsing;
  switch (verb) {
    case Verb::next:
    case Verb::skip: return unless(doing == Doing::talking);
    case Verb::browse: return unless(doing == Doing::free && state.hero(who).body.grounded);
    case Verb::close: return unless(doing == Doing::browsing || doing == Doing::at_counter);
    case Verb::select:
    case Verb::hand:
      if (doing == Doing::using_tool || doing == Doing::fallen) return unless(false);
      [[fallthrough]];
    case Verb::send_back: return refuse_with_tool(content, state, seat, Service::none, command);
    case Verb::eat: return doing == Doing::fallen ? unless(false) : refuse_to_eat(state, who, command.food);
    case Verb::reset: return unless(is_at_ease);
    case Verb::switch_and_stay:
    case Verb::switch_and_follow:
      if (state.players == 1 && state.hero(partner_of(who)).task.doing == Doing::fallen)
        return core::Refusal{"refusal.fallen", 0, content.character(partner_of(who)).name};
      [[fallthrough]];
    case Verb::halt: return unless(state.players == 1 && doing < Doing::talking);
    case Verb::call: return state.players == 1 ? refuse_to_call(content, state) : unless(false);
    default: return refuse_at_counter(content, state, seat, command);
  }
}

void obey(const World& world, core::Seat seat, const Command& command) {
  State& state = world.state;
  const Who who = state.hero_of(seat);
  const Verb verb = command.verb;
  switch (verb) {
    case Verb::next:
    case Verb::skip:
      return state.cinematics.empty() ? talk_on(world, who, verb == Verb::skip)
                                      : accept_beat(world, seat, verb == Verb::skip);
    case Verb::browse: state.hero(who).task = {Doing::browsing}; return;
    case Verb::close: state.hero(who).task = {}; return;
    case Verb::eat: return eat(world, who, *command.food);
    case Verb::reset: return start_over(world, who);
    case Verb::switch_and_stay:
    case Verb::switch_and_follow: return switch_heroes(world, verb == Verb::switch_and_follow);
    case Verb::call: return call(world);
    case Verb::halt:
      state.hero(partner_of(who)).follows = false;
      return world.report(EventKind::halted, partner_of(who));
    case Verb::buy: return buy(world, who, person_with(world.content, state, who)->wares[command.ware]);
    case Verb::sleep_until_dawn:
    case Verb::sleep_until_dusk: return sleep(world, who, verb == Verb::sleep_until_dawn);
    case Verb::join:
    case Verb::leave: return seat_players(world, verb == Verb::join ? 2 : 1);
    default: return obey_with_tool(world, seat, service_at(world.content, state, who), command);
  }
}

}  // namespace quest
