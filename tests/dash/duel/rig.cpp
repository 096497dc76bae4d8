#include "dash/duel/rig.hpp"

#include <fmt/format.h>

#include "games/dash/rules/dash.hpp"
#include "support/folders.hpp"

namespace dash {

struct CardTables {
  core::Table<Status> status;
  core::Table<Ability> ability;
  core::Table<Unit> unit;
  core::Table<Enemy> enemy;
  DuelRules duel;
};
DW_FIELDS(CardTables, status, ability, unit, enemy, duel)

namespace {

constexpr std::string_view common_tables = R"(
[ability]
attack = { name = 'Attack', effects = [{ does = 'strike', power = 100 }] }
guard = { name = 'Guard', aim = 'nobody', effects = [{ does = 'guard' }] }
pass = { name = 'Pass', aim = 'nobody' }
limit = { name = 'Limit', red_rings = 1, effects = [{ does = 'strike', power = 300 }] }
[status]
mark = { name = 'Mark', harmful = true, most_stacks = 3 }
stun = { name = 'Stun', harmful = true, stuns = true }
bold = { name = 'Bold', most_stacks = 3, modifiers = [{ stat = 'atk', percent = 50 }] }
taunt = { name = 'Taunt', modifiers = [{ stat = 'att', plus = 100 }] }
)";

std::string and_then(const std::string& keys) {
  return keys.empty() ? "" : ", " + keys;
}

std::string card_text(const Sketch& sketch, bool is_unit, const std::string& id,
                      const std::string& support = "") {
  const std::string basics = is_unit ? "models = ['m'], limit = 'limit'" : "models = ['m']";
  const std::string own_move = sketch.move.empty() ? "" : fmt::format("'{}'", id);
  std::string first = fmt::format("{}, stats = {{ {} }}{}", basics, sketch.stats, and_then(sketch.form));
  if (sketch.form.find("abilities") == std::string::npos)
    first += fmt::format(", abilities = [{}{}]", is_unit ? "'pass', " : "", own_move);
  if (!sketch.passive.empty())
    first += fmt::format(", passive = {{ name = 'P', about = 'P', {} }}", sketch.passive);
  std::string forms = fmt::format("{{ {} }}", first);
  for (const std::string& keys : sketch.more) forms += fmt::format(", {{ {}{} }}", basics, and_then(keys));
  std::string text =
      fmt::format("[{}.{}]\nname = 'N'\nsign = '{}'\nforms = [{}]\n{}", is_unit ? "unit" : "enemy", id,
                  sketch.sign, forms, sketch.boss ? "boss = true\n" : "");
  if (is_unit) text += fmt::format("support = {{ name = 'S', about = 'S'{} }}\n", and_then(support));
  if (!sketch.move.empty()) text += fmt::format("[ability]\n{} = {{ name = 'Move', {} }}\n", id, sketch.move);
  return text;
}

Content load_bout(const Bout& bout, core::Problems& problems) {
  content::Layer layer{"bout", {{"dash/models.toml", "[model.m]"}}};
  const auto add = [&](std::string text) {
    layer.files.push_back({fmt::format("dash/rules/{}.toml", layer.files.size()), std::move(text)});
  };
  add(fmt::format("{}[duel]\nattack = 'attack'\nguard = 'guard'\n{}", common_tables, bout.rules));
  add(bout.tables);
  for (std::size_t at = 0; at < bout.heroes.size(); ++at)
    add(card_text(bout.heroes[at], true, fmt::format("hero{}", at)));
  for (std::size_t at = 0; at < bout.foes.size(); ++at)
    add(card_text(bout.foes[at], false, fmt::format("foe{}", at)));
  add(card_text({}, true, "backer", bout.support));

  auto tables = content::Library(layer).read<CardTables>("dash", content::Section::rules, problems);
  Content content{.status = std::move(tables.status),
                  .ability = std::move(tables.ability),
                  .unit = std::move(tables.unit),
                  .enemy = std::move(tables.enemy),
                  .duel = tables.duel};
  Mismatches found;
  if (problems.empty()) check_cards(content, found);
  for (const Mismatch& mismatch : found) problems.push_back({.cause = mismatch.cause});
  return content;
}

template <class T>
std::vector<Ref<T>> numbered(const core::Table<T>& table, std::string_view stem, std::size_t count) {
  std::vector<Ref<T>> refs(count);
  for (std::size_t at = 0; at < count; ++at) refs[at] = table.find(fmt::format("{}{}", stem, at)).value();
  return refs;
}

}  // namespace

std::string mistakes_in(const Bout& bout) {
  core::Problems problems;
  load_bout(bout, problems);
  return to_string(problems);
}

const Content& shipped() {
  static const Content content = [] {
    core::Problems problems;
    Content loaded = Dash::load(support::built_in_library(), problems);
    if (!problems.empty()) throw core::Error(problems);
    return loaded;
  }();
  return content;
}

Rig::Rig(const Bout& bout) {
  core::Problems problems;
  content = load_bout(bout, problems);
  if (!problems.empty()) throw core::Error(problems);
  sides = muster(content, numbered(content.unit, "hero", bout.heroes.size()),
                 {content.unit.find("backer").value()});
  face(content, sides, numbered(content.enemy, "foe", bout.foes.size()), 100);
  sides.rings = bout.rings;
  sides.red_rings = bout.red_rings;
  sides.fleeing = bout.fleeing;
  duel = start_duel(content, sides, bout.seed);
  play_on();
}

void Rig::play_on() {
  while (duel.beat != Beat::choosing && duel.beat != Beat::over) step_duel(content, duel, sides, {}, events);
}

void Rig::order(const Order& order) {
  ASSERT_EQ(refusal(order), "");
  step_duel(content, duel, sides, order, events);
  play_on();
}

void Rig::start_again() {
  duel = start_duel(content, sides, duel.random.next());
  play_on();
}

Order Rig::use(std::string_view id, int target) const {
  const Ref<Ability> ability = content.ability.find(id).value();
  return {.ability = ability, .target = target};
}

Order Rig::move_order(int target) const {
  return use(fmt::format("hero{}", duel.actor.slot), target);
}

std::string_view Rig::refusal(const Order& order) const {
  return order_refusal(content, duel, sides, order).value_or(core::Refusal{}).reason;
}

int Rig::stacks(Who who, std::string_view status) const {
  return stacks_of(sides[who], content.status.find(status).value());
}

std::vector<Event> Rig::seen(EventKind kind) const {
  std::vector<Event> found = events;
  std::erase_if(found, [&](const Event& event) { return event.kind != kind; });
  return found;
}

std::vector<Who> Rig::whose(EventKind kind) const {
  std::vector<Who> found;
  std::ranges::transform(seen(kind), std::back_inserter(found), &Event::who);
  return found;
}

}  // namespace dash
