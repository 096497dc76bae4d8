#include "games/party/view/survey.hpp"

#include "games/party/rules/prospects.hpp"
#include "games/party/view/bonus_table.hpp"

namespace party {
namespace {

constexpr float route_line = 24;

Color route_color(const ui::Theme& theme, Hour hour) {
  return hour == Hour::day ? theme.gold : theme.shield;
}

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
  // A phone's panel keeps to the right.
  if (setting.stage.ui.phone()) whole_.at += Vec2(0.5F, -0.06F) * whole_.reach;
  if (seat == state.go.seat) count_steps(state);
  NextMove move = next_move(setting.content, state, seat);
  move.gait = Gait::forward;
  for (const Hour hour : core::enum_values<Hour>) {
    move.hour = hour;
    routes_[static_cast<std::size_t>(hour)] = route_to_star(state, move);
  }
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

// A drag slides the board when it is close, and otherwise the cursor.
void Survey::follow_finger(const gfx::Viewpoint& viewpoint, const Rect& panel) {
  ui::Ui& ui = setting_.stage.ui;
  const auto under = [&](Vec2 point) {
    const Vec3 ground = viewpoint.to_plane(point, town_.ground(cursor_).y);
    return core::flat(ground);
  };
  const Vec2 drag = ui.touch.drag();
  const bool tapped = ui.clicked(ui.screen());
  if (close_ && drag != Vec2(0)) {
    cursor_ -= under(ui.screen().centre() + drag) - under(ui.screen().centre());
  } else if ((tapped || drag != Vec2(0)) && !panel.contains(ui.pointer())) {
    cursor_ = under(ui.pointer());
  }
  cursor_ = glm::clamp(cursor_, low_, high_);
  ui::prompt_bubble(ui, {0, ui.screen().h - 28}, {{}, setting_.tr(close_ ? "survey.drag" : "survey.tap")});
}

// A chain with a link round each space, which leaves the space itself to be read.
void Survey::draw_route(const State& state, Hour hour, const gfx::Viewpoint& viewpoint) const {
  constexpr float link_metres = 1.15F;
  constexpr Vec2 foreshortened{1, 0.8F};
  ui::Ui& ui = setting_.stage.ui;
  const auto link_at = [&](Place place) {
    const Vec3 spot = town_.spot(place);
    const Vec2 centre = viewpoint.to_screen(spot);
    const float radius = core::distance(centre, viewpoint.to_screen(spot + viewpoint.right * link_metres));
    return std::pair(centre, foreshortened * (is_space(state.board[place].kind) ? radius : 0));
  };
  const float width = close_ ? 6 : 3;
  for (const auto& [edge, color] :
       {std::pair(1.5F, ui.theme().panel), std::pair(0.0F, route_color(ui.theme(), hour))}) {
    Place last = state.players[seat_].place;
    for (const Place place : routes_[static_cast<std::size_t>(hour)].places) {
      const Place before = std::exchange(last, place);
      if (!viewpoint.sees(town_.spot(before), 8) || !viewpoint.sees(town_.spot(place), 8)) continue;
      const auto [from, behind] = link_at(before);
      const auto [to, radii] = link_at(place);
      const Vec2 way = core::unit(to - from);
      ui.canvas.line(from + way * behind, to - way * radii, width + 2 * edge, color);
      if (radii.x <= 0) continue;
      const Rect link = Rect::around(to, 2 * radii.x, 2 * radii.y).inset(-width / 2 - edge);
      ui.canvas.outline(link, color, std::round(link.h / 2), width + 2 * edge);
    }
  }
}

// The length of each route, over the race for the bonus stars.
void Survey::draw_ledger(const State& state, const Rect& frame) const {
  ui::Ui& ui = setting_.stage.ui;
  ui::panel(ui, frame);
  Rect room = frame.inset(12, 6);
  for (const Hour hour : core::enum_values<Hour>) {
    const int steps = routes_[static_cast<std::size_t>(hour)].steps;
    const std::string key = "survey.route." + std::string(core::name_of(hour));
    Rect row = room.cut_top(route_line);
    draw_amount(setting_, row, hour_icon(hour),
                setting_.tr(steps >= unreachable ? key + ".no_way" : key, {{"steps", steps}}), 16,
                route_color(ui.theme(), hour));
  }
  ui.canvas.fill(room.cut_top(8).centred(room.w, 2), ui.theme().border);
  draw_bonus_table(setting_, state, room);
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
  // Where the two agree, the present hour's lies on top.
  for (const Hour hour : {other(state.clock.hour), state.clock.hour}) draw_route(state, hour, viewpoint);
  draw_pins(state, viewpoint);

  const Place place = nearest_place(state.board, cursor_);
  const float ring = close_ ? 76 : 38;
  ui.canvas.outline(Rect::around(viewpoint.to_screen(town_.spot(place)), ring, ring), ui.theme().gold,
                    ring / 2, 3);
  const Vec2 cursor = viewpoint.to_screen(town_.ground(cursor_));
  ui.canvas.disc(cursor, 6, ui.theme().well);
  ui.canvas.disc(cursor, 4, ui.theme().text);

  Rect corners = ui.screen().inset(2 * ui::gap).cut_bottom(156);
  const bool on_left = cursor.x > ui.screen().centre().x + 1;
  const Rect frame = ui.phone() ? under_cards(ui).cut_right(260).cut_bottom(200)
                     : on_left  ? corners.cut_left(320)
                                : corners.cut_right(320);
  const float ledger_height = 2 * route_line + 20 + bonus_table_height;
  const Rect ledger{frame.x, frame.y - ledger_height - 4, frame.w, ledger_height};
  draw_ledger(state, ledger);
  ui::panel(ui, frame);
  Rect room = frame.inset(2 * ui::gap, ui::gap);
  ui::Footer footer(ui, room);
  ui::caption(ui, room.inset(-12, -4), caption_of(setting_, state, place));
  if (footer.offer(ui::MenuKey::accept, close_ ? "prompt.zoom_out" : "prompt.zoom_in")) close_ = !close_;
  const bool done = footer.back() || ui.keys.take(ui::MenuKey::extra);
  if (ui.by_touch()) follow_finger(viewpoint, {frame.x, ledger.y, frame.w, frame.bottom() - ledger.y});
  return done;
}

}  // namespace party
