#include "games/trails/view/map/walker.hpp"

#include "games/trails/rules/map.hpp"

namespace trails {

// A key that was already down when the map opened was meant for the stage, and does not count.
void MapWalker::read(const ui::Controls& controls) {
  for (const Way way : core::enum_values<Way>) {
    const std::string action = "move_" + std::string(core::name_of(way));
    if (controls.pressed(action) || !controls.held(action)) std::erase(held_, way);
    if (!controls.pressed(action)) continue;
    ask({Verb::walk, way});
    if (controls.held(action)) held_.insert(held_.begin(), way);
  }
}

void MapWalker::choose(const State& state, Ref<Stage> tile) {
  if (tile == state.tile) return ask({Verb::enter});
  halt();
  if (way_towards(setting_.content, state, tile)) {
    goal_ = tile;
  } else {
    refused_ = core::Refusal{"refusal.tile_shut"};
  }
}

void MapWalker::ask(const Command& command) {
  constexpr std::size_t most_waiting = 3;
  goal_.reset();
  leaving_.reset();
  if (waiting_.size() < most_waiting) waiting_.push_back(command);
}

void MapWalker::halt() {
  waiting_.clear();
  held_.clear();
  goal_.reset();
  leaving_.reset();
}

std::optional<Command> MapWalker::next(const State& state) {
  if (leaving_ != state.tile) leaving_.reset();
  if (state.now<Map>()->stride > 0 || leaving_) return std::nullopt;
  const std::optional<Command> command = wish(state);
  leaving_ = command && command->verb == Verb::walk ? std::optional(state.tile) : std::nullopt;
  return command;
}

std::optional<Command> MapWalker::wish(const State& state) {
  const Content& content = setting_.content;
  if (!waiting_.empty()) {
    const Command command = waiting_.front();
    waiting_.erase(waiting_.begin());
    refused_ = refusal_of(content, state, command);
    if (!refused_) return command;
    waiting_.clear();
    return std::nullopt;
  }
  if (const auto way = goal_ ? way_towards(content, state, *goal_) : std::nullopt)
    return Command{Verb::walk, *way};
  goal_.reset();
  for (const Way way : held_) {
    if (!refusal_of(content, state, {Verb::walk, way})) return Command{Verb::walk, way};
  }
  return std::nullopt;
}

}  // namespace trails
