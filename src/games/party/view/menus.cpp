#include "games/party/view/menus.hpp"

#include "games/party/view/touch.hpp"

namespace party {
namespace {

constexpr float caveat_height = 22;

struct Grid {
  float width = menu_width;
  float row = 46;
  int columns = 1;
};

// The shop shows all its wares at once. A phone has room for four rows, and fewer are taller.
Grid grid_for(const ui::Ui& ui, Topic topic, int count) {
  if (!ui.phone()) return topic == Topic::shop ? Grid{.width = wide_menu_width, .columns = 2} : Grid{};
  if (count > 4) return {wide_menu_width, ui::row_height, 2};
  return {topic == Topic::turn ? 340 : menu_width, count == 1 ? 72 : count < 4 ? 60 : ui::row_height};
}

float notes_height(const ui::Ui& ui, const Wording& wording, float width) {
  const std::string& about = wording.caption.about;
  return (about.empty() ? 0 : ui::text_height(ui, about, 16, width) + 2) +
         (wording.caveat.empty() ? 0 : caveat_height);
}

bool same_but_for_rival(const Command& one, const Command& another) {
  return one.verb == another.verb && one.item == another.item;
}

}  // namespace

// The choices that differ only in their rival are one row, until that row is chosen.
std::vector<Menu::Row> Menu::rows(const State& state) const {
  std::vector<Row> all;
  for (const Choice& choice : choices(setting_.content, state, question_.seat)) {
    if (aiming_) {
      if (same_but_for_rival(choice.command, *aiming_)) all.push_back({choice});
      continue;
    }
    const bool aimed = choice.command.rival != nobody && choice.command.verb != Verb::stake;
    const auto twin = std::ranges::find_if(
        all, [&](const Row& row) { return aimed && same_but_for_rival(row.choice.command, choice.command); });
    if (twin == all.end()) {
      all.push_back({choice, aimed});
    } else if (twin->choice.refusal && !choice.refusal) {
      twin->choice = choice;
    }
  }
  return all;
}

ui::Caption Menu::heading(const State& state) const {
  if (!aiming_) return heading_of(setting_, state, question_);
  ui::Caption chosen = word_choice(setting_, state, question_, {*aiming_}).caption;
  chosen.about = setting_.tr("ask.rival");
  return chosen;
}

Wording Menu::describe(const State& state, const Row& row) const {
  Wording wording = aiming_ ? word_target(setting_, state, row.choice.command)
                            : word_choice(setting_, state, question_, row.choice);
  if (row.choice.refusal) wording.caveat = setting_.stage.ui.tr(*row.choice.refusal);
  return wording;
}

ui::Response Menu::offer(const Wording& shown, const Row& row, ui::List::Row place) const {
  ui::Ui& ui = setting_.stage.ui;
  const ui::Response response =
      ui::slab(ui, place.rect, shown.caption.name, {.enabled = !row.choice.refusal, .hidden = place.hidden});
  if (place.hidden) return response;
  if (aiming_) {
    const SeatLook& rival = setting_.seats[row.choice.command.rival];
    ui::icon(ui, place.rect.cut_right(40).centred(24, 24), rival.badge.id);
  }
  const auto tag = [&](std::string_view icon, const std::string& amount) {
    Rect room = place.rect.cut_right(ui::text_width(ui, amount, 20) + 38);
    draw_amount(setting_, room, icon, amount, 20, ui.theme().gold);
  };
  if (!aiming_ && row.choice.price > 0) {
    tag("party_coin", std::to_string(row.choice.price));
  } else if (shown.star_percent > 0 && !row.choice.refusal) {
    tag("party_star", setting_.tr("odds.percent", {{"percent", shown.star_percent}}));
  }
  ui::caption(ui, place.rect.inset(-4, -4),
              {.icon = shown.caption.icon,
               .name = shown.caption.name,
               .name_size = place.rect.h > 64 ? 28.0F : 20.0F,
               .faint = row.choice.refusal.has_value()});
  return response;
}

// What the row in focus does, and what speaks against it.
void Menu::explain(const Wording& shown, Rect room) const {
  ui::Ui& ui = setting_.stage.ui;
  if (!shown.caveat.empty()) {
    ui::label(ui, room.cut_bottom(caveat_height), shown.caveat, {.size = 16, .color = ui.theme().refusal});
  }
  ui::label(ui, room, shown.caption.about, {.size = 16, .color = ui.theme().quiet, .top = true});
}

// A phone's menu is too low to hold this, so it has a panel of its own.
void Menu::explain_beside(const Wording& shown, float width) const {
  ui::Ui& ui = setting_.stage.ui;
  if (shown.caption.about.empty() && shown.caveat.empty()) return;
  Rect room = under_cards(ui);
  room = room.cut_left(std::min(room.w - width - ui::gap, 400.0F));
  const Rect frame = room.cut_bottom(48 + notes_height(ui, shown, room.w - 24));
  ui::panel(ui, frame);
  room = frame.inset(12, 10);
  ui::label(ui, room.cut_top(24, 4), shown.caption.name, {.size = 20, .color = ui.theme().gold});
  explain(shown, room);
}

// For the row in focus. A finger reads about an item first, and then taps it again or the `button`.
bool Menu::confirms(const Row& row, int place, bool pressed, const Rect& button) {
  const Command& command = row.choice.command;
  if (!setting_.stage.ui.by_touch() || aiming_ || !command.item) return pressed;
  const bool again = pressed && std::exchange(tapped_, place) == place;
  return offer_confirm(setting_, button, "button." + std::string(core::name_of(command.verb)),
                       !row.choice.refusal) ||
         again;
}

Rect Menu::open_panel(const State& state, float width, float height) const {
  ui::Ui& ui = setting_.stage.ui;
  const float heading_height = question_.topic == Topic::turn || aiming_ ? 60.0F : ui.phone() ? 76.0F : 84.0F;
  Rect column = ui.screen().inset(2 * ui::gap, ui::gap).cut_right(width);
  column.cut_top(cards_bottom(ui));
  const float whole = heading_height + 28 + height;
  const Rect frame = ui.phone()
                         ? under_cards(ui).cut_right(width).cut_bottom(std::min(whole, under_cards(ui).h))
                         : column.centred(width, whole);
  ui::panel(ui, frame);
  ui.canvas.outline(frame, setting_.seats[question_.seat].color, 12, 3);
  Rect room = frame.inset(12);
  ui::Caption title = heading(state);
  title.name_size = 22;
  ui::caption(ui, room.cut_top(heading_height, 4).inset(-ui::gap, 0), title);
  return room;
}

Answer Menu::lay_out(const State& state) {
  ui::Ui& ui = setting_.stage.ui;
  setting_.stage.seating.give_menu(question_.seat);
  ui.page(aiming_ ? "rival" : core::name_of(question_.topic));
  const std::vector<Row> all = rows(state);
  const auto count = static_cast<int>(all.size());
  const Grid grid = grid_for(ui, question_.topic, count);
  std::vector<Wording> wordings;
  float tallest_notes = 0;
  for (const Row& row : all) {
    wordings.push_back(describe(state, row));
    tallest_notes = std::max(tallest_notes, notes_height(ui, wordings.back(), grid.width - 32));
  }

  const int lines = (count + grid.columns - 1) / grid.columns;
  const float under_list = ui.phone() ? 46 : tallest_notes + 40;
  Rect room = open_panel(state, grid.width, core::to_float(lines) * (grid.row + ui::gap) + under_list);
  const Rect button = Rect(room).cut_bottom(ui.phone() ? 44 : 32).cut_right(128);
  ui::Footer footer(ui, room);
  const Rect notes = ui.phone() ? Rect{} : room.cut_bottom(tallest_notes, 4).inset(4, 0).moved(0, 6);
  const ui::List list(ui, room.inset(0, -1), lines, grid.row, grid.columns);
  Answer answer;
  std::optional<Command> aim = aiming_;
  for (int at = 0; at < count; ++at) {
    ui::List::Row place = list[at / grid.columns];
    place.rect.w = (place.rect.w + ui::gap) / core::to_float(grid.columns) - ui::gap;
    place.rect.x += core::to_float(at % grid.columns) * (place.rect.w + ui::gap);
    const ui::Response response = offer(wordings[at], all[at], place);
    if (!response.focused) continue;
    if (ui.phone()) {
      explain_beside(wordings[at], grid.width);
    } else {
      explain(wordings[at], notes);
    }
    if (at != tapped_) tapped_ = -1;
    if (confirms(all[at], at, response.pressed, button))
      (all[at].needs_rival ? aim : answer.command) = all[at].choice.command;
  }
  footer.hint(ui::MenuKey::accept, "ui.choose");
  answer.survey = footer.offer(ui::MenuKey::extra, "prompt.survey");
  if (aiming_) {
    if (footer.back()) aim.reset();
  } else if (question_.topic == Topic::shop && !ui.pause_asked() && footer.back("prompt.leave")) {
    answer.command = Command{Verb::decline};
  }
  if (std::exchange(aiming_, aim) != aim) ui.forget_focus();
  return answer;
}

}  // namespace party
