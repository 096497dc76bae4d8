#include "games/quest/view/hud/overlay.hpp"

#include "games/quest/rules/monsters.hpp"
#include "games/quest/view/hud/marks.hpp"
#include "games/quest/view/hud/thumbs.hpp"

namespace quest::hud {
namespace {

constexpr float bubble_height = 44;
constexpr float over_the_belt = 24;  // for its keycaps
constexpr float glow_seconds = 5;
// A phone shows the goal while it is this new, and once the hero has stood still for this long.
constexpr float fresh_seconds = 10;
constexpr float idle_seconds = 2;

void draw_heading(const Pane& pane, Rect rect, const Hud::Sight& sight, std::optional<Lead> lead) {
  if (const Monster* boss = boss_near(pane)) return draw_boss(pane, rect, *boss);
  draw_compass(pane, rect, sight.viewpoint, lead);
}

// Returns the middle of the lesson that may stand on it.
float draw_foot(const Pane& pane, const Company& company, Rect& room) {
  const Rect foot = room.cut_bottom(belt_height, over_the_belt);
  draw_belt(pane, foot);
  if (pane.state.players == 1 && !pane.is_narrow()) company.draw_prompts(pane, foot);
  return room.bottom() - bubble_height / 2;
}

}  // namespace

void Overlay::mind_the_room(const Pane& pane, float seconds) {
  const Room* room = puzzle_around(pane, pane.who());
  const float before = std::exchange(puzzle_, room) == room ? puzzled_for_ : 0;
  puzzled_for_ = room != nullptr && !room->hint.empty() ? before + seconds : 0;
  if (before <= pane.look.hint_after && puzzled_for_ > pane.look.hint_after) pane.ui.sound("notice");
}

std::optional<Note> Overlay::urgent_note(const Pane& pane) const {
  if (pane.partner().task.doing == Doing::talking) return Note{line_for(pane, pane.other())};
  if (const Monster* boss = boss_near(pane)) {
    const Phase& phase = pane.content.monster[boss->breed].phases[boss->phase];
    return note_of_hint(pane, boss->mood == Mood::dazed ? "hud.dazed" : phase.hint);
  }
  if (puzzled_for_ > pane.look.hint_after) return note_of_hint(pane, puzzle_->hint, pane.tr("hud.hint"));
  return {};
}

std::optional<Note> Overlay::goal_note(const Pane& pane) const {
  const bool is_tight = pane.is_narrow() || pane.ui.phone();
  if (goal_ == nullptr || (is_tight && is_fighting(pane.state.site(pane.who())))) return {};
  if (pane.ui.phone() && goal_age_ > fresh_seconds && idle_for_ < idle_seconds) return {};
  Note note = note_of_goal(pane, *goal_);
  note.glow = core::saturate(glow_seconds - goal_age_) * (0.75F + 0.25F * std::cos(goal_age_ * 6));
  return note;
}

void Overlay::draw(const Pane& pane, const Hud::Sight& sight, const Company& company, const Goal* goal,
                   float seconds) {
  const auto lead = goal != nullptr ? lead_to(pane.content, pane.state, pane.who(), *goal) : std::nullopt;
  mind_the_room(pane, seconds);
  goal_age_ = std::exchange(goal_, goal) == goal ? goal_age_ + seconds : 0;
  idle_for_ = core::length(pane.hero().body.velocity) < 0.1F ? idle_for_ + seconds : 0;
  std::optional<Note> urgent = urgent_note(pane);
  if (!urgent && (goal == nullptr || goal_age_ > glow_seconds)) urgent = banter_.go_on(pane, seconds);
  const Shown shown{sight, company, lead, urgent ? urgent : goal_note(pane), !urgent, seconds};
  draw_marks(pane, sight.viewpoint, lead);
  pane.ui.phone() ? share_out_a_phone(pane, shown) : share_out(pane, shown);
}

bool Overlay::teach(const Pane& pane, const Shown& shown, float y) {
  return pane.listens &&
         coach.teach(pane, y, shown.sight.first_person, puzzled_for_ > 2 * pane.look.hint_after);
}

// A wide pane has three columns, with its note on the left, clear of the toasts. A narrow one has its compass
// over the hearts and the dial, and its note at the foot, where it hides only the ground.
void Overlay::share_out(const Pane& pane, const Shown& shown) {
  const bool is_narrow = pane.is_narrow();
  if (shown.note && !is_narrow) news.leave_out(shown.note->line.text);
  Rect room = pane.area.inset(edge);
  room = room.centred(2.2F * room.h, room.h);
  const float lesson_y = draw_foot(pane, shown.company, room);

  const float side = std::min(room.w / 2 - 4, room.w < 1100 ? 244.0F : 296.0F);
  Rect middle = (is_narrow ? room : room.inset(side + edge, 0)).centred(608, room.h);
  draw_heading(pane, middle.cut_top(compass_height, 4).centred(440, compass_height), shown.sight, shown.lead);
  if (is_narrow) room.cut_top(compass_height, 4);
  Rect left = Rect(room).cut_left(side);
  Rect right = Rect(room).cut_right(side);
  draw_party(pane, left, shown.company.status(pane));
  draw_dial(pane, right);
  if (is_narrow) middle.cut_top(left.y - middle.y);
  fill_column(pane, shown, middle, lesson_y, is_narrow);
  if (shown.note && !is_narrow)
    draw_note(pane, left.cut_top(height_of(pane, *shown.note, left.w)), *shown.note);
}

// The gauges keep to one row at the top. Half of a screen has no room for the dial.
void Overlay::share_out_a_phone(const Pane& pane, const Shown& shown) {
  constexpr float side = 224;
  Rect room = pane.area.inset(ui::gap);
  Rect left = Rect(room).cut_left(side);
  draw_party(pane, left, shown.company.status(pane));
  Rect heading = room;
  if (pane.is_narrow()) {
    heading.cut_left(side, ui::gap);
    heading.cut_top(ui::finger_room - 4);
  } else {
    Rect right = room;
    right.cut_right(ui::finger_room);
    draw_dial(pane, right);
    heading = room.inset(side + ui::gap, 0).centred(440, room.h);
  }
  draw_heading(pane, heading.cut_top(compass_height, 4), shown.sight, shown.lead);

  const float lesson_y = pane.by_touch() ? 0 : draw_foot(pane, shown.company, room);
  Rect middle = pane.is_narrow() ? room : room.inset(side + ui::gap, 0).centred(468, room.h);
  middle.cut_top(std::max(heading.y, pane.is_narrow() ? left.y : 0) - middle.y);
  if (pane.by_touch()) return share_out_between_thumbs(pane, shown, middle, left.y);
  fill_column(pane, shown, middle, lesson_y, true);
}

// A wide pane has its lesson and its note at the foot. In a narrow one they have what the news leaves
// of the room over the buttons. The goal gives way to a lesson, and a lesson to any other note.
void Overlay::share_out_between_thumbs(const Pane& pane, const Shown& shown, Rect middle, float party_foot) {
  middle.h = pane.area.bottom() - thumbs_height - middle.y;
  Rect foot = between_thumbs(pane);
  const float lesson_y = pane.is_narrow() ? middle.y + bubble_height / 2 : foot.bottom() - bubble_height / 2;
  const float top = middle.y;
  news.draw(pane, middle, shown.seconds);
  const bool teaches =
      shown.is_goal && (!pane.is_narrow() || middle.y == top) && teach(pane, shown, lesson_y);
  if (shown.note && !teaches) {
    Rect& room = pane.is_narrow() ? middle : foot;
    const float height = height_of(pane, *shown.note, room.w);
    if (height <= room.h)
      draw_note(pane, pane.is_narrow() ? room.cut_top(height) : room.cut_bottom(height), *shown.note);
  }
  lay_out_thumbs(pane, shown.company, {party_foot, teaches ? coach.taught() : "", shown.sight.first_person});
}

void Overlay::fill_column(const Pane& pane, const Shown& shown, Rect column, float lesson_y, bool with_note) {
  if (teach(pane, shown, lesson_y)) column.cut_bottom(bubble_height, ui::gap);
  const std::optional<ui::Prompt> offer = offer_prompt(pane);
  const float offer_room = offer ? bubble_height + ui::gap : 0;
  const bool lies_low = news.lies_low(pane);
  const float kept = lies_low ? 0 : offer_room;
  column.h -= kept;
  news.draw(pane, column, shown.seconds);
  column.h += kept;
  if (shown.note && with_note && !lies_low) {
    const float height = height_of(pane, *shown.note, column.w);
    if (height + offer_room <= column.h) draw_note(pane, column.cut_bottom(height, ui::gap), *shown.note);
  }
  if (offer) ui::prompt_bubble(pane.ui, column.cut_bottom(bubble_height).centre(), *offer, 18);
}

}  // namespace quest::hud
