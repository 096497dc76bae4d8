#include "games/party/view/lobby_cards.hpp"

#include "ui/prompts.hpp"

namespace party {
namespace {

void draw_pips(ui::Ui& ui, Vec2 centre, Pips pips) {
  const float spacing = std::min(11.0F, 72 / core::to_float(pips.count));
  for (int at = 0; at < pips.count; ++at) {
    const float across = (core::to_float(at) - core::to_float(pips.count - 1) / 2) * spacing;
    const bool lit = at == pips.index;
    ui.canvas.disc(centre + Vec2(across, 0), lit ? 4.0F : 2.5F, lit ? ui.theme().gold : ui.theme().quiet);
  }
}

bool offer_player(const Setting& setting, const Guests& guests, Seat seat, Rect row) {
  ui::Ui& ui = setting.stage.ui;
  const bool person = guests.person(seat);
  const std::string who = person ? setting.stage.seating.device_name(seat)
                                 : ui.tr("lobby.cpu_" + std::string(core::name_of(guests.level(seat))));
  const std::string name = ui.tr("lobby.player", {{"number", seat + 1}, {"who", who}});
  const bool pressed = ui::slab(ui, row, name, {.enabled = !person || guests.people() > 1}).pressed;
  row = row.inset(12, 0);
  if (person) {
    ui::tick_mark(ui, row.cut_right(20, 4).centre(), 16, ui.theme().good);
  } else {
    draw_pips(
        ui, row.cut_right(36, 4).centre(),
        {static_cast<int>(guests.level(seat)), static_cast<int>(core::enum_values<core::BotLevel>.size())});
  }
  const bool alone = person && guests.people() == 1;
  ui::label(ui, row, alone && ui.phone() ? ui.tr("lobby.you") : who,
            {.color = person ? ui.theme().good : ui.theme().text});
  return pressed;
}

// What the seat's own person can press, or how to become that person.
void draw_seat_hint(const Setting& setting, const Guests& guests, Seat seat, Rect row) {
  ui::Ui& ui = setting.stage.ui;
  ui::Seating& seating = setting.stage.seating;
  ui::Prompt hint{seating.ways_to_join(), ui.tr("lobby.join")};
  if (seat == Guests::host) {
    hint = {{}, ui.tr(guests.people() > 1 ? "lobby.host" : "lobby.you")};
  } else if (guests.person(seat)) {
    hint = {seating.shown(seat, {"other"}), ui.tr("lobby.leave")};
  }
  row = row.centred(ui::prompt_width(ui, hint), row.h);
  ui::prompt(ui, row, hint);
}

Color dot_color(const MapLook& look, Kind kind) {
  if (is_happening(kind)) return look.happening;
  return kind == Kind::blue ? look.blue : kind == Kind::red ? look.red : look.other;
}

void draw_little_map(ui::Ui& ui, const MapLook& look, const Board& board, Rect frame) {
  Vec2 low = board[board.start].at;
  Vec2 high = low;
  for (const Node& node : board.places) {
    low = glm::min(low, node.at);
    high = glm::max(high, node.at);
  }
  const Vec2 fit = frame.inset(7).size() / glm::max(high - low, Vec2(1));
  const float scale = std::min(fit.x, fit.y);
  const auto spot = [&](Vec2 at) { return frame.centre() + (at - (low + high) / 2.0F) * scale; };
  ui.canvas.fill(frame, look.ground, 8);
  for (const Gear& gear : board.gears)
    ui.canvas.disc(spot(gear.centre), std::min(gear.radius * scale, frame.h / 4), look.gear);
  for (const Node& node : board.places) {
    for (const Place next : node.next) ui.canvas.line(spot(node.at), spot(board[next].at), 1.5F, look.path);
  }
  for (const Node& node : board.places) {
    if (is_space(node.kind)) ui.canvas.disc(spot(node.at), 2.2F, dot_color(look, node.kind));
  }
}

}  // namespace

bool offer_guest(const Setting& setting, Guests& guests, Seat seat, Rect card) {
  ui::Ui& ui = setting.stage.ui;
  ui::panel(ui, card);
  ui.canvas.outline(card, setting.seats[seat].color, 12, guests.person(seat) ? 3.0F : 1.5F);
  card = ui.phone() ? card.inset(6) : card.inset(ui::gap, 9);

  Rect row = ui.phone() ? card.cut_top(ui::row_height, ui::gap) : card.cut_top(44, 5);
  const std::string name = ui.tr(setting.content.character[guests.character(seat)].name);
  const ui::Response character =
      ui::slab(ui, row, ui.tr("lobby.character", {{"number", seat + 1}, {"name", name}}));
  row = row.inset(ui::gap, 0);
  ui::icon(ui, row.cut_left(ui.phone() ? 24 : 32, ui::gap), setting.seats[seat].badge.id);
  // Everyone but the host has no focus to move, and turns to another character with left and right.
  if (guests.person(seat) && seat != Guests::host) {
    for (const float way : {1.0F, -1.0F})
      ui::arrow(ui, row.cut_right(18).centre(), {way, 0}, 13, ui.theme().gold);
  } else {
    draw_pips(ui, row.cut_right(64).centre(),
              {guests.character(seat).index, setting.content.character.size()});
  }
  ui::label(ui, row, name, {.size = ui.phone() ? 18.0F : 22.0F});

  const bool player = offer_player(setting, guests, seat, ui.phone() ? card : card.cut_top(34, 5));
  if (!ui.phone()) draw_seat_hint(setting, guests, seat, card);
  if (character.pressed) guests.change_character(seat, 1);
  if (player) guests.change_player(seat);
  return character.focused;
}

std::string advice(const Setting& setting, const Guests& guests) {
  const ui::Ui& ui = setting.stage.ui;
  const ui::Seating& seating = setting.stage.seating;
  std::string shared;
  for (const Seat seat : all_seats) {
    if (!seating.source(seat).value_or(ui::Source{}).is_half()) continue;
    ui::Fillers keys{{"name", ui.tr(setting.content.character[guests.character(seat)].name)}};
    for (const char* action : {"move_up", "move_left", "move_down", "move_right", "act"}) {
      for (const ui::Control key : seating.shown(seat, {action})) keys.emplace_back(action, ui.label_of(key));
    }
    shared += (shared.empty() ? "" : "   ") + ui.tr("lobby.keys", keys);
  }
  if (!shared.empty()) return shared;
  if (guests.people() == seat_count) return ui.tr("lobby.full");
  const std::vector<ui::Control> ways = seating.ways_to_join();
  return ui.tr("lobby.invitation",
               {{"button", ui.label_of(ways.front())}, {"key", ui.label_of(ways.back())}});
}

bool offer_board(const Setting& setting, const MapLook& look, const Board& board, const std::string& about,
                 Pips pips, Rect card) {
  ui::Ui& ui = setting.stage.ui;
  const bool pressed = ui::slab(ui, card, ui.tr("lobby.board", {{"name", ui.tr(board.name)}})).pressed;
  card = card.inset(6);
  draw_little_map(ui, look, board, card.cut_left(card.h * 1.3F, 12));
  Rect heading = ui.phone() ? card : card.cut_top(32, 2);
  if (pips.count > 1) draw_pips(ui, heading.cut_right(44).centre(), pips);
  ui::label(ui, heading, ui.tr(board.name), {.size = 22});
  if (!ui.phone()) ui::label(ui, card, ui.tr(about), {.size = 16, .color = ui.theme().quiet, .top = true});
  return pressed;
}

bool offer_turns(const Setting& setting, int turns, int minutes, Pips pips, Rect card) {
  ui::Ui& ui = setting.stage.ui;
  const std::string name = ui.tr("lobby.turns", {{"turns", turns}});
  const bool pressed = ui::slab(ui, card, name).pressed;
  card = card.centred(card.w, 80);
  ui::label(ui, card.cut_top(ui.phone() ? 28 : 36), name,
            {.size = ui.phone() ? 22.0F : 28.0F, .align = ui::Align::centre});
  ui::label(ui, card.cut_top(ui.phone() ? 18 : 26), ui.tr("lobby.minutes", {{"minutes", minutes}}),
            {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre});
  draw_pips(ui, card.centre(), pips);
  return pressed;
}

bool offer_start(ui::Ui& ui, Rect card) {
  const std::string name = ui.tr("lobby.start");
  const ui::Response response = ui::slab(ui, card, name);
  const bool gold = response.focused || ui.by_touch();
  if (gold) ui.canvas.fill(card, ui.theme().gold, 10);
  ui::label(ui, card, name,
            {.size = 28, .color = gold ? ui.theme().well : ui.theme().gold, .align = ui::Align::centre});
  return response.pressed;
}

}  // namespace party
