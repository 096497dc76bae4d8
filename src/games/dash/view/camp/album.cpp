#include "games/dash/view/camp/album.hpp"

#include "games/dash/view/camp/lineup.hpp"
#include "games/dash/view/camp/tokens.hpp"
#include "games/dash/view/common/badges.hpp"

namespace dash {
namespace {

// A press goes on to the next choice, and after the last, back to none.
template <class Choice>
void lay_out_filter(const Setting& setting, const Rect& rect, std::string_view table,
                    std::optional<Choice>& choice) {
  const std::string text =
      choice ? setting.word(table, *choice) : setting.tr("album.any_" + std::string(table));
  if (!pill(setting.ui(), rect, text, choice.has_value())) return;
  const int next = choice ? static_cast<int>(*choice) + 1 : 0;
  choice =
      next < std::ssize(core::enum_values<Choice>) ? std::optional(static_cast<Choice>(next)) : std::nullopt;
}

// A small plate at the foot of a card's art. Returns the room inside it.
Rect draw_sticker(ui::Ui& ui, const Rect& art, float width, Color color) {
  const Rect sticker = Rect::around({art.centre().x, art.bottom() - 12}, width, 24);
  ui.canvas.fill(sticker, ui.theme().panel, 12);
  ui.canvas.outline(sticker, color, 12, 2);
  return sticker.inset(6, 1);
}

}  // namespace

std::vector<Ref<Unit>> Album::units() const {
  std::vector<Ref<Unit>> units = units_of(site_.progress().owned);
  if (whole_) {
    std::vector<Ref<Unit>> others = site_.content.unit.refs();
    std::erase_if(others, [&](Ref<Unit> unit) { return has(units, unit); });
    std::ranges::stable_sort(others, {}, [&](Ref<Unit> unit) {
      const int price = site_.content.unit[unit].price;
      return price > 0 ? price : count_limit;
    });
    units.insert(units.end(), others.begin(), others.end());
  }
  std::erase_if(units, [&](Ref<Unit> ref) {
    const Unit& unit = site_.content.unit[ref];
    return (sign_ && unit.sign != sign_) || (type_ && !has(unit.types, *type_)) ||
           (kind_ && unit.kind() != kind_) || (owned_ && owns(site_.progress(), ref) != owned_);
  });
  return units;
}

void Album::lay_out_filters(Rect row) {
  const float width = (row.w + ui::gap) / (whole_ ? 4.0F : 3.0F) - ui::gap;
  lay_out_filter(site_, row.cut_left(width, ui::gap), "sign", sign_);
  lay_out_filter(site_, row.cut_left(width, ui::gap), "type", type_);
  lay_out_filter(site_, row.cut_left(width, ui::gap), "kind", kind_);
  if (!whole_) return;
  const std::string_view chosen = owned_ == true ? "album.owned" : "album.unowned";
  if (pill(site_.ui(), row, site_.tr(owned_ ? chosen : "album.all"), owned_.has_value()))
    owned_ = owned_ == false ? std::nullopt : std::optional(!owned_.has_value());
}

Album::Leaf Album::lay_out_cards(Rect room) {
  constexpr float scroll_bar = 20;
  ui::Ui& ui = site_.ui();
  // Two rows fit on the shortest phone.
  const float height = ui.phone() ? 156 : small_card;
  const float width = height * card_aspect;
  ui::panel(ui, room);
  room = room.inset(12, 10);
  std::vector<Leaf> leaves;
  std::ranges::transform(units(), std::back_inserter(leaves), [](Ref<Unit> unit) { return Leaf{unit}; });
  for (const content::Flaw& flaw : site_.assets.flaws) {
    if (whole_ && flaw.table == Unit::table) leaves.push_back({.flaw = &flaw});
  }
  if (leaves.empty()) {
    ui::label(ui, room, ui.tr("album.none"), {.color = ui.theme().quiet, .align = ui::Align::centre});
    return {};
  }
  const int count = static_cast<int>(leaves.size());
  const int columns = std::max(1, core::floor_to_int((room.w - scroll_bar) / (width + ui::gap)));
  const ui::List list(ui, room, (count + columns - 1) / columns, height, columns);
  for (int index = 0; index < count; ++index) {
    Leaf& leaf = leaves[index];
    const ui::List::Row row = list[index / columns];
    const float step = row.rect.w / core::to_float(columns);
    const Rect cell{row.rect.x + step * core::to_float(index % columns), row.rect.y, step, row.rect.h};
    const Rect card = cell.centred(width, height);
    const ui::Response response =
        ui.interact(reach_of({card}, room.moved(0, -1)),
                    leaf.unit ? ui.tr(site_.content.unit[*leaf.unit].name) : leaf.flaw->id,
                    {.enabled = leaf.unit.has_value(), .hidden = row.hidden, .previews = true});
    leaf.pressed = response.pressed;
    if (response.focused) focused_ = index;
    if (row.hidden) continue;
    draw_leaf(card, leaf);
    if (response.focused) draw_card_focus(ui, card);
  }
  return leaves[std::min(focused_, count - 1)];
}

void Album::draw_leaf(const Rect& rect, const Leaf& leaf) const {
  ui::Ui& ui = site_.ui();
  const ui::Theme& theme = ui.theme();
  if (!leaf.unit) {
    draw_card_back(site_, site_.cards, rect);
    ui::label(ui, draw_sticker(ui, rect.inset(12), 88, theme.refusal), ui.tr("flaw.broken"),
              {.size = 16, .color = theme.refusal, .align = ui::Align::centre});
    return;
  }
  draw_card(site_, site_.cards, rect, *leaf.unit);
  const Rect art = art_of(site_, rect, site_.content.unit[*leaf.unit]);
  if (const std::optional<Berth> berth = berth_of(site_.progress().grids(), {*leaf.unit})) {
    const std::string name = berth_name(site_, *berth);
    ui::label(
        ui,
        draw_sticker(ui, art, ui::text_width(ui, name, 16) + 20, berth->support ? theme.shield : theme.gold),
        name, {.size = 16, .align = ui::Align::centre});
  }
  if (owns(site_.progress(), *leaf.unit)) return;
  const int price = site_.content.unit[*leaf.unit].price;
  ui.canvas.fill(rect, theme.well.faded(price > 0 ? 0.2F : 0.5F), 8);
  if (price == 0) return ui::icon(ui, Rect(art).cut_bottom(30), "icon_lock");
  const Color color = price <= site_.progress().bank ? theme.good : theme.quiet;
  Rect sticker = draw_sticker(ui, art, ui::text_width(ui, std::to_string(price), 16) + 44, color);
  counter(site_, sticker, "ring", price, {.size = 16, .color = color});
}

std::string how_to_get(const Campsite& site, Ref<Unit> unit) {
  const int price = site.content.unit[unit].price;
  if (price > 0) return site.tr("album.price", {{"price", price}});
  const std::optional<Ref<Stage>> stage = freed_by(site.content, unit);
  return stage ? site.tr("album.freed_by", {{"stage", site.tr(site.content.stage[*stage].name)}})
               : site.ui().tr(*recruit_refusal(site.content, site.progress(), unit));
}

Rect draw_leaf_notes(const Campsite& site, Rect room, const Album::Leaf& leaf) {
  constexpr float large_card = 320;
  ui::Ui& ui = site.ui();
  ui::panel(ui, room);
  room = room.inset(16, 12);
  if (leaf.flaw != nullptr)
    draw_passage(ui, room, ui.tr("flaw.left_out", {{"mod", leaf.flaw->mod}}), leaf.flaw->cause,
                 ui.theme().refusal);
  if (!leaf.unit) return {};
  const Rect buttons = ui.phone() ? room.cut_bottom(ui::row_height, ui::gap) : Rect{};
  const Unit& unit = site.content.unit[*leaf.unit];
  const bool owned = owns(site.progress(), *leaf.unit);
  if (room.h > large_card + 180) {
    draw_card(site, site.cards, room.cut_top(large_card, 12).centred(large_card * card_aspect, large_card),
              *leaf.unit);
    const std::string about = ui.tr(unit.about);
    if (owned) ui::label(ui, room.cut_top(ui::text_height(ui, about, 16, room.w), 10), about, {.size = 16});
  } else {
    ui::label(ui, room.cut_top(48, 4), ui.tr(unit.name), {.size = 26, .color = ui.theme().gold});
    if (!ui.phone() || room.h > 360)
      draw_passage(ui, room, ui.tr(unit.title), ui.tr(unit.about), ui.theme().text);
  }
  if (!owned) ui::label(ui, room.cut_bottom(38), how_to_get(site, *leaf.unit), {.color = ui.theme().gold});
  draw_passage(ui, room, ui.tr("album.support", {{"name", ui.tr(unit.support.name)}}),
               ui.tr(unit.support.about), ui.theme().shield);
  return buttons;
}

}  // namespace dash
