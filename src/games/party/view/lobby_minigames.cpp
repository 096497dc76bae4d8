#include "games/party/view/lobby_minigames.hpp"

namespace party {
namespace {

constexpr int tiles_across = 5;
constexpr int rows_of_tiles = 3;

std::vector<Ref<Minigame>> in_groups(const core::Table<Minigame>& games) {
  std::vector<Ref<Minigame>> order;
  for (const auto ref : games.refs()) order.push_back(ref);
  std::ranges::stable_sort(order, {}, [&](Ref<Minigame> ref) { return games[ref].group(); });
  return order;
}

std::string group_text(const Setting& setting, const Minigame& game) {
  return setting.tr("lobby." + std::string(core::name_of(game.group())));
}

void draw_minigame_tile(const Setting& setting, const Minigame& game, bool night, Rect tile) {
  ui::Ui& ui = setting.stage.ui;
  tile = tile.inset(ui::gap, 4);
  if (night && !game.at_night.empty()) ui::icon(ui, {tile.right() - 26, tile.y + 2, 26, 26}, "icon_moon");
  ui::label(ui, tile.cut_bottom(22), group_text(setting, game),
            {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre});
  ui::label(ui, tile.cut_bottom(22), ui.tr(game.name), {.align = ui::Align::centre});
  ui::icon(ui, tile.centred(tile.h, tile.h), game.icon.id);
}

void describe_minigame(const Setting& setting, const Minigame& game, bool night, Rect room) {
  ui::Ui& ui = setting.stage.ui;
  if (night) {
    const bool changes = !game.at_night.empty();
    ui::label(
        ui, room.cut_bottom(22), ui.tr(changes ? game.at_night : "lobby.same_by_night"),
        {.size = 16, .color = changes ? ui.theme().shield : ui.theme().quiet, .align = ui::Align::centre});
  }
  ui::label(ui, room, ui.tr(game.goal), {.align = ui::Align::centre});
}

bool offer_hour(const Setting& setting, bool night, Rect rect) {
  ui::Ui& ui = setting.stage.ui;
  const std::string name = ui.tr(night ? "lobby.by_night" : "lobby.by_day");
  const bool pressed = ui::slab(ui, rect, name).pressed;
  ui::caption(ui, rect,
              {.icon = &setting.model(night ? "icon_moon" : "icon_sun"), .name = name, .name_size = 20});
  return pressed;
}

}  // namespace

int tile_of(const Content& content, Ref<Minigame> game) {
  const std::vector<Ref<Minigame>> order = in_groups(content.minigame);
  return static_cast<int>(std::ranges::find(order, game) - order.begin());
}

std::optional<Ref<Minigame>> offer_minigames(const Setting& setting, Rect room, bool& night, bool& open) {
  ui::Ui& ui = setting.stage.ui;
  const core::Table<Minigame>& games = setting.content.minigame;
  room = room.centred(room.w, 600);
  ui::panel(ui, room);
  room = room.inset(ui.phone() ? ui::gap : 16);
  Rect heading = room.cut_top(44, 12);
  // A phone leaves the description to the rules card.
  const bool detailed = !ui.phone();
  const Rect detail = detailed ? room.cut_bottom(64, ui::gap) : Rect{};

  const float height = std::floor((room.h + ui::gap) / rows_of_tiles - ui::gap) - 1;
  const ui::List rows(ui, room, (games.size() + tiles_across - 1) / tiles_across, height, tiles_across);
  std::optional<Ref<Minigame>> chosen;
  for (int next = 0; const Ref<Minigame> ref : in_groups(games)) {
    const int place = next++;
    auto [tile, hidden] = rows[place / tiles_across];
    tile.w = (tile.w + ui::gap) / tiles_across - ui::gap;
    tile.x += core::to_float(place % tiles_across) * (tile.w + ui::gap);
    const ui::Response response = ui::slab(ui, tile, ui.tr(games[ref].name), {.hidden = hidden});
    if (hidden) continue;
    draw_minigame_tile(setting, games[ref], night, tile);
    if (response.focused && detailed) describe_minigame(setting, games[ref], night, detail);
    if (response.pressed) chosen = ref;
  }
  if (ui.focus() == games.size() && detailed)
    ui::label(ui, detail, ui.tr("lobby.hour_about"), {.align = ui::Align::centre});
  if (offer_hour(setting, night, heading.cut_right(192, ui::gap))) night = !night;
  if (ui.phone() && ui::button(ui, heading.cut_right(192, ui::gap), ui.tr("lobby.whole_match"))) open = false;
  ui::label(ui, heading.inset(ui.phone() ? ui::gap : 0, 0), ui.tr("lobby.minigames"), {.size = 28});
  return chosen;
}

}  // namespace party
