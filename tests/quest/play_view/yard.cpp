#include "quest/play_view/yard.hpp"

#include "match/rulebook.hpp"
#include "store/content_folder.hpp"

namespace quest {
namespace {

const content::Library& yard_library() {
  static const content::Library library = [] {
    core::Problems problems;
    content::Library all = support::built_in_library();
    const content::Layer yard =
        store::read_content_folder(support::source_folder() / "tests/quest/play_view/content", problems);
    std::ranges::move(all.add(yard), std::back_inserter(problems));
    if (!problems.empty()) throw core::Error(problems);
    return all;
  }();
  return library;
}

const match::Rulebook<Quest>& yard_rules() {
  static const auto rules = match::Rulebook<Quest>::load(yard_library());
  return rules;
}

}  // namespace

const app::Collection& games_with_the_yard() {
  static const auto games = app::Collection::load({.library = yard_library()}, support::build_folder());
  return *games;
}

const Content& yard_content() {
  return yard_rules().content;
}

State Onlooker::state() const {
  return core::decode<State>(app_->show()->state(), core::Decoder::Source::saved, yard_rules().catalog);
}

Hero Onlooker::hero(core::Seat seat) const {
  const State now = state();
  return now.hero(now.hero_of(seat));
}

Vec3 Onlooker::head(core::Seat seat) const {
  const Body body = hero(seat).body;
  return lifted(body.at, body.y + hero_height);
}

int Onlooker::copies_of(std::string_view model, int pane) const {
  const gfx::SharedMesh& mesh = app_->collection.game("quest")->assets().models[model].mesh;
  int copies = 0;
  for (const gfx::Batch& batch : scene(pane).batches()) {
    if (batch.mesh == mesh) copies += static_cast<int>(batch.instances.size());
  }
  return copies;
}

Vec2 Onlooker::stick_towards(Vec2 place, core::Seat seat) const {
  const Vec2 way = core::unit(place - hero(seat).body.at);
  const Vec2 right = flat(view(seat).right);
  return {glm::dot(way, right), glm::dot(way, core::perpendicular(right))};
}

Visit::Visit(const std::string& map, int players)
    : Playtest({.hands = ui::Device::pad, .game = "quest", .games = &games_with_the_yard()}),
      Onlooker(app()) {
  driver().audio().observe([this](std::string_view id, const audio::Cue&) { ++heard_[std::string(id)]; });
  start_match({"map=" + map, "players=" + std::to_string(players)});
  if (players == 2) sit_down({support::pad(0), support::pad(1)});
  wait(30);
}

void Visit::set(const std::string& control, float value) {
  driver().platform().queued.emplace_back(platform::ControlMoved{platform::control_named(control), value});
}

void Visit::run_to(Vec2 place, core::Seat seat) {
  const std::string pad = "pad" + std::to_string(seat);
  const Ref<Map> map = hero(seat).map;
  for (int push = 0; push < 100; ++push) {
    const State now = state();
    const Hero& runner = now.hero(now.hero_of(seat));
    if (core::within(runner.body.at, place, 0.4F) || runner.map != map || runner.waiting ||
        !now.cinematics.empty())
      return;
    const Vec2 stick = glm::clamp(stick_towards(place, seat), Vec2(-1), Vec2(1));
    ask({{"axes", core::Value::Object{{pad + ":leftx", stick.x}, {pad + ":lefty", stick.y}}},
         {"ticks", core::within(runner.body.at, place, 2) ? 2 : 12}});
  }
  throw core::Error("the hero never got there");
}

}  // namespace quest
