#include "games/dash/view/talk_screen.hpp"

#include "games/dash/rules/journey.hpp"
#include "games/dash/view/common/top_row.hpp"
#include "games/dash/view/common/troupe.hpp"
#include "games/dash/view/ending.hpp"
#include "ui/prompts.hpp"
#include "ui/speech.hpp"

namespace dash {
namespace {

constexpr float gesture_seconds = 2.2F;

class TalkScreen final : public Screen {
 public:
  TalkScreen(const Setting& setting, const ZoneLooks& zones, const Talk& talk)
      : setting_(setting),
        zones_(zones),
        stage_(setting.content.stage[talk.stage]),
        lines_(lines_of(setting.content, talk)),
        particles_(setting.assets.look.effect),
        line_(talk.line),
        finale_(talk.closing && talk.stage == stages_on(setting.content, Shelf::story).back()) {
    speech_.begin(setting.tr(line().says));
    set_scene();
    cast();
  }

  void witness(const State& state, const Event& /*event*/) override {
    const int line = state.now<Talk>()->line;
    if (std::exchange(line_, line) == line) return;
    age_ = 0;
    speech_.begin(setting_.tr(lines_[line].says));
    if (lines_[line].zone) set_scene();
  }

  void advance(const Instant& /*instant*/, float seconds) override {
    age_ += seconds;
    clearing_->advance(seconds);
    particles_.advance(seconds);
    if (ended_)
      particles_.stream("duel_confetti", camera_.target + Vec3(4 * std::sin(age_ * 3), 0, 0), 2, seconds);
    if (speech_.advance(seconds))
      setting_.stage.audio.play("talk", {.pitch = setting_.content.speaker[line().who].voice});
    for (Actor& actor : actors_) act(actor, seconds);
    frame(seconds);
  }

  std::optional<Command> lay_out(const Instant& instant, bool live) override {
    if (ended_) {
      const bool done = lay_out_ending(setting_, instant.now.progress, age_);
      return done ? std::optional(Command{Verb::skip}) : std::nullopt;
    }
    const std::optional<Verb> verb = lay_out_line(live);
    const bool closes = verb == Verb::skip || (verb && line_ + 1 == std::ssize(lines_));
    if (!finale_ || !closes) return verb ? std::optional(Command{*verb}) : std::nullopt;
    take_bows();
    return std::nullopt;
  }

  void draw(const Instant& /*instant*/, gfx::Scene& scene) override {
    clearing_->draw(scene, {camera_, setting_.ui().screen().size()});
    for (const Actor& actor : actors_) {
      if (actor.presence <= 0) continue;
      actor.troupe.draw(
          scene, gfx::placed(actor.at, ended_ ? 0 : actor.turn, core::smoothstep(0, 1, actor.presence)),
          {.rim = actor.who == line().who ? 0.45F : 0.15F, .blob = 0.6F});
    }
    particles_.draw(scene);
  }

  std::string_view music(const State& /*state*/) const override { return finale_ ? "ending" : "camp"; }

 private:
  struct Actor {
    Ref<Speaker> who;
    int entrance = 0;  // the first line that it is on for
    int exit = 0;      // and the first that it is not
    Vec3 at{};
    float reach = 0;  // from the middle to its far side
    float turn = 0;
    Troupe troupe;
    float presence = 0;

    bool is_on(int line) const { return entrance <= line && line < exit; }
  };

  const Line& line() const { return lines_[line_]; }
  const Speaker& speaker(const Actor& actor) const { return setting_.content.speaker[actor.who]; }

