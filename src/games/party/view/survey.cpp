#include "games/party/view/survey.hpp"

namespace party {
namespace {

Place nearest_place(const Board& board, Vec2 point) {
  const auto distance = [&](const Node& node) {
    return core::distance(node.at, point) + (node.kind == Kind::waypoint ? 1000.0F : 0.0F);
  };
  return static_cast<Place>(std::ranges::min_element(board.places, {}, distance) - board.places.begin());
}

}  // namespace

Survey::Survey(const Setting& setting, const Town& town, const State& state, Seat seat)
    : setting_(setting),
      town_(town),
      seat_(seat),
      low_(state.board[0].at),
      high_(low_),
      cursor_(state.board[state.players[seat].place].at) {
  for (const Node& node : state.board.places) {
    low_ = glm::min(low_, node.at);
    high_ = glm::max(high_, node.at);
  }
  // The HUD covers the top, where landmarks stand tall.
  const Vec2 span = high_ - low_;
  whole_ = {(low_ + high_) / 2.0F - Vec2(0, 1.5F), std::max(span.x * 0.36F, span.y / 2) + 5};
  if (seat == state.go.seat) count_steps(state);
}

void Survey::count_steps(const State& state) {
  const Player& player = state.mover();
  const bool has_key = carries(setting_.content, player, Power::gate_key);
  const bool walking = state.go.steps > 0;
  const Gait gait = walking ? state.go.gait : player.reversed ? Gait::backward : Gait::forward;
  for (const Walker walker : ways_on(state.board, state.clock.hour, {player.place, gait})) {
    if (state.board[walker.place].kind == Kind::gate && !has_key) continue;
    for (int steps = 1; steps <= (walking ? state.go.steps : setting_.content.turn.die); ++steps) {
      for (const Place place : endings(state.board, state.clock.hour, walker, steps, has_key)) {
        int& fewest = steps_.try_emplace(place, steps).first->second;
        fewest = std::min(fewest, steps);
      }
    }
  }
}

void Survey::move_cursor(const gfx::Viewpoint& viewpoint) {
  ui::Ui& ui = setting_.stage.ui;
  const float speed = (close_ ? 16.0F : 30.0F) * setting_.stage.comfort.camera_speed;
  cursor_ += setting_.stage.seating.controls(seat_).stick("move") * (speed * ui.seconds());
  if (!close_ && ui.hovered(ui.screen()) && ui.devices.pointer_moved()) {
    const Vec3 under = viewpoint.to_plane(ui.pointer(), 0);
    cursor_ = {under.x, under.z};
  }
  cursor_ = glm::clamp(cursor_, low_, high_);
}

void Survey::draw_pins(const State& state, const gfx::Viewpoint& viewpoint) const {
  ui::Ui& ui = setting_.stage.ui;
  for (const auto& [place, steps] : steps_) {
    const Vec2 at = viewpoint.to_screen(town_.spot(place)) + Vec2(close_ ? 24 : 12);
    ui.canvas.disc(at, 11, ui.theme().panel);
    const std::string number = std::to_string(steps);
    ui.canvas.text(at + Vec2(-ui::text_width(ui, number, 16) / 2, 5.5F), number, 16, ui.theme().text);
  }
  if (close_) return;
  const auto pin = [&](Place place, float aside, Color color) {
    const Vec2 foot = viewpoint.to_screen(town_.spot(place)) + Vec2(aside, 0);
    ui::arrow(ui, foot - Vec2(0, 14), {0, 1}, 16, color);
    return Rect::around(foot - Vec2(0, 36), 40, 40);
  };
  for (const Seat seat : all_seats) {
    const Place place = state.players[seat].place;
    const auto sharers = std::count_if(state.players.begin(), state.players.begin() + seat,
                                       [&](const Player& other) { return other.place == place; });
    draw_face(setting_, state, seat, pin(place, 26 * core::to_float(sharers), setting_.seats[seat].color));
  }
  if (!state.board.has(state.star)) return;
  const Rect star = pin(state.star, 0, ui.theme().gold).moved(0, -6 - 4 * std::sin(ui.clock() * 5));
  ui.canvas.disc(star.centre(), 25, ui.theme().panel);
  ui::icon(ui, star.inset(-4), "party_star");
}

bool Survey::lay_out(const State& state, const gfx::Viewpoint& viewpoint) {
  ui::Ui& ui = setting_.stage.ui;
  setting_.stage.seating.give_menu(seat_);
  ui.page("survey");
  move_cursor(viewpoint);
  draw_pins(state, viewpoint);

  const Place place = nearest_place(state.board, cursor_);
  const float ring = close_ ? 76 : 38;
  ui.canvas.outline(Rect::around(viewpoint.to_screen(town_.spot(place)), ring, ring), ui.theme().gold,
                    ring / 2, 3);
  const Vec2 cursor = viewpoint.to_screen(town_.ground(cursor_));
  ui.canvas.disc(cursor, 6, ui.theme().well);
  ui.canvas.disc(cursor, 4, ui.theme().text);

  Rect corners = ui.screen().inset(2 * ui::gap).cut_bottom(156);
  const Rect frame = cursor.x > ui.screen().centre().x + 1 ? corners.cut_left(320) : corners.cut_right(320);
  ui::panel(ui, frame);
  Rect room = frame.inset(2 * ui::gap, ui::gap);
  ui::Footer footer(ui, room);
  ui::caption(ui, room.inset(-12, -4), caption_of(setting_, state, place));
  if (footer.offer(ui::MenuKey::accept, close_ ? "prompt.zoom_out" : "prompt.zoom_in")) close_ = !close_;
  return footer.back() || ui.keys.take(ui::MenuKey::extra);
}

}  // namespace party
