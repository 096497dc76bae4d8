#include "games/trails/view/play/play_screen.hpp"

#include "games/trails/rules/progress.hpp"
#include "games/trails/view/land/land.hpp"
#include "games/trails/view/play/boss_figure.hpp"
#include "games/trails/view/play/captions.hpp"
#include "games/trails/view/play/coach.hpp"
#include "games/trails/view/play/fireflies.hpp"
#include "games/trails/view/play/ghost.hpp"
#include "games/trails/view/play/hud.hpp"
#include "games/trails/view/play/pip_figure.hpp"
#include "games/trails/view/play/side_camera.hpp"
#include "games/trails/view/play/tally_panel.hpp"
#include "games/trails/view/play/things.hpp"
#include "games/trails/view/play/tide.hpp"
#include "games/trails/view/play/touch_buttons.hpp"
#include "games/trails/view/play/train.hpp"

namespace trails {
namespace {

// The stage's record as it stood when this run began.
const Record* standing_record(const State& state) {
  const auto* tally = state.now<Tally>();
  if (tally == nullptr) return record_of(state.progress, state.play()->stage);
  return tally->before ? &*tally->before : nullptr;
}

std::string_view music_for(const Content& content, const PlayLook& look, const PlaceLook& place,
                           const Stage& stage, std::optional<Ref<Stage>> ref) {
  const auto is_its_secret = [&](const World& world) { return world.secret == ref; };
  if (ref && (ref == content.world.entries.back().last || std::ranges::any_of(content.world, is_its_secret)))
    return look.finale_music;
  return stage.boss ? look.boss_music : stage.tide ? look.chase_music : place.music;
}

class PlayScreen final : public Screen {
 public:
  PlayScreen(const Setting& setting, const PlaceLooks& places, const PlayLook& look, const State& state)
      : setting_(setting),
        look_(look),
        stage_(stage_of(setting.content, state, *state.play())),
        course_(setting.content.course(stage_)),
        place_(look_of(setting.content, places, stage_)),
        land_(setting.assets, place_, stage_, layout()),
        things_(setting.assets, look, place_.dress, setting.content.part, layout(), land_.survey()),
        camera_(look.camera, layout()),
        pip_(setting.pip(state.progress.costume), look.pip, course_.tuning),
        ghost_figure_(setting.pip(state.progress.costume), look.pip, course_.tuning),
        train_(setting.assets, look),
        flourishes_(setting, look),
        way_(course_, stage_.proof.clear),
        fireflies_(look.fireflies, way_),
        hud_(setting, stage_, layout(), way_),
        captions_(setting, stage_, layout()),
        coach_(setting),
        racing_(state.progress.ghosts) {
    if (const std::optional<Boss>& boss = layout().boss) boss_.emplace(setting.assets, look, *boss);
  }

  void witness(const State& state, const Event& event) override {
    flourishes_.witness({layout(), state.play()->attempt.life}, event);
    things_.witness(event);
    pip_.witness(event);
    coach_.witness(event);
    fireflies_.witness(event);
    if (boss_) boss_->witness(event);
    if (event.kind == EventKind::lit) call_split(event, state.play()->attempt.clock);
    if (event.kind == EventKind::restarted) pip_place_ = ghost_place_ = std::nullopt;
    if (event.kind == EventKind::finished) exit_ = foot_of(layout().things[event.subject - 1]);
  }

  void advance(const Instant& instant, float seconds) override {
    const State& state = instant.now;
    const Glimpse now = glimpse(instant);
    find_ghost(standing_record(state));
    keep_tally(state, seconds);
    pip_.advance(now, seconds);
    train_.advance(now.life, pip_.middle(), seconds);
    run_ghost(instant, seconds);
    follow_way(state.play()->attempt, seconds);
    if (boss_) boss_->advance(now, seconds);
    land_.advance(seconds, pip_.middle());
    things_.advance(seconds, pip_.middle());
    camera_.keep_clear(thumbs());
    camera_.follow(subject_of(now, state.play()->attempt), setting_.ui().screen().size(), seconds);
    flourishes_.advance(now, sight_of(viewpoint()), things_.secrets(), seconds);
  }

  void attend(ui::Attention attention) override { by_hand_ = attention == ui::Attention::playing; }

