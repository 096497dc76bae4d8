#include "games/quest/view/hud/coach.hpp"

#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/monsters.hpp"

namespace quest::hud {
namespace {

bool is_near(const Pane& pane, Part part) {
  const Stage stage = pane.here();
  const Vec2 at = pane.hero().body.at;
  return std::ranges::any_of(stage.layout.district(at).things, [&](int thing) {
    const Fixture& fixture = stage.site.fixtures[thing];
    return stage.layout.things[thing].part == part && fixture.here && core::within(fixture.at, at, 3) &&
           stage.kind(thing).only.value_or(pane.who()) == pane.who();
  });
}

bool is_hunted(const Pane& pane, Who who) {
  return std::ranges::any_of(pane.here().site.monsters, [&](const Monster& monster) {
    return monster.target == who && !pane.content.monster[monster.breed].is_boss();
  });
}

std::string_view lesson_shown_by(EventKind kind) {
  switch (kind) {
    case EventKind::jumped: return "jump";
    case EventKind::swung: return "strike";
    case EventKind::guarded:
    case EventKind::parried: return "guard";
    case EventKind::locked_on: return "lock";
    case EventKind::used_tool: return "use";
    case EventKind::pushed: return "push";
    default: return {};
  }
}

std::string_view lesson_shown_by(Verb verb) {
  switch (verb) {
    case Verb::browse: return "satchel";
    case Verb::select: return "next_tool";
    case Verb::eat: return "eat";
    case Verb::reset: return "reset";
    case Verb::hand: return "hand";
    case Verb::switch_and_stay:
    case Verb::switch_and_follow: return "switch";
    case Verb::call: return "call";
    default: return {};
  }
}

}  // namespace

void Coach::witness(const Pane& pane, const Event& event) {
  if (event.kind == EventKind::switched) goals_at_switch_ = pane.state.tally.goals;
  if (event.hero != pane.who()) return;
  tutor_->learn(lesson_shown_by(event.kind));
  if (event.kind == EventKind::in_vain && event.map == pane.hero().map)
    needs_the_other_ = pane.here().kind(event.thing).only == pane.other();
}

void Coach::notice(const Command& command) {
  tutor_->learn(lesson_shown_by(command.verb));
}

bool Coach::show(const Pane& pane, std::string_view lesson, std::initializer_list<std::string_view> actions) {
  taught_ = actions.size() > 0 ? *actions.begin() : "";
  return !tutor_->knows(lesson) && tutor_->show({.id = lesson,
                                                 .controls = pane.stage.seating.shown(pane.seat, actions),
                                                 .fillers = {{"hero", pane.name_of(pane.other())}}});
}

bool Coach::teach(const Pane& pane, float y, bool first_person, bool stuck) {
  if (const float height = pane.ui.screen().h - y; std::exchange(height_, height) != height)
    tutor_ = std::make_unique<ui::Tutor>(pane.stage, height);
  const float seconds = pane.ui.seconds();
  if (pane.controls().stick("move") != Vec2(0)) walked_ += seconds;
  if (pane.controls().stick("look") != Vec2(0) || pane.stage.seating.look(pane.seat) != Vec2(0))
    looked_ += seconds;
  if (walked_ > 1) tutor_->learn("move");
  if (looked_ > 0.4F) tutor_->learn("look");
  if (first_person) tutor_->learn("view");
  if (!is_afoot(pane.hero())) return false;

  const bool is_weak = 2 * pane.hero().health <= pane.state.full_health && !pane.state.rations.empty();
  if (show(pane, "move", {"move_up", "move_left", "move_down", "move_right"})) return true;
  if (is_weak && show(pane, "eat", {"eat"})) return true;
  if (is_fighting(pane.state.site(pane.who())))
    return show(pane, "strike", {"strike"}) || show(pane, "guard", {"guard"}) ||
           show(pane, "lock", {"lock"}) || (is_hunted(pane, pane.other()) && show(pane, "pincer"));
  return teach_company(pane, stuck) || teach_looking(pane) || teach_travel(pane);
}

bool Coach::teach_looking(const Pane& pane) {
  if (tutor_->knows("look")) return false;
  const bool has_mouse = std::ranges::any_of(
      pane.keys("strike"), [](ui::Control control) { return !control.is_key() && !control.is_pad(); });
  return has_mouse ? show(pane, "mouse_look") : show(pane, "look", {"look_left", "look_right"});
}

bool Coach::teach_company(const Pane& pane, bool stuck) {
  const bool in_a_puzzle = puzzle_around(pane, pane.who()) != nullptr;
  if (pane.state.players == 1) {
    const bool at_work = pane.hero().task.doing == Doing::working;
    if ((in_a_puzzle || at_work || needs_the_other_) && show(pane, "switch", {"switch"})) return true;
    const bool is_left = is_standing(pane.state, pane.other()) && !pane.state.parted();
    // Calling someone off a rune would shut the gate that it holds.
    const bool is_needed_there =
        pane.partner().task.doing == Doing::working && pane.state.tally.goals == goals_at_switch_;
    if (is_left && !in_a_puzzle && !is_needed_there && show(pane, "call", {"call"})) return true;
    if (is_left && in_a_puzzle && show(pane, "hold_switch", {"switch"})) return true;
  }
  return (is_near(pane, Part::block) && show(pane, "push")) || (stuck && show(pane, "reset", {"satchel"})) ||
         (!has_room(pane.state, pane.who()) && show(pane, "hand", {"satchel"}));
}

bool Coach::teach_travel(const Pane& pane) {
  const State& state = pane.state;
  const std::size_t tools = carried_by(state, pane.who()).size();
  const bool is_wild = pane.content.map[pane.hero().map].setting == Setting::wild;
  return (tools > 0 && show(pane, "use", {"use"})) || (tools > 1 && show(pane, "next_tool", {"next_tool"})) ||
         (state.tally.goals == 0 && show(pane, "compass")) ||
         (state.tally.goals > 0 && show(pane, "satchel", {"satchel"})) ||
         (state.clock.pace == Clock::fastest && show(pane, "hurry")) ||
         (is_wild && show(pane, "jump", {"jump"})) ||
         (state.tally.maps_visited > 3 && show(pane, "view", {"view"}));
}

}  // namespace quest::hud
