// Reads the rules, and finds the mistakes that lie between their entries.
#include <fmt/format.h>

#include <set>

#include "games/quest/rules/ground.hpp"
#include "games/quest/rules/quest.hpp"
#include "games/quest/rules/travel.hpp"

namespace quest {
namespace {

// Each mistake is placed by the JSON pointer of the value that makes it.
class Inspector {
 public:
  explicit Inspector(const Content& content) : content_(content) {}

  std::vector<std::pair<std::string, std::string>> inspect() {
    settable_ = {std::string(night_flag), std::string(parted_flag)};
    settable_.insert(content_.tool.ids.begin(), content_.tool.ids.end());
    each("map", content_.map, &Inspector::inspect_map);
    each("person", content_.person, &Inspector::inspect_person);
    each("cinematic", content_.cinematic, &Inspector::inspect_scene);
    each("quest", content_.quest, &Inspector::inspect_errand);
    each("monster", content_.monster, &Inspector::inspect_breed);
    for (const auto& [pointer, flag] : asked_)
      need(settable_.contains(flag), pointer, "nothing sets the flag '{}'", flag);
    need(!content_.chapters.empty(), "/quest", "the game needs at least one chapter");
    need(has_service(content_.story.home, Service::tavern), "/story/home", "that map has no tavern");
    if (found_.empty()) inspect_web();
    return found_;
  }

 private:
  using Pointer = const std::string&;

  template <class... Part>
  void need(bool condition, Pointer pointer, fmt::format_string<const Part&...> cause, const Part&... parts) {
    if (!condition) found_.emplace_back(pointer, fmt::format(cause, parts...));
  }

  template <class T>
  void each(std::string_view key, const core::Table<T>& table,
            void (Inspector::*inspect_one)(Ref<T>, Pointer)) {
    for (const Ref<T> ref : table.refs())
      (this->*inspect_one)(ref, fmt::format("/{}/{}", key, table.id(ref)));
  }

  static void each_of(const auto& list, Pointer pointer, std::string_view key, const auto& visit) {
    for (std::size_t index = 0; index < list.size(); ++index)
      visit(list[index], fmt::format("{}/{}/{}", pointer, key, index));
  }

  void ask(const Condition& condition, Pointer pointer) {
    for (const std::string_view flag : flags_in(condition)) asked_.emplace_back(pointer, flag);
  }

  bool has_service(Ref<Map> map, Service service) const {
    return std::ranges::any_of(content_.layout(map).things, [&](const Placed& placed) {
      return placed.thing.person && content_.person[*placed.thing.person].service == service;
    });
  }

  bool is_someone(std::string_view id) const {
    return content_.person.find(id) || std::ranges::count(core::enum_names<Who>, id) > 0;
  }

  void inspect_effects(const Effects& effects, Pointer pointer) {
    settable_.insert(effects.sets.begin(), effects.sets.end());
    ask(effects.clears, pointer);
    need(!effects.left_at || has_service(*effects.left_at, Service::tavern), pointer,
         "that map has no tavern");
  }

  void inspect_line(std::string_view line, Pointer pointer) {
    const std::string_view speaker = spoken(line).speaker;
    need(speaker.empty() || is_someone(speaker), pointer, "there is nobody called '{}'", speaker);
  }

  void inspect_place(const std::string& name, Pointer pointer) {
    need(content_.named.contains(name), pointer, "no thing is named '{}'", name);
  }

  // A mark counts in `room`, or with none in any room.
  void inspect_steps(const std::vector<Step>& steps, const Room* room, bool any_mark, Pointer pointer,
                     std::string_view key) {
    each_of(steps, pointer, key, [&](const Step& step, Pointer at) {
      ask(step.until, at);
      if (step.act == Act::use && !step.to.empty()) ask({step.to}, at);
      for (const std::string& name : {step.on, step.act == Act::push ? step.to : ""}) {
        const bool is_mark = room != nullptr ? std::ranges::count(room->things, name, &Thing::mark) > 0
                                             : any_mark && name.size() == 1;
        if (!name.empty() && !is_mark && !content_.person.find(name)) inspect_place(name, at);
      }
    });
  }

