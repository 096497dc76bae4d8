// The bag's tabs that are only for reading: the hero's figures, and the enemies'.
#include "games/siege/view/panels.hpp"

namespace siege {
namespace {

// A row for each ability button, filled or not.
std::vector<Choice> ability_rows(const Setting& setting, const Hero& hero, const HeroStats& stats) {
  const Content& content = setting.content;
  std::vector<Choice> rows;
  for (std::size_t place = 0; place < hero.abilities.size(); ++place) {
    const std::string button = setting.tr("button." + std::string(core::name_of(ability_buttons[place])));
    const std::optional<Ref<Ability>> known = hero.abilities[place].ability;
    if (!known) {
      rows.push_back({.icon = setting.model("icon_star"),
                      .name = button,
                      .effect = setting.tr("button.empty"),
                      .color = setting.theme().quiet});
      continue;
    }
    const Ability& ability = content.ability[*known];
    const int seconds = core::round_to_int(core::to_seconds(cooldown_of(ability, stats)));
    rows.push_back({.icon = setting.model(ability.icon),
                    .name = setting.tr(ability.name),
                    .effect = setting.tr("button.filled", {{"button", button}, {"seconds", seconds}}),
                    .color = setting.theme().gold});
  }
  return rows;
}

void draw_bonus(const Setting& setting, ui::List::Row row, const BonusLine& line) {
  ui::Ui& ui = setting.stage.ui;
  const std::string text = ui.tr(line.key, {{"amount", line.amount}});
  ui::slab(ui, row.rect, text, {.hidden = row.hidden});
  if (row.hidden) return;
  const Color color = line.penalty ? ui.theme().refusal : ui.theme().good;
  ui::Rect room = row.rect.inset(10, 2);
  ui::arrow(ui, room.cut_left(44, 10).centre(), {0, line.penalty ? 1 : -1}, 16, color);
  ui::label(ui, room, text, {.size = 16});
}

void describe_foe(const Setting& setting, const State& state, Sheet& sheet, const EnemyKind& kind) {
  const Content& content = setting.content;
  const float blow =
      hardest_blow(content, state, kind) * wound_share(stats_of(content, setting.hero(state)).defence);
  sheet.text(setting.tr(kind.about));
  sheet.space();
  sheet.figure("figure.health", enemy_health(content, state, kind));
  if (blow > 0) sheet.figure("figure.blow", blow);
  sheet.space();
  sheet.quiet(setting.tr(content.faction[kind.faction].about));
  sheet.picture(kind.model);
}

}  // namespace

void list_figures(const Setting& setting, const State& state, ui::Rect room, ui::Rect card) {
  ui::Ui& ui = setting.stage.ui;
  if (!ui.phone()) {
    card.x = room.x;
    room.x = card.right() + 16;
  }
  const Hero& hero = setting.hero(state);
  const HeroStats stats = stats_of(setting.content, hero);
  const HeroClass& hero_class = setting.content.class_[hero.class_];
  Sheet sheet(setting, card);
  sheet.title(ui.tr(hero_class.name));
  sheet.quiet(ui.tr(hero_class.about));
  sheet.space();
  sheet.figure("figure.health", std::ceil(stats.full_health));
  sheet.figure("figure.defence", stats.defence);
  sheet.figure("figure.damage_per_second",
               figures_of(setting.content, hero, hero.in_hand()).damage_per_second);
  sheet.figure("figure.critical", stats.critical_chance * 100);
  sheet.figure("figure.speed", stats.speed);
  sheet.figure("figure.roll", stats.roll_distance);
  sheet.figure("figure.roll_immunity", core::to_seconds(stats.roll_immunity) * 1000);
  sheet.space();
  sheet.quiet(ui.tr("figure.defence_about"));
  sheet.picture(hero_class.model);

  const std::vector<Choice> abilities = ability_rows(setting, hero, stats);
  const std::vector<BonusLine> bonuses = bonus_lines(stats.boosts);
  const ui::List list(ui, room, static_cast<int>(abilities.size() + bonuses.size()), choice_height(ui));
  int row = 0;
  for (const Choice& ability : abilities) offer_choice(setting, hero, list[row++], ability);
  for (const BonusLine& bonus : bonuses) draw_bonus(setting, list[row++], bonus);
}

void list_foes(const Setting& setting, const State& state, const ui::Rect& room, const ui::Rect& card) {
  ui::Ui& ui = setting.stage.ui;
  const Content& content = setting.content;
  const auto coming = [&](Ref<EnemyKind> kind) {
    const auto found = std::ranges::find(state.plan.arrivals, kind, &Arrivals::kind);
    return found == state.plan.arrivals.end() ? 0 : found->count;
  };
  const auto abroad = [&](Ref<EnemyKind> kind) { return coming(kind) > 0; };
  std::vector<Ref<EnemyKind>> kinds = content.enemy.refs();
  std::ranges::stable_partition(kinds, abroad);
  Sheet sheet(setting, card);
  const ui::List list(ui, room, static_cast<int>(kinds.size()), choice_height(ui));
  for (int index = 0; index < std::ssize(kinds); ++index) {
    const EnemyKind& kind = content.enemy[kinds[index]];
    const std::string faction = ui.tr(content.faction[kind.faction].name);
    const Choice choice{
        .icon = setting.model(kind.model),
        .name = ui.tr(kind.name),
        .effect = abroad(kinds[index])
                      ? ui.tr("foes.tonight",
                              {{"faction", faction}, {"count", count_text(setting, coming(kinds[index]))}})
                      : faction,
        .color = kind.boss ? ui.theme().gold : ui.theme().text};
    if (!offer_choice(setting, setting.hero(state), list[index], choice).focused) continue;
    sheet.title(choice.name, choice.color);
    describe_foe(setting, state, sheet, kind);
  }
}

}  // namespace siege
