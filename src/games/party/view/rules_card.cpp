#include "games/party/view/rules_card.hpp"

namespace party {
namespace {

constexpr float rules_width = 456;
constexpr float prompt_line = 30;

const Handling& handling_of(const Minigame& game, int side) {
  return side == 1 ? game.controls.back() : game.controls.front();
}

// Whose buttons to show for a side: its first person's.
Seat spokesman(const State& state, const Minigame& game, int side) {
  const Round& round = state.contest->round;
  const std::vector<Seat> seats = seats_where([&](Seat seat) {
    return round.plays(seat) && (game.controls.size() == 1 || round.sides[seat] == side);
  });
  const auto person = std::ranges::find_if(seats, [&](Seat seat) { return state.players[seat].person; });
  return person != seats.end() ? *person : seats.front();
}

std::string stakes_text(const Setting& setting, const State& state, const Minigame& game) {
  std::string group = setting.tr("group." + std::string(core::name_of(game.group())));
  const auto* playing = state.now<Playing>();
  if (playing == nullptr || playing->pot == 0) return group;
  return setting.tr("stakes." + std::string(core::name_of(playing->purpose)),
                    {{"group", group}, {"pot", playing->pot}});
}

void draw_text(ui::Ui& ui, Rect& room, const std::string& text, const ui::Type& type) {
  ui::label(ui, room.cut_top(ui::text_height(ui, text, type.size, room.w) + 1, 10), text, type);
}

void draw_handling(const Setting& setting, const State& state, const Minigame& game, int side, Rect& room) {
  ui::Ui& ui = setting.stage.ui;
  const Round& round = state.contest->round;
  if (game.controls.size() > 1) {
    Rect row = room.cut_top(prompt_line + 2);
    for (const Seat seat : seats_where([&](Seat each) { return round.sides[each] == side; })) {
      draw_face(setting, state, seat, row.cut_left(prompt_line, 6).centred(prompt_line, prompt_line));
    }
    ui::label(ui, row, setting.tr(handling_of(game, side).role), {.color = ui.theme().gold});
  }
  Rect row;
  for (const ui::Prompt& prompt : handling_prompts(setting, state, spokesman(state, game, side))) {
    if (row.w < ui::prompt_width(ui, prompt) || game.controls.size() == 1) row = room.cut_top(prompt_line, 2);
    ui::prompt(ui, row, prompt);
  }
  room.cut_top(6);
}

void draw_entrant(const Setting& setting, const State& state, Seat seat, Rect cell) {
  ui::Ui& ui = setting.stage.ui;
  const Rect face = cell.cut_top(56, 4).centred(56, 56);
  draw_face(setting, state, seat, face);
  const bool ready = state.contest->ready[seat];
  ui::label(ui, cell, setting.tr(ready ? "card.ready" : "card.waiting"),
            {.size = 16, .color = ready ? ui.theme().good : ui.theme().quiet, .align = ui::Align::centre});
  if (!ready) return;
  ui.canvas.disc({face.right() - 4, face.y + 8}, 12, ui.theme().good);
  ui::tick_mark(ui, {face.right() - 4, face.y + 8}, 14, ui.theme().well);
}

// The players by side, with "vs" between two sides.
void draw_lineup(const Setting& setting, const State& state, Group group, Rect area) {
  constexpr float cell_width = 80;
  constexpr float versus_width = 48;
  ui::Ui& ui = setting.stage.ui;
  const Round& round = state.contest->round;
  std::vector<Seat> seats = seats_where([&](Seat seat) { return round.plays(seat); });
  std::ranges::stable_sort(seats, {}, [&](Seat seat) { return round.sides[seat]; });
  const bool sided = group != Group::free_for_all;
  const Rect frame =
      area.centred(cell_width * core::to_float(seats.size()) + (sided ? versus_width : 0) + 24, area.h);
  ui::panel(ui, frame);
  Rect room = frame.inset(12, 10);
  for (const Seat seat : seats) {
    if (sided && seat == round.member(1)) {
      ui::label(ui, room.cut_left(versus_width).cut_top(56), setting.tr("card.versus"),
                {.size = 24, .color = ui.theme().gold, .align = ui::Align::centre});
    }
    draw_entrant(setting, state, seat, room.cut_left(cell_width));
  }
}

// Draws down from the top of `room`, and leaves it what is unused.
void draw_rules(const Setting& setting, const State& state, const Minigame& game, Rect& room) {
  ui::Ui& ui = setting.stage.ui;
  ui::caption(ui, room.cut_top(68, ui::gap).inset(-12, 0),
              {.icon = &setting.model(game.icon),
               .name = setting.tr(game.name),
               .about = stakes_text(setting, state, game),
               .about_color = ui.theme().gold,
               .name_size = 30});
  draw_text(ui, room, setting.tr(game.goal), {.size = 20});
  if (state.contest->round.night() && !game.at_night.empty()) {
    Rect beside = room;
    ui::icon(ui, beside.cut_left(24, ui::gap).cut_top(24), "icon_moon");
    draw_text(ui, beside, setting.tr(game.at_night), {.size = 18, .color = ui.theme().shield});
    room.cut_top(room.h - beside.h);
  }
  ui.canvas.fill(room.cut_top(2, 10), ui.theme().border);
  for (int side = 0; side < std::ssize(game.controls); ++side)
    draw_handling(setting, state, game, side, room);
}

// A panel must be drawn before what is on it, so this finds its height by the same sums.
float rules_height(const Setting& setting, const State& state, const Minigame& game, float width) {
  const ui::Ui& ui = setting.stage.ui;
  float height = 76 + ui::text_height(ui, setting.tr(game.goal), 20, width) + 11 + 12;
  if (state.contest->round.night() && !game.at_night.empty()) {
    height += ui::text_height(ui, setting.tr(game.at_night), 18, width - 32) + 11;
  }
  for (int side = 0; side < std::ssize(game.controls); ++side) {
    float left = 0;
    height += game.controls.size() > 1 ? prompt_line + 8 : 6;
    for (const ui::Prompt& prompt : handling_prompts(setting, state, spokesman(state, game, side))) {
      if (left < ui::prompt_width(ui, prompt) || game.controls.size() == 1) {
        left = width;
        height += prompt_line + 2;
      }
      left -= ui::prompt_width(ui, prompt) + 20;
    }
  }
  return height;
}

}  // namespace

std::vector<ui::Prompt> handling_prompts(const Setting& setting, const State& state, Seat seat) {
  const Contest& contest = *state.contest;
  const Handling& handling = handling_of(setting.content.minigame[contest.game], contest.round.sides[seat]);
  std::vector<ui::Prompt> prompts;
  const auto add = [&](const std::string& text, std::initializer_list<std::string_view> actions) {
    if (!text.empty()) prompts.push_back({setting.stage.seating.shown(seat, actions), setting.tr(text)});
  };
  add(handling.move, {"move_up", "move_left", "move_down", "move_right"});
  add(handling.act, {"act"});
  add(handling.other, {"other"});
  return prompts;
}

void draw_rules_card(const Setting& setting, const State& state) {
  ui::Ui& ui = setting.stage.ui;
  const Minigame& game = setting.content.minigame[state.contest->game];
  Rect screen = ui.screen().inset(2 * ui::gap, ui::gap);
  screen.cut_bottom(38, ui::gap);
  const Rect column = screen.cut_left(rules_width, ui::gap);
  const Rect frame = column.centred(rules_width, rules_height(setting, state, game, rules_width - 40) + 24);
  ui::panel(ui, frame);
  Rect room = frame.inset(20, 12);
  draw_rules(setting, state, game, room);
  draw_lineup(setting, state, game.group(), screen.cut_bottom(100));
}

}  // namespace party
