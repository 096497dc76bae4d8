#include "games/siege/bot/tactics.hpp"

namespace siege {
namespace {

// It lets enemies come this near the walls, where turrets help and the way home is short.
constexpr float patrol_distance = 11;

float gap_to(const Outlook& outlook, const Enemy& enemy) {
  return core::distance(outlook.position(), enemy.body.position) - outlook.content.enemy[enemy.kind].radius;
}

// In metres: how much farther it would go for this one.
float urgency_of(const Outlook& outlook, const Enemy& enemy) {
  if (!outlook.talent.reads_the_field) return 0;
  const bool helps_others = std::ranges::any_of(
      outlook.content.enemy[enemy.kind].attacks,
      [&](Ref<Attack> attack) { return !is_harmful(outlook.content.attack[attack].move); });
  const bool intrudes = enemy.goal == Goal::folk && outlook.state.village.walls_stand();
  const bool hunts_host = outlook.seat != 0 && enemy.goal == Goal::hero && enemy.foe == 0;
  return (intrudes ? 12.0F : 0.0F) + (helps_others ? 2.0F : 0.0F) + (hunts_host ? 3.0F : 0.0F);
}

int enemies_within(const Outlook& outlook, float range) {
  return static_cast<int>(std::ranges::count_if(outlook.state.enemies, [&](const Enemy& enemy) {
    return core::within(enemy.body.position, outlook.position(), range);
  }));
}

// Outside the gate that the next enemies will reach. Guests take the other roads, or stand at the host's
// side.
Vec2 guard_post(const Outlook& outlook) {
  const State& state = outlook.state;
  const Side road = state.plan.sides[outlook.seat % state.plan.sides.size()];
  const bool follows = !state.enemies.empty() && outlook.seat == 0;
  const Vec2 threat = follows ? state.enemies.front().body.position : gate_position(road);
  const Side side = std::ranges::min(core::enum_values<Side>, {},
                                     [&](Side each) { return core::distance(gate_position(each), threat); });
  return gate_position(side) + outward(side) * (2 + core::to_float(outlook.seat));
}

// Hurt, and with some seconds to wait for the next potion.
bool should_fall_back(const Outlook& outlook) {
  return outlook.talent.reads_the_field && outlook.hero.potion_wait > 0 &&
         outlook.health_share() < outlook.talent.drinks_below;
}

bool is_useful(const Outlook& outlook, const Ability& ability, float gap) {
  if (ability.heals > 0) return outlook.health_share() < 1 - ability.heals;
  if (ability.dash < 0) return gap < 2.5F;
  // A dash ends among the enemy, which suits only one who fights there.
  if (ability.dash > 0) return !is_ranged(outlook.strike()) && gap > 1 && gap < ability.dash;
  return gap < (ability.strike ? range_of(*ability.strike) * 0.7F : range_of(outlook.strike()));
}

// Where it will be when the strike arrives, as far as the bot can tell.
Vec2 mark_on(const Outlook& outlook, const Enemy& enemy) {
  const Strike& strike = outlook.strike();
  if (enemy.body.doing != Doing::walk) return enemy.body.position;
  float flight = strike.form == Form::cast ? strike.delay : 0;
  if (strike.shot) flight = gap_to(outlook, enemy) / outlook.content.shot[*strike.shot].speed;
  return enemy.body.position +
         enemy.body.facing * (outlook.content.enemy[enemy.kind].speed * flight * outlook.talent.lead);
}

bool is_useful(const Outlook& outlook, const Potion& potion, const Enemy* enemy) {
  if (potion.heals > 0) return outlook.health_share() < outlook.talent.drinks_below;
  if (potion.strike) return enemies_within(outlook, range_of(*potion.strike)) >= 6;
  const auto& effects = outlook.hero.effects;
  if (enemy == nullptr || !potion.effect) return false;
  if (std::ranges::find(effects, *potion.effect, &ActiveEffect::effect) != effects.end()) return false;
  return outlook.health_share() < 0.6F ||
         (outlook.content.enemy[enemy->kind].boss && gap_to(outlook, *enemy) < 8);
}

}  // namespace

const Enemy* choose_enemy(const Outlook& outlook) {
  constexpr float most_urgency = 17;
  const Enemy* chosen = nullptr;
  float least = 1e9F;
  const bool all_arrived = outlook.state.plan.arrivals.empty();
  for (const Enemy& enemy : outlook.state.enemies) {
    const float gap = gap_to(outlook, enemy);
    if (gap - most_urgency >= least || !can_be_hit(enemy)) continue;
    if (!all_arrived && gap > patrol_distance && distance_to_walls(enemy.body.position) > patrol_distance)
      continue;
    const float cost = gap - urgency_of(outlook, enemy);
    if (cost >= least) continue;
    chosen = &enemy;
    least = cost;
  }
  return chosen;
}

Vec2 fighting_position(const Outlook& outlook, const Enemy* enemy) {
  // A horde is for measuring, and is all in view from the middle of the yard.
  if (outlook.state.setup.horde > 0) return village_fire.centre + Vec2{0, 1.5F};
  if (enemy == nullptr) return guard_post(outlook);
  const bool ranged = is_ranged(outlook.strike());
  if (!ranged && should_fall_back(outlook)) {
    const Vec2 away = core::unit(outlook.position() - enemy->body.position, {0, 1});
    return outlook.state.village.walls_stand() ? village_fire.centre + Vec2{0, 4}
                                               : outlook.position() + away * 5.0F;
  }
  const float range = range_of(outlook.strike());
  const bool walled_off = outlook.state.village.walls_stand() && in_yard(outlook.position()) != enemy->inside;
  if (gap_to(outlook, *enemy) > range * 0.8F) {
    // The walls are cover for anything that can reach over them.
    const Vec2 rampart = sim::nearest_in(sim::grown(yard_inside, -2), enemy->body.position);
    const bool covered = ranged && walled_off && core::within(rampart, enemy->body.position, range * 0.7F);
    return covered && in_yard(outlook.position()) ? rampart : enemy->body.position;
  }
  const bool strayed = distance_to_walls(outlook.position()) > patrol_distance && ranged;
  return strayed ? sim::nearest_in(sim::grown(yard, 4), outlook.position()) : outlook.position();
}

void attack(const Outlook& outlook, const Enemy& enemy, core::Random& random, Input& input) {
  constexpr float notices_within = 12;
  const float range = range_of(outlook.strike());
  const float gap = gap_to(outlook, enemy);
  if (gap > std::max(range + 1, notices_within)) return;

  const float error = random.range(-outlook.talent.aim_error, outlook.talent.aim_error);
  input.set_aim(core::rotated(mark_on(outlook, enemy) - outlook.position(), error));
  if (gap <= range + 0.3F) input.hold(Button::attack);
  for (std::size_t place = 0; place < ability_buttons.size(); ++place) {
    const AbilitySlot& slot = outlook.hero.abilities[place];
    if (slot.ability && slot.wait == 0 && is_useful(outlook, outlook.content.ability[*slot.ability], gap)) {
      return input.press(ability_buttons[place]);
    }
  }
}

std::optional<Command> choose_potion(const Outlook& outlook, const Enemy* enemy) {
  const core::Table<Potion>& potions = outlook.content.potion;
  for (int index = 0; index < potions.size(); ++index) {
    const Drink drink{potions.ref(index)};
    const Potion& potion = potions[drink.potion];
    if (count_of(outlook.hero, potion.item) > 0 && is_useful(outlook, potion, enemy) &&
        outlook.allows(drink)) {
      return drink;
    }
  }
  return std::nullopt;
}

}  // namespace siege
