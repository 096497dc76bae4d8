#include "games/quest/view/hud/sheet.hpp"

#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/equipment.hpp"

namespace quest::hud {
namespace {

constexpr float button_width = 104;  // in a narrow pane
constexpr float need_icon = 28;
constexpr int cure_all = 40;  // half hearts, which no hero exceeds

void draw_trim(const Pane& pane, const Rect& head, const Livery& livery) {
  gfx::Canvas& canvas = pane.ui.canvas;
  const auto repeat = [&](float about, const auto& draw) {
    const int count = core::round_to_int(head.w / about);
    const float width = head.w / core::to_float(count);
    for (int index = 0; index < count; ++index)
      draw(head.x + core::to_float(index) * width, width, index % 2 == 0);
  };
  const float foot = head.bottom();
  const Color cream = pane.theme().text;
  switch (livery.trim) {
    case Trim::stitches:
      canvas.fill({head.x, foot - 2, head.w, 8}, livery.band.shaded(0.7F));
      return repeat(18, [&](float x, float width, bool /*even*/) {
        canvas.fill({x + 4, foot + 1, width - 8, 2}, livery.accent);
      });
    case Trim::awning:
      return repeat(28, [&](float x, float width, bool even) {
        canvas.fill({x, foot - 4, width, 16}, even ? livery.accent : cream, 8);
        canvas.fill({x, foot - 4, width, 8}, even ? livery.accent : cream);
      });
    case Trim::planks:
      for (const float share : {0.33F, 0.66F})
        canvas.fill({head.x, head.y + head.h * share, head.w, 2}, livery.band.shaded(0.85F));
      canvas.fill({head.x, foot - 2, head.w, 11}, livery.band.shaded(0.6F));
      return repeat(56, [&](float x, float width, bool /*even*/) {
        canvas.disc({x + width / 2, foot + 3.5F}, 3, livery.accent);
      });
    case Trim::airmail:
      canvas.fill({head.x, foot - 2, head.w, 10}, cream);
      return repeat(32, [&](float x, float width, bool even) {
        canvas.polygon(std::array{Vec2(x + 10, foot - 2), Vec2(x + width - 2, foot - 2),
                                  Vec2(x + width - 10, foot + 8), Vec2(x + 2, foot + 8)},
                       even ? livery.accent : livery.band);
      });
  }
}

std::string need_text(const Pane& pane, Ref<Tool> tool) {
  return pane.tr("journal.need", {{"tool", pane.name_of(tool)}, {"lies", whereabouts_of(pane, tool)}});
}

float need_height(const Pane& pane, Ref<Tool> tool, float width) {
  return std::max(24.0F, ui::text_height(pane.ui, need_text(pane, tool), 16, width - need_icon - 6) + 4);
}

float details_height(const Pane& pane, const Choice& choice, float width) {
  float height = ui::text_height(pane.ui, choice.details, 16, width) + (choice.needs.empty() ? 0.0F : 6.0F);
  for (const Ref<Tool> tool : choice.needs) height += need_height(pane, tool, width);
  return height;
}

}  // namespace

Choice choice_of(const Pane& pane, Ref<Tool> tool) {
  const Tool& its = pane.content.tool[tool];
  return {its.model.id, pane.tr(its.name), whereabouts_of(pane, tool), pane.tr(its.about)};
}

Choice choice_of(const Pane& pane, Ref<Food> food) {
  const Food& its = pane.content.food[food];
  const char* key = its.heals >= cure_all ? "food.heals_all"
                    : its.heals == 2      ? "food.heals_one"
                                          : "food.heals";
  const std::string hearts =
      (its.heals > 1 ? std::to_string(its.heals / 2) : "") + (its.heals % 2 == 1 ? "½" : "");
  const std::string heals = pane.tr(key, {{"hearts", hearts}});
  return {its.model.id, pane.tr(its.name), heals,
          pane.tr("food.details",
                  {{"heals", heals}, {"count", count_of(pane.state, food)}, {"most", most_food}})};
}

Choice choice_of(const Pane& pane, Ref<Keepsake> keepsake) {
  const Keepsake& its = pane.content.keepsake[keepsake];
  return {its.model.id, pane.tr(its.name), pane.tr(its.charm == Charm{} ? "pack.keepsake" : "pack.charm"),
          pane.tr(its.about)};
}

Rect draw_sheet(const Pane& pane, const Head& head) {
  ui::Ui& ui = pane.ui;
  const bool phone = ui.phone();
  const Rect limits = phone ? pane.area.inset(pane.is_narrow() ? 4 : pane.corner(), 4)
                            : pane.area.inset(pane.is_narrow() ? ui::gap : edge);
  const float head_height = phone ? 56 : 80;
  const float face = phone ? 44 : 64;
  Rect room = limits.centred(pane.is_narrow() ? 600 : 880, 632);
  ui::panel(ui, room);
  Rect band = room.cut_top(head_height, head.livery.trim == Trim::awning ? (phone ? 20.0F : 26.0F) : 18.0F)
                  .inset(2, 0)
                  .moved(0, 2);
  ui.canvas.fill(band, head.livery.band, 10);
  ui.canvas.fill(Rect(band).cut_bottom(12), head.livery.band);
  draw_trim(pane, band, head.livery);

  band = band.inset(14, 0).moved(0, -2);
  if (pane.is_narrow()) band.cut_right(std::max(pane.corner() - 20, 0.0F));
  if (!phone || !pane.is_narrow())
    draw_face(pane, band.cut_left(face, 14).centred(face, face), head.face, pane.theme().text);
  Rect purse = band.cut_right(92, ui::gap).centred(92, 34);
  ui.canvas.fill(purse, pane.theme().well.faded(0.7F), 17);
  purse = purse.inset(12, 0);
  draw_coins(pane, purse, core::round_to_int(ui.eased("coins", core::to_float(pane.state.coins), 0.1F)),
             pane.theme().text);
  if (!pane.is_narrow()) ui::icon(ui, band.cut_right(face - 8, ui::gap), head.livery.icon.id);
  band = band.inset(0, phone ? 2 : 8);
  ui::label(ui, band.cut_top(phone ? 30 : 38), head.title, {.size = phone ? 22.0F : 28.0F, .shadow = true});
  ui::label(ui, band, head.subtitle, {.size = 16, .color = pane.theme().text.faded(0.85F), .top = true});
  room.cut_bottom(ui::gap);
  return room.inset(16, 0);
}

void draw_packs(const Pane& pane, Rect& room) {
  Rect row = room.cut_top(36, 10);
  const float width = row.w / 2;
  for (const Who who : both_heroes) {
    Rect pack = row.cut_left(width);
    draw_face(pane, pack.cut_left(36, 6), who);
    const std::vector<Ref<Tool>> tools = carried_by(pane.state, who);
    for (int index = 0; index < tool_slots; ++index) {
      const Rect slot = pack.cut_left(36, 4);
      pane.ui.canvas.fill(slot, pane.theme().well, 8);
      if (index < std::ssize(tools))
        ui::icon(pane.ui, slot.inset(3), pane.content.tool[tools[index]].model.id);
    }
  }
}

Choices::Choices(const Pane& pane, Rect& room, const std::vector<Choice>& all, bool answers)
    : pane_(pane), confirms_(pane.by_touch() && !answers) {
  if (!pane.is_narrow()) {
    details_ = room.cut_right(296, 16);
    return;
  }
  float tallest = 0;
  for (const Choice& choice : all) {
    const bool has_button = !button_for(choice).empty();
    const float width = room.w - 24 - (has_button ? button_width + ui::gap : 0);
    tallest = std::max({tallest, details_height(pane, choice, width), has_button ? ui::row_height : 0});
  }
  details_ = room.cut_bottom(std::min(tallest + 20, room.h - 72), 10);
}

std::string Choices::button_for(const Choice& choice) const {
  if (!confirms_) return {};
  if (choice.errand) return choice.deed == pane_.tr("journal.follow") ? choice.deed : "";
  if (!choice.command || pane_.refusal(*choice.command)) return {};
  return pane_.tr(key_for("do.", choice.command->verb));
}

void Choices::offer(const Rect& rect, const Choice& choice, ui::Behaviour behaviour) {
  if (!pane_.listens) {
    if (!behaviour.hidden) pane_.ui.canvas.fill(rect, pane_.theme().row, 10);
    if (focused_ == nullptr) focused_ = &choice;
    return;
  }
  const ui::Response response = ui::slab(pane_.ui, rect, choice.name, behaviour);
  if (response.focused) focused_ = &choice;
  if (response.pressed && (!confirms_ || !choice.answers.empty())) chosen_ = &choice;
}

void Choices::row(const Rect& rect, const Choice& choice, bool hidden) {
  ui::Ui& ui = pane_.ui;
  const Refused refused = choice.command ? pane_.refusal(*choice.command) : Refused{};
  offer(rect, choice, {.enabled = !refused, .hidden = hidden});
  if (hidden) return;
  Rect room = rect;
  const Color tag = refused ? pane_.theme().quiet : pane_.theme().gold;
  if (choice.price || !choice.deed.empty()) room.cut_right(14);
  if (choice.price) draw_coins(pane_, room, *choice.price, refused ? tag : pane_.theme().text);
  if (!choice.deed.empty()) {
    ui::label(ui, room.cut_right(ui::text_width(ui, choice.deed, 16) + 1), choice.deed,
              {.size = 16, .color = tag});
  }
  ui::caption(ui, room,
              {.icon = choice.icon.empty() ? nullptr : &ui.model(choice.icon),
               .name = choice.name,
               .about = refused ? ui.tr(*refused) : choice.note,
               .about_color = refused ? pane_.theme().refusal : pane_.theme().quiet,
               .faint = refused.has_value()});
}

void Choices::tile(const Rect& rect, const Choice& choice) {
  offer(rect, choice, {});
  ui::icon(pane_.ui, rect.inset(3), choice.icon);
}

Rect Choices::list(const Rect& room, const std::vector<Choice>& choices) {
  // The picture, the deed and the scroll bar take this much from a note, which may need a second line.
  const float width = room.w - 200;
  const bool wraps = std::ranges::any_of(choices, [&](const Choice& choice) {
    const Refused refused = choice.command ? pane_.refusal(*choice.command) : Refused{};
    return ui::text_width(pane_.ui, refused ? pane_.ui.tr(*refused) : choice.note, 16) > width;
  });
  const float height = wraps ? 72.0F : pane_.ui.phone() ? 56.0F : 60.0F;
  const ui::List rows(pane_.ui, room, static_cast<int>(choices.size()), height);
  for (int index = 0; index < std::ssize(choices); ++index)
    row(rows[index].rect, choices[index], rows[index].hidden);
  Rect rest = room;
  rest.cut_top(std::min((height + ui::gap) * core::to_float(choices.size()), room.h));
  return rest;
}

std::optional<Choice> Choices::finish() const {
  ui::Ui& ui = pane_.ui;
  ui.canvas.fill(details_, pane_.theme().well.faded(0.7F), 10);
  if (focused_ == nullptr) return {};
  Rect room = details_.inset(12, 10);
  const Choice* chosen = chosen_;
  if (const std::string text = button_for(*focused_); !text.empty()) {
    const Rect place =
        pane_.is_narrow() ? room.cut_right(button_width, ui::gap) : room.cut_bottom(ui::row_height, 4);
    if (tap_button(pane_, place.centred(place.w, ui::row_height), text, true)) chosen = focused_;
  }
  const float spare = room.h - details_height(pane_, *focused_, room.w) - 56;
  if (!pane_.is_narrow() && (spare > -6 || !ui.phone())) {
    if (spare >= 72 && !focused_->icon.empty()) {
      const float side = spare >= 168 ? 168 : 72;
      const Rect picture = room.cut_top(side);
      ui.canvas.disc(picture.centre(), side * 0.44F, pane_.theme().row);
      ui::icon(ui, picture.inset(side / 10), focused_->icon);
    }
    ui::label(ui, room.cut_top(44, 6), focused_->name,
              {.size = 22, .color = pane_.theme().gold, .align = ui::Align::centre});
  }
  const float text_room = std::min(ui::text_height(ui, focused_->details, 16, room.w), room.h);
  ui::label(ui, room.cut_top(text_room, 6), focused_->details, {.size = 16, .top = true});
  for (const Ref<Tool> tool : focused_->needs) {
    Rect line = room.cut_top(need_height(pane_, tool, room.w));
    ui::icon(ui, line.cut_left(need_icon, 6).centred(24, 24), pane_.content.tool[tool].model.id);
    ui::label(
        ui, line, need_text(pane_, tool),
        {.size = 16, .color = carrier_of(pane_.state, tool) ? pane_.theme().good : pane_.theme().refusal});
  }
  return chosen != nullptr ? std::optional(*chosen) : std::nullopt;
}

}  // namespace quest::hud
