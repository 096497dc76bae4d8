#include "games/party/view/staging/staging.hpp"

#include "games/party/view/common/phone.hpp"
#include "games/party/view/staging/captions.hpp"
#include "games/party/view/staging/dressing.hpp"
#include "games/party/view/staging/moments.hpp"

namespace party::staging {
namespace {

constexpr float long_ago = 60;
constexpr float fade_seconds = 0.4F;
constexpr float speech_fade_seconds = 0.12F;
constexpr float pin_distance = 46;  // from further off, the pawns are too small to find
constexpr float distance_per_reach = 3.9F;

Tableau compose(const Theatre& theatre, const State& state, const Timing& time) {
  Act act(theatre, state, time);
  const auto direct = [&](const auto& moment) {
    if constexpr (requires { perform(act, moment); }) perform(act, moment);
  };
  // The ceremony goes on behind the results.
  std::visit(direct, state.agenda.empty() ? Moment(Ceremony{}) : state.agenda.front());
  return std::move(act.out);
}

Shot shot_of(const Theatre& theatre, const Gaze& gaze) {
  const StagingLook& look = theatre.look;
  const float distance = std::max(look.walk.distance, gaze.reach * distance_per_reach);
  const float widening = core::smoothstep(look.walk.distance, look.wide.distance, distance);
  return {.at = theatre.town.ground(gaze.at),
          .framing = {distance, core::mix(look.walk.pitch, look.wide.pitch, widening)}};
}

// Whatever must be seen from afar grows as the camera leaves.
float emphasis(const gfx::Scene& scene) {
  return std::max(1.0F, scene.viewpoint().camera.distance / 36);
}

void draw_games_of_chance(const Theatre& theatre, const Instant& instant, float seconds) {
  ui::Ui& ui = theatre.setting.stage.ui;
  const State& state = instant.now;
  std::optional<Reframed> smaller;
  if (ui.phone()) smaller.emplace(ui, ui.screen().size(), 0.8F);
  const float share = seconds / core::to_seconds(std::max(state.length, 1));
  if (const auto* wheel = state.now<BaronsWheel>()) draw_wheel(theatre, *wheel, seconds, share);
  if (const auto* chance = state.now<Chance>()) draw_reels(theatre, state, *chance, seconds, share);
  if (const auto* clock = state.now<ClockStop>()) draw_dial(theatre, instant, *clock, seconds);
}

// On a phone, words keep clear of the buttons and the wheels, and give way to a person's menu.
std::optional<Rect> speech_room(const Setting& setting, const State& state, Rect room) {
  if (!setting.stage.ui.phone()) return room;
  const auto* question = state.now<Question>();
  if (question != nullptr && state.players[question->seat].person) return std::nullopt;
  if (state.now<Ceremony>() != nullptr) return std::nullopt;
  room = above_prompts(setting);
  const bool wheel = state.now<BaronsWheel>() != nullptr || state.now<ClockStop>() != nullptr;
  room.cut_right(wheel ? room.w / 2 - 80 : state.now<RollOff>() != nullptr ? 160 : 80);
  room.cut_left(80);
  return room;
}

}  // namespace

Staging::Staging(const Setting& setting, const StagingLook& look, const Town& town, gfx::Particles& particles,
                 const State& state)
    : theatre_(setting, look, town, state.board),
      cues_(setting.stage, particles),
      new_moment_(state.age == 0) {
  time_.now = state.agenda.empty() ? long_ago : core::to_seconds(state.age);
  time_.since_hit.fill(long_ago);
  for (const Seat seat : all_seats) {
    pawns_.emplace_back(setting.model(setting.character(state, seat).model), look.pawn_scale, false,
                        core::to_float(seat) * 0.29F);
  }
  for (const Theatre::Post& post : theatre_.posts) {
    const Actor& actor = look.actors[post.part];
    visitors_.emplace_back(setting.model(actor.model), actor.scale, actor.drops,
                           core::to_float(visitors_.size()) * 0.37F);
  }
}

void Staging::witness(const State& state, const Event& event) {
  if (state.now<Playing>() != nullptr || state.now<Payout>() != nullptr) {
    cut_ = true;
    speech_left_ = speech_shown_ = 0;
    return cues_.clear();
  }
  const Seat seat = event.seat == nobody ? state.go.seat : event.seat;
  const Place place = state.players[seat].place;
  CueCall call{std::string(core::name_of(event.kind)), theatre_.town.spot(place), {.seat = seat}};
  switch (event.kind) {
    case EventKind::moment: new_moment_ = !state.agenda.empty(); return;
    case EventKind::die_hit:
      time_.since_hit[seat] = 0;
      call.at = pawns_[seat].ground();
      break;
    case EventKind::stepped:
      // The steps climb a scale towards the last one.
      call.occasion.pitch = std::exp2(-core::to_float(std::clamp(event.amount, 0, 8) - 4) / 12);
      if (state.go.gait == Gait::backward) call.id = "stepped_back";
      break;
    case EventKind::landed:
      if (is_happening(state.board[place].kind)) call.id = "landed_happening";
      break;
    case EventKind::gate_opened:
      say({theatre_.cameo(state, seat), "",
           theatre_.setting.tr("stage.gate", {{"name", theatre_.setting.name(state, seat)}})});
      break;
    default: break;
  }
  play(call);
}

void Staging::play(const CueCall& call) {
  const ui::CueTable& table = theatre_.look.cue;
  if (!call.loops) return cues_.play(table, call.id, call.at, {}, call.occasion);
  if (const auto cue = table.find(call.id); cue != table.end())
    theatre_.setting.stage.audio.loop(cue->second.sound.id);
}

void Staging::keep_time(const Instant& instant, float seconds) {
  const State& state = instant.now;
  time_.before = std::exchange(new_moment_, false) ? -1 : time_.now;
  time_.now = state.agenda.empty() ? time_.now + seconds
                                   : (core::to_float(state.age) + instant.share) * core::tick_seconds;
  time_.clock += seconds;
  for (float& since : time_.since_hit) since += seconds;
}

void Staging::say(const Speech& speech) {
  if (speech.text != speech_.text || speech_shown_ == 0) speech_left_ = theatre_.look.caption_seconds;
  speech_ = speech;
}

void Staging::keep_speech(float seconds) {
  if (tableau_.speech) say(*tableau_.speech);
  speech_left_ -= seconds;
  const bool wanted = tableau_.speech || speech_left_ > 0;
  speech_shown_ = core::approach(speech_shown_, wanted ? 1 : 0, seconds / speech_fade_seconds);
}

void Staging::update(const Instant& instant, float seconds, const std::optional<Gaze>& gaze) {
  const ui::Ui& ui = theatre_.setting.stage.ui;
  keep_time(instant, seconds);
  const bool was_on_stage = tableau_.on_stage;
  tableau_ = compose(theatre_, instant.now, time_);
  const bool new_scene = tableau_.on_stage != was_on_stage && !cut_;
  blackout_ = std::max(new_scene ? 1 : tableau_.blackout, blackout_ - seconds / fade_seconds);
  const bool cut = std::exchange(cut_, false) || blackout_ >= 1;

  for (const Seat seat : all_seats) pawns_[seat].follow(tableau_.pawns[seat], seconds, cut);
  for (std::size_t index = 0; index < visitors_.size(); ++index) {
    visitors_[index].follow(tableau_.visitors[index].blocking, seconds, cut);
  }
  for (const CueCall& call : tableau_.cues) play(call);
  cues_.advance(seconds);
  if (gaze) {
    tableau_.shot = shot_of(theatre_, *gaze);
    speech_left_ = 0;
  }
  keep_speech(seconds);

  // In a hurried match the camera speeds up less than the play, to stay easy on the eye.
  crane_.follow(tableau_.shot, std::sqrt(seconds * ui.seconds()), cut);
  camera_ = crane_.camera(ui.screen().size() / picture_scale(ui));
  camera_.target += cues_.shake(camera_.distance * 0.02F);
}

void Staging::draw_pawn(const State& state, Seat seat, gfx::Scene& scene) const {
  const Puppet& pawn = pawns_[seat];
  const Blocking& blocking = tableau_.pawns[seat];
  const StagingLook& look = theatre_.look;
  const SeatLook& colors = theatre_.setting.seats[seat];
  const bool up = seat == state.go.seat && state.turn > 0 && !tableau_.on_stage;
  pawn.draw(scene, {.layer = gfx::Layer::hero, .brightness = 1 + 0.4F * scene.lighting().lamps, .rim = 1});
  if (blocking.ring) draw_ring(scene, pawn.ground(), 0.62F * look.pawn_scale, colors.color, up);

  const float size = emphasis(scene);
  const Vec3 top = pawn.feet() + upwards(2.15F * look.pawn_scale + 0.4F * size);
  const auto hang = [&](const core::ModelId& model, float across, float scale) {
    draw_prop(
        scene,
        {&theatre_.model(model), top + Vec3(across * size, 0, 0), {}, Vec3(scale * size), true, "idle"});
  };
  if (blocking.badge) hang(colors.badge, 0, 1.1F);
  if (tableau_.on_stage) return;
  const Player& player = state.players[seat];
  const bool backing = up && state.go.steps > 0 && state.go.gait != Gait::forward;
  if (player.reversed || backing) hang(look.props.curse, -1.15F, 0.95F);
  if (player.leaden) hang(look.props.boots, 1.05F, 1.2F);
}

void Staging::draw_star(gfx::Scene& scene) const {
  StageProp star = tableau_.star;
  if (star.scale.x <= 0) return;
  const float size = std::sqrt(emphasis(scene));
  const Color gold = theatre_.setting.theme().gold;
  const Vec3 foot = theatre_.town.ground(core::flat(star.at));
  star.at.y += star.scale.y * (size - 1) / 2;
  star.scale *= size;
  draw_prop(scene, star);
  draw_gleam(scene, {Shine::halo, star.at, 1.7F * size, gold.faded(0.6F)});
  draw_gleam(scene, {Shine::beam, foot, 1.1F * emphasis(scene) * tableau_.beam, gold});
  scene.add_light({star.at + Vec3(0, 0, 1), 7, gold.linear() * (0.5F * scene.lighting().lamps)});
}

void Staging::draw(const Instant& instant, gfx::Scene& scene) const {
  const float lamps = scene.lighting().lamps;
  for (const Seat seat : all_seats) draw_pawn(instant.now, seat, scene);
  for (std::size_t index = 0; index < visitors_.size(); ++index) {
    const bool acting = tableau_.visitors[index].blocking.clip != "idle";
    visitors_[index].draw(scene, {.layer = acting ? gfx::Layer::hero : gfx::Layer::solid,
                                  .brightness = 1 + 0.2F * lamps,
                                  .rim = 0.6F});
  }
  for (const StageProp& prop : tableau_.props) draw_prop(scene, prop);
  for (const Gleam& gleam : tableau_.gleams) draw_gleam(scene, gleam);
  draw_star(scene);
  draw_spotlight(scene, crane_.shot().at, crane_.shot().framing.shade);
  // A footlight, so that the night never hides the action.
  const Vec3 subject = tableau_.on_stage ? tableau_.shot.at : pawns_[instant.now.go.seat].feet();
  const float power = tableau_.on_stage ? 2.4F : 1;
  scene.add_light({subject + Vec3(0, 3, 2.5F), 9 * power, Vec3(1, 0.82F, 0.58F) * (0.45F * power * lamps)});
}

void Staging::pin_pawns(const State& state, const gfx::Viewpoint& viewpoint) const {
  ui::Ui& ui = theatre_.setting.stage.ui;
  const float shown = core::smoothstep(pin_distance - 8, pin_distance, crane_.shot().framing.distance);
  if (shown <= 0 || tableau_.shot.framing.distance < pin_distance) return;
  const gfx::Faded faded(ui.canvas, shown);
  for (const Seat seat : all_seats) {
    const Vec3 head = pawns_[seat].feet() + upwards(2 * theatre_.look.pawn_scale);
    draw_pin(ui, theatre_.cameo(state, seat), viewpoint.to_screen(head));
  }
}

void Staging::label(const Instant& instant, const gfx::Viewpoint& viewpoint) {
  ui::Ui& ui = theatre_.setting.stage.ui;
  const State& state = instant.now;
  pin_pawns(state, viewpoint);
  for (const Numeral& numeral : tableau_.numerals) draw_numeral(ui, numeral, viewpoint);
  cues_.draw_overlay(viewpoint);
  if (tableau_.points_to_star && state.star != nowhere) {
    draw_pointer(ui, theatre_.cameo(theatre_.look.props.star), tableau_.star.at, viewpoint);
  }
  if (blackout_ > 0) ui.canvas.fill(ui.screen(), gfx::black.faded(blackout_));

  draw_games_of_chance(theatre_, instant, time_.now);

  Rect room = ui.screen();
  room.cut_right(tableau_.kept_clear);
  if (tableau_.headline) draw_headline(ui, *tableau_.headline, room);
  if (const auto place = speech_room(theatre_.setting, state, room))
    draw_speech(ui, speech_, *place, speech_shown_);
}

}  // namespace party::staging
