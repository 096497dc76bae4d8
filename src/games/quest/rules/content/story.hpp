// People, cinematics and the journal.
#pragma once

#include "games/quest/rules/content/gear.hpp"

namespace quest {

struct Scene;
struct Map;

// What a talk, a find or a deed brings about.
struct Effects {
  std::vector<std::string> sets;
  std::vector<std::string> clears;
  int coins = 0;
  int hearts = 0;  // added to both heroes, who are healed
  std::optional<Ref<Tool>> tool;
  std::optional<Ref<Map>> left_at;  // the tool lies at that map's tavern, and is not handed over
  std::optional<Ref<Food>> food;
  std::optional<Ref<Scene>> scene;
  bool operator==(const Effects&) const = default;
};
DW_FIELDS(Effects, sets, clears, coins, hearts, tool, left_at, food, scene)
void check(const Effects& effects, core::Check& that);

// A line may begin with the id of its speaker, a hero or a person: "freya: Wait for me."
struct Spoken {
  std::string_view speaker;  // empty for whoever is being talked to, or for the narrator
  std::string_view text;
};
Spoken spoken(std::string_view line);

struct Topic {
  Condition when;
  std::vector<std::string> lines;
  Effects gives;  // once the last line has been read
};
DW_FIELDS(Topic, when, lines, gives)
void check(const Topic& topic, core::Check& that);

// Food can be bought again and again. Anything else is sold until its flag is set.
struct Ware {
  std::string name;  // unless it is food or a tool
  core::ModelId model;
  int price = 0;  // unless it is food
  std::string flag;
  Effects gives;
};
DW_FIELDS(Ware, name, model, price, flag, gives)
void check(const Ware& ware, core::Check& that);

// The counter that opens after a talk.
DW_ENUM(Service, none, shop, tavern, post)
DW_ENUM(Voice, low, mid, high)

struct Person {
  static constexpr std::string_view table = "person";
  std::string name;
  core::ModelId model;
  Voice voice = Voice::mid;
  Service service = Service::none;
  std::string house;  // the name over the counter
  std::vector<Ware> wares;
  std::vector<Topic> topics;  // the first that holds is spoken
};
DW_FIELDS(Person, name, model, voice, service, house, wares, topics)
void check(const Person& person, core::Check& that);

struct Beat {
  std::string say;
  // What the camera looks at: a hero, a person or a thing's name. Unless given, the speaker, or both heroes.
  std::string on;
  float distance = 5;
  std::optional<float> yaw;  // degrees, with 0 from the south; unless given, from in front
  float pitch = 12;
  std::string pose;  // the speaker's clip
};
DW_FIELDS(Beat, say, on, distance, yaw, pitch, pose)
void check(const Beat& beat, core::Check& that);

// Takes heroes to a thing of that name. Taking one alone to another map parts them.
struct Move {
  std::optional<Who> who;
  std::string to;
};
DW_FIELDS(Move, who, to)

struct Scene {
  static constexpr std::string_view table = "cinematic";
  std::string title;
  std::string music;
  std::vector<Beat> beats;
  std::vector<Move> moves;
  Effects gives;
  bool ends = false;  // the adventure
};
DW_FIELDS(Scene, title, music, beats, moves, gives, ends)
void check(const Scene& scene, core::Check& that);

DW_ENUM(Act,
        go,     // and stand on it
        use,    // talk, open, wake, turn or pull
        hit,    // `with` a tool, or with the sword
        push,   // a block in a straight line, `to` a place
        boost,  // Freya goes to Benjamin, and up from his hands to it
        hand,   // `who` is handed the tool
        wait,   // for a gate or a lift to get there, or `until` a condition holds
        fight)  // its monsters, or a boss for as long as it is dazed

// One move of a solution, which the bots follow. `on` and `to` are a mark in the room, a thing's name or a
// person.
struct Step {
  Act act = Act::go;
  std::optional<Who> who;  // unless given, whoever is fit for it
  std::string on;
  std::string to;
  std::optional<Ref<Tool>> with;
  Condition until;
};
DW_FIELDS(Step, act, who, on, to, with, until)
void check(const Step& step, core::Check& that);

DW_ENUM(Hour, any, day, night)

struct Goal {
  std::string text;
  Condition done;  // which must go on holding
  Ref<Map> map;
  Hour hour = Hour::any;
  std::vector<Ref<Tool>> needs;
  // With none it is done by arriving, or in a dungeon by solving the rooms in order.
  std::vector<Step> steps;
};
DW_FIELDS(Goal, text, done, map, hour, needs, steps)
void check(const Goal& goal, core::Check& that);

// Chapters follow each other in the order of their numbers. A side quest has none, and enters the journal
// when its first goal is done.
struct Errand {
  static constexpr std::string_view table = "quest";
  std::string name;
  std::optional<int> chapter;
  Condition after;  // a side quest can be taken up
  std::vector<Goal> goals;
  // For a match that begins at this chapter: where, and what else those before it would have brought.
  std::string start;
  std::vector<Effects> earned;
};
DW_FIELDS(Errand, name, chapter, after, goals, start, earned)
void check(const Errand& errand, core::Check& that);

struct Story {
  Ref<Scene> opening;
  Ref<Map> home;  // whose tavern keeps things until another has been visited
};
DW_FIELDS(Story, opening, home)

}  // namespace quest
