// Inputs at random, for what must hold whatever a player sends.
#pragma once

#include "siege/rules/market.hpp"
#include "support/random_fields.hpp"

namespace siege {

inline std::string faults_of(const Scene& scene) {
  return core::to_string(Siege::validate(scene.content, scene.state));
}

// One that names things which exist, and so has a fair chance of being carried out.
inline Command plausible_command(const Scene& scene, const Hero& hero, core::Random& random) {
  const Content& content = scene.content;
  const auto any = [&](const auto& table) { return table.ref(random.below(table.size())); };
  const Id piece = random.pick(hero.gear).id;
  const std::vector<Fixture> fixtures = fixtures_of(content, scene.state);
  const Id placed = fixtures.empty() ? 0 : random.pick(fixtures).id;
  const Spot spot = Spot::near(hero.body.position + random.in_disc(5));
  const std::vector<Ref<Skill>> path = path_to(content, hero, any(content.skill));
  const Ref<Service> service = any(content.service);
  switch (random.below(20)) {
    case 0: return Learn{path.empty() ? any(content.skill) : path.front()};
    case 1: return SlotAbility{any(content.ability), random.between(1, 2)};
    case 2: return SelectPotion{any(content.potion)};
    case 3: return Drink{any(content.potion)};
    case 4: return Equip{piece, random.chance(0.5F)};
    case 5: return Unequip{piece};
    case 6: return Discard{piece};
    case 7: return Dismantle{piece};
    case 8:
    case 9: return Place{random.pick(kits_of(random.pick(core::enum_values<FixtureSort>))), spot};
    case 10: return Relocate{placed, spot};
    case 11: return Repair{placed};
    case 12: return Improve{placed};
    case 13: return Sell{placed};
    case 14:
    case 15: return Commission{{service, piece}};
    default: return Buy{service, takes_a_piece(content.service[service].work) ? piece : 0};
  }
}

// Any controls at all, with a command that is either plausible or nonsense.
inline Input any_input(const Scene& scene, core::Random& random, Seat seat = 0) {
  static const core::Catalog catalog = core::catalog_of(shipped());
  Input input;
  support::randomise(input, random, catalog);
  if (random.chance(0.75F)) {
    input.command = plausible_command(scene, scene.state.heroes[seat], random);
  } else {
    support::randomise(input.command.emplace(), random, catalog);
  }
  return input;
}

}  // namespace siege
