#include "example/fireflies.hpp"

namespace fireflies {
namespace {

using Events = core::Events<Event>;

// The night's own figure, plus that of each charm.
float with_charms(const Content& content, const Friend& who, float base, float Charm::* bonus) {
  for (const OwnedCharm& owned : who.charms) base += content.charm[owned.kind].*bonus;
  return base;
}

Firefly hatch(const Content& content, State& state) {
  return {++state.last_id, state.random.in_disc(content.night.radius)};
}

void begin_night(const Content& content, State& state) {
  Meadow meadow{.ticks_left = core::to_ticks(content.night.seconds)};
  while (std::ssize(meadow.fireflies) < content.night.fireflies)
    meadow.fireflies.push_back(hatch(content, state));
  state.activity = std::move(meadow);
}

void drift(const Content& content, State& state, Meadow& meadow) {
  const float pace = state.setup.weather == Weather::breezy ? 0.3F : 0.05F;
  for (Firefly& firefly : meadow.fireflies) {
    const core::Vec2 flutter = state.random.heading() * pace;
    firefly.position = core::limit_length(firefly.position + flutter, content.night.radius);
  }
}

void walk(const Content& content, const Friend& who, const Input& input, core::Vec2& position) {
  const core::Vec2 stick = core::limit_length(core::Vec2(input.stick[0], input.stick[1]) / stick_steps, 1);
  const float speed = with_charms(content, who, content.night.walk_speed, &Charm::speed);
  position = core::limit_length(position + stick * speed * core::tick_seconds, content.night.radius);
}

// A firefly within reach goes into the jar, and another hatches.
void catch_fireflies(const Content& content, State& state, Meadow& meadow, core::Seat seat, Events& events) {
  Friend& who = state.friends[seat];
  const float reach = with_charms(content, who, content.night.reach, &Charm::reach);
  for (Firefly& firefly : meadow.fireflies) {
    if (glm::distance(firefly.position, meadow.walkers[seat]) > reach) continue;
    events.push_back({EventKind::caught, firefly.id});
    who.jar = std::min(who.jar + 1, jar_size);
    ++state.caught;
    firefly = hatch(content, state);
  }
}

void step_meadow(const Content& content, State& state, Meadow& meadow, std::span<const Input> inputs,
                 Events& events) {
  drift(content, state, meadow);
  for (core::Seat seat = 0; seat < seat_count; ++seat) {
    walk(content, state.friends[seat], inputs[seat], meadow.walkers[seat]);
    catch_fireflies(content, state, meadow, seat, events);
  }
  if (--meadow.ticks_left > 0) return;
  events.push_back({EventKind::dawn, static_cast<core::Id>(++state.nights_done)});
  state.activity = Market{};
}

// The next night falls once both friends have left the market.
void step_market(const Content& content, State& state, Market& market, std::span<const Input> inputs,
                 Events& events) {
  for (core::Seat seat = 0; seat < seat_count; ++seat) {
    const std::optional<Command>& command = inputs[seat].command;
    if (!command || Fireflies::refusal(content, state, seat, *command)) continue;
    if (const auto* buy = std::get_if<Buy>(&*command)) {
      state.friends[seat].jar -= content.charm[buy->charm].price;
      state.friends[seat].charms.push_back({buy->charm});
      events.push_back({EventKind::bought, static_cast<core::Id>(seat)});
    } else {
      market.ready[seat] = true;
    }
  }
  if (!market.ready[0] || !market.ready[1]) return;
  events.push_back({EventKind::dusk, static_cast<core::Id>(state.nights_done + 1)});
  begin_night(content, state);
}

}  // namespace

Content Fireflies::load(const content::Library& library, core::Problems& problems) {
  return library.read<Content>(id, content::Section::rules, problems);
}

State Fireflies::start(const Content& content, const Setup& setup, core::Seed seed) {
  State state{.setup = setup, .random = core::Random::from(seed)};
  for (Friend& who : state.friends) who.jar = setup.rich ? jar_size : 0;
  begin_night(content, state);
  return state;
}

void Fireflies::step(const Content& content, State& state, std::span<const Input> inputs, Events& events) {
  if (status(state).outcome != core::Outcome::playing) return;
  std::visit(core::Overloaded{[&](Meadow& meadow) { step_meadow(content, state, meadow, inputs, events); },
                              [&](Market& market) { step_market(content, state, market, inputs, events); }},
             state.activity);
}

std::optional<core::Refusal> Fireflies::refusal(const Content& content, const State& state, core::Seat seat,
                                                const Command& command) {
  if (!std::holds_alternative<Market>(state.activity)) return core::Refusal{"market.closed"};
  const auto* buy = std::get_if<Buy>(&command);
  if (buy == nullptr) return std::nullopt;
  if (buy->charm.index >= content.charm.size()) return core::Refusal{"market.no_such_charm"};
  const Friend& who = state.friends[seat];
  if (std::ranges::count(who.charms, buy->charm, &OwnedCharm::kind) > 0) return core::Refusal{"market.owned"};
  const int lacking = content.charm[buy->charm].price - who.jar;
  if (lacking > 0) return core::Refusal{"market.too_dear", lacking, content.charm.id(buy->charm)};
  return std::nullopt;
}

core::Status<Summary> Fireflies::status(const State& state) {
  const bool over = state.nights_done >= state.setup.nights;
  const auto charms = static_cast<int>(state.friends[0].charms.size() + state.friends[1].charms.size());
  return {over ? core::Outcome::finished : core::Outcome::playing, state.caught, {state.nights_done, charms}};
}

}  // namespace fireflies
