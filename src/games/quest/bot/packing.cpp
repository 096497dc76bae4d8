#include "games/quest/bot/packing.hpp"

#include "games/quest/bot/roads.hpp"
#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/equipment.hpp"

namespace quest {
namespace {

constexpr int meals_wanted = 4;

std::optional<Order> deal(const Content& content, const State& state, Who who, Service service,
                          const Command& command) {
  const int keeper = keeper_of(content, state.flags, state.hero(who).map, service);
  if (keeper == nothing || state.parted()) return {};
  return Order{.duty = Duty::deal, .who = who, .together = true, .command = command, .thing = keeper};
}

std::optional<Order> collect(const Content& content, const State& state, const Tools& needed, Ref<Tool> tool,
                             Service service) {
  Who who = state.lead;
  std::optional<Ref<Tool>> swap;
  if (!has_room(state, who) && !has_room(state, partner_of(who))) {
    if (!spare_tool(state, who, needed)) who = partner_of(who);
    swap = spare_tool(state, who, needed);
    if (!swap) return {};
  }
  return deal(content, state, who, service, {Verb::collect, tool, swap});
}

}  // namespace

std::optional<Ref<Tool>> spare_tool(const State& state, Who who, const Tools& needed) {
  for (const Ref<Tool> tool : carried_by(state, who)) {
    if (std::ranges::count(needed, tool) == 0) return tool;
  }
  return {};
}

std::optional<Order> fetch(const Content& content, const State& state, const Tools& needed, bool may_travel) {
  const Ref<Map> here = state.hero(state.lead).map;
  const Belonging* lacking = nullptr;
  bool is_on_its_way = false;
  for (const Ref<Tool> tool : needed) {
    const Belonging* owned = belonging_of(state, tool);
    if (owned == nullptr || owned->where < Whereabouts::at_tavern) continue;
    lacking = owned;
    const Service service = owned->where == Whereabouts::in_post ? Service::post : Service::tavern;
    const std::optional<Order> errand =
        lies_at(state, *owned, service, here) ? collect(content, state, needed, tool, service)
        : owned->map != here ? deal(content, state, state.lead, Service::post, {Verb::order, tool})
                             : std::nullopt;
    if (errand) return errand;
    is_on_its_way |= service == Service::post && owned->map == here && owned->due > state.clock.day();
  }
  if (lacking == nullptr || !may_travel || state.parted()) return {};
  if (is_on_its_way) return sleep_here(content, state, true).value_or(Order{Duty::rest, state.lead});
  const std::vector<Ref<Map>> road = road_to(content, state.flags, here, [&](Ref<Map> map) {
    return map == lacking->map || keeper_of(content, state.flags, map, Service::post) != nothing;
  });
  if (road.empty()) return {};
  return Order{Duty::travel, state.lead, true, road.back()};
}

std::optional<Order> sleep_here(const Content& content, const State& state, bool until_dawn) {
  // The sun has not caught up with the last sleep.
  if (state.clock.turn != state.clock.time / Clock::half_day) return Order{Duty::rest, state.lead};
  return deal(content, state, state.lead, Service::tavern,
              {until_dawn ? Verb::sleep_until_dawn : Verb::sleep_until_dusk});
}

// It keeps half of its coins for what the story may ask.
std::optional<Order> stock_up(const Content& content, const State& state) {
  int meals = 0;
  for (const Ration& ration : state.rations) meals += ration.count;
  const Ref<Map> here = state.hero(state.lead).map;
  const int keeper = meals < meals_wanted ? keeper_of(content, state.flags, here, Service::shop) : nothing;
  if (keeper == nothing) return {};
  const std::vector<Ware>& wares = content.person[*content.layout(here).things[keeper].thing.person].wares;
  std::optional<int> best;
  for (int index = 0; index < std::ssize(wares); ++index) {
    const int price = price_of(content, wares[index]);
    if (wares[index].gives.food && 2 * price + 20 <= state.coins &&
        (!best || price > price_of(content, wares[*best])))
      best = index;
  }
  if (!best) return {};
  return deal(content, state, state.lead, Service::shop, {.verb = Verb::buy, .ware = *best});
}

}  // namespace quest
