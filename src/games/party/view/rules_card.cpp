#include "games/party/view/rules_card.hpp"

#include <functional>

#include "games/party/view/touch.hpp"

namespace party {
namespace {

struct CardSizes {
  float width = 456;
  float title = 76;
  float goal = 20;  // of its text
  float line = 30;
};

CardSizes card_sizes(const ui::Ui& ui) {
  return ui.phone() ? CardSizes{552, 60, 18, 27} : CardSizes{};
}

// Whose buttons to show for a side: those of a person who is still reading, if there is one.
Seat spokesman(const State& state, const Minigame& game, int side) {
  const Round& round = state.contest->round;
  const std::vector<Seat> seats = seats_where([&](Seat seat) {
    return round.plays(seat) && (game.controls.size() == 1 || round.sides[seat] == side);
  });
  const auto need = [&](Seat seat) {
    return !state.players[seat].person ? 0 : state.contest->ready[seat] ? 1 : 2;
  };
  return std::ranges::max(seats, {}, need);
}

std::string stakes_text(const Setting& setting, const State& state, const Minigame& game) {
  std::string group = setting.tr("group." + std::string(core::name_of(game.group())));
  const auto* playing = state.now<Playing>();
  if (playing == nullptr || playing->purpose == Purpose::alone) return group;
  return setting.tr(
      "stakes." + std::string(core::name_of(playing->purpose)),
      {{"group", group}, {"pot", playing->pot}, {"prize", setting.content.turn.minigame_prize}});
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
  constexpr float versus_width = 48;
  ui::Ui& ui = setting.stage.ui;
  const float cell_width = ui.phone() ? 72 : 80;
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

// The card's strips, which are measured before the panel is drawn behind them.
class CardText {
 public:
  CardText(const Setting& setting, const State& state, const Minigame& game, const ArenaLook& look)
      : setting_(setting), ui_(setting.stage.ui), state_(state), sizes_(card_sizes(ui_)) {
    const ui::Caption title{.icon = &setting.model(game.icon),
                            .name = setting.tr(game.name),
                            .about = stakes_text(setting, state, game),
                            .about_color = ui_.theme().gold,
                            .name_size = ui_.phone() ? 24.0F : 30.0F};
    add_strip(sizes_.title, [this, title](Rect rect) {
      ui::caption(ui_, rect.cut_top(rect.h - ui::gap).inset(0, ui_.phone() ? -2 : 0).inset(-12, 0), title);
    });
    add_paragraph(game.goal, {.size = sizes_.goal});
    if (state.contest->round.night() && !game.at_night.empty()) {
      add_paragraph(game.at_night, {.size = sizes_.goal - 2, .color = ui_.theme().shield}, "icon_moon");
    }
    add_strip(12, [this](Rect rect) { ui_.canvas.fill(rect.cut_top(2), ui_.theme().border); });
    for (int side = 0; side < std::ssize(game.controls); ++side) {
      if (game.controls.size() > 1) add_role(handling_of(game, side).role, side);
      const Seat seat = spokesman(state, game, side);
      if (state.players[seat].person ? setting.stage.seating.by_touch(seat) : is_touched(setting)) {
        add_touch_controls(handling_of(game, side),
                           touch_look_of(setting, look, handling_of(game, side), side));
        continue;
      }
      for (const ui::Prompt& prompt : handling_prompts(setting, state, seat)) {
        add_strip(sizes_.line, [this, prompt](Rect rect) { ui::prompt(ui_, rect, prompt); });
      }
    }
  }

  void draw(const Rect& column) const {
    const Rect frame = column.centred(sizes_.width, height_ + 24);
    ui::panel(ui_, frame);
    Rect room = frame.inset(padding, 12);
    for (const Strip& strip : strips_) strip.draw(room.cut_top(strip.height));
  }

 private:
  struct Strip {
    float height;
    std::function<void(Rect)> draw;
  };
  static constexpr float padding = 20;

  void add_strip(float height, std::function<void(Rect)> draw) {
    height_ += height;
    strips_.push_back({height, std::move(draw)});
  }

  void add_paragraph(const std::string& key, ui::Type type, std::string_view icon = {}) {
    const std::string text = setting_.tr(key);
    const float indent = icon.empty() ? 0 : 32;
    type.top = true;
    add_strip(ui::text_height(ui_, text, type.size, sizes_.width - 2 * padding - indent) + 12,
              [=, this](Rect rect) {
                if (!icon.empty()) ui::icon(ui_, rect.cut_left(24, ui::gap).cut_top(24), icon);
                ui::label(ui_, rect, text, type);
              });
  }

  void add_touch_controls(const Handling& handling, const TouchLook& look) {
    const auto add = [&](const std::string& name, const std::string& use) {
      if (use.empty()) return;
      add_strip(sizes_.line, [this, name, text = setting_.tr(use)](Rect row) {
        const Rect cap = row.cut_left(112, 12).inset(0, 2);
        ui_.canvas.fill(cap, ui_.theme().row, cap.h / 2);
        ui_.canvas.outline(cap, ui_.theme().quiet, cap.h / 2, 1.5F);
        ui::label(ui_, cap, name, {.size = 16, .align = ui::Align::centre});
        if (text != name) ui::label(ui_, row, text, {.size = 16});
      });
    };
    add(setting_.tr(look.arrows ? "card.arrows" : "card.stick"), handling.move);
    add(look.act, handling.act);
    add(look.other, handling.other);
  }

  void add_role(const std::string& role, int side) {
    add_strip(sizes_.line + 6, [=, this](Rect row) {
      for (const Seat seat :
           seats_where([&](Seat each) { return state_.contest->round.sides[each] == side; })) {
        draw_face(setting_, state_, seat, row.cut_left(sizes_.line, 6).centred(sizes_.line, sizes_.line));
      }
      ui::label(ui_, row, setting_.tr(role), {.color = ui_.theme().gold});
    });
  }

  const Setting& setting_;
  ui::Ui& ui_;
  const State& state_;
  CardSizes sizes_;
  std::vector<Strip> strips_;
  float height_ = 0;
};

}  // namespace

const Handling& handling_of(const Minigame& game, int side) {
  return side == 1 ? game.controls.back() : game.controls.front();
}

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

void draw_rules_card(const Setting& setting, const State& state, const ArenaLook& look) {
  ui::Ui& ui = setting.stage.ui;
  const Minigame& game = setting.content.minigame[state.contest->game];
  Rect screen = ui.phone() ? above_prompts(setting).inset(ui::gap, 2)
                           : above_prompts(setting).inset(2 * ui::gap, ui::gap);
  CardText(setting, state, game, look).draw(screen.cut_left(card_sizes(ui).width, ui::gap));
  if (ui.phone()) screen = screen.cut_right(368);
  if (touching_seat(setting)) screen.cut_bottom(card_buttons_height, 14);
  draw_lineup(setting, state, game.group(), screen.cut_bottom(100));
}

}  // namespace party
