#include "games/quest/bot/bot.hpp"

#include "games/quest/bot/doer.hpp"
#include "games/quest/bot/fighter.hpp"
#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/talking.hpp"

namespace quest {
namespace {

constexpr Tick ticks_per_letter = 2;  // about 330 words a minute
constexpr Tick pause_ticks = 20;
constexpr Tick longest_scuffle = 30 * core::ticks_per_second;
constexpr int hunger = 3;  // half hearts

// The least that fills the hero up, or else the most that there is.
std::optional<Ref<Food>> best_meal(const Content& content, const State& state, int lacking) {
  const auto unfitness = [&](const Ration& ration) {
    return std::abs(content.food[ration.food].heals - lacking);
  };
  if (state.rations.empty()) return {};
  return std::ranges::min(state.rations, {}, unfitness).food;
}

}  // namespace

Input Bot::read(std::string_view line) {
  if (++reading_ < pause_ticks + ticks_per_letter * std::ssize(spoken(line).text)) return {};
  reading_ = 0;
  return {.command = Command{Verb::next}};
}

std::optional<Input> Bot::attend_to_panels(const Content& content, const State& state, const Order& order) {
  const Who who = state.hero_of(seat_);
  const Task& task = state.hero(who).task;
  if (!state.cinematics.empty()) {
    const Cinematic& playing = state.cinematics.front();
    return playing.accepted[seat_] ? Input{} : read(content.cinematic[playing.scene].beats[playing.beat].say);
  }
  const Belonging* find = pending_find(state, seat_);
  if (state.clock.still > 0) return Input{};
  if (find == nullptr && task.doing == Doing::talking) return read(lines_of(content, state, who)[task.count]);
  if (find == nullptr && !is_in_a_panel(state.hero(who))) return {};
  if (++reading_ < 2 * pause_ticks) return Input{};
  reading_ = 0;
  if (find != nullptr) {
    const Ref<Tool> last_resort =
        state.parted() && !has_room(state, find->hero) ? carried_by(state, find->hero).at(0) : find->tool;
    return Input{.command =
                     Command{Verb::send_back,
                             spare_tool(state, find->hero, walkthrough_.needed()).value_or(last_resort)}};
  }
  const bool deals = order.duty == Duty::deal && order.thing == task.thing &&
                     !refusal_of(content, state, seat_, order.command);
  return Input{.command = deals ? order.command : Command{Verb::close}};
}

// A hero who has been left in a place keeps to it, and only guards.
std::optional<Input> Bot::react(const Content& content, const State& state, const Order& order) {
  const Who who = state.hero_of(seat_);
  const Hero& hero = state.hero(who);
  if (hero.health <= hunger && hero.health > 0) {
    const Command meal{.verb = Verb::eat, .food = best_meal(content, state, state.full_health - hero.health)};
    if (!refusal_of(content, state, seat_, meal)) return Input{.command = meal};
  }
  if (!hero.body.grounded && order.duty == Duty::act && order.act == Act::boost) return {};
  const int lapses = level_ == core::BotLevel::expert ? 0 : level_ == core::BotLevel::regular ? 4 : 2;
  const bool is_posted = order.who != who && !order.together;
  if (hero.task.doing == Doing::working && is_posted && hero.health > hunger + 1) return {};
  if (const auto defence = defend(content, state, who, lapses)) return defence;

  const bool is_busy = order.duty == Duty::act && order.act == Act::fight && !is_posted;
  const Monster* threat = is_busy ? nullptr : nearest_threat(content, state, who, is_posted ? 1.5F : 5);
  scuffle_ = scuffle_ < 0 || threat != nullptr ? scuffle_ + 1 : std::max(scuffle_ - 1, 0);
  if (scuffle_ > longest_scuffle) scuffle_ = -longest_scuffle / 2;
  if (threat == nullptr || scuffle_ < 0) return {};
  return attack(content, state, who, *threat, {}, legs_);
}

std::optional<Command> Bot::direct_companion(const Content& content, const State& state, const Order& order) {
  const Hero& leader = state.hero(state.lead);
  const Hero& other = state.hero(partner_of(state.lead));
  const bool is_climbing = leader.task.doing >= Doing::mantling || !leader.body.grounded;
  std::optional<Command> command;
  if (order.duty == Duty::give && !refusal_of(content, state, seat_, order.command) && !state.parted()) {
    command = order.command;
  } else if (order.duty != Duty::rest && order.who != state.lead) {
    command = {order.together && order.duty != Duty::muster ? Verb::switch_and_follow
                                                            : Verb::switch_and_stay};
  } else if (order.duty != Duty::rest && other.follows != order.together && !is_climbing && !state.parted()) {
    const bool is_in_place =
        order.duty == Duty::muster && core::within(other.body.at, flat(order.place), 1.8F);
    if (!is_in_place) command = {order.together ? Verb::call : Verb::halt};
  }
  return command && !refusal_of(content, state, seat_, *command) ? command : std::nullopt;
}

Input Bot::play(const Content& content, const State& state) {
  if (seat_ >= state.players) return {};
  const Order& order = walkthrough_.decide(content, state);
  if (const auto input = attend_to_panels(content, state, order)) return *input;
  reading_ = 0;
  count_down(pause_);
  const Who who = state.hero_of(seat_);
  const std::optional<Command> direction =
      state.players == 1 ? direct_companion(content, state, order) : std::nullopt;
  const bool is_a_call = direction && direction->verb == Verb::call;
  if (direction && !is_a_call) {
    if (pause_ > 0 && direction->verb != Verb::halt) return {};
    pause_ = pause_ticks;
    return {.command = direction};
  }
  const Doer doer{content, state, seat_, legs_};
  const std::optional<Input> reaction = react(content, state, order);
  Input input = reaction                            ? *reaction
                : order.who == who                  ? doer.carry_out(order)
                : order.together && !state.parted() ? doer.come_along(order)
                                                    : Input{};
  if (is_a_call && !input.command && pause_ == 0) {
    input.command = direction;
    pause_ = 6 * pause_ticks;
  }
  return input;
}

}  // namespace quest
