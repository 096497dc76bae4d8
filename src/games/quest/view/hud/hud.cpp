#include "games/quest/view/hud/hud.hpp"

#include "games/quest/rules/journal.hpp"
#include "games/quest/view/hud/chronicle.hpp"
#include "games/quest/view/hud/company.hpp"
#include "games/quest/view/hud/dialogue.hpp"
#include "games/quest/view/hud/feats.hpp"
#include "games/quest/view/hud/marks.hpp"
#include "games/quest/view/hud/overlay.hpp"
#include "games/quest/view/hud/panels.hpp"
#include "games/quest/view/hud/stills.hpp"

namespace quest {
namespace {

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
    overlay.coach.notice(*given);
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
      overlay.news.advise(pane.ui.tr(*refused));
      pane.ui.sound("ui_refuse");
    } else {
      give(wish);
      if (wish->verb == Verb::select) pane.ui.sound("ui_toggle");
    }
    wish.reset();
  }

  const Content& content;
  const HudLook& look;
  ui::Stage stage;
  core::Seat seat;
  hud::Overlay overlay{stage};
  hud::Company company;
  hud::Dialogue dialogue;
  hud::Panels panels;
  hud::Chronicle chronicle;

  ui::Attention attention = ui::Attention::watching;
  std::optional<Command> command;  // that waits for a tick
  std::optional<Command> wish;     // that waits until it is allowed
  float wish_age = 0;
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
  parts_->overlay.news.witness(pane, event);
  parts_->company.witness(event);
  if (pane.listens) parts_->overlay.coach.witness(pane, event);
  if (event.kind == EventKind::ending && state.career) parts_->chronicle.open();
  if (pane.seat == 0) hud::honour(pane, event);
}

void Hud::mark_monsters(const State& state, const gfx::Viewpoint& viewpoint) const {
  if (state.cinematics.empty()) hud::mark_monsters(parts_->pane_for(state), viewpoint);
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
  const bool looks_back = !is_still && !reads && parts.chronicle.is_open();
  const bool is_free = !is_still && !reads && !looks_back;
  const bool chooses = is_free && hud::Panels::is_called_for(pane);
  const bool plays = is_free && !chooses && state.outcome == core::Outcome::playing;
  if (!reads) parts.dialogue.rest();
  if (!chooses) parts.panels.rest();
  if (!plays || !pane.listens || state.players != 1) parts.company.rest();
  if (!plays) parts.wish.reset();

  if (is_still) {
    hud::draw_still(pane);
  } else if (reads) {
    parts.give(parts.dialogue.lay_out(pane, seconds));
  } else if (looks_back) {
    parts.chronicle.lay_out(pane);
  } else if (chooses) {
    parts.give(parts.panels.lay_out(pane));
  } else if (parts.company.is_asking()) {
    parts.give(parts.company.ask(pane));
  } else if (plays) {
    // Lessons are then worded for this seat's device, and not for the last that anyone used.
    if (pane.listens && pane.ui.phone() && state.players == 2) pane.stage.seating.give_menu(pane.seat);
    if (pane.listens) parts.listen(pane, presses);
    const Errand& followed = parts.content.quest[parts.panels.followed(pane)];
    parts.overlay.draw(pane, sight, parts.company, goal_in(followed, state.flags), seconds);
  }
  parts.has_controls = reads || looks_back || chooses || parts.company.is_asking();
}

std::optional<Command> Hud::take_command() {
  return std::exchange(parts_->command, std::nullopt);
}

bool Hud::has_controls() const {
  return parts_->has_controls;
}

}  // namespace quest
