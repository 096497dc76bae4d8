#include "games/party/bot/outlook.hpp"

#include "games/party/rules/prospects.hpp"

namespace party {
namespace {

constexpr std::size_t gait_count = core::enum_values<Gait>.size();
// No real board comes near this many places in a few moves, but one from a file could.
constexpr int deepest_search = 400;

}  // namespace

Outlook::Outlook(const Appraiser& appraiser, const Clock& clock)
    : appraiser_(appraiser), content_(appraiser.content), board_(appraiser.state.board) {
  const int delay = has_moved(appraiser.state, appraiser.seat) ? 1 : 0;
  float weight = 1;
  for (int move = 0; move <= appraiser.judgement.foresight; ++move) {
    const int coins = appraiser.player().coins + move * content_.cpu.income;
    if (move + delay > appraiser.turns_after_this()) weight = 0;
    moves_.push_back({hour_after(content_, clock, move + delay), coins, weight, appraiser.best_theft(coins)});
    weight *= content_.cpu.discount;
  }
  to_star_ = steps_to(board_, moves_.back().hour, appraiser.state.star, false);
  const std::size_t walkers = board_.places.size() * gait_count;
  for (auto& ways : ways_) ways.resize(walkers);
  known_.resize(walkers * 4 * appraiser.judgement.foresight);
}

float Outlook::of_way(Walker way, int steps) {
  return arrive(start(way, std::max(steps, 1)));
}

float Outlook::of_roll(Walker from, int dice, int faces) {
  const std::vector<float> odds = odds_of(dice, faces);
  float mean = 0;
  for (int total = dice; total <= dice * faces; ++total) mean += odds[total] * leave(start(from, total));
  return mean;
}

float Outlook::of_resting() {
  return rest(start({appraiser_.player().place}, 0));
}

Outlook::Point Outlook::start(Walker walker, int steps) const {
  return {
      .walker = walker, .steps = steps, .has_key = carries(content_, appraiser_.player(), Power::gate_key)};
}

std::size_t Outlook::index_of(Walker walker) const {
  return static_cast<std::size_t>(walker.place) * gait_count + static_cast<std::size_t>(walker.gait);
}

float Outlook::leave(const Point& point) {
  const Hour hour = moves_[point.move].hour;
  std::vector<Walker>& ways = ways_[static_cast<std::size_t>(hour)][index_of(point.walker)];
  if (ways.empty()) ways = ways_on(board_, hour, point.walker);
  std::optional<float> best;
  for (const Walker way : ways) {
    if (board_[way.place].kind == Kind::gate && !point.has_key) continue;
    Point onward = point;
    onward.walker = way;
    const float gain = arrive(onward);
    if (!best || gain > *best) best = gain;
  }
  return best.value_or(0);
}

float Outlook::arrive(const Point& point) {
  const std::size_t walk = index_of(point.walker) * appraiser_.judgement.foresight + point.move;
  auto& by_steps = known_[walk * 4 + (point.has_key ? 2 : 0) + (point.has_star ? 1 : 0)];
  if (std::ssize(by_steps) <= point.steps) by_steps.resize(std::max(point.steps, content_.turn.die) + 1);
  if (!by_steps[point.steps]) {
    const float gain = ++depth_ < deepest_search ? gain_on_arrival(point) : 0;
    --depth_;
    by_steps[point.steps] = gain;
  }
  return *by_steps[point.steps];
}

float Outlook::gain_on_arrival(Point point) {
  const Move& move = moves_[point.move];
  const Kind kind = board_[point.walker.place].kind;
  if (is_space(kind)) --point.steps;
  float gain = passing_gain(point);
  if (point.walker.place == appraiser_.state.star && !point.has_star &&
      move.coins >= content_.turn.star_price) {
    gain += content_.cpu.worth.star;
    point.has_star = true;
  }
  if (kind == Kind::gate) point.has_key = false;
  // A CPU rides whenever it can pay, so it plans on that.
  if (kind == Kind::coach && move.hour == Hour::night && move.coins >= content_.days.coach_fare) {
    gain -= appraiser_.cost_of(content_.days.coach_fare);
    point.walker.place = board_.drop_off;
  }
  return gain * move.weight + (point.steps == 0 ? land(point) : leave(point));
}

float Outlook::land(Point point) {
  const Move& move = moves_[point.move];
  const Node& node = board_[point.walker.place];
  if (node.kind == Kind::gear_turn) {
    point.walker.place = board_.gears[node.gear].exits[static_cast<std::size_t>(move.hour)];
  }
  return landing_gain(node.kind) * move.weight + rest(point);
}

float Outlook::rest(Point point) {
  ++point.move;
  point.walker.gait = Gait::forward;
  if (moves_[point.move].weight == 0) return 0;
  if (point.move == appraiser_.judgement.foresight) return glimpse(point);
  float total = 0;
  for (point.steps = 1; point.steps <= content_.turn.die; ++point.steps) total += leave(point);
  return total / core::to_float(content_.turn.die);
}

// Beyond the moves that are played out, only the way to the star counts.
float Outlook::glimpse(const Point& point) const {
  if (point.has_star) return 0;
  const float turns =
      core::to_float(2 * to_star_[point.walker.place]) / core::to_float(content_.turn.die + 1);
  constexpr float out_of_sight = 20;
  return content_.cpu.worth.star * moves_[point.move].weight *
         core::power(content_.cpu.discount, std::min(turns, out_of_sight));
}

float Outlook::passing_gain(const Point& point) const {
  const Move& move = moves_[point.move];
  switch (board_[point.walker.place].kind) {
    case Kind::bank: return point.steps > 0 ? -appraiser_.cost_of(content_.spaces.bank_fee) : 0;
    case Kind::ghost: return move.theft;
    case Kind::shop: return move.coins > content_.turn.star_price ? content_.cpu.worth.shop : 0;
    case Kind::gate: return -content_.cpu.patience * number_for(content_.cpu.worth.items, Power::gate_key);
    default: return 0;
  }
}

float Outlook::landing_gain(Kind kind) const {
  const Appetite& worth = content_.cpu.worth;
  const int factor = space_factor(content_, appraiser_.state);
  switch (kind) {
    case Kind::blue: return core::to_float(content_.spaces.blue * factor);
    case Kind::red: return core::to_float(-content_.spaces.red * factor);
    case Kind::bank: return core::to_float(appraiser_.state.bank);
    case Kind::item: return worth.item_space;
    case Kind::baron: return worth.baron;
    case Kind::clock_stop: return worth.clock_stop + worth.happening;
    default: return is_happening(kind) ? worth.happening : 0;
  }
}

}  // namespace party
