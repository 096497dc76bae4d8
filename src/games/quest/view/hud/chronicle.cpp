#include "games/quest/view/hud/chronicle.hpp"

#include "games/quest/rules/journal.hpp"
#include "games/quest/view/hud/stills.hpp"

namespace quest::hud {
namespace {

constexpr float counting_seconds = 1.5F;  // in which a press that was meant for the last line does nothing
constexpr float unattended_seconds = 6;
constexpr float sunset_seconds = 8;

struct Figure {
  const char* name;
  const char* icon;
  int count = 0;
  std::optional<int> of;
};

std::vector<Figure> figures_of(const Content& content, const State& state) {
  Chests chests;
  int places = 0;
  for (const Ref<Map> map : content.map.refs()) {
    const Chests there = chests_on(content, state.flags, map);
    chests = {chests.opened + there.opened, chests.all + there.all};
    places += int{!content.map[map].is_indoors()};
  }
  const Tally& tally = state.tally;
  return {{"summary.days", "icon_sun", state.clock.day()},
          {"summary.maps_visited", "icon_boot", tally.maps_visited, places},
          {"summary.side_quests", "icon_scroll", tally.side_quests,
           content.quest.size() - static_cast<int>(content.chapters.size())},
          {"chronicle.chests", "fix_chest", chests.opened, chests.all},
          {"chronicle.tools", "icon_satchel", static_cast<int>(state.belongings.size()), content.tool.size()},
          {"chronicle.monsters", "icon_skull", tally.monsters_slain}};
}

void draw_figure(const Pane& pane, Rect card, const Figure& figure, float counted) {
  ui::Ui& ui = pane.ui;
  ui.canvas.fill(card, pane.theme().panel.faded(0.85F), 12);
  ui.canvas.outline(card, figure.of == figure.count ? pane.theme().gold : pane.theme().border, 12, 2);
  card = card.inset(10, 6);
  const float side = std::min(card.h, card.w / 4);
  ui::icon(ui, card.cut_left(side, 10).centred(side, side), figure.icon);
  const int count = core::round_to_int(core::to_float(figure.count) * counted);
  ui::label(ui, card.cut_bottom(20), pane.tr(figure.name), {.size = 16, .color = pane.theme().quiet});
  ui::label(
      ui, card,
      figure.of ? pane.tr("chronicle.share", {{"count", count}, {"all", *figure.of}}) : std::to_string(count),
      {.size = 24, .color = pane.theme().gold});
}

}  // namespace

void Chronicle::lay_out(const Pane& pane) {
  ui::Ui& ui = pane.ui;
  const float age = age_.value_or(0) + ui.seconds();
  age_ = age;
  pane.listens ? pane.stage.seating.give_menu(pane.seat) : ui.hand_to({}, false);
  ui.page("chronicle");
  draw_picture(pane, pane.look.dusk, core::saturate(age / sunset_seconds));

  const bool is_small = pane.is_narrow() || ui.phone();
  Rect room = pane.area.inset(edge, ui.phone() ? ui::gap : ui::margin);
  if (pane.is_narrow() && ui.phone()) room.cut_top(ui::finger_room - ui::gap);
  room = room.centred(800, room.h);
  ui::label(ui, room.cut_top(is_small ? 44 : 64), pane.tr("game.won"),
            {.size = is_small ? 30.0F : 52.0F, .align = ui::Align::centre, .shadow = true});
  ui::label(ui, room.cut_top(pane.is_narrow() ? 48 : 28, is_small ? ui::gap : 16), pane.tr("chronicle.about"),
            {.align = ui::Align::centre, .shadow = true});
  const int columns = pane.is_narrow() ? 2 : 3;
  const float width = (room.w + ui::gap) / core::to_float(columns) - ui::gap;
  Rect row;
  int place = 0;
  for (const Figure& figure : figures_of(pane.content, pane.state)) {
    if (place % columns == 0) row = room.cut_top(is_small ? 62 : 72, ui::gap);
    draw_figure(pane, row.cut_left(width, ui::gap), figure, core::smoothstep(0, counting_seconds, age));
    ++place;
  }

  const Rect foot = room.cut_bottom(ui::row_height).centred(240, ui::row_height);
  const bool is_done = pane.listens ? age > counting_seconds && ui::button(ui, foot, pane.tr("chronicle.on"))
                                    : age > unattended_seconds;
  if (is_done) age_.reset();
}

}  // namespace quest::hud
