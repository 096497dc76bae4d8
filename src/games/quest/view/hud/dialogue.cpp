#include "games/quest/view/hud/dialogue.hpp"

#include "games/quest/rules/talking.hpp"
#include "ui/touch_controls.hpp"

namespace quest::hud {
namespace {

constexpr float hold_to_skip = 1;  // seconds
constexpr std::array going_on{"jump", "act", "strike"};

void draw_letterbox(const Pane& pane, const Scene& scene, float age) {
  const float bar = pane.ui.phone() ? ui::finger_room : 64;
  const float depth = bar * core::smoothstep(0, 0.5F, age);
  Rect screen = pane.area;
  const Color ink = pane.theme().well;
  pane.ui.canvas.fill(screen.cut_top(depth), ink);
  pane.ui.canvas.fill(screen.cut_bottom(depth), ink);
  if (scene.title.empty()) return;
  const gfx::Faded faded(pane.ui.canvas, core::smoothstep(0.3F, 0.9F, age));
  const Rect title =
      ui::label(pane.ui, Rect(pane.area).cut_top(bar).inset(pane.ui.phone() ? 88 : 48, 8),
                pane.tr(scene.title), {.size = 30, .color = pane.theme().gold, .align = ui::Align::centre});
  for (const float x : {title.x - 22, title.right() + 22})
    draw_diamond(pane, {x, title.centre().y}, 6, pane.theme().gold);
}

void draw_assent(const Pane& pane, Rect& row, core::Seat seat) {
  ui::Ui& ui = pane.ui;
  const Who who = pane.state.hero_of(seat);
  const bool accepted = pane.state.cinematics.front().accepted[seat];
  const Color color = pane.look.color_of(who);
  const Rect mark = row.cut_left(22, 6).centred(22, 22);
  ui.canvas.outline(mark, color, 11, 3);
  if (accepted) {
    ui.canvas.disc(mark.centre(), 11, color);
    ui::tick_mark(ui, mark.centre(), 13, pane.theme().well);
  }
  ui.note({pane.about(who, accepted ? "talk.accepted" : "talk.reading"), mark});
  const std::string name = pane.name_of(who);
  ui::label(ui, row.cut_left(ui::text_width(ui, name, 16) + 1, 12), name, {.size = 16, .color = color});
}

}  // namespace

Line line_by(const Pane& pane, const std::string& written, const Person* person) {
  const auto [speaker, text] = spoken(written);
  Line line{.color = pane.theme().gold, .text = pane.tr(text)};
  for (const Who who : both_heroes) {
    if (speaker != core::name_of(who)) continue;
    return {pane.name_of(who), pane.content.character(who).model, pane.look.color_of(who),
            who == Who::freya ? Voice::high : Voice::low, line.text};
  }
  if (const auto named = pane.content.person.find(speaker)) person = &pane.content.person[*named];
  if (person != nullptr) return {pane.tr(person->name), person->model, line.color, person->voice, line.text};
  return line;
}

Line line_for(const Pane& pane, Who listener) {
  const Task& task = pane.state.hero(listener).task;
  Line line = line_by(pane, lines_of(pane.content, pane.state, listener)[task.count],
                      person_with(pane.content, pane.state, listener));
  if (line.voice) return line;
  const Stage stage(pane.content, pane.state.site(listener));
  const core::ModelId& own = stage.layout.things[task.thing].thing.model;
  line.name = pane.tr(stage.kind(task.thing).name);
  line.face = own.id.empty() ? stage.kind(task.thing).model : own;
  return line;
}

std::optional<Command> Dialogue::lay_out(const Pane& pane, float seconds) {
  ui::Ui& ui = pane.ui;
  const Cinematic* playing = pane.state.cinematics.empty() ? nullptr : &pane.state.cinematics.front();
  const Scene* scene = playing != nullptr ? &pane.content.cinematic[playing->scene] : nullptr;
  const Task& task = pane.hero().task;
  const Line line =
      scene != nullptr ? line_by(pane, scene->beats[playing->beat].say, nullptr) : line_for(pane, pane.who());
  const std::array<int, 3> which = scene != nullptr
                                       ? std::array{nothing, int{playing->scene.index}, playing->beat}
                                       : std::array{task.thing, task.topic, task.count};
  const bool is_fresh = !showing_ || (*showing_)[0] != which[0] || (*showing_)[1] != which[1];
  age_ = is_fresh ? 0 : age_ + ui.seconds();
  if (std::exchange(showing_, which) != which) speech_.begin(line.text);
  // Both panes show a cinematic, and one of them speaks it.
  if (speech_.advance(seconds) && line.voice && (scene == nullptr || pane.seat == 0))
    pane.stage.audio.play(key_for("blip_", *line.voice));
  std::optional<Command> command = pane.listens ? listen(pane, is_fresh) : std::nullopt;

  if (scene != nullptr) draw_letterbox(pane, *scene, age_);
  ui.page(scene != nullptr ? "cinematic" : "talk");
  const bool is_tight = pane.is_narrow() || ui.phone();
  const Rect room = pane.area.inset(ui.phone() ? ui::gap : edge);
  const float width = std::min(room.w, 880.0F);
  const float face = line.face.id.empty() ? 0.0F : is_tight ? 72.0F : 112.0F;
  const float foot = ui.phone() ? 32 : 44;
  const float over_the_foot = ui.phone() ? 0 : ui::gap;
  const float text_width = width - 40 - (face > 0 ? face + 16 : 0);
  const float text_room = std::max(ui::text_height(ui, line.text, is_tight ? 20 : 24, text_width), 56.0F);
  const float height =
      std::max(text_room + (line.name.empty() ? 0.0F : 30.0F), face) + 16 + over_the_foot + foot;
  Rect box = Rect(room).cut_bottom(height).centred(width, height);
  ui::panel(ui, box);
  box = box.inset(20, 0);
  box.cut_top(16);
  if (lay_out_foot(pane, box.cut_bottom(foot, over_the_foot))) command = Command{Verb::skip};
  if (face > 0) draw_face(pane, box.cut_left(face, 16).cut_top(face), line.face, line.color);
  if (!line.name.empty()) ui::label(ui, box.cut_top(24, 6), line.name, {.size = 20, .color = line.color});
  speech_.draw(ui, box.cut_top(text_room),
               line.name.empty() ? blend(pane.theme().text, line.color, 0.3F) : pane.theme().text);
  return command;
}

// The press that began a talk is not for it.
std::optional<Command> Dialogue::listen(const Pane& pane, bool is_fresh) {
  ui::Controls& controls = pane.controls();
  bool pressed = false;
  bool down = false;
  for (const char* action : going_on) {
    controls.take_press(action);
    pressed = pressed || controls.pressed(action);
    down = down || controls.held(action);
  }
  if (is_fresh || !down) held_.reset();
  if (is_fresh) return {};
  if (pressed) held_ = 0;
  if (held_) *held_ += pane.ui.seconds();
  if (controls.pressed("satchel") || held_ > hold_to_skip) {
    held_.reset();
    pane.ui.sound("accept");
    return Command{Verb::skip};
  }
  if (!pressed || !speech_.finish()) return {};
  pane.ui.sound("accept");
  return Command{Verb::next};
}

bool Dialogue::lay_out_foot(const Pane& pane, Rect row) const {
  ui::Ui& ui = pane.ui;
  const Cinematic* playing = pane.state.cinematics.empty() ? nullptr : &pane.state.cinematics.front();
  if (playing != nullptr && pane.state.players == 2) {
    for (core::Seat seat = 0; seat < 2; ++seat) draw_assent(pane, row, seat);
  }
  if (!pane.listens) return false;
  if (playing != nullptr && playing->skipping[pane.seat]) {
    ui::label(ui, row, pane.tr("talk.skipping"),
              {.size = 16, .color = pane.theme().quiet, .align = ui::Align::right});
    return false;
  }
  const bool goes_on = playing == nullptr || !playing->accepted[pane.seat];
  if (pane.by_touch()) {
    // Unlike a button, this takes no press from a thumb that was down before the talk began.
    ui::touch_look(ui, pane.area, "jump");
    if (goes_on)
      ui::label(ui, row, pane.tr("talk.tap"),
                {.size = 16, .color = pane.theme().quiet, .align = ui::Align::right});
    // It is far from where a thumb taps to go on.
    const Rect skip{pane.area.x + ui::gap, pane.area.y + (playing != nullptr ? ui::finger_room : 0) + ui::gap,
                    88, 44};
    return tap_button(pane, skip, pane.tr("talk.skip"));
  }
  const auto offer = [&](std::string_view action, std::string_view key) {
    const ui::Prompt prompt{pane.keys(action), pane.tr(key)};
    Rect place = row.cut_right(ui::prompt_width(ui, prompt), 12);
    return ui::prompt(ui, place, prompt);
  };
  const Rect skip = offer("satchel", "talk.skip");
  if (held_ > 0.25F)
    ui::bar(ui, {skip.x, skip.bottom() - 8, skip.w, 4}, *held_ / hold_to_skip, pane.theme().gold);
  if (goes_on) offer("jump", "talk.next");
  return false;
}

}  // namespace quest::hud
