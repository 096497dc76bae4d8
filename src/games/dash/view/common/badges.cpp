#include "games/dash/view/common/badges.hpp"

#include "games/dash/rules/camp.hpp"

namespace dash {
namespace {

void draw_emblem(const Setting& setting, const Rect& rect, const Emblem& emblem, float roundness) {
  gfx::Canvas& canvas = setting.ui().canvas;
  canvas.fill(rect, setting.theme().well, rect.h * roundness);
  canvas.outline(rect, emblem.color, rect.h * roundness, 2);
  ui::icon(setting.ui(), rect.inset(rect.h * 0.1F), emblem.icon.id);
}

std::string_view icon_of(const Content& content, const Effect& effect) {
  switch (effect.does) {
    case Deed::strike:
    case Deed::wound:
      if (effect.lock_on) return "icon_target";
      if (effect.drain > 0) return "icon_heart";
      if (effect.on == Whom::random_foe) return "icon_dice";
      return effect.pierce || effect.per ? "icon_fist" : "icon_sword";
    case Deed::heal:
    case Deed::revive: return "icon_heart";
    case Deed::inflict: return content.status[*effect.status].icon.id;
    case Deed::lift: return "icon_drop";
    case Deed::rings: return "ring";
    case Deed::delay: return "icon_clock";
    case Deed::summon: return "icon_card";
    case Deed::again: return "icon_bolt";
    case Deed::shield:
    case Deed::guard: break;
  }
  return "icon_shield";
}

}  // namespace

void badge(const Setting& setting, const Rect& rect, Sign sign) {
  draw_emblem(setting, rect, setting.emblem(sign), 0.5F);
}

void badge(const Setting& setting, const Rect& rect, Type type) {
  draw_emblem(setting, rect, setting.emblem(type), 0.2F);
}

void portrait(const Setting& setting, const Rect& rect, const std::vector<core::ModelId>& models,
              Color tint) {
  const float others = core::to_float(models.size()) - 1;
  const float side = std::min(rect.h * (1 - 0.1F * others), rect.w / (1 + 0.3F * others));
  const float step = others > 0 ? std::min((rect.w - side) / others, side * 0.55F) : 0;
  // The first stands in front.
  for (auto index = std::ssize(models) - 1; index >= 0; --index) {
    const Vec2 centre = rect.centre() + Vec2(step * (core::to_float(index) - others / 2), 0);
    setting.ui().canvas.portrait(Rect::around(centre, side, side), {&setting.model(models[index])}, tint);
  }
}

void counter(const Setting& setting, Rect& room, std::string_view icon, int count, const ui::Type& type) {
  ui::Ui& ui = setting.ui();
  const std::string text = std::to_string(count);
  const float side = std::min(room.h, type.size * 1.4F);
  ui::icon(ui, room.cut_left(side, 4).centred(side, side), icon);
  ui::label(ui, room.cut_left(ui::text_width(ui, text, type.size) + 2, 12), text, type);
}

std::vector<Star> stars_of(const Stage& stage, const Medals& won) {
  const Medals offered = medals_on_offer(stage);
  std::vector<Star> stars;
  if (offered.clean) stars.push_back({"medal.clean", won.clean});
  if (offered.red_rings) stars.push_back({"medal.red_rings", won.red_rings});
  if (offered.unbeaten) stars.push_back({"medal.unbeaten", won.unbeaten});
  return stars;
}

std::vector<std::string_view> icons_of(const Content& content, const Ability& ability) {
  std::vector<std::string_view> icons;
  for (const Effect& effect : ability.effects) {
    if (const std::string_view icon = icon_of(content, effect); !has(icons, icon)) icons.push_back(icon);
  }
  if (icons.empty()) icons.emplace_back("icon_clock");
  return icons;
}

std::string_view icon_of(const Content& content, const Ability& ability) {
  const std::vector<std::string_view> icons = icons_of(content, ability);
  return icons.front() == "icon_sword" ? icons.back() : icons.front();
}

}  // namespace dash
