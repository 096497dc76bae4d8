#include "games/quest/view/hud/hud.hpp"

#include "games/quest/rules/journal.hpp"
#include "games/quest/view/hud/coach.hpp"
#include "games/quest/view/hud/company.hpp"
#include "games/quest/view/hud/dialogue.hpp"
#include "games/quest/view/hud/feats.hpp"
#include "games/quest/view/hud/marks.hpp"
#include "games/quest/view/hud/news.hpp"
#include "games/quest/view/hud/panels.hpp"
#include "games/quest/view/hud/stills.hpp"

namespace quest {
namespace {

// Above the bottom of the pane, to the middle of each.
constexpr float offer_height = 124;
constexpr float lesson_height = 176;
constexpr float viewers_height = 128;  // of a replay's controls
// A press that comes in a jump or a blow waits this many seconds for its chance.
constexpr float patience = 0.5F;

}  // namespace

struct Hud::Parts {
  using Pane = hud::Pane;

  // The buttons that are the HUD's. They are taken in every frame, so that none is saved up.
  struct Presses {
    bool next_tool = false;
    bool eat = false;
    bool satchel = false;
    bool switch_heroes = false;
    bool call = false;
  };

  Pane pane_for(const State& state) const {
    return {content,          look, stage, stage.ui, state, seat, attention == ui::Attention::playing,
            stage.ui.screen()};
  }

  Presses take_presses() const {
    ui::Controls& controls = stage.seating.controls(seat);
    return {controls.take_press("next_tool"), controls.take_press("eat"), controls.take_press("satchel"),
            controls.take_press("switch"), controls.take_press("call")};
  }

  void give(const std::optional<Command>& given) {
    if (!given) return;
    command = given;
    coach.notice(*given);
  }

  void listen(const Pane& pane, const Presses& presses) {
    std::optional<Command> asked = company.listen(pane, presses.switch_heroes, presses.call);
    if (presses.satchel) asked = Command{Verb::browse};
    if (presses.eat) asked = Command{.verb = Verb::eat, .food = hud::next_meal(pane)};
    if (presses.next_tool && hud::next_tool(pane)) asked = Command{Verb::select, hud::next_tool(pane)};
    wish_age = asked ? 0 : wish_age + pane.ui.seconds();
    if (asked) wish = asked;
    if (!wish) return;
    const Refused refused = pane.refusal(*wish);
    if (refused && refused->reason == "refusal.not_now" && wish_age < patience) return;
    if (refused) {
      news.advise(pane.ui.tr(*refused));
      pane.ui.sound("ui_refuse");
    } else {
      give(wish);
      if (wish->verb == Verb::select) pane.ui.sound("ui_toggle");
    }
    wish.reset();
  }

  // The unsolved room whose hint is due.
  const Room* mind_room(const Pane& pane, float seconds) {
    const Room* room = hud::puzzle_around(pane, pane.who());
    puzzled_for = std::exchange(puzzle, room) == room && room != nullptr ? puzzled_for + seconds : 0;
    return puzzled_for > look.hint_after && !room->hint.empty() ? room : nullptr;
  }

