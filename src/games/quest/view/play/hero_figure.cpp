#include "games/quest/view/play/hero_figure.hpp"

#include "games/quest/view/play/director.hpp"
#include "games/quest/view/play/strokes.hpp"

namespace quest {
namespace {

// The speeds at which the clips keep their feet on the ground.
constexpr float walk_speed = 2;
constexpr float run_speed = 5.4F;
constexpr float strafe_speed = 3.4F;
constexpr float slowest_run = 3.2F;
constexpr float slowest_walk = 0.3F;

}  // namespace

HeroFigure::HeroFigure(const Kit& kit, Who who)
    : kit_(kit), who_(who), model_(kit.model(kit.content.character(who).model)) {
  animator_.offset(who == Who::freya ? 0 : 0.4F);
}

void HeroFigure::gesture(std::string_view clip, float seconds) {
  gesture_ = clip;
  gesture_left_ = seconds;
}

void HeroFigure::show_off(const core::ModelId& model) {
  find_ = {&kit_.model(model)};
  gesture("found", find_seconds);
}

void HeroFigure::witness(const State& state, const Event& event) {
  const Content& content = kit_.content;
  if (event.hero != who_) {
    if (event.kind == EventKind::called) gesture("shout", 0.9F);
    if (event.kind == EventKind::switched && !state.parted()) gesture("wave", 0.9F);
    if (event.kind == EventKind::handed) gesture("hand_over", 0.7F);
    if (event.kind == EventKind::solved || event.kind == EventKind::quest_done) gesture("cheer", 1.4F);
    return;
  }
  const bool is_served = state.hero(who_).task.doing == Doing::at_counter;
  switch (event.kind) {
    case EventKind::landed: return gesture("land", 0.26F);
    case EventKind::hurt: smart_ = 1; return;
    case EventKind::shouted:
    case EventKind::alerted: return gesture("shout", 0.9F);
    case EventKind::called:
    case EventKind::halted:
    case EventKind::waiting: return gesture("wave", 1.2F);
    case EventKind::handed:
    case EventKind::switched_on:
    case EventKind::opened: return gesture("hand_over", 0.5F);
    case EventKind::found_tool: return show_off(content.tool.entries[event.amount].model);
    case EventKind::found_keepsake: return show_off(content.keepsake.entries[event.amount].model);
    case EventKind::hearts: return show_off(kit_.look.gear.heart);
    case EventKind::found_food:
      if (!is_served) show_off(content.food.entries[event.amount].model);
      return;
    case EventKind::entered:
    case EventKind::arrived:
    case EventKind::reset: return yaw_.reset();
    default: return;
  }
}

void HeroFigure::stride(std::string_view clip, float speed, float seconds, bool legs_only) {
  const gfx::Clip* found = model_.clip(clip);
  if (found == nullptr) return;
  const float gain = seconds * speed / found->seconds;
  stride_ = std::fmod(stride_ + gain + 2, 2.0F);
  has_stepped_ = has_struck(stride_, gain, 0.5F);
  legs_only ? animator_.stride(found, stride_) : animator_.scrub(model_, clip, seconds, stride_);
}

void HeroFigure::go_about(const Glimpse& glimpse, float seconds) {
  const Hero& hero = glimpse.now.hero(who_);
  const Body& body = hero.body;
  // A lift moves a hero who is standing still, and a wall stops one who is running.
  const float speed = std::min(core::length(glimpse.velocity(who_)), core::length(body.velocity));
  const Vec2 way = core::unit(body.velocity);
  const float forwards = glm::dot(way, body.facing);
  const bool moves = speed > slowest_walk;
  const bool is_occupied = moves || !body.grounded || hero.guard > 0;
  // A find is often come upon at a run, and is shown off once the hero has stopped.
  if (is_occupied && (find_.model == nullptr || find_.age > 0.6F)) gesture_left_ = 0;
  if (!body.grounded) return animator_.play(model_, body.rising > -2 ? "jump" : "fall", seconds);
  if (gesture_left_ > 0 && !is_occupied) return animator_.play(model_, gesture_, seconds);
  if (hero.leaning > 4 && speed < 1) return animator_.play(model_, "push", seconds);

  const bool sidles =
      moves && std::abs(forwards) < 0.6F && (hero.lock != 0 || hero.guard > 0 || speed > 4.5F);
  if (hero.guard > 0 || sidles) {
    animator_.play(model_, hero.guard > 0 ? "guard" : "idle", seconds);
  } else if (!moves) {
    animator_.play(model_, "idle", seconds);
  }
  if (sidles) {
    const float side = glm::dot(way, core::perpendicular(body.facing));
    stride("strafe", std::copysign(speed, -side) / strafe_speed, seconds, hero.guard > 0);
  } else if (moves) {
    const bool runs = speed > slowest_run;
    stride(runs ? "run" : "walk", std::copysign(speed, forwards + 0.5F) / (runs ? run_speed : walk_speed),
           seconds, hero.guard > 0);
  }
}

// In a cinematic, a talk or a panel.
void HeroFigure::stand_by(const Glimpse& glimpse, float seconds) {
  const State& state = glimpse.now;
  const Beat* beat = beat_on_show(glimpse.content, state);
  const bool speaks = std::ranges::any_of(
      both_heroes, [&](Who hearer) { return speaker_for(glimpse.content, state, hearer).hero == who_; });
  std::string_view clip = gesture_left_ > 0 ? gesture_ : "idle";
  if (speaks && find_.model == nullptr) clip = "talk";
  if (speaks && beat != nullptr && !beat->pose.empty()) clip = beat->pose;
  animator_.play(model_, clip, seconds);
}

void HeroFigure::act(const Glimpse& glimpse, float seconds) {
  const State& state = glimpse.now;
  const Hero& hero = state.hero(who_);
  const Task& task = hero.task;
  const float progress = glimpse.progress(task.age, task.length);
  const auto scrub = [&](std::string_view clip) { animator_.scrub(model_, clip, seconds, progress); };
  const auto play = [&](std::string_view clip) { animator_.play(model_, clip, seconds); };
  if (task.doing == Doing::fallen) return play("fallen");
  if (!state.cinematics.empty() || is_in_a_panel(hero) || (is_at_rest(state) && task.doing == Doing::free))
    return stand_by(glimpse, seconds);
  switch (task.doing) {
    case Doing::striking: return scrub("strike_" + std::to_string(task.count + 1));
    case Doing::using_tool: {
      const Delivery delivery = hero.tool ? glimpse.content.tool[*hero.tool].use.delivery : Delivery::swing;
      return scrub("use_" + std::string(core::name_of(delivery)));
    }
    case Doing::pushing: return play("push");
    case Doing::boosting: return animator_.scrub(model_, "boost", seconds, core::mix(0.38F, 1.0F, progress));
    case Doing::helping: return play("help");
    case Doing::reeling: return scrub("flinch");
    case Doing::working:
      if (glimpse.stage(who_).layout.things[task.thing].part == Part::crank) return play("crank");
      // The middle of the clip, with a hand on the stone.
      return animator_.scrub(model_, "wake", seconds, std::min(core::to_seconds(task.age), 0.6F));
    case Doing::mantling: return scrub("mantle");
    case Doing::climbing:
      return progress < 0.8F ? play("climb")
                             : animator_.scrub(model_, "mantle", seconds, (progress - 0.8F) * 5);
    case Doing::hooked: return play("hooked");
    default: return go_about(glimpse, seconds);
  }
}

// In a cinematic they turn to whoever is speaking.
float HeroFigure::wanted_yaw(const Glimpse& glimpse, float camera_yaw) const {
  const State& state = glimpse.now;
  const Hero& hero = state.hero(who_);
  const float own = gfx::yaw_towards(hero.body.facing);
  if (state.cinematics.empty())
    return gesture_left_ > 0 && gesture_ == "found" && hero.body.velocity == Vec2(0) ? camera_yaw : own;
  const Actor speaker = speaker_for(glimpse.content, state, who_);
  if (speaker == Actor{} || speaker.hero == who_ || hero.task.doing == Doing::fallen) return own;
  const Vec2 there =
      speaker.hero ? state.hero(*speaker.hero).body.at : state.site(who_).fixtures[speaker.thing].at;
  return own + core::wrap_angle(gfx::yaw_towards(there - hero.body.at) - own) * (speaker.hero ? 0.6F : 1);
}

void HeroFigure::advance(const Glimpse& glimpse, float camera_yaw, float seconds) {
  const Hero& hero = glimpse.now.hero(who_);
  const Doing doing = hero.task.doing;
  has_stepped_ = false;
  animator_.stride(nullptr, 0);
  if (doing != Doing::free && !is_in_a_panel(hero)) gesture_left_ = 0;
  act(glimpse, seconds);

  const float wanted = wanted_yaw(glimpse, camera_yaw);
  float yaw = yaw_.value_or(wanted);
  const float haste = core::saturate(core::length(glimpse.velocity(who_)) / run_speed);
  const float bank =
      doing == Doing::free ? std::clamp(core::wrap_angle(yaw - wanted), -0.5F, 0.5F) * 0.5F * haste : 0;
  gfx::ease(lean_, bank, seconds, 0.08F);
  gfx::ease_yaw(yaw, wanted, seconds, glimpse.now.cinematics.empty() ? 0.03F : 0.12F);
  yaw_ = yaw;

  if (std::exchange(tool_, hero.tool) != hero.tool || doing == Doing::using_tool) holds_the_tool_ = true;
  if (doing == Doing::striking || !hero.tool) holds_the_tool_ = false;
  gesture_left_ = std::max(gesture_left_ - seconds, 0.0F);
  smart_ = std::max(smart_ - seconds / 0.3F, 0.0F);
  find_.age += seconds;
  if (find_.age > find_seconds) find_ = {};
}

}  // namespace quest