  std::optional<Verb> lay_out_line(bool live) {
    ui::Ui& ui = setting_.ui();
    if (live) ui.page("scene");
    Rect room = ui.phone() ? ui.screen().inset(ui::gap, 6) : ui.screen().inset(ui::margin, 16);
    const std::string name = ui.tr(stage_.name);
    const Rect plaque = room.cut_top(44).cut_left(std::min(ui::text_width(ui, name, 24) + 40, room.w));
    ui::panel(ui, plaque);
    ui::label(ui, plaque, name, {.size = 24, .color = ui.theme().gold, .align = ui::Align::centre});
    if (!live) room.cut_bottom(replay_room);
    const float height = ui.phone() ? 112 : 176;
    const Rect whole = room.cut_bottom(height).centred(960, height);
    ui::panel(ui, whole);
    Rect box = whole.inset(32, ui.phone() ? 8 : 12);
    Rect corner = clear_of_pause(ui, phone_top_row(ui)).cut_right(160);
    if (live && ui.phone() && !ui.by_touch()) ui::panel(ui, corner.inset(-ui::gap, 0));
    ui::Footer footer(ui, ui.phone() ? corner : box);
    draw_speech(box);
    point_at_speaker();
    if (!live) return std::nullopt;
    const bool next = !ui.phone() && footer.offer(ui::MenuKey::accept, "scene.next");
    if (footer.offer(ui::MenuKey::extra, "scene.skip")) return Verb::skip;
    const bool asked = ui.phone() ? offer_next_line(whole) : next || ui.clicked(whole);
    return asked && speech_.finish() ? std::optional(Verb::next) : std::nullopt;
  }

  // On a phone, a tap anywhere under the top row will do.
  bool offer_next_line(const Rect& box) const {
    ui::Ui& ui = setting_.ui();
    Rect corner = box.inset(16, 8).cut_top(28);
    ui::arrow(ui, corner.cut_right(24).centre() + Vec2(2 * std::sin(ui.clock() * 5), 0), {1, 0}, 14,
              ui.theme().gold);
    ui::label(ui, corner.cut_right(160), ui.tr("scene.go_on"),
              {.size = 16, .color = ui.theme().quiet, .align = ui::Align::right});
    return ui.clicked(ui.screen().cut_bottom(ui.screen().h - ui::finger_room)) ||
           ui.keys.take(ui::MenuKey::accept);
  }

  void set_scene() {
    Ref<Zone> zone = stage_.zone;
    for (const Line& said : lines_ | std::views::take(line_ + 1)) zone = said.zone.value_or(zone);
    clearing_.emplace(setting_, zones_, zone);
  }

  void take_bows() {
    ended_ = true;
    age_ = 0;
    line_ = static_cast<int>(lines_.size()) - 1;
    speech_.finish();
    set_scene();
    setting_.stage.audio.play("victory");
  }

  // Each side fills from the middle outwards, and from the middle again once all of it has left.
  void bring_on(Ref<Speaker> ref, int entrance) {
    const Speaker& who = setting_.content.speaker[ref];
    if (who.models.empty() || std::ranges::count(actors_, ref, &Actor::who) > 0) return;
    const auto leaves = std::ranges::find_if(lines_, [&](const Line& said) { return has(said.leave, ref); });
    Actor actor{ref, entrance, static_cast<int>(leaves - lines_.begin())};
    actor.troupe.play(setting_, who.models, "idle", 0);
    actor.presence = actor.is_on(line_) ? 1.0F : 0.0F;
    float edge = 0.5F;
    for (const Actor& other : actors_) {
      if (speaker(other).side == who.side && other.exit > entrance) edge = other.reach;
    }
    const float width = 0.9F * actor.troupe.height() + 0.5F * core::to_float(who.models.size() - 1);
    actor.at = {(edge + width / 2) * (who.side == Side::heroes ? -1.0F : 1.0F), 0, 0.15F * edge};
    actor.reach = edge + width;
    actors_.push_back(std::move(actor));
  }

  void cast() {
    for (int index = 0; index < std::ssize(lines_); ++index) {
      for (const Ref<Speaker> extra : lines_[index].enter) bring_on(extra, index);
      bring_on(lines_[index].who, index);
    }
    // Friends who have no foe to face turn to one another.
    const auto is_foe = [&](const Actor& actor) { return speaker(actor).side == Side::foes; };
    const bool parley = std::ranges::any_of(actors_, is_foe);
    for (Actor& actor : actors_) actor.turn = is_foe(actor) ? -0.6F : 0.6F;
    if (!parley && actors_.size() > 1) actors_.front().turn = -0.6F;
    frame(10);
  }

