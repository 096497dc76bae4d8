#include "app/hosting.hpp"
#include "app/parting_text.hpp"
#include "app/screens/decor.hpp"
#include "app/screens/online.hpp"
#include "app/screens/text_entry.hpp"

namespace app {
namespace {

class Friends final : public Screen {
 public:
  Friends(App& app, const Cabinet& game, Session& session)
      : Screen(&game),
        app_(app),
        ui_(app.ui),
        session_(session),
        own_(*session.hospitality()),
        seats_(friends_seats(session)) {}

  void update(float /*seconds*/) override {
    ui::dim(ui_);
    ui_.page("friends");
    if (seats_.empty()) return explain();
    const float cards = (card_height + ui::gap) * core::to_float(seats_.size());
    ui::Rect room = emblem_window(ui_, emblem_of(ui_, "icon_banner"), ui_.tr("friends.title"), 920,
                                  cards + (ui_.phone() ? 216.0F : 232.0F));
    ui::Footer footer(ui_, room);
    offer_door(room.cut_top(ui::row_height, ui::gap));
    draw_status(room.cut_top(44, ui::gap));
    const ui::List list(ui_, room, static_cast<int>(seats_.size()), card_height, buttons_on_a_card);
    for (int index = 0; index < std::ssize(seats_); ++index) offer_seat(seats_[index], list[index]);
    footer.hint(ui::MenuKey::accept, "ui.choose");
    if (footer.back()) app_.pop();
  }

 private:
  static constexpr float card_height = 108;
  static constexpr int buttons_on_a_card = 5;

  void explain() {
    ui::Rect room = emblem_window(ui_, emblem_of(ui_, "icon_banner"), ui_.tr("friends.title"), 600,
                                  ui_.phone() ? 232 : 256);
    const ui::Rect row = room.cut_bottom(ui::row_height + ui::gap, 16).cut_top(ui::row_height);
    ui::label(ui_, room, ui_.tr("friends.solo", {{"game", game()->front().name()}}),
              {.color = ui_.theme().quiet, .top = true});
    if (ui::button(ui_, row, ui_.tr("ui.back")) || ui_.back()) app_.pop();
  }

  void offer_door(ui::Rect row) {
    const bool open = own_.host() != nullptr;
    const std::string id = game_id_of(session_);
    const bool pressed =
        ui::button(ui_, row.cut_left(232, 16), ui_.tr(open ? "friends.close" : "friends.open"));
    if (ui::button(ui_, row.cut_right(168, ui::gap), ui_.tr("friends.copy_game_id"),
                   {.enabled = !id.empty()}))
      copy_to_clipboard(app_, id);
    draw_id(row, "friends.game_id", id, open ? "friends.no_id_yet" : "friends.no_id");
    if (pressed) open ? close_door() : open_door();
  }

  void open_door() {
    failure_.reset();
    try {
      open_to_friends(app_, session_);
    } catch (const net::Parted& parted) {
      failure_ = parted.parting;
    }
  }

  void close_door() {
    if (!own_.host()->has_guests()) return own_.close_world();
    app_.push(question_screen(app_, {ui_.tr("friends.close_title"), ui_.tr("friends.close_detail"),
                                     ui_.tr("friends.close"), [this] { own_.close_world(); }}));
  }

  void draw_id(ui::Rect rect, std::string_view key, const std::string& id, std::string_view if_empty = {}) {
    const ui::Theme& theme = ui_.theme();
    ui_.canvas.fill(rect, theme.well, 10);
    rect = rect.inset(16, 4);
    rect.cut_left(ui::label(ui_, rect, ui_.tr(key), {.size = 16, .color = theme.quiet}).w, 12);
    ui::label(ui_, rect, id.empty() ? ui_.tr(if_empty) : id,
              {.size = id.empty() ? 18.0F : 22.0F,
               .color = id.empty() ? theme.quiet : theme.gold,
               .align = ui::Align::right});
  }

