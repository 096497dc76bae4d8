#pragma once

#include "games/quest/rules/content/map.hpp"

namespace quest {

// A thing of some map's layout.
struct Address {
  Ref<Map> map;
  int thing = 0;
};

struct Content {
  Tuning tuning;
  Character freya;
  Character benjamin;
  Story story;
  core::Table<Tool> tool;
  core::Table<Food> food;
  core::Table<Keepsake> keepsake;
  core::Table<Kind> kind;
  core::Table<Breed> monster;
  core::Table<Person> person;
  core::Table<Scene> cinematic;
  core::Table<Errand> quest;
  core::Table<Map> map;

  // Both are made as the content is loaded.
  std::map<std::string, Address, std::less<>> named;
  std::vector<Ref<Errand>> chapters;  // in order

  const Character& character(Who who) const { return who == Who::freya ? freya : benjamin; }
  const Layout& layout(Ref<Map> of) const { return *map[of].layout; }
};
DW_FIELDS(Content, tuning, freya, benjamin, story, tool, food, keepsake, kind, monster, person, cinematic,
          quest, map)

}  // namespace quest
