#include "games/party/view/rules_card.hpp"

#include <functional>

namespace party {
namespace {

constexpr float rules_width = 456;
constexpr float prompt_line = 30;

const Handling& handling_of(const Minigame& game, int side) {
  return side == 1 ? game.controls.back() : game.controls.front();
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
  if (playing == nullptr || playing->pot == 0) return group;
  return setting.tr("stakes." + std::string(core::name_of(playing->purpose)),
                    {{"group", group}, {"pot", playing->pot}});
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

// The card's strips, which are measured before the panel is drawn behind them.
class CardText {
 public:
  CardText(const Setting& setting, const State& state, const Minigame& game)
      : setting_(setting), ui_(setting.stage.ui), state_(state) {
    const ui::Caption title{.icon = &setting.model(game.icon),
                            .name = setting.tr(game.name),
                            .about = stakes_text(setting, state, game),
                            .about_color = ui_.theme().gold,
                            .name_size = 30};
    add_strip(76, [this, title](Rect rect) { ui::caption(ui_, rect.cut_top(68).inset(-12, 0), title); });
    add_paragraph(game.goal, {.size = 20});
    if (state.contest->round.night() && !game.at_night.empty()) {
      add_paragraph(game.at_night, {.size = 18, .color = ui_.theme().shield}, "icon_moon");
    }
    add_strip(12, [this](Rect rect) { ui_.canvas.fill(rect.cut_top(2), ui_.theme().border); });
    for (int side = 0; side < std::ssize(game.controls); ++side) {
      if (game.controls.size() > 1) add_role(handling_of(game, side).role, side);
      for (const ui::Prompt& prompt : handling_prompts(setting, state, spokesman(state, game, side))) {
        add_strip(prompt_line, [this, prompt](Rect rect) { ui::prompt(ui_, rect, prompt); });
      }
    }
  }

  void draw(const Rect& column) const {
    const Rect frame = column.centred(rules_width, height_ + 24);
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
    add_strip(ui::text_height(ui_, text, type.size, rules_width - 2 * padding - indent) + 12,
              [=, this](Rect rect) {
                if (!icon.empty()) ui::icon(ui_, rect.cut_left(24, ui::gap).cut_top(24), icon);
                ui::label(ui_, rect, text, type);
              });
  }

  void add_role(const std::string& role, int side) {
    add_strip(prompt_line + 6, [=, this](Rect row) {
      for (const Seat seat :
           seats_where([&](Seat each) { return state_.contest->round.sides[each] == side; })) {
        draw_face(setting_, state_, seat, row.cut_left(prompt_line, 6).centred(prompt_line, prompt_line));
      }
      ui::label(ui_, row, setting_.tr(role), {.color = ui_.theme().gold});
    });
  }

  const Setting& setting_;
  ui::Ui& ui_;
  const State& state_;
  std::vector<Strip> strips_;
  float height_ = 0;
};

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
  CardText(setting, state, game).draw(screen.cut_left(rules_width, ui::gap));
  draw_lineup(setting, state, game.group(), screen.cut_bottom(100));
}

}  // namespace party