  void act(Actor& actor, float seconds) {
    const float wanted = actor.is_on(line_) ? 1.0F : 0.0F;
    if (actor.presence == 1 - wanted && seconds > 0) particles_.play("dust_cloud", actor.at);
    actor.presence = core::approach(actor.presence, wanted, seconds * 5);
    if (actor.presence == 0) return;
    const Gesture gesture = actor.who == line().who && age_ < gesture_seconds ? line().does : Gesture::idle;
    actor.troupe.play(setting_, speaker(actor).models, core::name_of(ended_ ? Gesture::cheer : gesture),
                      seconds);
  }

  // Holds everyone who is on, above the box, and leans towards the speaker.
  void frame(float seconds) {
    Vec2 across{1000, -1000};
    float tallest = 1.8F;
    std::optional<float> speaking;
    for (const Actor& actor : actors_) {
      if (!actor.is_on(line_)) continue;
      across = {std::min(across.x, actor.at.x), std::max(across.y, actor.at.x)};
      tallest = std::max(tallest, actor.troupe.height());
      if (actor.who == line().who) speaking = actor.at.x;
    }
    // With nobody on, the camera takes in the view.
    if (across.x > across.y) across = {-5, 5};
    const float middle = (across.x + across.y) / 2;
    const float lean = speaking.value_or(middle) - middle;
    const float distance = std::max({10.0F, tallest * 3.7F, (across.y - across.x + 3.5F) * 1.35F});
    const float share = gfx::damping(seconds, 0.25F);
    camera_.pitch = core::radians(9);
    camera_.distance = core::mix(camera_.distance, distance, share);
    camera_.yaw = core::mix(camera_.yaw, -0.03F * lean, share);
    camera_.target += (Vec3(middle + 0.2F * lean, distance * 0.085F, 0) - camera_.target) * share;
  }

  void point_at_speaker() const {
    const auto actor = std::ranges::find(actors_, line().who, &Actor::who);
    if (actor == actors_.end()) return;
    ui::Ui& ui = setting_.ui();
    const gfx::Viewpoint viewpoint{camera_, ui.screen().size()};
    const Vec2 place = viewpoint.to_screen(actor->at + Vec3(0, actor->troupe.height(), 0)) -
                       Vec2(0, 28 + 4 * std::sin(age_ * 5));
    ui::arrow(ui, place, {0, 1}, 30, ui.theme().well);
    ui::arrow(ui, place, {0, 1}, 22, ui.theme().gold);
  }

  void draw_speech(Rect box) const {
    ui::Ui& ui = setting_.ui();
    const Speaker& who = setting_.content.speaker[line().who];
    const Color name_color = who.side == Side::heroes ? ui.theme().gold : ui.theme().refusal;
    ui::label(ui, box.cut_top(32, 4), ui.tr(who.name), {.size = 22, .color = name_color});
    speech_.draw(ui, box, who.models.empty() ? ui.theme().quiet : ui.theme().text);
  }

  Setting setting_;
  const ZoneLooks& zones_;
  const Stage& stage_;
  const std::vector<Line>& lines_;
  std::optional<Clearing> clearing_;
  gfx::Particles particles_;
  std::vector<Actor> actors_;
  gfx::Camera camera_;
  int line_;
  bool finale_;
  bool ended_ = false;  // the finale has been played out, and its cast take their bows
  float age_ = 0;       // of the line
  ui::Speech speech_;
};

}  // namespace

std::unique_ptr<Screen> talk_screen(const Setting& setting, const ZoneLooks& zones, const State& state) {
  return std::make_unique<TalkScreen>(setting, zones, *state.now<Talk>());
}

}  // namespace dash
