#include <glm/common.hpp>

#include "games/siege/view/panels.hpp"
#include "games/siege/view/sheet.hpp"

namespace siege {
namespace {

constexpr std::array<float, 4> web_zooms{17, 28, 42, 60};  // layout units to one of the web's

// The web on the screen, for one frame.
struct WebPicture {
  const Setting& setting;
  const State& state;
  SkillWeb& web;
  ui::Rect area;
  const core::Table<Skill>& skills = setting.content.skill;
  ui::Ui& ui = setting.stage.ui;
  const Hero& hero = setting.hero(state);

  float zoom() const { return web_zooms[web.zoom]; }
  Vec2 spot(const Skill& skill) const { return area.centre() + (skill.position - web.centre) * zoom(); }
  float radius(const Skill& skill) const { return std::round(zoom() * (skill.notable ? 0.58F : 0.4F)); }

  Color color_of(const Skill& skill) const {
    if (!skill.region) return ui.theme().text;
    return *skill.region == Style::melee    ? ui.theme().refusal
           : *skill.region == Style::ranged ? ui.theme().good
                                            : ui.theme().shield;
  }

  std::optional<Ref<Skill>> under_pointer() const {
    if (!ui.hovered(area)) return std::nullopt;
    for (const auto ref : skills.refs()) {
      if (core::within(spot(skills[ref]), ui.pointer(), radius(skills[ref]) + 3)) return ref;
    }
    return std::nullopt;
  }

  // To the nearest node that way, with a step sideways counting twice one ahead.
  void step_towards(Vec2 way) const {
    const Vec2 from = skills[*web.selected].position;
    float least = 1e9F;
    for (const auto ref : skills.refs()) {
      const Vec2 offset = skills[ref].position - from;
      const float ahead = glm::dot(offset, way);
      const float cost = ahead + 2 * std::abs(glm::dot(offset, core::perpendicular(way)));
      if (ahead < 0.2F || cost >= least) continue;
      least = cost;
      web.selected = ref;
    }
    web.follows_selection = true;
    ui.sound("ui_move");
  }

  // A tap picks the nearest node, however small the zoom has made it.
  void follow_finger() const {
    const bool tapped = ui.clicked(area);
    if (tapped || ui.touch.drag() != Vec2(0)) web.follows_selection = false;
    web.centre -= ui.touch.drag() / zoom();
    if (!tapped) return;
    const auto remoteness = [&](Ref<Skill> ref) { return core::distance(spot(skills[ref]), ui.pointer()); };
    const Ref<Skill> nearest = std::ranges::min(skills.refs(), {}, remoteness);
    if (remoteness(nearest) > ui::finger_room) return;
    web.selected = nearest;
    ui.sound("ui_move");
  }

  void steer() const {
    if (ui.by_touch()) follow_finger();
    const auto pressed = [&](ui::MenuKey key) { return int{ui.keys.take(key)}; };
    const Vec2 way(pressed(ui::MenuKey::right) - pressed(ui::MenuKey::left),
                   pressed(ui::MenuKey::down) - pressed(ui::MenuKey::up));
    if (way != Vec2(0)) step_towards(core::unit(way));
    web.zoom = std::clamp(web.zoom - ui.devices.wheel(), 0, static_cast<int>(web_zooms.size()) - 1);

    const bool held = ui.devices.down({ui::Control::first_mouse});
    if (web.dragged_from && held) web.centre -= (ui.pointer() - *web.dragged_from) / zoom();
    const bool drags = held && (web.dragged_from || (ui.hovered(area) && !under_pointer()));
    web.dragged_from = drags ? std::optional(ui.pointer()) : std::nullopt;
    if (const auto hovered = under_pointer(); hovered && ui.devices.pointer_moved() && !drags)
      web.selected = hovered;
    if (ui.devices.pointer_moved() && ui.hovered(area)) web.follows_selection = false;

    const Vec2 goal = within_web(web.follows_selection ? skills[*web.selected].position : web.centre);
    const float half_life = web.follows_selection ? 0.07F : 1e-4F;
    web.centre = {ui.eased("web x", goal.x, half_life), ui.eased("web y", goal.y, half_life)};
  }

  // The nearest middle for the picture that wastes none of it on what lies beyond the web.
  Vec2 within_web(Vec2 centre) const {
    Vec2 low = skills.entries.front().position;
    Vec2 high = low;
    for (const Skill& skill : skills) {
      low = glm::min(low, skill.position);
      high = glm::max(high, skill.position);
    }
    const Vec2 slack = glm::max((high - low - area.size() / zoom()) / 2.0F + 1.2F, 0.0F);
    return (low + high) / 2.0F + glm::clamp(centre - (low + high) / 2.0F, -slack, slack);
  }

  void draw_links(const std::vector<Ref<Skill>>& path) const {
    const auto planned = [&](Ref<Skill> ref) { return std::ranges::count(path, ref) > 0; };
    for (const auto from : skills.refs()) {
      for (const Ref<Skill> to : skills[from].links) {
        const bool learnt = knows(hero, from) && knows(hero, to);
        const bool on_path = (planned(from) || knows(hero, from)) && (planned(to) || knows(hero, to));
        ui.canvas.line(spot(skills[from]), spot(skills[to]), on_path ? 4 : 2,
                       learnt    ? ui.theme().gold
                       : on_path ? ui.theme().text
                                 : ui.theme().border);
      }
    }
  }

