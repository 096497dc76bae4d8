// Turns a seat's controls into what its hero does.
#include "games/siege/rules/mechanics.hpp"
#include "games/siege/rules/terrain.hpp"

namespace siege {
namespace {

constexpr std::uint8_t buffer_ticks = 6;
// The share of the way to the wanted velocity that is made each tick.
constexpr float grip = 0.4F;
// Less than half a wall plus a hero's radius, so that nothing carries one through.
constexpr float longest_stride = 0.7F;
constexpr float hero_mass = 1.5F;

void buffer_presses(Hero& hero, const Input& input) {
  for (const Button button : core::enum_values<Button>) {
    std::uint8_t& ticks = hero.buffered[static_cast<int>(button)];
    count_down(ticks);
    if ((input.pressed & bit(button)) != 0) ticks = buffer_ticks;
  }
}

bool take_press(Hero& hero, Button button) {
  return std::exchange(hero.buffered[static_cast<int>(button)], std::uint8_t{0}) > 0;
}

bool wants(Hero& hero, const Input& input, Button button) {
  return take_press(hero, button) || input.holds(button);
}

int index_of_node(const State& state, const Node& node) {
  return static_cast<int>(&node - state.world.nodes.data());
}

// A roll keeps its course, and a gatherer faces their work unless they mean to fight.
void take_aim(Hero& hero, const Input& input) {
  constexpr auto weapons =
      bit(Button::attack) | bit(Button::special) | bit(Button::ability_1) | bit(Button::ability_2);
  const bool fights = ((input.held | input.pressed) & weapons) != 0;
  const bool fixed = hero.body.doing == Doing::roll || (hero.body.doing == Doing::gather && !fights);
  if (fixed && !hero.body.done()) return;
  hero.body.facing = core::unit(input.aim(), core::unit(input.move(), hero.body.facing));
  hero.aim_range = core::length(input.aim());
}

void finish_action(Turn& turn, Hero& hero, const HeroStats& stats) {
  if (hero.body.at_ease() || !hero.body.done()) return;
  if (hero.body.doing == Doing::wind_up) return land_attack(turn, hero, stats);
  if (hero.body.doing == Doing::roll) finish_roll(turn, hero, stats);
  if (hero.body.doing == Doing::gather) {
    const Node* node = node_in_reach(turn.content, turn.state, hero);
    if (node != nullptr) strike_node(turn, hero, index_of_node(turn.state, *node));
  }
  hero.body.begin(Doing::idle);
}

void start_gathering(Turn& turn, Hero& hero) {
  const Node* node = node_in_reach(turn.content, turn.state, hero);
  if (node == nullptr) return;
  hero.body.facing = core::unit(node->position - hero.body.position, hero.body.facing);
  hero.body.begin(Doing::gather, ticks_for(turn.content.heroes.gather_time));
}

// A press that comes a moment too soon stays in the buffer.
void drink_if_asked(Turn& turn, Hero& hero) {
  const Drink drink{hero.potion};
  const bool asked = hero.buffered[static_cast<int>(Button::potion)] > 0;
  if (!asked || refusal_of(turn.content, turn.state, hero, drink)) return;
  take_press(hero, Button::potion);
  carry_out(turn, hero, drink);
}

// Null unless one that is ready has been asked for.
AbilitySlot* ability_asked_for(Hero& hero) {
  for (std::size_t place = 0; place < hero.abilities.size(); ++place) {
    AbilitySlot& slot = hero.abilities[place];
    if (slot.ability && slot.wait == 0 && take_press(hero, ability_buttons[place])) return &slot;
  }
  return nullptr;
}

// A roll cuts anything short, and an ability anything but a roll.
void start_action(Turn& turn, Hero& hero, const HeroStats& stats, const Input& input) {
  if (hero.body.doing == Doing::roll) return;
  if (hero.roll_wait == 0 && take_press(hero, Button::dodge)) {
    return start_roll(turn, hero, stats, input.move());
  }
  if (AbilitySlot* slot = ability_asked_for(hero)) return use_ability(turn, hero, stats, *slot);
  // `stats` are the old weapon's, so the new one waits a tick.
  if (take_press(hero, Button::swap)) return swap_weapons(turn, hero);
  if (!hero.body.at_ease() && hero.body.doing != Doing::gather) return;
  if (wants(hero, input, Button::attack)) return start_attack(turn, hero, stats);
  if (hero.body.at_ease() && wants(hero, input, Button::gather)) start_gathering(turn, hero);
}

Vec2 wanted_velocity(const Content& content, const Hero& hero, const HeroStats& stats, Vec2 move) {
  if (hero.body.at_ease()) return move * stats.speed;
  const bool attacking = hero.body.doing == Doing::wind_up || hero.body.doing == Doing::strike;
  return move *
         (stats.speed * (attacking ? weapon_in_hand(content, hero).footwork : content.heroes.busy_speed));
}

// A hero and an enemy each give way by the other's share of their mass.
Vec2 jostle(Turn& turn, const Hero& hero) {
  const sim::Circle body{hero.body.position, hero_radius};
  Vec2 shove{0, 0};
  turn.for_enemies_in(body, [&](Enemy& enemy) {
    const Vec2 apart = sim::pushed_out(body, circle_of(turn.content, enemy)) - body.centre;
    const float mass = turn.content.enemy[enemy.kind].mass;
    shove += apart * (mass / (mass + hero_mass));
    move_enemy(turn, enemy, core::limit_length(apart * (-hero_mass / (mass + hero_mass)), 0.1F));
  });
  return core::limit_length(shove, 0.15F);
}

void move_hero(Turn& turn, Hero& hero, const HeroStats& stats, Vec2 move) {
  const bool rolling = hero.body.doing == Doing::roll;
  const Vec2 wanted = wanted_velocity(turn.content, hero, stats, move);
  hero.velocity = rolling ? roll_velocity(hero, stats) : core::mix(hero.velocity, wanted, grip);
  hero.velocity = core::limit_length(hero.velocity, longest_stride / core::tick_seconds);
  if (core::length_squared(hero.velocity) < 1e-4F) hero.velocity = {0, 0};

  Vec2 stride = hero.velocity * core::tick_seconds + spend_push(hero.push);
  if (turn.state.village.walls_stand() && move != Vec2{0, 0})
    stride = guided_to_gate({hero.body.position, hero_radius}, stride);
  if (!rolling) stride += jostle(turn, hero);
  sim::Circle body{hero.body.position + core::limit_length(stride, longest_stride), hero_radius};
  body.centre = clear_of_turrets(turn.content, turn.state, body);
  body.centre = clear_of_furniture(turn.content, turn.state.village, body);
  body.centre = clear_of_buildings(turn.content, turn.state, body);
  if (turn.state.village.walls_stand()) body.centre = through_gates(body);
  hero.body.position = clear_of_scenery(turn.state, body);
  if (hero.body.at_ease()) hero.body.keep(move == Vec2{0, 0} ? Doing::idle : Doing::walk);
}

void pass_time(Hero& hero) {
  for (Tick* ticks : {&hero.immune, &hero.roll_wait, &hero.potion_wait, &hero.reload_wait, &hero.ward_wait,
                      &hero.riposte}) {
    count_down(*ticks);
  }
  for (AbilitySlot& slot : hero.abilities) count_down(slot.wait);
  if (hero.reload_wait == 0) hero.fired = 0;
  step_effects(hero);
}

}  // namespace

// Beside the fire, so that no first step walks straight into it.
Vec2 fireside(Seat seat) {
  return {1.3F * core::to_float(seat + 1), 2.2F};
}

void add_hero(Turn& turn, Ref<HeroClass> hero_class) {
  const HeroClass& kind = turn.content.class_[hero_class];
  Hero& hero = turn.state.heroes.emplace_back();
  hero.id = turn.new_id();
  hero.class_ = hero_class;
  hero.present = turn.seat_of(hero) == 0 || !turn.state.setup.guests;
  hero.left_in = phases_so_far(turn.state);
  hero.body.position = fireside(turn.seat_of(hero));
  hero.skills = {{kind.first_skill}};
  hero.abilities.front().ability = kind.special;
  gain_piece(turn, hero, {.id = turn.new_id(), .weapon = kind.weapon});
  for (const Ref<Armour> armour : kind.armour)
    gain_piece(turn, hero, {.id = turn.new_id(), .armour = armour});
  for (const Stack& stack : turn.content.heroes.starts_with) give(hero, stack);
  hero.health = stats_of(turn.content, hero).full_health;
}

void step_hero(Turn& turn, Hero& hero, const Input& input) {
  if (!hero.present) return;
  hero.body.advance();
  if (!hero.alive()) return;
  pass_time(hero);
  buffer_presses(hero, input);
  take_aim(hero, input);
  drink_if_asked(turn, hero);

  const HeroStats stats = stats_of(turn.content, hero);
  finish_action(turn, hero, stats);
  start_action(turn, hero, stats, input);
  move_hero(turn, hero, stats, input.move());
  step_dismantling(turn, hero, input.move());
  recuperate(turn, hero, stats);
}

}  // namespace siege
