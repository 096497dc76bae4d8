// Plays a run of Siege as `duskwheel sim` does, and prints a line of CSV for each round: see docs/balance.md.
#include <fmt/format.h>

#include <charconv>

#include "games/siege/bot/bot.hpp"
#include "games/siege/rules/mechanics.hpp"
#include "store/content_folder.hpp"

namespace siege {
namespace {

constexpr std::string_view usage = "Usage: siege-trace CONTENT_FOLDER CLASS LEVEL SEED [neglect]";

Content load_content(std::string_view folder) {
  core::Problems problems;
  const content::Layer layer = store::read_content_folder(folder, problems);
  content::Library library;
  if (problems.empty()) problems = library.add(layer);
  Content loaded = problems.empty() ? Siege::load(library, problems) : Content{};
  if (!problems.empty()) throw core::Error(problems);
  return loaded;
}

core::BotLevel level_named(std::string_view name) {
  for (const core::BotLevel level : core::enum_values<core::BotLevel>) {
    if (core::name_of(level) == name) return level;
  }
  throw core::Error(fmt::format("There is no bot level '{}'.", name));
}

core::Seed seed_named(std::string_view text) {
  core::Seed seed = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (fault != std::errc{} || end != text.data() + text.size())
    throw core::Error(fmt::format("'{}' is not a seed.", text));
  return seed;
}

// What happened in one round.
struct Tally {
  int round = 1;
  float power = 0;  // the sum over its waves, as each began
  int waves = 0;
  Tick fighting = 0;
  std::array<int, core::enum_names<EventKind>.size()> events{};

  int& count(EventKind kind) { return events[static_cast<std::size_t>(kind)]; }
};

void print_round(const Content& content, const State& state, Tally tally) {
  const Hero& hero = state.heroes.front();
  const Village& village = state.village;
  fmt::print("{},{:.0f},{:.0f},{:.0f},{},{},{},{},{},{},{},{},{},{},{},{},{}\n", tally.round,
             tally.power / core::to_float(std::max(1, tally.waves)), enemy_power(content, tally.round),
             core::to_seconds(tally.fighting), hero.level, content.weapon.id(*hero.in_hand().weapon),
             hero.in_hand().upgrades, count_of(hero, content.heroes.coin), tally.count(EventKind::wound),
             tally.count(EventKind::potion), tally.count(EventKind::craft),
             content.wall_tier.id(village.tier), tally.count(EventKind::walls_fall),
             tally.count(EventKind::folk_dies), village.turrets.size(), village.traps.size(),
             village.furniture.size());
}

void trace(const Content& content, const Setup& setup, core::BotLevel level, core::Seed seed) {
  fmt::print(
      "round,hero_power,enemy_power,fighting_s,level,weapon,upgrades,coins,wounds,potions,purchases,walls,"
      "walls_fell,townsfolk_lost,turrets,traps,furniture\n");
  State state = Siege::start(content, setup, seed);
  Bot bot(level, 0, seed);
  core::Events<Event> events;
  Tally tally;
  constexpr Tick eight_hours = 8 * 60 * 60 * core::ticks_per_second;
  while (state.phase != Phase::over && state.tick < eight_hours) {
    const Input input = bot.play(content, state);
    events.clear();
    Siege::step(content, state, {&input, 1}, events);
    for (const Event& event : events) ++tally.count(event.kind);
    if (state.phase == Phase::wave) ++tally.fighting;
    if (tally.waves < tally.count(EventKind::wave_start)) {
      ++tally.waves;
      tally.power += hero_power(content, state.heroes.front());
    }
    if (state.round != tally.round) print_round(content, state, std::exchange(tally, {state.round}));
  }
  print_round(content, state, tally);
}

void run(const std::vector<std::string_view>& words) {
  const bool neglect = words.size() == 5 && words[4] == "neglect";
  if (words.size() != 4 && !neglect) throw core::Error(std::string(usage));
  const Content content = load_content(words[0]);
  const Setup setup{.class_ = content.class_.find(words[1]), .neglect = neglect};
  if (!setup.class_) throw core::Error(fmt::format("There is no class '{}'.", words[1]));
  const core::BotLevel level = level_named(words[2]);
  trace(content, setup, level, seed_named(words[3]));
}

}  // namespace
}  // namespace siege

int main(int argc, char** argv) {
  try {
    siege::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    std::fputc('\n', stderr);
    return 1;
  }
}
