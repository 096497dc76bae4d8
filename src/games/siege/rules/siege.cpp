#include "games/siege/rules/siege.hpp"

#include "games/siege/rules/mechanics.hpp"
#include "games/siege/rules/terrain.hpp"

namespace siege {
namespace {

void survey(const Content& content, State& state) {
  if (state.terrain && state.terrain->describes(state.world)) return;
  state.terrain = std::make_shared<const Terrain>(content, state.world);
}

Setup within_limits(const Content& content, Setup setup) {
  for (std::optional<Ref<HeroClass>>* chosen : {&setup.class_, &setup.class2, &setup.class3}) {
    if (*chosen && (*chosen)->index >= content.class_.size()) chosen->reset();
  }
  setup.players = std::clamp(setup.players, 1, seat_limit);
  setup.round = std::clamp(setup.round, 1, round_limit);
  setup.horde = std::clamp(setup.horde, 0, enemy_limit);
  return setup;
}

void sort_by_id(auto&... lists) {
  (std::ranges::stable_sort(lists, {}, [](const auto& one) { return one.id; }), ...);
}

// Takes off what no longer fits where it is, and keeps everything.
void adapt_hero(const Content& content, Hero& hero) {
  const HeroClass& kind = content.class_[hero.class_];
  for (const Slot slot : {Slot::head, Slot::body, Slot::legs}) {
    if (hero.in(slot) != nullptr && slot_for(content, *hero.in(slot)) != slot) hero.id_in(slot) = 0;
  }
  if (!knows(hero, kind.first_skill)) hero.skills.push_back({kind.first_skill});
  const std::vector<Ref<Ability>> learnt = learnt_abilities(content, hero);
  for (AbilitySlot& slot : hero.abilities) {
    if (slot.ability && std::ranges::count(learnt, *slot.ability) == 0) slot.ability.reset();
  }
  hero.abilities.front().ability = kind.special;
}

void step_seat(Turn& turn, Seat seat, const Input& input) {
  Hero& hero = turn.state.heroes[seat];
  if (input.command && !Siege::refusal(turn.content, turn.state, seat, *input.command)) {
    std::visit([&](const auto& command) { carry_out(turn, hero, command); }, *input.command);
  }
  step_hero(turn, hero, input);
}

}  // namespace

Ref<HeroClass> starting_class(const Content& content, const Setup& setup, Seat seat) {
  const std::array chosen{setup.class_, setup.class2, setup.class3};
  const int first = setup.class_.value_or(Ref<HeroClass>{}).index;
  return chosen.at(seat).value_or(content.class_.ref((first + seat) % content.class_.size()));
}

Content Siege::load(const content::Library& library, core::Problems& problems) {
  return library.read<Content>(id, content::Section::rules, problems);
}

State Siege::start(const Content& content, const Setup& setup, core::Seed seed) {
  State state{.setup = within_limits(content, setup),
              .spawn_random = core::Random::from(seed, 1),
              .loot_random = core::Random::from(seed, 2),
              .combat_random = core::Random::from(seed, 3),
              .folk_random = core::Random::from(seed, 4)};
  state.round = state.setup.round;
  state.world = generate_world(content, state.setup.players, seed);
  state.village = {.health = full_wall_health(content, {}), .calm = count_limit};
  survey(content, state);

  core::Events<Event> unseen;
  Turn turn{content, state, unseen};
  for (Seat seat = 0; seat < state.setup.players; ++seat) {
    add_hero(turn, starting_class(content, state.setup, seat));
  }
  open_stations(turn);
  if (state.round > 1) equip_for_round(turn);
  begin_break(turn, content.waves.first_break);
  if (state.setup.horde > 0) prepare_horde(turn);
  return state;
}

void Siege::step(const Content& content, State& state, std::span<const Input> inputs,
                 core::Events<Event>& events) {
  if (state.phase == Phase::over) return;
  survey(content, state);
  Turn turn{content, state, events};
  add_capped(state.tick, 1);

  // Enemies go first, because moving them also sorts them for everything that looks for one.
  step_enemies(turn);
  for (Seat seat = 0; seat < seats(state); ++seat) {
    step_seat(turn, seat, seat < std::ssize(inputs) ? inputs[seat] : Input{});
  }
  step_minions(turn);
  step_turrets(turn);
  step_traps(turn);
  step_shots(turn);
  step_zones(turn);
  step_markers(turn);
  step_townsfolk(turn);
  watch_for_intruders(turn);
  bury_dead(turn);

  step_happiness(turn);
  step_pickups(turn);
  step_round(turn);
}

std::optional<core::Refusal> Siege::refusal(const Content& content, const State& state, Seat seat,
                                            const Command& command) {
  if (seat < 0 || seat >= seats(state)) return core::Refusal{"refusal.unknown"};
  const Hero& hero = state.heroes[seat];
  if (const auto* attend = std::get_if<Attend>(&command)) return refusal_of(content, state, hero, *attend);
  if (!hero.present) return core::Refusal{"refusal.away"};
  if (state.phase == Phase::over || !hero.alive()) return core::Refusal{"refusal.fallen"};
  return std::visit([&](const auto& asked) { return refusal_of(content, state, hero, asked); }, command);
}

core::Status<Summary> Siege::status(const State& state) {
  return {.outcome = state.phase == Phase::over ? core::Outcome::lost : core::Outcome::playing,
          .score = state.round,
          .summary = {.round = state.round,
                      .wave = state.wave,
                      .kills = state.kills,
                      .level = state.heroes.front().level,
                      .townsfolk_lost = state.village.deaths,
                      .longest_wave_s = state.longest_wave / core::ticks_per_second}};
}

void Siege::adapt(const Content& content, State& state) {
  state.terrain.reset();
  sort_by_id(state.enemies, state.markers, state.shots, state.zones, state.minions, state.pickups,
             state.village.turrets, state.village.traps, state.village.furniture);
  core::Events<Event> unseen;
  Turn turn{content, state, unseen};
  open_stations(turn);
  state.village.health = std::min(state.village.health, full_wall_health(content, state.village.tier));
  for (Hero& hero : state.heroes) adapt_hero(content, hero);
}

Input Siege::held(const Input& input) {
  Input same = input;
  same.pressed = 0;
  same.command.reset();
  return same;
}

}  // namespace siege
