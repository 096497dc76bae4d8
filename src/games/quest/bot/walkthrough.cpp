#include "games/quest/bot/walkthrough.hpp"

#include "games/quest/bot/roads.hpp"
#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/journal.hpp"
#include "games/quest/rules/travel.hpp"

namespace quest {
namespace {

constexpr int most_tries = 2;  // at what need not be done
constexpr Tick thinking_interval = 12;
constexpr Tick longest_walk = 240 * core::ticks_per_second;
constexpr Tick longest_rescue = 25 * core::ticks_per_second;

bool is_the_hour(const Goal& goal, const State& state) {
  return goal.hour == Hour::any || (goal.hour == Hour::night) == state.clock.is_night();
}

void add_need(Tools& tools, std::optional<Ref<Tool>> tool) {
  if (tool && std::ssize(tools) < std::ptrdiff_t{2} * tool_slots && std::ranges::count(tools, *tool) == 0)
    tools.push_back(*tool);
}

// What it says to bring, and what is found in its dungeon, since that too can be sent away.
Tools needs_of(const Content& content, const Goal& goal, Tools tools = {}) {
  for (const Ref<Tool> tool : goal.needs) add_need(tools, tool);
  for (const Room& room : content.map[goal.map].rooms) {
    for (const Thing& thing : room.things) add_need(tools, thing.gives.tool);
  }
  return tools;
}

// This goal's, and then those of the goals after it while there is room.
Tools needs_from(const Content& content, const Errand& errand, const Goal* goal, Tools tools) {
  for (; goal != nullptr && goal != errand.goals.data() + errand.goals.size(); ++goal)
    tools = needs_of(content, *goal, std::move(tools));
  return tools;
}

}  // namespace

bool Walkthrough::is_on_the_way(const Content& content, const State& state, const Errand& errand) const {
  const Goal* goal = goal_in(errand, state.flags);
  const Ref<Map> here = state.hero(state.lead).map;
  if (errand.chapter || goal == nullptr || goal->map != here || !state.flags.meet(errand.after)) return false;
  const auto is_to_hand = [&](Ref<Tool> tool) {
    const Belonging* owned = belonging_of(state, tool);
    return owned != nullptr &&
           (owned->where == Whereabouts::carried || lies_at(state, *owned, Service::tavern, here));
  };
  return failures_at({goal}) < most_tries && std::ranges::all_of(goal->needs, is_to_hand) &&
         (is_the_hour(*goal, state) || keeper_of(content, state.flags, here, Service::tavern) != nothing);
}

const Errand& Walkthrough::choose_errand(const Content& content, const State& state) const {
  if (focus_ && goal_in(content.quest[*focus_], state.flags) != nullptr &&
      state.flags.meet(content.quest[*focus_].after))
    return content.quest[*focus_];
  const Errand& chapter = content.quest[present_chapter(content, state.flags)];
  const bool is_under_way = script_ && script_->position() > 0 && aim_.goal == goal_in(chapter, state.flags);
  if (!thorough_ || state.parted() || is_under_way) return chapter;
  // The one in hand first, then one for this hour, so that a town is not slept through twice.
  const Errand* best = &chapter;
  int best_fit = 0;
  for (const Errand& errand : content.quest) {
    if (!is_on_the_way(content, state, errand)) continue;
    const Goal* goal = goal_in(errand, state.flags);
    const int fit = goal == aim_.goal ? 3 : is_the_hour(*goal, state) ? 2 : 1;
    if (fit > best_fit) best = &errand;
    best_fit = std::max(best_fit, fit);
  }
  return *best;
}

int Walkthrough::choose_room(const Content& content, const State& state, const Goal& goal) const {
  const std::vector<Room>& rooms = content.map[goal.map].rooms;
  int best = nothing;
  for (int room = 0; room < std::ssize(rooms) && goal.steps.empty(); ++room) {
    if (rooms[room].solution.empty() || state.flags.has(rooms[room].id) ||
        !is_reached(content, state.flags, goal.map, room))
      continue;
    if (best == nothing || failures_at({&goal, room}) / most_tries < failures_at({&goal, best}) / most_tries)
      best = room;
  }
  return best;
}

// What has to be done before the goal itself.
std::optional<Order> Walkthrough::prepare(const Content& content, const State& state,
                                          const Errand& errand) const {
  const Goal& goal = *aim_.goal;
  const Ref<Map> here = state.hero(state.lead).map;
  const auto is_stored = [&](Ref<Tool> tool) {
    return belonging_of(state, tool) != nullptr && !carrier_of(state, tool);
  };
  const bool is_leaving = goal.map != here;
  if (script_ && script_->position() > 0 && is_the_hour(goal, state)) return {};
  if (std::ranges::any_of(needs_of(content, goal), is_stored) ||
      (is_leaving && keeper_of(content, state.flags, here, Service::post) != nothing)) {
    if (const auto order = fetch(content, state, needs_from(content, errand, &goal, {}), true)) return order;
  }
  if (is_leaving) return stock_up(content, state);
  if (is_the_hour(goal, state)) return {};
  return sleep_here(content, state, goal.hour == Hour::day)
      .value_or(Order{Duty::pass_time, state.lead, true});
}

void Walkthrough::think(const Content& content, const State& state) {
  const Errand& errand = choose_errand(content, state);
  const Errand& chapter = content.quest[present_chapter(content, state.flags)];
  const Goal* goal = goal_in(errand, state.flags);
  const Aim aim{goal, goal != nullptr ? choose_room(content, state, *goal) : nothing};
  if (std::exchange(aim_, aim) != aim) {
    script_.reset();
    has_mustered_ = false;
  }
  needed_ =
      needs_from(content, chapter, goal_in(chapter, state.flags), needs_from(content, errand, goal, {}));
  errand_ = goal != nullptr ? prepare(content, state, errand) : std::nullopt;
  if (errand_) script_.reset();
}

Order Walkthrough::give_up(const State& state, Who who) {
  failed_.push_back(aim_);
  script_.reset();
  has_mustered_ = false;
  return {.duty = Duty::give,
          .who = state.is_played(who) || state.parted() ? who : state.lead,
          .command = {Verb::reset}};
}

Order Walkthrough::pursue(const Content& content, const State& state) {
  for (const Who who : both_heroes) {
    if (state.hero(who).task.doing != Doing::fallen) continue;
    script_.reset();
    return {state.parted() ? Duty::rest : Duty::help, partner_of(who)};
  }
  if (errand_) return *errand_;
  if (aim_.goal == nullptr) return {Duty::rest, state.lead};
  const Goal& goal = *aim_.goal;
  if (!state.parted() || goal.steps.empty()) {
    for (const Who who : {state.lead, partner_of(state.lead)}) {
      if (state.hero(who).map != goal.map && !script_) return {Duty::travel, who, true, goal.map};
    }
  }
  if (!script_)
    script_.emplace(aim_.room == nothing ? goal.steps : content.map[goal.map].rooms[aim_.room].solution,
                    goal.map, aim_.room);
  if (aim_.room != nothing && !has_mustered_) {
    const Vec2 entrance = content.layout(goal.map).rooms[aim_.room].entrance;
    const auto is_there = [&](const Hero& hero) {
      return hero.task.doing == Doing::free && hero.body.grounded &&
             core::within(hero.body.at, entrance, 1.8F);
    };
    for (const Who who : {state.lead, partner_of(state.lead)}) {
      if (!is_there(state.hero(who))) return {Duty::muster, who, true, goal.map, lifted(entrance, 0)};
    }
    if (const auto handing = script_->share_out(content, state)) return *handing;
    has_mustered_ = true;
  }
  const Order order = script_->follow(content, state);
  if (!script_->is_spent()) return order;
  if (aim_.room != nothing || order.duty != Duty::rest) return give_up(state, order.who);
  failed_.push_back(aim_);
  script_.reset();
  return order;
}

const Order& Walkthrough::decide(const Content& content, const State& state) {
  if (!state.cinematics.empty() || state.clock.still > 0) {
    until_thinking_ = 0;
    return order_;
  }
  // A reset is asked for until it has happened, which it has once the site's clock has begun again.
  if (order_.duty == Duty::give && order_.command.verb == Verb::reset && state.site(order_.who).clock > 1 &&
      ++age_ < 120)
    return order_;
  const bool has_woken =
      script_ && state.site(order_.who).clock == 0 && content.map[state.hero(order_.who).map].is_indoors();
  if (has_woken) {
    script_.reset();
    has_mustered_ = false;
  }
  if (--until_thinking_ <= 0 || std::ranges::any_of(state.heroes, is_in_a_panel)) {
    think(content, state);
    until_thinking_ = thinking_interval;
  }
  const Order next = pursue(content, state);
  const Ref<Map> map = state.hero(next.who).map;
  age_ = next.duty == order_.duty && std::exchange(map_, map) == map ? age_ + 1 : 0;
  order_ = next;
  const bool is_a_walk = next.duty == Duty::travel || next.duty == Duty::muster || next.duty == Duty::deal;
  if (is_a_walk ? age_ > longest_walk : (next.duty == Duty::help && age_ > longest_rescue)) {
    order_ = give_up(state, next.who);
    age_ = 0;
  }
  return order_;
}

}  // namespace quest