  void inspect_thing(const Thing& thing, Pointer pointer) {
    const Part part = content_.kind[thing.kind].part;
    const bool is_new = thing.name.empty() || names_.insert(thing.name).second;
    need(is_new, pointer, "another thing or room is named '{}'", thing.name);
    if (!thing.name.empty()) settable_.insert(thing.name);
    ask(thing.when, pointer);
    inspect_effects(thing.gives, pointer);
    for (const std::string& line : thing.lines) inspect_line(line, pointer);
    need((part == Part::person) == thing.person.has_value(), pointer,
         "a person, and nothing else, has a `person`");
    need((part == Part::lair) == thing.monster.has_value(), pointer,
         "a lair, and nothing else, has a `monster`");
    need(part != Part::sign || !thing.lines.empty(), pointer, "a sign needs `lines`");
    need(part != Part::chest || !thing.name.empty(), pointer,
         "a chest needs a `name`, by which it stays open");
    need(!is_switch(part) || thing.gives == Effects{} || thing.keeps, pointer,
         "a switch that `gives` needs `keeps`");
    if (part == Part::door) inspect_place(thing.to, pointer);
  }

  void inspect_exit(Ref<Map> ref, const Exit& exit, Pointer pointer) {
    const Map& beyond = content_.map[exit.to];
    const Cell way = way_through(exit);
    const Vec2 there = exit.at - Vec2(way) * map_side;
    const auto leads_back = [&](const Exit& other) { return other.to == ref && other.at == there; };
    need(beyond.tile == *content_.map[ref].tile + way, pointer, "leads nowhere: '{}' is not beyond that edge",
         content_.map.id(exit.to));
    need(std::ranges::any_of(beyond.exits, leads_back), pointer,
         "leads nowhere: '{}' has no exit back at [{}, {}]", content_.map.id(exit.to), there.x, there.y);
    need(content_.layout(ref).clearance.at(exit.at) > 1, pointer, "no vale reaches it");
  }

  void inspect_map(Ref<Map> ref, Pointer pointer) {
    const Map& map = content_.map[ref];
    settable_.insert(std::string(seen_prefix) + content_.map.id(ref));
    need(!map.tile || std::ranges::count(content_.map, map.tile, &Map::tile) == 1, pointer + "/tile",
         "another map is there");
    each_of(map.banter, pointer, "banter",
            [&](const std::string& line, Pointer at) { inspect_line(line, at); });
    each_of(map.exits, pointer, "exits", [&](const Exit& exit, Pointer at) { inspect_exit(ref, exit, at); });
    each_of(map.things, pointer, "things", [&](const Thing& thing, Pointer at) { inspect_thing(thing, at); });
    each_of(map.rooms, pointer, "rooms", [&](const Room& room, Pointer at) {
      need(names_.insert(room.id).second, at, "another thing or room is named '{}'", room.id);
      settable_.insert(room.id);
      ask(room.solved, at);
      ask(room.after.value_or(Condition{}), at);
      inspect_effects(room.gives, at);
      inspect_steps(room.solution, &room, false, at, "solution");
      each_of(room.things, at, "things", [&](const Thing& thing, Pointer own) {
        inspect_thing(thing, own);
        need(thing.name.empty() || std::ranges::count(room.grid, thing.mark.front()) == 1, own,
             "a thing with a name can stand only once in the grid");
      });
    });
  }

  void inspect_person(Ref<Person> ref, Pointer pointer) {
    const Person& person = content_.person[ref];
    each_of(person.topics, pointer, "topics", [&](const Topic& topic, Pointer at) {
      ask(topic.when, at);
      inspect_effects(topic.gives, at);
      for (const std::string& line : topic.lines) inspect_line(line, at);
    });
    each_of(person.wares, pointer, "wares", [&](const Ware& ware, Pointer at) {
      if (!ware.flag.empty()) settable_.insert(ware.flag);
      inspect_effects(ware.gives, at);
    });
  }