  std::optional<Command> lay_out(const Instant& instant, bool live) override {
    const State& state = instant.now;
    const Attempt& attempt = state.play()->attempt;
    flourishes_.draw_overlay(viewpoint());
    if (tally_) return tally_->lay_out(state, live);
    if (live) setting_.ui().page("stage");
    const Glimpse now = glimpse(instant);
    hud_.lay_out({attempt, standing_record(state), pip_place_.value_or(0), ghost_place_, figures(now)});
    bool reads = false;
    if (!captions_.lay_out_card(attempt, standing_record(state))) {
      flourishes_.cues().draw_banner(setting_.ui().phone() ? ui::finger_room : Captions::banner_top);
      captions_.lay_out_stomp(now, viewpoint());
      reads = captions_.lay_out_sign(now, things_.secrets(), viewpoint(),
                                     {thumbs().x, live ? 0 : ui::replay_room});
    }
    if (!by_hand_) return std::nullopt;
    coach_.notice_deeds(layout(), attempt);
    const std::string_view taught = reads ? "" : coach_.teach(layout(), attempt);
    if (by_touch()) {
      lay_out_move_buttons(setting_.ui(), layout(), attempt.life.pip, taught);
      lay_out_stage_buttons(setting_.ui(), state, ghost_.has_value(), taught);
    } else if (!reads && taught.empty() && attempt.clock == 0) {
      captions_.lay_out_keys(state, ghost_.has_value());
    }
    return std::nullopt;
  }

  void draw(const Instant& instant, gfx::Scene& scene) override {
    const Glimpse now = glimpse(instant);
    const Record* record = standing_record(instant.now);
    const float flashes = setting_.stage.comfort.flashes;
    const Showing showing{
        .dark = stage_.dark, .piece_found = record != nullptr && record->piece, .flashes = flashes};
    land_.draw(scene, viewpoint());
    draw_things(scene, now, showing);
    if (const std::optional<Tide>& tide = layout().tide)
      draw_tide(scene, look_.tide, now, *tide, 4 * core::square(finished_for_));
    if (boss_) boss_->draw(scene, now, flashes);
    if (ghost_ && racing_ && ghost_->attempt().clock > 0) {
      const Glimpse ghost(layout(), ghost_->attempt().life);
      if (!things_.secrets().hides(ghost_figure_.middle())) ghost_figure_.draw_as_ghost(scene, ghost);
    }
    fireflies_.draw(scene, things_.secrets());
    train_.draw(scene);
    pip_.draw(scene, now, stage_.dark);
    flourishes_.draw(scene);
  }

  std::string_view music(const State& state) const override {
    const Play& play = *state.play();
    if (layout().boss && !boss_stands(layout(), play.attempt.life)) return place_.music;
    return music_for(setting_.content, look_, place_, stage_, play.stage);
  }

 private:
  const Layout& layout() const { return course_.layout; }
  bool by_touch() const { return setting_.stage.seating.by_touch(0); }
  Vec2 thumbs() const { return by_touch() ? thumb_corner : Vec2(0); }
  gfx::Viewpoint viewpoint() const { return camera_.viewpoint(flourishes_.shake()); }

  Glimpse glimpse(const Instant& instant) const {
    const Play* before = instant.before.play();
    const Life& life = instant.now.play()->attempt.life;
    return {layout(), before != nullptr ? before->attempt.life : life, life, instant.share};
  }

  // Half way through a death it turns to the checkpoint, so as to be there before Pip is.
  SideCamera::Subject subject_of(const Glimpse& now, const Attempt& attempt) const {
    const Pip& pip = now.life.pip;
    if (tally_) return {.at = pip_.middle(), .posing = tally_->free_side()};
    if (attempt.dying > course_.tuning.respawn * 2 / 3)
      return {.at = foot_of(layout().things[attempt.kept.checkpoint])};
    return {.at = now.pip(),
            .footed = pip.grounded || pip.sliding || pip.locked > 0,
            .sliding = pip.sliding,
            .plunging = pip.speed.y < -course_.tuning.fastest_fall * 3 / 4,
            .peeking = pip.grounded && pip.speed.x == 0 ? peeking() : 0};
  }

  float peeking() const {
    constexpr float least_tilt = 0.6F;
    const float down = by_hand_ ? setting_.stage.seating.controls(0).stick("move").y : 0;
    return std::abs(down) > least_tilt ? std::copysign(1.0F, -down) : 0;
  }

