#include "games/quest/view/hud/overlay.hpp"

#include "games/quest/rules/monsters.hpp"
#include "games/quest/view/hud/marks.hpp"

namespace quest::hud {
namespace {

constexpr float bubble_height = 44;
constexpr float over_the_belt = 24;  // for its keycaps
constexpr float glow_seconds = 5;

}  // namespace

Overlay::Overlay(const ui::Stage& stage)
    : coach(stage, edge + belt_height + over_the_belt + bubble_height / 2) {}

void Overlay::mind_the_room(const Pane& pane, float seconds) {
  const Room* room = puzzle_around(pane, pane.who());
  const float before = std::exchange(puzzle_, room) == room ? puzzled_for_ : 0;
  puzzled_for_ = room != nullptr && !room->hint.empty() ? before + seconds : 0;
  if (before <= pane.look.hint_after && puzzled_for_ > pane.look.hint_after) pane.ui.sound("notice");
}

std::optional<Note> Overlay::note_for(const Pane& pane, const Goal* goal) const {
  if (pane.partner().task.doing == Doing::talking) return Note{line_for(pane, pane.other())};
  if (const Monster* boss = boss_near(pane)) {
    const Phase& phase = pane.content.monster[boss->breed].phases[boss->phase];
    return note_of_hint(pane, boss->mood == Mood::dazed ? "hud.dazed" : phase.hint);
  }
  if (puzzled_for_ > pane.look.hint_after) return note_of_hint(pane, puzzle_->hint, pane.tr("hud.hint"));
  if (goal == nullptr || (pane.is_narrow() && is_fighting(pane.state.site(pane.who())))) return {};
  Note note = note_of_goal(pane, *goal);
  note.glow = core::saturate(glow_seconds - goal_age_) * (0.75F + 0.25F * std::cos(goal_age_ * 6));
  return note;
}

// A wide pane has three columns. A narrow one has its compass over the hearts and the dial, and its note at
// the foot, where it hides only the ground.
void Overlay::draw(const Pane& pane, const Hud::Sight& sight, const Company& company, const Goal* goal,
                   float seconds) {
  const bool is_narrow = pane.is_narrow();
  const auto lead = goal != nullptr ? lead_to(pane.content, pane.state, pane.who(), *goal) : std::nullopt;
  mind_the_room(pane, seconds);
  goal_age_ = std::exchange(goal_, goal) == goal ? goal_age_ + seconds : 0;
  const std::optional<Note> note = note_for(pane, goal);
  if (note && !is_narrow) news.leave_out(note->line.text);
  draw_marks(pane, sight.viewpoint, lead);

  Rect room = pane.area.inset(edge);
  room = room.centred(2.2F * room.h, room.h);
  const Rect foot = room.cut_bottom(belt_height, over_the_belt);
  draw_belt(pane, foot);
  if (pane.state.players == 1 && !is_narrow) company.draw_prompts(pane, foot);

  const float side = std::min(room.w / 2 - 4, room.w < 1100 ? 244.0F : 296.0F);
  Rect middle = (is_narrow ? room : room.inset(side + edge, 0)).centred(608, room.h);
  const Rect top = middle.cut_top(compass_height, 4).centred(440, compass_height);
  if (const Monster* boss = boss_near(pane)) {
    draw_boss(pane, top, *boss);
  } else {
    draw_compass(pane, top, sight.viewpoint, lead);
  }
  if (is_narrow) room.cut_top(compass_height, 4);
  Rect left = Rect(room).cut_left(side);
  Rect right = Rect(room).cut_right(side);
  draw_party(pane, left, company.status(pane));
  draw_dial(pane, right);
  if (is_narrow) middle.cut_top(left.y - middle.y);

  if (pane.listens && coach.teach(pane, sight.first_person, puzzled_for_ > 2 * pane.look.hint_after))
    middle.cut_bottom(bubble_height, ui::gap);
  const std::optional<ui::Prompt> offer = offer_prompt(pane);
  const float offer_room = offer ? bubble_height + ui::gap : 0;
  middle.h -= offer_room;
  news.draw(pane, middle, seconds);
  middle.h += offer_room;

  if (note) {
    const float height = height_of(pane, *note, is_narrow ? middle.w : right.w);
    if (!is_narrow) {
      draw_note(pane, right.cut_top(height), *note);
    } else if (height + offer_room <= middle.h) {
      draw_note(pane, middle.cut_bottom(height, ui::gap), *note);
    }
  }
  if (offer) ui::prompt_bubble(pane.ui, middle.cut_bottom(bubble_height).centre(), *offer, 18);
}

}  // namespace quest::hud
