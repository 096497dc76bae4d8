#include "games/dash/view/freed_card.hpp"

namespace dash {
namespace {

void draw_rays(ui::Ui& ui, Vec2 centre, float reach, float age) {
  constexpr int rays = 12;
  for (int ray = 0; ray < rays; ++ray) {
    const float angle = age * 0.25F + core::tau * core::to_float(ray) / rays;
    const std::array corners{centre, centre + core::direction(angle) * reach,
                             centre + core::direction(angle + core::tau / rays / 2) * reach};
    ui.canvas.polygon(corners, ui.theme().gold.faded(0.22F));
  }
}

// The card turns over about its upright axis, behind a window that narrows and widens.
void draw_turning_card(const Setting& setting, const CardLook& cards, const Rect& rect, Ref<Unit> unit,
                       float age) {
  const float turn = core::cosine(core::smoothstep(0.2F, 0.7F, age) * core::pi);
  gfx::Canvas& canvas = setting.ui().canvas;
  if (turn > 0) return draw_card_back(setting, cards, rect.centred(std::max(rect.w * turn, 48.0F), rect.h));
  if (turn > -1) canvas.clip(rect.centred(rect.w * -turn, rect.h));
  draw_card(setting, cards, rect, unit);
  canvas.unclip();
}

}  // namespace

bool lay_out_freed_card(const Setting& setting, const CardLook& cards, Ref<Unit> freed, float age,
                        bool live) {
  ui::Ui& ui = setting.ui();
  const Unit& unit = setting.content.unit[freed];
  Rect room = ui.phone() ? ui.screen().centred(832, 416) : ui.screen().centred(896, 480);
  const Rect card = room.cut_left(room.h * card_aspect, ui.phone() ? 24 : 48);
  ui::dim(ui);
  draw_rays(ui, card.centre(), 460 * core::smoothstep(0.4F, 0.8F, age), age);
  if (live) ui.page("card_freed");
  draw_turning_card(setting, cards, card, freed, age);
  // The heading stays below the toast of the trophy that a first card earns.
  if (!ui.phone()) room.cut_top(64);
  ui::panel(ui, room);
  room = room.inset(32, 24);
  ui::label(ui, room.cut_top(48, 8), ui.tr("freed.title", {{"name", ui.tr(unit.name)}}),
            {.size = 34, .color = ui.theme().gold});
  ui::label(ui, room.cut_top(84, 8), ui.tr(unit.about), {.size = 20, .top = true});
  const Ability& limit = setting.content.ability[*unit.forms.front().limit];
  const auto feature = [&](std::string_view heading, const std::string& name, const std::string& about) {
    ui::label(ui, room.cut_top(24, 2), ui.tr(heading, {{"name", ui.tr(name)}}), {.color = ui.theme().shield});
    ui::label(ui, room.cut_top(48, 6), ui.tr(about), {.color = ui.theme().quiet, .top = true});
  };
  feature("freed.limit", limit.name, limit.about);
  feature("freed.support", unit.support.name, unit.support.about);
  return live && ui::button(ui, room.cut_bottom(ui::row_height), ui.tr("reckoning.next"));
}

}  // namespace dash
