// A Party board from a file, and one from PartyPlanner64: checked or converted, and played.
#include "content/json.hpp"
#include "core/math.hpp"
#include "games/party/rules/board/import/import.hpp"
#include "support/game.hpp"
#include "support/subjects.hpp"

namespace {

using core::Value;

// A ring with a space of each type, a lane across it behind a gate, and a start that leads into it.
Value planner_board() {
  constexpr int ring = 20;
  Value::Array spaces;
  Value links;
  const auto add = [&](int type, core::Vec2 at, Value next) -> Value& {
    links.set(std::to_string(spaces.size()), std::move(next));
    return spaces.emplace_back(Value::Object{{"x", double{at.x}}, {"y", double{at.y}}, {"type", type}});
  };
  for (int at = 0; at < ring; ++at) {
    const core::Vec2 out = core::direction(core::to_float(at) * core::tau / ring);
    add(at < 16 && at != 7 ? at : 1, core::Vec2{400, 300} + out * 160.0F, (at + 1) % ring)
        .set("star", at == 17);
  }
  links.set("10", Value::Array{11, ring});
  add(0, {300, 300}, ring + 1).set("subtype", 8);
  for (const char* event : {"BOO", "ITEMSHOP", "BANK", "Own"}) {
    const int number = static_cast<int>(spaces.size());
    add(1, {340 + 40 * core::to_float(number - ring - 1), 300}, number < ring + 4 ? number + 1 : 0)
        .set("events", Value::Array{Value::Object{{"id", event}}});
  }
  add(7, {610, 300}, 0);
  return Value::Object{
      {"name", "Zoë's Rest"}, {"game", 3}, {"type", "NORMAL"}, {"spaces", spaces}, {"links", links}};
}

void use_board(const Value& tables) {
  fuzz::party_game().start_own("board", tables);
}

void use_planner_board(std::string_view json) {
  // Only the ids of its boards matter, and an empty one is quick to list.
  const content::Imported imported = party::import_board({}, json);
  try {
    use_board(fuzz::toml_tree(imported.file.bytes));
  } catch (const core::Error& error) {
    fuzz::fault(std::string("an imported board is refused: ") + error.what());
  }
}

}  // namespace

std::vector<fuzz::Subject> fuzz::subjects() {
  std::vector<Subject> all{{"planner", planner_board,
                            [](const Specimen& each) { use_planner_board(content::to_json(each.tree)); }},
                           {"planner/text", [] { return content::to_json(planner_board()); },
                            [](const Specimen& each) { use_planner_board(text_in(each.tree)); }}};
  for (const std::string name : {"clockwork_square", "tidewheel_harbour"}) {
    const auto text = [name] { return project_file("content/party/rules/boards/" + name + ".toml"); };
    all.push_back(
        {name, [text] { return toml_tree(text()); }, [](const Specimen& each) { use_board(each.tree); }});
    all.push_back(
        {name + "/text", text, [](const Specimen& each) { use_board(toml_tree(text_in(each.tree))); }});
  }
  return all;
}
