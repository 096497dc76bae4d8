#include "games/dash/view/camp/tokens.hpp"

#include "games/dash/view/common/badges.hpp"

namespace dash {

bool pill(ui::Ui& ui, const Rect& rect, const std::string& text, bool chosen) {
  const ui::Response response = ui::slab(ui, rect, text);
  ui::label(ui, rect.inset(6, 2), text,
            {.color = chosen ? ui.theme().gold : ui.theme().text, .align = ui::Align::centre});
  if (chosen) ui.canvas.fill(rect.inset(16, 3).cut_bottom(3), ui.theme().gold, 1.5F);
  return response.pressed;
}

void draw_check(ui::Ui& ui, Vec2 centre, bool good) {
  if (good) return ui::tick_mark(ui, centre, 18, ui.theme().good);
  for (const Vec2 arm : {Vec2(7, 7), Vec2(7, -7)})
    ui.canvas.line(centre - arm, centre + arm, 3.5F, ui.theme().refusal);
}

void draw_star(ui::Ui& ui, const Rect& rect, bool earned) {
  constexpr int points = 5;
  const float reach = std::min(rect.w, rect.h) * (earned ? 0.52F : 0.4F);
  const auto corner = [&](int index, float share) {
    return rect.centre() +
           core::direction(core::pi * (core::to_float(index) / points - 0.5F)) * reach * share;
  };
  const Color color = earned ? ui.theme().gold : ui.theme().quiet.shaded(0.6F);
  ui.canvas.disc(rect.centre(), reach * 0.45F, color);
  for (int tip = 0; tip < 2 * points; tip += 2)
    ui.canvas.polygon(std::array{rect.centre(), corner(tip - 1, 0.5F), corner(tip, 1), corner(tip + 1, 0.5F)},
                      color);
}

void draw_standing(const Campsite& site, const Rect& rect, Ref<Stage> stage) {
  if (locked_by(site.content, site.progress(), stage)) return ui::icon(site.ui(), rect, "icon_lock");
  const Cleared* won = cleared(site.progress(), stage);
  const std::vector<Star> stars =
      stars_of(site.content.stage[stage], won != nullptr ? won->medals : Medals{});
  Rect row = rect.centred(rect.w / 3 * core::to_float(stars.size()), rect.h);
  for (const Star& star : stars) draw_star(site.ui(), row.cut_left(rect.w / 3), star.earned);
}

void draw_empty_berth(ui::Ui& ui, const Rect& rect) {
  ui.canvas.fill(rect, ui.theme().well, 8);
  ui.canvas.outline(rect, ui.theme().border, 8, 2);
  ui.canvas.fill(rect.centred(28, 6), ui.theme().border, 3);
  ui.canvas.fill(rect.centred(6, 28), ui.theme().border, 3);
}

void draw_card_focus(ui::Ui& ui, const Rect& card) {
  ui.canvas.outline(card.inset(-8), ui.theme().gold.faded(0.4F + 0.2F * std::sin(ui.clock() * 5)), 16, 5);
  ui.canvas.outline(card.inset(-4), ui.theme().text, 12, 3);
}

void draw_main_grid(const Campsite& site, Rect& room) {
  const std::vector<Card>& main = site.progress().grids().main;
  for (int index = 0; index < grid_size; ++index) {
    const Rect card = Rect::around(room.cut_left(small_card * card_aspect, ui::gap).centre(),
                                   small_card * card_aspect, small_card);
    if (index < std::ssize(main)) {
      draw_card(site, site.cards, card, main[index].unit);
    } else {
      draw_empty_berth(site.ui(), card);
    }
  }
}

void draw_passage(ui::Ui& ui, Rect& room, const std::string& heading, const std::string& text, Color color) {
  ui::label(ui, room.cut_top(ui::text_height(ui, heading, 18, room.w), 6), heading, {.color = color});
  const float height = std::min(ui::text_height(ui, text, 16, room.w), room.h);
  ui::label(ui, room.cut_top(height, 12), text, {.size = 16, .color = ui.theme().quiet});
}

Rect reach_of(const ui::List::Row& row, const Rect& area) {
  if (row.rect.y >= area.y) return row.rect;
  return {row.rect.x, area.y - 4 + (row.rect.y - area.y) / 1000, row.rect.w, 3};
}

std::string_view finish_of(const Stage& stage) {
  if (!stage.has_track()) return "stage.duel_only";
  if (stage.enemies.empty()) return "stage.goal";
  return stage.head_start > 0 ? "stage.chase" : "stage.ambush";
}

const Enemy* boss_of(const Content& content, const Stage& stage) {
  const auto boss =
      std::ranges::find_if(stage.enemies, [&](Ref<Enemy> enemy) { return content.enemy[enemy].boss; });
  return boss == stage.enemies.end() ? nullptr : &content.enemy[*boss];
}

}  // namespace dash