  void inspect_scene(Ref<Scene> ref, Pointer pointer) {
    const Scene& scene = content_.cinematic[ref];
    inspect_effects(scene.gives, pointer);
    each_of(scene.moves, pointer, "moves", [&](const Move& move, Pointer at) { inspect_place(move.to, at); });
    each_of(scene.beats, pointer, "beats", [&](const Beat& beat, Pointer at) {
      inspect_line(beat.say, at);
      if (!beat.on.empty() && !is_someone(beat.on)) inspect_place(beat.on, at);
    });
  }

  void inspect_errand(Ref<Errand> ref, Pointer pointer) {
    const Errand& errand = content_.quest[ref];
    ask(errand.after, pointer);
    if (errand.chapter) inspect_place(errand.start, pointer + "/start");
    need(!errand.chapter || std::ranges::count(content_.quest, errand.chapter, &Errand::chapter) == 1,
         pointer + "/chapter", "another chapter has that number");
    each_of(errand.goals, pointer, "goals", [&](const Goal& goal, Pointer at) {
      ask(goal.done, at);
      inspect_steps(goal.steps, nullptr, false, at, "steps");
    });
  }

  void inspect_breed(Ref<Breed> ref, Pointer pointer) {
    const Breed& breed = content_.monster[ref];
    need(!breed.splits || content_.monster[*breed.splits].health < breed.health, pointer + "/splits",
         "must be a monster with less health");
    each_of(breed.phases, pointer, "phases", [&](const Phase& phase, Pointer at) {
      ask(phase.dazed_by, at);
      inspect_steps(phase.solution, nullptr, true, at, "solution");
    });
  }

  // Every map can be reached from the first by exits, doors and cinematics.
  void inspect_web() {
    std::vector<Ref<Map>> reached{content_.named.at(content_.quest[content_.chapters.front()].start).map};
    const auto reach = [&](Ref<Map> map) {
      if (std::ranges::count(reached, map) == 0) reached.push_back(map);
    };
    for (const Scene& scene : content_.cinematic) {
      for (const Move& move : scene.moves) reach(content_.named.at(move.to).map);
    }
    for (std::size_t next = 0; next < reached.size();) {
      const Ref<Map> map = reached[next++];
      for (const Way& way : ways_out(content_, map, nullptr)) reach(way.to);
    }
    for (const Ref<Map> map : content_.map.refs())
      need(std::ranges::count(reached, map) > 0, "/map/" + content_.map.id(map),
           "no exit or door leads to this map");
  }

  const Content& content_;
  std::set<std::string, std::less<>> settable_;
  std::set<std::string, std::less<>> names_;
  std::vector<std::pair<std::string, std::string>> asked_;
  std::vector<std::pair<std::string, std::string>> found_;
};

}  // namespace

Content Quest::load(const content::Library& library, core::Problems& problems) {
  const std::size_t before = problems.size();
  auto content = library.read<Content>(id, content::Section::rules, problems);
  constexpr int most_maps = 200;
  if (content.map.size() > most_maps)
    problems.push_back(library.problem_at(id, content::Section::rules, "/map/" + content.map.ids.back(),
                                          "the game has at most 200 maps"));
  // A reference that could not be read points anywhere.
  if (problems.size() > before) return content;
  lay_out_maps(content);
  for (const Ref<Errand> ref : content.quest.refs()) {
    if (content.quest[ref].chapter) content.chapters.push_back(ref);
  }
  std::ranges::stable_sort(content.chapters, {}, [&](Ref<Errand> ref) { return content.quest[ref].chapter; });
  for (auto& [pointer, cause] : Inspector(content).inspect())
    problems.push_back(library.problem_at(id, content::Section::rules, pointer, std::move(cause)));
  return content;
}

}  // namespace quest