  void draw_node(Ref<Skill> ref) const {
    const Skill& skill = skills[ref];
    const Vec2 centre = spot(skill);
    const float size = radius(skill);
    if (!area.inset(-size).contains(centre)) return;
    const bool known = knows(hero, ref);
    const bool open = hero.skill_points > 0 && borders(setting.content, hero, ref);
    // An ability is a square, and everything else is round.
    const auto shape = [&](float grow, Color color) {
      const float side = 2 * (size + grow);
      if (skill.ability) return ui.canvas.fill(ui::Rect::around(centre, side, side), color, side / 5);
      ui.canvas.disc(centre, side / 2, color);
    };
    if (ref == web.selected) {
      shape(7, ui.theme().text);
      shape(4, ui.theme().well);
    }
    shape(known || open ? 2 : 0,
          known ? ui.theme().gold
                : color_of(skill).faded(open ? 0.8F + 0.2F * std::sin(ui.clock() * 6) : 0.5F));
    shape(-2, known ? ui.theme().gold.shaded(0.45F) : ui.theme().row);
    ui::icon(ui, ui::Rect::around(centre, size * 1.45F, size * 1.45F), skill.icon.id,
             gfx::white.faded(known || open ? 1 : 0.7F));
  }

  void describe(Sheet& sheet, const std::vector<Ref<Skill>>& path) const {
    const Skill& skill = skills[*web.selected];
    sheet.title(ui.tr(skill.name), color_of(skill));
    if (skill.ability) {
      const Ability& ability = setting.content.ability[*skill.ability];
      sheet.text(ui.tr("skills.ability", {{"about", ui.tr(ability.about)}}));
      if (ability.effect) sheet.bonuses(bonus_lines(setting.content.effect[*ability.effect].bonuses));
      sheet.figure("figure.cooldown",
                   core::to_seconds(cooldown_of(ability, stats_of(setting.content, hero))));
    }
    sheet.bonuses(bonus_lines(skill.bonuses));
    sheet.space();
    sheet.quiet(ui.tr(path.empty()       ? "skills.known"
                      : path.size() == 1 ? "skills.next"
                                         : "skills.far",
                      {{"steps", path.size()}}));
    if (path.size() > 1) sheet.quiet(ui.tr("skills.first", {{"name", ui.tr(skills[path.front()].name)}}));
    if (!path.empty() && hero.skill_points == 0) sheet.text(ui.tr("skills.no_points"), ui.theme().refusal);
  }
};

}  // namespace

std::optional<Command> lay_out_web(const Setting& setting, const State& state, SkillWeb& web,
                                   Spread& spread) {
  auto& [room, side, footer] = spread;
  ui::Ui& ui = setting.stage.ui;
  const Content& content = setting.content;
  const Hero& hero = setting.hero(state);
  if (!web.selected) {
    web.selected = hero.skills.empty() ? content.class_[hero.class_].first_skill : hero.skills.back().skill;
    web.centre = content.skill[*web.selected].position;
  }
  const WebPicture picture{setting, state, web, room};
  picture.steer();
  const std::vector<Ref<Skill>> path = path_to(content, hero, *web.selected);
  ui.canvas.fill(room, ui.theme().well, 10);
  ui.canvas.clip(room.inset(3));
  picture.draw_links(path);
  for (const auto ref : content.skill.refs()) picture.draw_node(ref);
  ui.canvas.unclip();
  ui::label(ui, side.cut_top(28, ui::gap), ui.tr("skills.points", {{"points", hero.skill_points}}),
            {.size = 20, .color = hero.skill_points > 0 ? ui.theme().gold : ui.theme().quiet});
  Sheet sheet(setting, side);
  picture.describe(sheet, path);
  const Skill& skill = content.skill[*web.selected];
  sheet.picture(skill.icon);

  ui.note({.text = ui.tr(skill.name), .rect = ui::Rect::around(picture.spot(skill), 0, 0), .focused = true});
  const bool clicked = picture.under_pointer() == web.selected && ui.clicked(room);
  std::optional<Command> command;
  if (!path.empty()) {
    if (footer.offer(ui::MenuKey::accept, path.size() == 1 ? "skills.learn" : "skills.learn_towards") ||
        clicked)
      command = Learn{path.front()};
  } else if (skill.ability) {
    if (footer.offer(ui::MenuKey::accept, "skills.slot_1")) command = SlotAbility{*skill.ability, 1};
    if (footer.offer(ui::MenuKey::erase, "skills.slot_2")) command = SlotAbility{*skill.ability, 2};
  }
  if (footer.offer(ui::MenuKey::extra, "skills.zoom"))
    web.zoom = (web.zoom + 1) % static_cast<int>(web_zooms.size());
  return command;
}

}  // namespace siege
