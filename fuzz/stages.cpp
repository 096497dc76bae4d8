// A Trails stage from a file: checked, laid out and played.
#include "games/trails/workshop/workshop.hpp"
#include "support/game.hpp"
#include "support/subjects.hpp"

namespace {

void use_stage(const core::Value& tables) {
  if (const core::Value* stage = tables.at("/stage/own")) trails::measure_stage(*stage);
  fuzz::trails_game().start_own("stage", tables);
}

}  // namespace

std::vector<fuzz::Subject> fuzz::subjects() {
  std::vector<Subject> all{
      {"text", [] { return project_file("content/trails/rules/stages/1_forest/01_first_light.toml"); },
       [](const Specimen& each) { use_stage(toml_tree(text_in(each.tree))); }}};
  const core::Value rules = built_in_library().merged("trails", content::Section::rules);
  for (const core::Member& stage : *rules.find("stage")->get<core::Value::Object>()) {
    all.push_back({stage.key, [stage] { return stage.value; },
                   [](const Specimen& each) {
                     use_stage(core::Value::Object{{"stage", core::Value::Object{{"own", each.tree}}}});
                   }});
  }
  return all;
}
