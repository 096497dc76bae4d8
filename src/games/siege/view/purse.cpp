#include "games/siege/view/purse.hpp"

#include "games/siege/view/hud.hpp"
#include "ui/touch_controls.hpp"

namespace siege {

void Purse::bring_forward(Ref<Item> item) {
  constexpr std::size_t most = 5;
  auto pocket = std::ranges::find(pockets_, item, &Pocket::item);
  if (pocket == pockets_.end()) {
    pocket = pockets_.size() < most ? pockets_.emplace(pocket)
                                    : std::ranges::min_element(pockets_, {}, &Pocket::changed);
  }
  *pocket = {item, ++changes_};
}

void Purse::take_stock(const Hero& hero) {
  const Content& content = setting_.content;
  std::erase_if(pockets_, [&](const Pocket& pocket) { return count_of(hero, pocket.item) == 0; });
  for (const auto& [item, count] : hero.items) {
    const bool changed = std::exchange(counts_[item.index], count) != count;
    if (changed && count > 0 && item != content.heroes.coin && !goes_on_belt(content, item))
      bring_forward(item);
  }
}

void Purse::draw(const State& state) {
  constexpr int columns = 3;
  ui::Ui& ui = setting_.stage.ui;
  const Content& content = setting_.content;
  const Hero& hero = setting_.hero(state);
  take_stock(hero);
  const bool compact = compact_hud(ui);
  const Vec2 cell_size = compact ? Vec2(66, 21) : Vec2(84, 32);
  const Vec2 padding = compact ? Vec2(6, 3) : Vec2(12, 8);
  const int shown = static_cast<int>(pockets_.size()) + 1;
  const int rows = (shown + columns - 1) / columns;
  ui::Rect row = top_row(ui);
  if (compact) row.w = ui::pause_corner(ui).x - ui::finger_room - row.x;  // the bag's button is between them
  ui::Rect frame = row.cut_right(core::to_float(std::min(shown, columns)) * cell_size.x + 2 * padding.x - 4);
  frame.h = core::to_float(rows) * cell_size.y + 2 * padding.y;
  ui::panel(ui, frame);
  for (int index = 0; index < shown; ++index) {
    const Ref<Item> item = index == 0 ? content.heroes.coin : pockets_[index - 1].item;
    const Vec2 corner = Vec2(index % columns, index / columns) * cell_size + padding;
    ui::Rect cell{frame.x + corner.x, frame.y + corner.y, cell_size.x, cell_size.y};
    ui::icon(ui, compact ? cell.cut_left(20, 3) : cell.cut_left(26, 6), content.item[item].model.id);
    const int count = count_of(hero, item);
    const int eased = core::round_to_int(ui.eased("purse " + content.item.id(item), core::to_float(count)));
    ui::label(ui, cell, count_text(setting_, eased),
              {.size = compact ? 16.0F : 18.0F, .color = eased < count ? ui.theme().gold : ui.theme().text});
  }
}

}  // namespace siege
