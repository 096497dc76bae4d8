#include "games/party/view/junction.hpp"

#include "games/party/rules/prospects.hpp"
#include "games/party/view/touch.hpp"

namespace party {
namespace {

constexpr float arrow_distance = 72;
constexpr float arrow_radius = 24;
constexpr float button_height = 60;
constexpr float outlook_line = 34;

void draw_heading(ui::Ui& ui, Vec2 centre, Vec2 heading, float radius, Color ink) {
  ui.canvas.line(centre - heading * (radius * 0.65F), centre + heading, radius * 0.36F, ink);
  ui::arrow(ui, centre + heading * (radius * 0.36F), heading, radius * 0.95F, ink);
}

}  // namespace

Junction::Junction(const Setting& setting, const Town& town, const State& state, Seat seat)
    : setting_(setting), town_(town), seat_(seat), centre_(state.board[state.players[seat].place].at) {
  const Board& board = state.board;
  const Hour hour = state.clock.hour;
  const bool has_key = carries(setting.content, state.players[seat], Power::gate_key);
  const std::vector<Walker> walkers = ways_on(board, hour, {state.players[seat].place, state.go.gait});
  const Hour later = hour_after(setting.content, state.clock, 1);
  for (const Choice& choice : choices(setting.content, state, seat)) {
    const auto walker = std::ranges::find(walkers, choice.command.place, &Walker::place);
    if (walker == walkers.end()) continue;
    const Node& node = board[walker->place];
    ways_.push_back({choice, core::unit(node.at - centre_, {0, 1}),
                     endings(board, hour, *walker, state.go.steps, has_key),
                     steps_to_star_by(setting.content, state, *walker, hour),
                     steps_to_star_by(setting.content, state, *walker, later)});
  }
  const auto remoteness = [](const Way& way) {
    return std::pair(way.choice.refusal.has_value(), way.steps_later);
  };
  chosen_ = static_cast<int>(std::ranges::min_element(ways_, {}, remoteness) - ways_.begin());
  frame_endings();
}

void Junction::frame_endings() {
  Vec2 low = centre_ - 3.0F;
  Vec2 high = centre_ + 3.0F;
  for (const Way& way : ways_) {
    for (const Place place : way.endings) {
      const Vec3 spot = town_.spot(place);
      low = glm::min(low, core::flat(spot));
      high = glm::max(high, core::flat(spot));
    }
  }
  if (setting_.stage.ui.phone()) {
    // The panel covers the right third, and the cards and a lesson the top quarter.
    const float reach = std::max((high.x - low.x) * 0.9F, (high.y - low.y) * 1.25F) / 2 + 1;
    gaze_ = {(low + high) / 2.0F + Vec2(0.6F, -0.36F) * reach, reach};
    return;
  }
  // The panel covers the bottom right, and a screen is wider than it is high.
  high.x += 5;
  gaze_ = {(low + high) / 2.0F, std::max((high.x - low.x) * 0.62F, high.y - low.y) / 2 + 1};
}

Vec2 Junction::arrow_at(const Way& way, const gfx::Viewpoint& viewpoint) const {
  return viewpoint.to_screen(town_.ground(centre_)) + way.heading * arrow_distance;
}

// On the canvas, where no roof and no player can hide them.
void Junction::draw_way(const State& state, const Way& way, const gfx::Viewpoint& viewpoint) const {
  ui::Ui& ui = setting_.stage.ui;
  const bool chosen = &way == &ways_[chosen_];
  const float pulse = chosen ? 1 + std::sin(ui.clock() * 7) : 0;
  const Color color = way.choice.refusal ? ui.theme().refusal : chosen ? ui.theme().gold : ui.theme().text;
  for (const Place place : way.choice.refusal ? std::span<const Place>() : way.endings) {
    const Vec2 spot = viewpoint.to_screen(town_.spot(place));
    const Vec2 pin = spot - Vec2(0, chosen ? 40 + 3 * pulse : 28);
    const float radius = chosen ? 23 : 14;
    ui::arrow(ui, pin + Vec2(0, radius + 4), {0, 1}, radius * 0.9F, color);
    ui.canvas.disc(pin, radius + 3, color);
    ui.canvas.disc(pin, radius, ui.theme().panel);
    ui::icon(ui, Rect::around(pin, 2 * radius, 2 * radius), icon_of(setting_, state.board[place].kind));
  }
  const Vec2 centre = arrow_at(way, viewpoint) + way.heading * (3 * pulse);
  const float radius = chosen ? arrow_radius : arrow_radius * 0.75F;
  ui.canvas.disc(centre, radius + 3, chosen ? ui.theme().panel : color);
  ui.canvas.disc(centre, radius, chosen ? color : ui.theme().panel);
  draw_heading(ui, centre, way.heading, radius, chosen ? ui.theme().panel : color);
}

// A direction picks the path that lies most that way. If that one is picked already it moves on, so that
// paths side by side can all be reached.
void Junction::steer() {
  ui::Ui& ui = setting_.stage.ui;
  const Vec2 push{int{ui.keys.take(ui::MenuKey::right)} - int{ui.keys.take(ui::MenuKey::left)},
                  int{ui.keys.take(ui::MenuKey::down)} - int{ui.keys.take(ui::MenuKey::up)}};
  if (push == Vec2(0)) return;
  const auto along = [&](const Way& way) { return glm::dot(way.heading, push); };
  const auto best = static_cast<int>(std::ranges::max_element(ways_, {}, along) - ways_.begin());
  const int next = (chosen_ + 1) % static_cast<int>(ways_.size());
  const int wanted = best != chosen_ ? best : along(ways_[next]) > 0.5F ? next : chosen_;
  if (std::exchange(chosen_, wanted) != wanted) ui.sound("ui_move");
}

// Arrows may lie too close together for a target each, so a tap goes to the nearest.
void Junction::follow_tap(const gfx::Viewpoint& viewpoint) {
  ui::Ui& ui = setting_.stage.ui;
  if (!ui.clicked(ui.screen())) return;
  const auto distance = [&](const Way& way) {
    return core::distance(arrow_at(way, viewpoint), ui.pointer());
  };
  const auto nearest = std::ranges::min_element(ways_, {}, distance);
  if (distance(*nearest) > arrow_distance) return;
  chosen_ = static_cast<int>(nearest - ways_.begin());
  ui.sound("ui_move");
}

// On a phone each way has a button in `row`, in their order across the screen.
ui::Response Junction::offer_way(int number, const gfx::Viewpoint& viewpoint, const Rect& row) const {
  ui::Ui& ui = setting_.stage.ui;
  const Way& way = ways_[number];
  const std::string name = setting_.tr("path.way", {{"number", number + 1}});
  const ui::Behaviour behaviour{.enabled = !way.choice.refusal};
  if (!ui.phone()) {
    return ui.interact(Rect::around(arrow_at(way, viewpoint), 2 * arrow_radius - 8, 2 * arrow_radius - 8),
                       name, behaviour);
  }
  const auto before = std::ranges::count_if(ways_, [&](const Way& other) {
    return std::pair(other.heading.x, &other) < std::pair(way.heading.x, &way);
  });
  const float step = (row.w + ui::gap) / core::to_float(ways_.size());
  const Rect rect{row.x + step * core::to_float(before), row.y, step - ui::gap, row.h};
  const ui::Response response = ui::slab(ui, rect, name, behaviour);
  draw_heading(ui, rect.centre(), way.heading, arrow_radius,
               way.choice.refusal ? ui.theme().refusal
               : response.focused ? ui.theme().gold
                                  : ui.theme().text);
  return response;
}

// Cuts a line off `room`, and another if the hour is about to change the count.
void Junction::draw_distance(const State& state, const Way& way, Rect& room) const {
  const ui::Theme& theme = setting_.theme();
  const int coins = state.mover().coins;
  const int price = setting_.content.turn.star_price;
  const bool reached = way.steps_to_star <= state.go.steps;
  const std::string_view key = way.steps_to_star >= unreachable ? "star.out_of_reach"
                               : !reached                       ? "star.steps"
                               : coins < price                  ? "star.too_dear"
                                                                : "star.in_reach";
  Rect row = room.cut_top(outlook_line);
  draw_amount(setting_, row, "party_star",
              setting_.tr(key, {{"steps", way.steps_to_star}, {"coins", coins}, {"price", price}}), 16,
              reached && coins < price ? theme.refusal : theme.gold);
  if (way.steps_later == way.steps_to_star) return;
  const Hour later = other(state.clock.hour);
  const std::string change = "path.after." + std::string(core::name_of(later));
  row = room.cut_top(outlook_line).moved(0, -6);
  draw_amount(
      setting_, row, hour_icon(later),
      setting_.tr(way.steps_later >= unreachable ? change + ".no_way" : change, {{"steps", way.steps_later}}),
      16, way.steps_later < way.steps_to_star ? theme.good : theme.refusal);
}

// Returns the room left for the prompts.
Rect Junction::draw_outlook(const State& state, const Way& way) const {
  constexpr float line = outlook_line;
  constexpr std::size_t most = 4;
  ui::Ui& ui = setting_.stage.ui;
  const std::size_t changes = way.steps_later != way.steps_to_star ? 1 : 0;
  const std::size_t listed = std::min(way.endings.size(), most - changes);
  const std::size_t lines = way.choice.refusal ? 0 : listed + changes;
  const float height = 146 + line * core::to_float(lines) + (ui.phone() ? button_height + 24 : 0);
  const Rect frame =
      (ui.phone() ? under_cards(ui) : ui.screen().inset(2 * ui::gap)).cut_right(300).cut_bottom(height);
  ui::panel(ui, frame);
  ui.canvas.outline(frame, setting_.seats[seat_].color, 12, 3);
  Rect room = frame.inset(2 * ui::gap, 10);
  ui::label(ui, room.cut_top(30), setting_.tr("ask.path", {{"steps", state.go.steps}}), {.size = 20});
  if (way.choice.refusal) {
    ui::label(ui, room.cut_top(2 * line - 8), ui.tr(*way.choice.refusal),
              {.size = 16, .color = ui.theme().refusal});
    return room;
  }
  draw_distance(state, way, room);
  const bool gated = state.board[way.choice.command.place].kind == Kind::gate;
  ui::label(ui, room.cut_top(24), setting_.tr(gated ? "path.gate_ends_on" : "path.ends_on"),
            {.size = 16, .color = ui.theme().quiet});
  for (std::size_t at = 0; at < listed; ++at) {
    Rect row = room.cut_top(line);
    const ui::Caption ending = caption_of(setting_, state, way.endings[at]);
    ui.canvas.portrait(row.cut_left(line - 2, ui::gap).centred(line - 2, line - 2), {ending.icon});
    ui::label(ui, row, ending.name);
  }
  return room;
}

Answer Junction::lay_out(const State& state, const gfx::Viewpoint& viewpoint) {
  ui::Ui& ui = setting_.stage.ui;
  setting_.stage.seating.give_menu(seat_);
  if (ways_.empty()) return {};
  steer();
  const bool open = ui.page_name() == "path" && ui.page_age() > 0;
  if (open) ui.set_focus(chosen_);
  ui.page("path", chosen_);
  chosen_ = std::clamp(ui.focus(), 0, static_cast<int>(ways_.size()) - 1);

  for (const Way& way : ways_) {
    if (&way != &ways_[chosen_]) draw_way(state, way, viewpoint);
  }
  draw_way(state, ways_[chosen_], viewpoint);
  Rect room = draw_outlook(state, ways_[chosen_]);
  const Rect go = Rect(room).cut_bottom(ui.phone() ? 44 : 32).cut_right(156);
  ui::Footer footer(ui, room);
  const Rect row = room.cut_bottom(button_height);

  // A finger looks down a way first, and then says to go.
  Answer answer;
  const Choice& choice = ways_[chosen_].choice;
  for (int at = 0; at < std::ssize(ways_); ++at) {
    if (offer_way(at, viewpoint, row).pressed && !ui.by_touch()) answer.command = choice.command;
  }
  if (ui.by_touch() && offer_confirm(setting_, go, "prompt.go", !choice.refusal))
    answer.command = choice.command;
  footer.hint(ui::MenuKey::accept, "prompt.go");
  answer.survey = footer.offer(ui::MenuKey::extra, "prompt.survey");
  if (ui.phone()) follow_tap(viewpoint);
  return answer;
}

}  // namespace party
