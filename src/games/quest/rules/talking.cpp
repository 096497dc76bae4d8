#include "games/quest/rules/talking.hpp"

#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/travel.hpp"

namespace quest {
namespace {

const Thing& thing_with(const Content& content, const State& state, Who who) {
  const Hero& hero = state.hero(who);
  return content.layout(hero.map).things[hero.task.thing].thing;
}

void end_talk(const World& world, Who who) {
  Hero& hero = world.state.hero(who);
  const Thing& thing = thing_with(world.content, world.state, who);
  const Person* person = person_with(world.content, world.state, who);
  const Task talk = std::exchange(hero.task, {});
  const bool is_new = !world.state.flags.has(thing.name);
  if (person == nullptr) {
    world.state.flags.set(thing.name);
    if (is_new) apply(world, thing.gives, who);
    return;
  }
  apply(world, person->topics[talk.topic].gives, who);
  if (person->service == Service::tavern) world.state.last_tavern = hero.map;
  if (person->service != Service::none) hero.task = {.doing = Doing::at_counter, .thing = talk.thing};
}

void end_cinematic(const World& world) {
  State& state = world.state;
  const Scene& scene = world.content.cinematic[state.cinematics.front().scene];
  state.cinematics.erase(state.cinematics.begin());
  for (const Move& move : scene.moves) send(world, move.who, world.content.named.at(move.to));
  apply(world, scene.gives, state.lead);
  world.report(EventKind::scene_ended, state.lead);
  if (!scene.ends) return;
  world.report(EventKind::ending, state.lead);
  if (!state.career) state.outcome = core::Outcome::won;
}

}  // namespace

const Person* person_with(const Content& content, const State& state, Who who) {
  const Doing doing = state.hero(who).task.doing;
  if (doing != Doing::talking && doing != Doing::at_counter) return nullptr;
  const std::optional<Ref<Person>> person = thing_with(content, state, who).person;
  return person ? &content.person[*person] : nullptr;
}

const std::vector<std::string>& lines_of(const Content& content, const State& state, Who who) {
  const Person* person = person_with(content, state, who);
  return person != nullptr ? person->topics[state.hero(who).task.topic].lines
                           : thing_with(content, state, who).lines;
}

void begin_talk(const World& world, Who who, int thing) {
  Task& task = world.state.hero(who).task;
  task = {.doing = Doing::talking, .thing = thing};
  if (const Person* person = person_with(world.content, world.state, who)) {
    while (!world.state.flags.meet(person->topics[task.topic].when)) ++task.topic;
  }
  world.report(EventKind::spoke, who);
}

void talk_on(const World& world, Who who, bool skip) {
  Task& task = world.state.hero(who).task;
  if (skip || task.count + 1 >= std::ssize(lines_of(world.content, world.state, who)))
    return end_talk(world, who);
  ++task.count;
  world.report(EventKind::spoke, who);
}

void accept_beat(const World& world, core::Seat seat, bool skip) {
  Cinematic& playing = world.state.cinematics.front();
  playing.accepted[seat] = true;
  playing.skipping[seat] |= skip;
}

void step_cinematic(const World& world) {
  Cinematic& playing = world.state.cinematics.front();
  const auto all = [&](const std::array<bool, 2>& seats) {
    return seats[0] && (seats[1] || world.state.players == 1);
  };
  if (!all(playing.accepted)) return;
  playing.accepted = playing.skipping;
  if (all(playing.skipping) || ++playing.beat == std::ssize(world.content.cinematic[playing.scene].beats))
    return end_cinematic(world);
  world.report(EventKind::spoke, world.state.lead);
}

}  // namespace quest
