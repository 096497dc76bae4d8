#include "games/party/view/lobby.hpp"

#include "games/party/view/lobby_cards.hpp"
#include "games/party/view/lobby_minigames.hpp"
#include "games/party/view/lobby_scene.hpp"

namespace party {
namespace {

// For the words that have no panel behind them.
void shade_the_edges(ui::Ui& ui) {
  const Color shade = ui.theme().well.faded(0.6F);
  const Color clear = shade.faded(0);
  ui.canvas.gradient(ui.screen().cut_top(ui.phone() ? 100 : 140), {shade, shade, clear, clear});
  ui.canvas.gradient(ui.screen().cut_bottom(ui.phone() ? 180 : 280), {clear, clear, shade, shade});
}

class Lobby final : public ui::SetupView<Party> {
 public:
  Lobby(const Setting& setting, const LobbyLook& look)
      : setting_(setting), look_(look), guests_(setting_), scene_(setting_, look, guests_) {
    choose_board({});
  }

  void recall(const Setup& setup) override {
    setup_ = setup;
    setup_.minigame.reset();
    guests_.recall(setup);
    choose_board(setup.board);
    browsing_ = setup.minigame.has_value();
    if (setup.minigame) last_minigame_ = tile_of(setting_.content, *setup.minigame);
  }

  void advance(float seconds) override {
    scene_.advance(seconds);
    setting_.stage.audio.music(look_.music);
  }

  void open_page(ui::Ui& ui) override {
    // Start has the focus, after two places for each seat, the board and the turns.
    constexpr int start_place = 2 * seat_count + 2;
    read_host_keys();
    const bool knocked = guests_.attend();
    ui.hand_to(host_keys_, true);
    if (knocked) ui.swallow_input();
    ui.page(browsing_ ? "minigames" : "new_game", browsing_ ? last_minigame_ : start_place);
  }

  std::optional<Setup> lay_out(Rect room) override {
    ui::Ui& ui = setting_.stage.ui;
    Setup setup = setup_;
    const Rect whole = room;
    const Rect choices = ui.phone() ? room.cut_bottom(72, 6) : room.cut_bottom(120, 10);
    const Rect cards = room.cut_bottom(guest_card_height(ui));
    for (const Seat seat : all_seats) scene_.stand_over(seat, card_of(cards, seat).centre().x);
    shade_the_edges(ui);
    if (browsing_) {
      setup.minigame = offer_minigames(setting_, whole, setup_.night, browsing_);
      if (ui.back()) browsing_ = false;
      if (!setup.minigame) return std::nullopt;
    } else {
      offer_guests(cards, room);
      if (!offer_match(choices)) return std::nullopt;
      setup.night = false;
    }
    guests_.write(setup);
    return setup;
  }

  void draw(gfx::Scene& scene) override { scene_.draw(scene); }

 private:
  static Rect card_of(Rect row, Seat seat) {
    const float step = (row.w + 12) / seat_count;
    return {row.x + core::to_float(seat) * step, row.y, step - 12, row.h};
  }

  // Even alone, the host is heard on one device, so that a friend who picks up another cannot press anything.
  void read_host_keys() {
    const ui::Ui& ui = setting_.stage.ui;
    const ui::Seating& seating = setting_.stage.seating;
    const ui::Source source = seating.source(Guests::host).value_or(ui::Source{});
    host_keys_.read(ui.devices, ui.seconds(), false, source,
                    source.is_half() ? seating.bindings.menu_map(source) : ui::usual_menu_map());
    if (ui.devices.pressed(ui::escape_key)) host_keys_.press(ui::MenuKey::back);
  }

  void choose_board(BoardChoice choice) {
    setup_.board = std::move(choice);
    board_ = chosen_board(setting_.content.board, setup_.board);
  }

  void offer_guests(Rect row, Rect above) {
    ui::Ui& ui = setting_.stage.ui;
    std::string news = advice(setting_, guests_);
    for (const Seat seat : all_seats) {
      if (offer_guest(setting_, guests_, seat, card_of(row, seat)))
        news = ui.tr(setting_.content.character[guests_.character(seat)].about);
    }
    // A phone's card is too small to describe the board, which comes after the seats.
    if (ui.phone() && ui.focus() == 2 * seat_count) news = ui.tr(about_board());
    ui::label(ui, above.cut_top(ui.phone() ? 30 : 44), ui.tr("lobby.title"),
              {.size = ui.phone() ? 26.0F : 36.0F, .align = ui::Align::centre, .shadow = true});
    ui::label(ui, above.cut_top(26), news, {.align = ui::Align::centre, .shadow = true});
  }

  // Returns whether to start.
  bool offer_match(Rect row) {
    ui::Ui& ui = setting_.stage.ui;
    ui::panel(ui, row);
    row = row.inset(ui.phone() ? 6 : ui::gap);
    Rect buttons = row.cut_right(ui.phone() ? 332 : card_of(row, 0).w - 12, ui::gap);
    const Rect turns = row.cut_right(168, ui::gap);
    offer_boards(row);
    offer_lengths(turns);
    const bool pressed =
        offer_start(ui, ui.phone() ? buttons.cut_right(200, ui::gap) : buttons.cut_top(60, ui::gap));
    if (ui::button(ui, buttons, ui.tr("lobby.one_minigame"))) browsing_ = true;
    return pressed;
  }

  Ref<BoardPlan> board_ref() const {
    return setting_.content.board.find(board_.id).value_or(Ref<BoardPlan>{});
  }

  const std::string& about_board() const {
    return setup_.board.own ? setup_.board.own->about : setting_.content.board[board_ref()].about;
  }

  void offer_boards(Rect card) {
    const core::Table<BoardPlan>& boards = setting_.content.board;
    const Ref<BoardPlan> ref = board_ref();
    if (offer_board(setting_, look_.map, board_, about_board(), {ref.index, boards.size()}, card))
      choose_board({boards.ids[(ref.index + 1) % boards.size()]});
  }

  void offer_lengths(Rect card) {
    const std::vector<int>& lengths = look_.turns;
    const float turn_minutes = look_.turn_minutes + look_.person_minutes * core::to_float(guests_.people());
    const int minutes = 5 * std::max(1, core::round_to_int(core::to_float(setup_.turns) * turn_minutes / 5));
    const auto next = std::ranges::upper_bound(lengths, setup_.turns);
    const Pips pips{static_cast<int>(next - lengths.begin()) - 1, static_cast<int>(lengths.size())};
    if (offer_turns(setting_, setup_.turns, minutes, pips, card))
      setup_.turns = next == lengths.end() ? lengths.front() : *next;
  }

  Setting setting_;
  const LobbyLook& look_;
  Guests guests_;
  LobbyScene scene_;
  ui::MenuKeys host_keys_;
  Setup setup_;  // all but the guests and the minigame
  Board board_;
  bool browsing_ = false;  // the minigames
  int last_minigame_ = 0;
};

}  // namespace

void check(const LobbyLook& look, core::Check& that) {
  that.not_empty(look.turns);
  that.all_within(look.turns, fewest_turns, most_turns);
  that.holds(look.turns, std::ranges::is_sorted(look.turns), "must go from short to long");
  that.within(look.turn_minutes, 0, 10);
  that.within(look.person_minutes, 0, 10);
}

std::unique_ptr<ui::SetupView<Party>> make_lobby(const Setting& setting, const LobbyLook& look) {
  return std::make_unique<Lobby>(setting, look);
}

}  // namespace party
