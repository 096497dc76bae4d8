// Who comes in a wave, from where, and when.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

constexpr float pack_spread = 1.6F;
// Packs come down one road in surges of this many, so that there is a front to run to.
constexpr int packs_per_surge = 5;

// The first round is always the first faction's. After that the faction changes with every round.
Ref<Faction> faction_for_round(Turn& turn) {
  const core::Table<Faction>& factions = turn.content.faction;
  if (turn.state.round == 1) return {};
  const int skip = 1 + turn.state.spawn_random.below(factions.size() - 1);
  return factions.ref((turn.state.plan.faction.index + skip) % factions.size());
}

// One road at first, and all four by the third round.
std::vector<Side> choose_sides(State& state) {
  std::vector<Side> sides(core::enum_values<Side>.begin(), core::enum_values<Side>.end());
  state.spawn_random.shuffle(sides);
  const int count = state.wave == waves_per_round ? state.round : state.round + state.wave / 2;
  sides.resize(std::min(count, 4));
  return sides;
}

// Spends the wave's budget, and says how many packs that bought.
int recruit(Turn& turn, WavePlan& plan) {
  const WaveRules& rules = turn.content.waves;
  const core::Table<EnemyKind>& kinds = turn.content.enemy;
  float budget = rules.budgets[turn.state.wave - 1] * wave_share(turn.content, turn.state) *
                 (1 + rules.budget_growth * core::to_float(turn.state.round - 1));
  int packs = 0;
  for (int recruits = 0; budget > 0 && recruits < 2 * rules.crowd_limit; ++packs) {
    const int chosen = turn.state.spawn_random.weighted(kinds.size(), [&](int index) {
      const EnemyKind& kind = kinds.entries[index];
      if (kind.boss || kind.from_wave > waves_so_far(turn.state)) return 0.0F;
      return kind.weight * (kind.faction == plan.faction ? 1 : rules.stranger_weight);
    });
    if (chosen < 0) break;
    const EnemyKind& kind = kinds.entries[chosen];
    auto found = std::ranges::find(plan.arrivals, kinds.ref(chosen), &Arrivals::kind);
    if (found == plan.arrivals.end()) found = plan.arrivals.insert(found, {kinds.ref(chosen), 0});
    found->count += kind.pack;
    recruits += kind.pack;
    budget -= kind.threat * core::to_float(kind.pack);
  }
  return packs;
}

// A smaller wave takes less time to arrive, or it would be a trickle.
Tick arrival_ticks(const WaveRules& rules, int wave) {
  const float largest = std::ranges::max(rules.budgets);
  const float share = largest > 0 ? rules.budgets[wave - 1] / largest : 1;
  return ticks_for(rules.spawn_time * std::sqrt(share));
}

void send_pack(Turn& turn, int room) {
  WavePlan& plan = turn.state.plan;
  core::Random& random = turn.state.spawn_random;
  const auto packs_left = [&](int index) {
    const Arrivals& arrivals = plan.arrivals[index];
    return core::to_float(arrivals.count) / core::to_float(turn.content.enemy[arrivals.kind].pack);
  };
  const bool boss_first = turn.content.enemy[plan.arrivals.front().kind].boss;
  const int chosen = boss_first ? 0 : random.weighted(static_cast<int>(plan.arrivals.size()), packs_left);
  Arrivals& arrivals = plan.arrivals[chosen];
  const Side side = plan.sides[plan.packs_sent / packs_per_surge % plan.sides.size()];
  const Vec2 middle = spawn_point(turn.content, turn.state.world, side);

  const int count = std::min({arrivals.count, turn.content.enemy[arrivals.kind].pack, room});
  for (int sent = 0; sent < count; ++sent)
    spawn_enemy(turn, arrivals.kind, middle + random.in_disc(pack_spread));
  arrivals.count -= count;
  if (arrivals.count == 0) plan.arrivals.erase(plan.arrivals.begin() + chosen);
  add_capped(plan.packs_sent, 1);
  // A surge comes close together, and leaves a lull behind it. The average is still one gap.
  constexpr float close = 0.5F;
  const bool last_of_surge = plan.packs_sent % packs_per_surge == 0;
  plan.wait += plan.gap * (last_of_surge ? packs_per_surge - close * (packs_per_surge - 1) : close);
}

}  // namespace

void plan_wave(Turn& turn) {
  State& state = turn.state;
  WavePlan plan{.faction = state.wave == 1 ? faction_for_round(turn) : state.plan.faction};
  plan.sides = choose_sides(state);
  if (state.wave == waves_per_round) plan.arrivals.push_back({choose_boss(turn, plan.faction), 1});
  const int packs = std::max(packs_per_surge, recruit(turn, plan));
  plan.gap = core::to_float(arrival_ticks(turn.content.waves, state.wave)) / core::to_float(packs);
  // The preview names only roads that a surge will take.
  plan.sides.resize(
      std::min<std::size_t>(plan.sides.size(), (packs + packs_per_surge - 1) / packs_per_surge));
  state.plan = std::move(plan);
}

// It is not planned afresh, or a guest could come and go until the preview suited them.
void resize_plan(Turn& turn, float factor) {
  const float most = core::to_float(count_limit);
  WavePlan& plan = turn.state.plan;
  for (Arrivals& arrivals : plan.arrivals) {
    if (turn.content.enemy[arrivals.kind].boss) continue;
    arrivals.count = core::round_to_int(std::clamp(core::to_float(arrivals.count) * factor, 1.0F, most));
  }
  plan.gap = std::min(plan.gap / factor, most);
}

void send_arrivals(Turn& turn) {
  WavePlan& plan = turn.state.plan;
  const auto room = [&] { return room_for_enemies(turn.content, turn.state); };
  plan.wait -= 1;
  while (plan.wait <= 0 && !plan.arrivals.empty() && room() > 0) send_pack(turn, room());
  plan.wait = std::max(plan.wait, 0.0F);
}

int room_for_enemies(const Content& content, const State& state) {
  const int limit = state.setup.horde > 0 ? state.setup.horde : content.waves.crowd_limit;
  return limit - static_cast<int>(state.enemies.size());
}

Vec2 spawn_point(const Content& content, const World& world, Side side) {
  const std::vector<Vec2>& road = world.roads[static_cast<int>(side)];
  const auto found = std::ranges::find_if(
      road, [&](Vec2 point) { return distance_to_walls(point) >= content.waves.spawn_distance; });
  return found == road.end() ? road.back() : *found;
}

int enemies_left(const State& state) {
  int count = static_cast<int>(state.enemies.size());
  for (const Arrivals& arrivals : state.plan.arrivals) add_capped(count, arrivals.count);
  return count;
}

}  // namespace siege
