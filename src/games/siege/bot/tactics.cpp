#include "games/siege/bot/tactics.hpp"

namespace siege {
namespace {

// It lets enemies come this near the walls, where turrets help and the way home is short.
constexpr float patrol_distance = 11;

const Strike& strike_of(const Outlook& outlook) {
  return outlook.content.weapon[outlook.hero.in_hand().weapon].strike;
}

float gap_to(const Outlook& outlook, const Enemy& enemy) {
  return core::distance(outlook.position(), enemy.body.position) - outlook.content.enemy[enemy.kind].radius;
}

// In metres: how much farther it would go for this one.
float urgency_of(const Outlook& outlook, const Enemy& enemy) {
  if (!outlook.skill.plans) return 0;
  const auto& attacks = outlook.content.enemy[enemy.kind].attacks;
  const bool heals = std::ranges::any_of(
      attacks, [&](Ref<Attack> attack) { return outlook.content.attack[attack].move == Move::heal; });
  return (enemy.goal == Goal::folk && outlook.state.village.walls_stand() ? 12.0F : 0.0F) +
         (heals ? 2.0F : 0.0F);
}

}  // namespace

const Enemy* choose_enemy(const Outlook& outlook) {
  const Enemy* chosen = nullptr;
  float least = 1e9F;
  const bool all_arrived = outlook.state.plan.arrivals.empty();
  for (const Enemy& enemy : outlook.state.enemies) {
    const float gap = gap_to(outlook, enemy);
    const bool distant = gap > patrol_distance && distance_to_walls(enemy.body.position) > patrol_distance;
    if (!can_be_hit(enemy) || (distant && !all_arrived)) continue;
    const float cost = gap - urgency_of(outlook, enemy);
    if (cost >= least) continue;
    chosen = &enemy;
    least = cost;
  }
  return chosen;
}

Vec2 fighting_position(const Outlook& outlook, const Enemy* enemy) {
  const State& state = outlook.state;
  // A horde is for measuring, and is all in view from the middle of the yard.
  if (state.setup.horde > 0) return village_fire.centre + Vec2{0, 1.5F};
  if (enemy == nullptr) {
    const Vec2 threat =
        state.enemies.empty() ? gate_position(state.plan.sides.front()) : state.enemies.front().body.position;
    const Side side = std::ranges::min(
        core::enum_values<Side>, {}, [&](Side each) { return core::distance(gate_position(each), threat); });
    return gate_position(side) + outward(side) * 2.0F;
  }
  const Strike& strike = strike_of(outlook);
  if (gap_to(outlook, *enemy) > strike.reach * 0.8F) {
    // The walls are cover for anything that can reach over them.
    const Vec2 rampart = sim::nearest_in(sim::grown(yard_inside, -1), enemy->body.position);
    const bool covered = strike.shot && core::within(rampart, enemy->body.position, strike.reach * 0.5F);
    return covered && in_yard(outlook.position()) ? rampart : enemy->body.position;
  }
  const bool strayed = distance_to_walls(outlook.position()) > patrol_distance && strike.shot;
  return strayed ? sim::nearest_in(sim::grown(yard, 4), outlook.position()) : outlook.position();
}

void attack(const Outlook& outlook, const Enemy& enemy, core::Random& random, Input& input) {
  const Strike& strike = strike_of(outlook);
  const float gap = gap_to(outlook, enemy);
  if (gap > strike.reach + 1) return;

  Vec2 spot = enemy.body.position;
  if (strike.shot && enemy.body.doing == Doing::walk) {
    const float flight = gap / outlook.content.shot[*strike.shot].speed;
    spot += enemy.body.facing * (outlook.content.enemy[enemy.kind].speed * flight * outlook.skill.lead);
  }
  const float error = random.range(-outlook.skill.aim_error, outlook.skill.aim_error);
  input.set_aim(core::rotated(core::unit(spot - outlook.position()), error) * 8.0F);
  if (gap <= strike.reach + 0.3F) input.hold(Button::attack);

  const Special& special = outlook.content.class_[outlook.hero.class_].special;
  if (outlook.hero.special_wait == 0 && (special.minion || gap < special.strike.reach * 0.6F)) {
    input.press(Button::special);
  }
}

}  // namespace siege