  void draw_status(const ui::Rect& rect) {
    const net::Host* host = own_.host();
    const std::optional<net::Parting> trouble = host != nullptr ? host->door().trouble() : failure_;
    const char* key = host == nullptr               ? "friends.is_closed"
                      : !host->door().game_id()     ? "friends.is_opening"
                      : host->door().page().empty() ? "friends.has_no_page"
                                                    : "friends.is_open";
    ui::label(ui_, rect, trouble ? parting_text(app_.collection, *trouble) : ui_.tr(key),
              {.size = 16, .color = trouble ? ui_.theme().refusal : ui_.theme().quiet});
  }

  void offer_seat(core::Seat seat, const ui::List::Row& row) {
    const std::string id = session_.run().character_ids[seat];
    const std::string link = link_to(app_, session_, seat);
    const ui::SeatCard card = seat_card(ui_, session_, seat);
    ui::Rect room = row.rect.inset(ui::gap, 0).centred(row.rect.w, 92);
    ui::Rect top = room.cut_top(40, ui::gap);
    if (!row.hidden) {
      ui_.canvas.outline(row.rect, ui_.theme().border, 12, 2);
      draw_id(top.cut_right(472, ui::gap), "friends.character_id", id);
      draw_guest(top, seat, card);
    }
    const float width = (room.w + ui::gap) / buttons_on_a_card - ui::gap;
    const auto offer = [&](std::string_view key, bool enabled = true) {
      return ui::button(ui_, room.cut_left(width, ui::gap), ui_.tr(key),
                        {.enabled = enabled, .hidden = row.hidden});
    };
    if (offer("friends.copy_id")) copy_to_clipboard(app_, id);
    if (offer("friends.copy_link", !link.empty())) copy_to_clipboard(app_, link);
    if (offer("friends.qr_code", !link.empty()))
      app_.push(scan_screen(app_, ui_.tr("friends.scan_title", {{"hero", card.name}}), link));
    if (offer("friends.replace_id")) {
      app_.push(question_screen(app_, {ui_.tr("friends.replace_title", {{"hero", card.name}}),
                                       ui_.tr("friends.replace_detail"), ui_.tr("friends.replace_id"),
                                       [this, seat] { replace_character_id(app_, session_, seat); }}));
    }
    if (offer("friends.remove", own_.host() != nullptr && own_.host()->is_playing(seat)))
      own_.host()->dismiss(seat, {net::Reason::removed});
  }

  void draw_guest(ui::Rect rect, core::Seat seat, const ui::SeatCard& card) {
    const ui::Theme& theme = ui_.theme();
    const std::vector<ui::Companion>& company = app_.seating_of(*game()).company;
    const ui::Companion guest = seat < std::ssize(company) ? company[seat] : ui::Companion{};
    const std::vector<std::string>& names = session_.run().names;
    const std::string name = seat < std::ssize(names) ? names[seat] : "";
    if (card.color) ui_.canvas.fill(rect.cut_left(6, ui::gap).inset(0, 2), *card.color, 3);
    if (!card.icon.empty()) ui::icon(ui_, rect.cut_left(rect.h, ui::gap), card.icon);

    ui::Rect first = rect.cut_top(20, 2);
    first.cut_left(ui::label(ui_, first, card.name, {.size = 18}).w, 12);
    const std::string state =
        guest.present ? ui_.tr("friends.ping", {{"ping", guest.ping.value_or(0)}}) : ui_.tr("friends.away");
    const ui::Color color = !guest.present ? theme.quiet : guest.lagging ? theme.refusal : theme.good;
    if (!name.empty()) ui::label(ui_, first, state, {.size = 16, .color = color});
    ui::label(ui_, rect, name.empty() ? ui_.tr("friends.nobody") : fitting_end(ui_, name, rect.w),
              {.size = 16, .color = guest.present ? theme.text : theme.quiet});
  }

  App& app_;
  ui::Ui& ui_;
  Session& session_;
  Hospitality& own_;
  std::vector<core::Seat> seats_;
  std::optional<net::Parting> failure_;  // to open
};

}  // namespace

std::unique_ptr<Screen> friends_screen(App& app, const Cabinet& game, Session& session) {
  return std::make_unique<Friends>(app, game, session);
}

void copy_to_clipboard(App& app, const std::string& text) {
  app.tell({{app.platform.copy_text(text) ? "friends.copied" : "friends.no_clipboard", {}}});
}

}  // namespace app
