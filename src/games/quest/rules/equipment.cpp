#include "games/quest/rules/equipment.hpp"

namespace quest {
namespace {

using core::Refusal;

Belonging& record_of(State& state, Ref<Tool> tool) {
  return *std::ranges::find(state.belongings, tool, &Belonging::tool);
}

// A lone player has the run of both heroes' packs while they are together.
bool commands(const State& state, core::Seat seat, std::optional<Who> hero) {
  return hero == state.hero_of(seat) || (hero && state.players == 1 && !state.parted());
}

std::optional<Who> who_has_room(const State& state, Who first) {
  if (has_room(state, first)) return first;
  if (!state.parted() && has_room(state, partner_of(first))) return partner_of(first);
  return {};
}

void put(State& state, Belonging moved) {
  record_of(state, moved.tool) = moved;
  for (const Who who : both_heroes) {
    std::optional<Ref<Tool>>& in_hand = state.hero(who).tool;
    if (moved.where == Whereabouts::carried && moved.hero == who) in_hand = moved.tool;
    if (carrier_of(state, in_hand) == who) continue;
    const std::vector<Ref<Tool>> left = carried_by(state, who);
    in_hand = left.empty() ? std::nullopt : std::optional(left.front());
  }
}

void give(State& state, Ref<Tool> tool, Who to) {
  put(state, {tool, Whereabouts::carried, to});
}

void leave_at(State& state, Ref<Tool> tool, Ref<Map> tavern) {
  put(state, {.tool = tool, .where = Whereabouts::at_tavern, .map = tavern});
}

Refused refuse_to_hand(const Content& content, const State& state, core::Seat seat, const Command& command) {
  const std::optional<Who> giver = carrier_of(state, command.tool);
  if (!commands(state, seat, giver)) return Refusal{"refusal.not_carried"};
  const Who taker = partner_of(*giver);
  const Body& one = state.heroes[0].body;
  const Body& other = state.heroes[1].body;
  if (state.parted() || glm::length(lifted(one.at - other.at, one.y - other.y)) > content.tuning.hand_range)
    return Refusal{"refusal.too_far", 0, content.character(taker).name};
  if (command.swap ? carrier_of(state, command.swap) != taker : !has_room(state, taker))
    return Refusal{"refusal.no_room", tool_slots, content.character(taker).name};
  return {};
}

Refused refuse_to_send_back(const State& state, core::Seat seat, const Command& command) {
  const Belonging* find = pending_find(state, seat);
  if (find == nullptr) return Refusal{"refusal.not_now"};
  // No tavern is within reach of a hero who is cut off, and the find may be the way out.
  if (command.tool == find->tool && state.parted()) return Refusal{"refusal.needed_here"};
  const std::optional<Who> carrier = carrier_of(state, command.tool);
  if (command.tool != find->tool && carrier != find->hero && !commands(state, seat, carrier))
    return Refusal{"refusal.not_carried"};
  return {};
}

Refused refuse_to_collect(const Content& content, const State& state, core::Seat seat, Service service,
                          const Command& command) {
  const Who who = state.hero_of(seat);
  const Belonging* wanted = belonging_of(state, command.tool);
  if (wanted == nullptr || !lies_at(state, *wanted, service, state.hero(who).map))
    return Refusal{"refusal.not_here"};
  if (command.swap ? !commands(state, seat, carrier_of(state, command.swap)) : !who_has_room(state, who))
    return Refusal{"refusal.no_room", tool_slots, content.character(who).name};
  return {};
}

Refused refuse_to_order(const State& state, Ref<Map> office, const Command& command) {
  const Belonging* wanted = belonging_of(state, command.tool);
  if (wanted == nullptr || wanted->where < Whereabouts::at_tavern) return Refusal{"refusal.not_stored"};
  if (wanted->where == Whereabouts::in_post && wanted->map == office) return Refusal{"refusal.ordered"};
  return {};
}

void send_back(const World& world, const Belonging find, Ref<Tool> tool) {
  const std::optional<Who> freed = carrier_of(world.state, tool);
  leave_at(world.state, tool, home_tavern(world.content, world.state));
  if (freed) give(world.state, find.tool, *freed);
  world.report(EventKind::sent_back, find.hero, tool.index);
}

// What is left in exchange stays at a tavern, and goes back to one from a post office.
void collect(const World& world, Who who, Service service, const Command& command) {
  State& state = world.state;
  const Who taker = command.swap ? *carrier_of(state, command.swap) : *who_has_room(state, who);
  const bool by_post = service == Service::post;
  if (command.swap) {
    leave_at(state, *command.swap, by_post ? home_tavern(world.content, state) : state.hero(who).map);
    world.report(by_post ? EventKind::sent_back : EventKind::stored, who, command.swap->index);
  }
  give(state, *command.tool, taker);
  if (by_post) count(state.tally.parcels_received);
  world.report(EventKind::collected, taker, command.tool->index);
}

}  // namespace

const Belonging* belonging_of(const State& state, std::optional<Ref<Tool>> tool) {
  return core::find_where(state.belongings, [&](const Belonging& one) { return one.tool == tool; });
}

std::optional<Who> carrier_of(const State& state, std::optional<Ref<Tool>> tool) {
  const Belonging* owned = belonging_of(state, tool);
  return owned != nullptr && owned->where == Whereabouts::carried ? std::optional(owned->hero) : std::nullopt;
}

std::vector<Ref<Tool>> carried_by(const State& state, Who who) {
  std::vector<Ref<Tool>> tools;
  for (const Belonging& one : state.belongings) {
    if (one.where == Whereabouts::carried && one.hero == who) tools.push_back(one.tool);
  }
  return tools;
}

bool has_room(const State& state, Who who) {
  return std::ssize(carried_by(state, who)) < tool_slots;
}

const Belonging* pending_find(const State& state, core::Seat seat) {
  for (const Belonging& one : state.belongings) {
    if (one.where == Whereabouts::found && (state.players == 1 ? seat == 0 : one.hero == state.hero_of(seat)))
      return &one;
  }
  return nullptr;
}

Ref<Map> home_tavern(const Content& content, const State& state) {
  return state.last_tavern.value_or(content.story.home);
}

bool lies_at(const State& state, const Belonging& belonging, Service service, Ref<Map> map) {
  if (belonging.map != map) return false;
  if (belonging.where == Whereabouts::at_tavern) return service == Service::tavern;
  return belonging.where == Whereabouts::in_post && service == Service::post &&
         belonging.due <= state.clock.day();
}

void gain_tool(const World& world, Ref<Tool> tool, Who finder, std::optional<Ref<Map>> left_at) {
  State& state = world.state;
  if (belonging_of(state, tool) != nullptr) return;
  state.flags.set(world.content.tool.id(tool));
  state.belongings.push_back({tool, Whereabouts::found, finder});
  if (left_at) return leave_at(state, tool, *left_at);
  const std::optional<Who> taker = who_has_room(state, finder);
  if (taker) give(state, tool, *taker);
  world.report(EventKind::found_tool, taker.value_or(finder), tool.index);
}

Refused refuse_with_tool(const Content& content, const State& state, core::Seat seat, Service service,
                         const Command& command) {
  const std::optional<Who> carrier = carrier_of(state, command.tool);
  switch (command.verb) {
    case Verb::hand: return refuse_to_hand(content, state, seat, command);
    case Verb::send_back: return refuse_to_send_back(state, seat, command);
    case Verb::collect: return refuse_to_collect(content, state, seat, service, command);
    case Verb::order:
      if (service != Service::post) return Refusal{"refusal.not_now"};
      return refuse_to_order(state, state.hero(state.hero_of(seat)).map, command);
    case Verb::store:
      if (service != Service::tavern) return Refusal{"refusal.not_now"};
      [[fallthrough]];
    default: return commands(state, seat, carrier) ? Refused{} : Refusal{"refusal.not_carried"};
  }
}

void obey_with_tool(const World& world, core::Seat seat, Service service, const Command& command) {
  State& state = world.state;
  const Who who = state.hero_of(seat);
  const Ref<Tool> tool = *command.tool;
  const Who carrier = carrier_of(state, tool).value_or(who);
  switch (command.verb) {
    case Verb::hand:
      if (command.swap) give(state, *command.swap, carrier);
      give(state, tool, partner_of(carrier));
      return world.report(EventKind::handed, carrier, tool.index);
    case Verb::send_back: return send_back(world, *pending_find(state, seat), tool);
    case Verb::collect: return collect(world, who, service, command);
    case Verb::order:
      put(state, {.tool = tool,
                  .where = Whereabouts::in_post,
                  .map = state.hero(who).map,
                  .due = state.clock.day() + 1});
      return world.report(EventKind::ordered, who, tool.index);
    case Verb::store:
      leave_at(state, tool, state.hero(who).map);
      return world.report(EventKind::stored, who, tool.index);
    default: state.hero(carrier).tool = tool;
  }
}

}  // namespace quest
