#include "app/screens/decor.hpp"

namespace app {
namespace {

class TakeSeats final : public Screen {
 public:
  TakeSeats(App& app, const Cabinet& game, Session& session)
      : Screen(&game), app_(app), session_(session), seating_(app.seating_of(game)) {}

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    const std::optional<ui::Source> newcomer = seating_.newcomer();
    if (const auto seat = empty_seat(app_, *game(), session_); seat && newcomer) {
      seating_.sit(*seat, *newcomer);
      ui.sound("ui_accept");
    }
    const std::optional<core::Seat> next = empty_seat(app_, *game(), session_);
    if (!next) return app_.pop();

    constexpr float card_height = 64;
    const std::vector<core::Seat> people = session_.people();
    ui::dim(ui);
    ui.page("take_seats");
    ui::Rect room = emblem_window(ui, emblem_of(app_, *game()), ui.tr("seats.title"), 640,
                                  136 + (card_height + ui::gap) * core::to_float(people.size()));
    ui::Footer footer(ui, room);
    for (const core::Seat seat : people) draw_seat(room.cut_top(card_height, ui::gap), seat, seat == next);
    const bool can_go_alone = session_.company_can_change();
    if (can_go_alone && footer.back("seats.go_alone")) {
      session_.change_company();
      app_.pop();
    } else if ((!can_go_alone && footer.back("seats.menu")) || ui.keys.take(ui::MenuKey::pause)) {
      app_.pop();
      app_.push(pause_screen(app_, *game(), session_, {}));
    }
  }

 private:
  bool screen_is_free() const {
    return std::ranges::none_of(session_.people(), [&](core::Seat seat) {
      const std::optional<ui::Source> source = seating_.source(seat);
      return source && source->has_screen();
    });
  }

  // It takes no focus, since the button with which a pad sits down would press it too.
  void offer_screen(const ui::Rect& rect, core::Seat seat) {
    ui::Ui& ui = app_.ui;
    const std::string text = ui.tr("seats.tap");
    ui.canvas.fill(rect, ui.theme().gold, 10);
    ui.note({.text = text, .rect = rect, .interactive = true});
    ui::label(ui, rect, text, {.size = 20, .color = ui.theme().well, .align = ui::Align::centre});
    if (!ui.clicked(rect)) return;
    seating_.sit(seat, {ui::Source::Kind::keyboard});
    ui.sound("ui_accept");
  }

  void draw_seat(ui::Rect row, core::Seat seat, bool called) {
    ui::Ui& ui = app_.ui;
    ui.canvas.fill(row, called ? ui.theme().focused_row : ui.theme().row, 10);
    if (called) ui.canvas.outline(row, ui.theme().gold, 10, 2);
    const bool by_tap = called && ui.devices.has_touch() && screen_is_free();
    if (by_tap) offer_screen(row.cut_right(152).inset(ui::gap), seat);
    ui::Rect status = row.cut_right(by_tap ? 208 : 320).inset(16, 0);
    draw_seat_card(ui, row, seat_card(ui, session_, seat));
    if (called) {
      const ui::Prompt ask{seating_.ways_to_join(), ui.tr("seats.press")};
      status = status.cut_right(ui::prompt_width(ui, ask, 18));
      ui::prompt(ui, status, ask, 18);
      return;
    }
    const bool seated = seating_.seated(seat);
    if (seated) ui::tick_mark(ui, status.cut_right(20, ui::gap).centre(), 18, ui.theme().good);
    ui::label(ui, status, seated ? seating_.device_name(seat) : ui.tr("seats.waiting"),
              {.color = seated ? ui.theme().good : ui.theme().quiet, .align = ui::Align::right});
  }

  App& app_;
  Session& session_;
  ui::Seating& seating_;
};

}  // namespace

std::unique_ptr<Screen> take_seats_screen(App& app, const Cabinet& game, Session& session) {
  return std::make_unique<TakeSeats>(app, game, session);
}

std::optional<core::Seat> empty_seat(App& app, const Cabinet& game, const Session& session) {
  if (app.autopilot) return std::nullopt;
  for (const core::Seat seat : session.people()) {
    if (!app.seating_of(game).seated(seat)) return seat;
  }
  return std::nullopt;
}

ui::SeatCard seat_card(const ui::Ui& ui, const Session& session, core::Seat seat) {
  ui::SeatCard card = session.seat_card(seat);
  if (card.name.empty()) card.name = ui.tr("seats.player", {{"number", seat + 1}});
  return card;
}

void draw_seat_card(ui::Ui& ui, ui::Rect row, const ui::SeatCard& card) {
  row = row.inset(12, 4);
  if (card.color) ui.canvas.fill(row.cut_left(6, ui::gap).inset(0, 6), *card.color, 3);
  if (!card.icon.empty()) ui::icon(ui, row.cut_left(row.h, ui::gap), card.icon);
  ui::label(ui, row, card.name, {.size = 22});
}

}  // namespace app
