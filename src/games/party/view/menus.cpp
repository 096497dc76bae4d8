#include "games/party/view/menus.hpp"

namespace party {
namespace {

constexpr float menu_width = 392;
constexpr float menu_row = 46;

bool same_but_for_rival(const Command& one, const Command& another) {
  return one.verb == another.verb && one.item == another.item;
}

std::string_view speaker_of(Topic topic) {
  switch (topic) {
    case Topic::star: return "party_star";
    case Topic::shop: return "shopkeeper";
    case Topic::ghost: return "ghost";
    case Topic::cart: return "parcel_cart";
    case Topic::coach: return "night_coach";
    case Topic::wish: return "owl_host";
    case Topic::stake: return "gauntlet";
    case Topic::discard: return "icon_bag";
    default: return "";
  }
}

std::string_view verb_icon(Topic topic, Verb verb, Hour hour) {
  switch (verb) {
    case Verb::roll: return "icon_dice";
    case Verb::steal_star: return "party_star";
    case Verb::steal_coins:
    case Verb::stake: return "party_coin";
    case Verb::accept:
      return topic != Topic::wish ? speaker_of(topic) : hour == Hour::day ? "icon_sun" : "icon_moon";
    default: return "icon_boot";
  }
}

// "Turns 7 and 13", and whether the match is due to last that long.
std::string deliveries_text(const Setting& setting, const State& state) {
  const std::vector<int> turns = delivery_turns(setting.content, state);
  if (turns.empty()) return {};
  const std::string_view key = turns.front() > state.turns  ? "cart.too_late"
                               : turns.back() > state.turns ? "cart.last_too_late"
                                                            : "cart.comes";
  return setting.tr(key, {{"first", turns.front()}, {"last", turns.back()}});
}

std::string roll_text(const Setting& setting, const State& state) {
  const Player& player = state.mover();
  if (player.reversed) return setting.tr(player.leaden ? "roll.reversed_leaden" : "roll.reversed");
  if (player.leaden) return setting.tr("roll.leaden");
  return state.go.dice > 1 ? setting.tr("roll.dice", {{"dice", state.go.dice}}) : "";
}

std::string star_text(const Setting& setting, const State& state) {
  if (!state.board.has(state.star)) return {};
  const bool has_key = carries(setting.content, state.mover(), Power::gate_key);
  const int steps = steps_to(state.board, state.clock.hour, state.star, has_key)[state.mover().place];
  return setting.tr(steps >= unreachable ? "star.out_of_reach" : "star.steps", {{"steps", steps}});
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
  if (aiming_) {
    ui::Caption chosen = describe(state, {{*aiming_}, true});
    chosen.about = setting_.tr("ask.rival");
    return chosen;
  }
  std::string key = "ask." + std::string(core::name_of(question_.topic));
  if (question_.topic == Topic::wish) key.append(".").append(core::name_of(state.clock.hour));
  const ui::Fillers fillers{
      {"name", setting_.name(state, question_.seat)},
      {"rival", question_.rival == nobody ? "" : setting_.name(state, question_.rival)},
      {"item", question_.item ? setting_.tr(setting_.content.item[*question_.item].name) : ""}};
  if (question_.topic == Topic::turn) {
    return {&setting_.model(setting_.character(state, question_.seat).model), setting_.tr(key, fillers),
            star_text(setting_, state)};
  }
  return {&setting_.model(speaker_of(question_.topic)), setting_.tr(key, fillers),
          setting_.tr(key + ".about", fillers)};
}

ui::Caption Menu::describe(const State& state, const Row& row) const {
  const Command& command = row.choice.command;
  if (aiming_ && !row.needs_rival) {
    const Player& rival = state.players[command.rival];
    return {&setting_.model(setting_.character(state, command.rival).model),
            setting_.name(state, command.rival),
            setting_.tr("ask.rival.worth", {{"rank", ordinal(setting_, rank_of(state, command.rival))},
                                            {"stars", rival.stars},
                                            {"coins", rival.coins}})};
  }
  const std::string key = "choice." + std::string(core::name_of(question_.topic)) + "." +
                          std::string(core::name_of(command.verb));
  const bool drops_new = question_.topic == Topic::discard && command.verb == Verb::decline;
  if (const auto held = drops_new ? question_.item : command.item) {
    const Item& item = setting_.content.item[*held];
    return {&setting_.model(item.model), setting_.tr(key, {{"item", setting_.tr(item.name)}}),
            question_.topic == Topic::cart ? deliveries_text(setting_, state) : setting_.tr(item.about)};
  }
  return {&setting_.model(verb_icon(question_.topic, command.verb, state.clock.hour)),
          setting_.tr(key, {{"coins", command.coins}}),
          command.verb == Verb::roll ? roll_text(setting_, state) : ""};
}

ui::Response Menu::offer(const ui::Caption& shown, const Row& row, ui::List::Row place) const {
  ui::Ui& ui = setting_.stage.ui;
  const ui::Response response =
      ui::slab(ui, place.rect, shown.name, {.enabled = !row.choice.refusal, .hidden = place.hidden});
  if (place.hidden) return response;
  if (aiming_) {
    const SeatLook& rival = setting_.seats[row.choice.command.rival];
    ui::icon(ui, place.rect.cut_right(40).centred(24, 24), rival.badge.id);
  } else if (row.choice.price > 0) {
    Rect price = place.rect.cut_right(64);
    draw_amount(setting_, price, "party_coin", std::to_string(row.choice.price), 20, ui.theme().gold);
  }
  ui::caption(
      ui, place.rect.inset(-4, -4),
      {.icon = shown.icon, .name = shown.name, .name_size = 20, .faint = row.choice.refusal.has_value()});
  return response;
}

// What the row in focus does, and why it cannot be had.
void Menu::explain(const ui::Caption& shown, const Row& row, Rect room) const {
  ui::Ui& ui = setting_.stage.ui;
  if (row.choice.refusal) {
    ui::label(ui, room.cut_bottom(22), ui.tr(*row.choice.refusal), {.size = 16, .color = ui.theme().refusal});
  }
  ui::label(ui, room, shown.about, {.size = 16, .color = ui.theme().quiet, .top = true});
}

Rect Menu::open_panel(const State& state, float height) const {
  ui::Ui& ui = setting_.stage.ui;
  const float heading_height = question_.topic == Topic::turn || aiming_ ? 60 : 84;
  Rect column = ui.screen().inset(2 * ui::gap, ui::gap).cut_right(menu_width);
  column.cut_top(cards_bottom);
  const Rect frame = column.centred(menu_width, heading_height + 28 + height);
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
  std::vector<ui::Caption> captions;
  float notes_height = 0;
  for (const Row& row : all) {
    const std::string& about = captions.emplace_back(describe(state, row)).about;
    const float height = about.empty() ? 0 : ui::text_height(ui, about, 16, menu_width - 32) + 2;
    notes_height = std::max(notes_height, height + (row.choice.refusal ? 22.0F : 0.0F));
  }

  Rect room = open_panel(state, core::to_float(count) * (menu_row + ui::gap) + notes_height + 40);
  ui::Footer footer(ui, room);
  const Rect notes = room.cut_bottom(notes_height, 4).inset(4, 0).moved(0, 6);
  const ui::List list(ui, room.inset(0, -1), count, menu_row);
  Answer answer;
  std::optional<Command> aim = aiming_;
  for (int at = 0; at < count; ++at) {
    const ui::Response response = offer(captions[at], all[at], list[at]);
    if (response.focused) explain(captions[at], all[at], notes);
    if (response.pressed) (all[at].needs_rival ? aim : answer.command) = all[at].choice.command;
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