  // Where Pip and a boss are on the screen.
  std::vector<Rect> figures(const Glimpse& now) const {
    const auto seen = [view = viewpoint()](Vec2 feet, Vec2 size) {
      const Vec2 low = view.to_screen({feet - Vec2(size.x / 2, 0), 0});
      const Vec2 high = view.to_screen({feet + Vec2(size.x / 2, size.y), 0});
      return Rect{low.x, high.y, high.x - low.x, low.y - high.y};
    };
    std::vector<Rect> found{seen(now.pip(), to_metres(course_.tuning.body))};
    if (const std::optional<Boss>& boss = layout().boss) found.push_back(seen(now.boss(), boss->size));
    return found;
  }

  void follow_way(const Attempt& attempt, float seconds) {
    if (way_.empty()) return;
    const int place = way_.nearest(pip_.middle(), pip_place_);
    pip_place_ = place;
    ghost_place_ =
        ghost_ && racing_ ? std::optional(way_.nearest(ghost_figure_.middle(), ghost_place_)) : std::nullopt;
    const bool tries = by_hand_ && attempt.clock > 0 && !tally_;
    if (fireflies_.advance(place, tries, seconds)) flourishes_.play("fireflies", pip_.middle());
  }

  void call_split(const Event& lit, Tick clock) {
    const std::optional<Tick> best = ghost_ && racing_ ? ghost_->time_at(lit.subject) : std::nullopt;
    if (best) hud_.call_split(clock - *best);
  }

  void keep_tally(const State& state, float seconds) {
    constexpr float longest_wait = 3600;
    if (state.now<Tally>() == nullptr) {
      tally_.reset();
      finished_for_ = 0;
      return;
    }
    if (!tally_) {
      tally_.emplace(setting_, flourishes_, state, ghost_ && racing_);
      setting_.ui().forget_focus();
    }
    finished_for_ = std::min(finished_for_ + seconds, longest_wait);
    if (exit_ && finished_for_ >= kindling_seconds) {
      flourishes_.play("exit_lit", *exit_);
      exit_.reset();
    }
  }

  void find_ghost(const Record* record) {
    if (record == nullptr || record->ghost == ghost_route_) return;
    ghost_route_ = record->ghost;
    ghost_.reset();
    if (std::optional<Ghost> found = Ghost::of(course_, *record)) ghost_.emplace(std::move(*found));
  }

  // One that is behind at the finish runs on home.
  void run_ghost(const Instant& instant, float seconds) {
    const Attempt& attempt = instant.now.play()->attempt;
    if (std::exchange(racing_, instant.now.progress.ghosts) != racing_)
      flourishes_.play(!racing_ ? "ghost_off" : ghost_ ? "ghost_on" : "ghost_none", pip_.middle());
    if (!ghost_) return;
    for (const Event& event : ghost_->keep_pace(attempt.clock + core::to_ticks(finished_for_)))
      ghost_figure_.witness(event);
    ghost_figure_.advance({layout(), ghost_->before(), ghost_->attempt().life, tally_ ? 1 : instant.share},
                          seconds);
  }

  // The rules stop at the exit, but the stage's wheels turn on behind the tally.
  void draw_things(gfx::Scene& scene, const Glimpse& now, const Showing& showing) const {
    if (!tally_) return things_.draw(scene, now, showing);
    const float ticks = finished_for_ * core::ticks_per_second;
    Life later = now.life;
    later.beat += core::ceil_to_int(ticks);
    Glimpse then(layout(), later);
    then.lag = std::ceil(ticks) - ticks;
    things_.draw(scene, then, showing);
  }

  Setting setting_;
  const PlayLook& look_;
  Stage stage_;  // a copy, since one from a file lives in the state
  Course course_;
  const PlaceLook& place_;
  Land land_;
  Things things_;
  SideCamera camera_;
  PipFigure pip_;
  PipFigure ghost_figure_;
  Train train_;
  std::optional<BossFigure> boss_;
  Flourishes flourishes_;
  ProvenWay way_;
  std::optional<int> pip_place_;  // an index on the way
  std::optional<int> ghost_place_;
  Fireflies fireflies_;
  Hud hud_;
  Captions captions_;
  Coach coach_;
  bool by_hand_ = false;  // and not by a bot or a replay
  bool racing_;
  std::optional<Ghost> ghost_;
  Route ghost_route_;
  std::optional<TallyPanel> tally_;
  std::optional<Vec2> exit_;  // that is about to be lit
  float finished_for_ = 0;
};

}  // namespace

std::unique_ptr<Screen> play_screen(const Setting& setting, const PlaceLooks& places, const PlayLook& look,
                                    const State& state) {
  return std::make_unique<PlayScreen>(setting, places, look, state);
}

}  // namespace trails