  void draw_play(const Pane& pane, const Sight& sight, float seconds) {
    const State& state = pane.state;
    const Errand& errand = content.quest[panels.followed(pane)];
    const Goal* goal = goal_in(errand, state.flags);
    const auto lead = goal != nullptr ? hud::lead_to(content, state, pane.who(), *goal) : std::nullopt;
    hud::draw_marks(pane, sight.viewpoint, lead);

    // A narrow pane has its compass and its news above and below the side columns, and not between them.
    gfx::Rect room = pane.area.inset(hud::edge);
    room = room.centred(std::min(room.w, 2.2F * room.h), room.h);
    const gfx::Rect foot = room.cut_bottom(hud::belt_height);
    room.cut_bottom(lesson_height - hud::belt_height + 12);
    const auto compass = [&](gfx::Rect& column) {
      hud::draw_compass(pane, column.cut_top(hud::compass_height, 4).centred(440, hud::compass_height),
                        sight.viewpoint, lead);
    };
    if (pane.is_narrow()) compass(room);
    const float side = std::min(room.w / 2 - 4, room.w < 1100 ? 244.0F : 280.0F);
    gfx::Rect left = gfx::Rect(room).cut_left(side);
    gfx::Rect right = gfx::Rect(room).cut_right(side);
    hud::draw_party(pane, left, company.status(pane));
    hud::draw_dial(pane, right);
    const Room* hint = mind_room(pane, seconds);
    if (pane.partner().task.doing == Doing::talking) {
      hud::draw_overheard(pane, right);
    } else if (hud::boss_near(pane) == nullptr) {
      hud::draw_goal(pane, right, errand, hint);
    }
    gfx::Rect middle = pane.is_narrow() ? room : room.inset(side + hud::edge, 0);
    middle = middle.centred(560, middle.h);
    if (pane.is_narrow()) {
      middle.cut_top(std::max(left.y, right.y) - room.y);
    } else {
      compass(middle);
    }
    hud::draw_boss(pane, middle);
    news.draw(pane, middle, seconds);

    hud::draw_belt(pane, foot);
    hud::draw_offer(pane, {pane.area.centre().x, pane.area.bottom() - offer_height});
    if (state.players == 1 && !pane.is_narrow()) company.draw_prompts(pane, foot);
    if (pane.listens) coach.teach(pane, sight.first_person, puzzled_for > 3 * look.hint_after);
  }

  const Content& content;
  const HudLook& look;
  ui::Stage stage;
  core::Seat seat;
  hud::Coach coach{stage, lesson_height};
  hud::Company company;
  hud::Dialogue dialogue;
  hud::News news;
  hud::Panels panels;

  ui::Attention attention = ui::Attention::watching;
  std::optional<Command> command;  // that waits for a tick
  std::optional<Command> wish;     // that waits until it is allowed
  float wish_age = 0;
  const Room* puzzle = nullptr;
  float puzzled_for = 0;  // seconds
  bool has_controls = false;
};

Hud::Hud(const Content& content, const HudLook& look, const ui::Stage& stage, core::Seat seat)
    : parts_(std::make_unique<Parts>(Parts{content, look, stage, seat})) {}
Hud::Hud(Hud&& other) noexcept = default;
Hud& Hud::operator=(Hud&& other) noexcept = default;
Hud::~Hud() = default;

void Hud::witness(const State& state, const Event& event) {
  const hud::Pane pane = parts_->pane_for(state);
  if (pane.seat >= state.players) return;
  parts_->news.witness(pane, event);
  parts_->company.witness(event);
  if (pane.listens) parts_->coach.witness(pane, event);
  if (pane.seat == 0) hud::honour(pane, event);
}

void Hud::update(const State& state, const Sight& sight, float seconds, ui::Attention attention) {
  Parts& parts = *parts_;
  if (attention == ui::Attention::covered) return;
  parts.attention = attention;
  hud::Pane pane = parts.pane_for(state);
  if (attention == ui::Attention::replaying) pane.area.cut_bottom(viewers_height);
  const Parts::Presses presses = parts.take_presses();

  const bool is_still = state.cinematics.empty() && state.clock.still > 0;
  const bool reads = !state.cinematics.empty() || pane.hero().task.doing == Doing::talking;
  const bool chooses = !is_still && !reads && hud::Panels::is_called_for(pane);
  const bool plays = !is_still && !reads && !chooses && state.outcome == core::Outcome::playing;
  if (!reads) parts.dialogue.rest();
  if (!chooses) parts.panels.rest();
  if (!plays || !pane.listens || state.players != 1) parts.company.rest();
  if (!plays) parts.wish.reset();

  if (is_still) {
    hud::draw_still(pane);
  } else if (reads) {
    parts.give(parts.dialogue.lay_out(pane, seconds));
  } else if (chooses) {
    parts.give(parts.panels.lay_out(pane));
  } else if (parts.company.is_asking()) {
    parts.give(parts.company.ask(pane));
  } else if (plays) {
    if (pane.listens) parts.listen(pane, presses);
    parts.draw_play(pane, sight, seconds);
  }
  parts.has_controls = reads || chooses || parts.company.is_asking();
}

std::optional<Command> Hud::take_command() {
  return std::exchange(parts_->command, std::nullopt);
}

bool Hud::has_controls() const {
  return parts_->has_controls;
}

}  // namespace quest
