#include "games/party/view/junction.hpp"

namespace party {
namespace {

constexpr float arrow_distance = 72;
constexpr float arrow_radius = 24;

}  // namespace

Junction::Junction(const Setting& setting, const Town& town, const State& state, Seat seat)
    : setting_(setting), town_(town), seat_(seat), centre_(state.board[state.players[seat].place].at) {
  const Board& board = state.board;
  const Hour hour = state.clock.hour;
  const bool has_key = carries(setting.content, state.players[seat], Power::gate_key);
  const std::vector<Walker> walkers = ways_on(board, hour, {state.players[seat].place, state.go.gait});
  const std::vector<int> to_star = steps_to(board, hour, state.star, has_key);
  for (const Choice& choice : choices(setting.content, state, seat)) {
    const auto walker = std::ranges::find(walkers, choice.command.place, &Walker::place);
    if (walker == walkers.end()) continue;
    const Node& node = board[walker->place];
    ways_.push_back({choice, core::unit(node.at - centre_, {0, 1}),
                     endings(board, hour, *walker, state.go.steps, has_key),
                     to_star[walker->place] + (is_space(node.kind) ? 1 : 0)});
  }
  const auto remoteness = [](const Way& way) {
    return std::pair(way.choice.refusal.has_value(), way.steps_to_star);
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
      low = glm::min(low, Vec2(spot.x, spot.z));
      high = glm::max(high, Vec2(spot.x, spot.z));
    }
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
  const Color ink = chosen ? ui.theme().panel : color;
  ui.canvas.line(centre - way.heading * (radius * 0.65F), centre + way.heading, radius * 0.36F, ink);
  ui::arrow(ui, centre + way.heading * (radius * 0.36F), way.heading, radius * 0.95F, ink);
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

// Returns the room left for the prompts.
Rect Junction::draw_outlook(const State& state, const Way& way) const {
  constexpr float line = 34;
  constexpr std::size_t most = 4;
  ui::Ui& ui = setting_.stage.ui;
  const std::size_t listed = way.choice.refusal ? 0 : std::min(way.endings.size(), most);
  const Rect frame =
      ui.screen().inset(2 * ui::gap).cut_right(300).cut_bottom(146 + line * core::to_float(listed));
  ui::panel(ui, frame);
  ui.canvas.outline(frame, setting_.seats[seat_].color, 12, 3);
  Rect room = frame.inset(2 * ui::gap, 10);
  ui::label(ui, room.cut_top(30), setting_.tr("ask.path", {{"steps", state.go.steps}}), {.size = 20});
  if (way.choice.refusal) {
    ui::label(ui, room.cut_top(2 * line - 8), ui.tr(*way.choice.refusal),
              {.size = 16, .color = ui.theme().refusal});
    return room;
  }
  Rect star = room.cut_top(line);
  const bool gated = state.board[way.choice.command.place].kind == Kind::gate;
  const std::string_view distance = way.steps_to_star >= unreachable ? "star.out_of_reach" : "star.steps";
  draw_amount(setting_, star, "party_star", setting_.tr(distance, {{"steps", way.steps_to_star}}), 16,
              ui.theme().gold);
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

  Answer answer;
  for (int at = 0; at < std::ssize(ways_); ++at) {
    const Way& way = ways_[at];
    const ui::Response response =
        ui.interact(Rect::around(arrow_at(way, viewpoint), 2 * arrow_radius - 8, 2 * arrow_radius - 8),
                    setting_.tr("path.way", {{"number", at + 1}}), {.enabled = !way.choice.refusal});
    if (response.focused) chosen_ = at;
    if (response.pressed) answer.command = way.choice.command;
  }
  for (const Way& way : ways_) {
    if (&way != &ways_[chosen_]) draw_way(state, way, viewpoint);
  }
  draw_way(state, ways_[chosen_], viewpoint);
  Rect room = draw_outlook(state, ways_[chosen_]);
  ui::Footer footer(ui, room);
  footer.hint(ui::MenuKey::accept, "prompt.go");
  answer.survey = footer.offer(ui::MenuKey::extra, "prompt.survey");
  return answer;
}

}  // namespace party
