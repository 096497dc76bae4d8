#include "quest/rules/party.hpp"

#include <fmt/format.h>

#include <set>

#include "games/quest/rules/ground.hpp"
#include "support/folders.hpp"

namespace quest {
namespace {

constexpr std::string_view small_world = R"(
story = { opening = "opening", home = "town" }
keepsake.seal = { name = "Seal" }

[cinematic]
opening.beats = [{ say = "Once." }]
gift = { beats = [{ say = "freya: One." }, { say = "Two." }, { say = "Three." }], gives = { sets = ["seal", "done"], coins = 7 } }
sinkhole = { beats = [{ say = "Down." }], moves = [{ who = "benjamin", to = "cave_in" }] }

[quest.errand]
chapter = 1
start = "square"
goals = [{ done = ["met"], map = "town" }, { done = ["seal"], map = "port" }]

[person]
host = { service = "tavern", topics = [{ lines = ["Welcome."] }] }
clerk = { service = "post", topics = [{ lines = ["Next."] }] }
grocer = { service = "shop", topics = [{ lines = ["Fresh."] }], wares = [{ gives = { food = "bread" } }, { price = 8, gives = { tool = "spear" } }] }
gossip.topics = [
  { when = ["night"], lines = ["Hush."] },
  { when = ["!met"], lines = ["One.", "benjamin: Two.", "Three."], gives = { sets = ["met"], coins = 5 } },
  { lines = ["You again."] },
]

[map.town]
setting = "village"
tile = [0, 0]
rolling = 0
vales = [{ points = [[60, 112, 0], [224, 112, 0]], width = 100 }]
waters = [{ points = [[60, 140, -1]], width = 12 }]
props = [{ at = [80, 140], size = [6, 6] }]
exits = [{ to = "wilds", at = [224, 112] }]
things = [
  { kind = "spot", name = "square", at = [112, 112] },
  { kind = "person", name = "town_host", person = "host", at = [100, 100] },
  { kind = "person", name = "town_clerk", person = "clerk", at = [110, 100] },
  { kind = "person", name = "town_grocer", person = "grocer", at = [120, 100] },
  { kind = "person", name = "gossip_by_day", person = "gossip", at = [130, 100], when = ["!night"] },
  { kind = "person", name = "gossip_by_night", person = "gossip", at = [140, 100], when = ["night"] },
  { kind = "chest", name = "box", at = [150, 100], gives = { tool = "mallet", coins = 3 } },
  { kind = "door", name = "cave_door", at = [160, 100], to = "cave_in" },
]

[map.wilds]
tile = [1, 0]
rolling = 0
vales = [{ points = [[0, 112, 0], [224, 112, 0]], width = 120 }]
exits = [{ to = "town", at = [0, 112] }, { to = "port", at = [224, 112] }]
things = [
  { kind = "lair", name = "den", monster = "nipper", at = [112, 70], when = ["done"] },
  { kind = "lair", monster = "shade", at = [30, 60], when = ["night"] },
]

[map.port]
setting = "village"
tile = [2, 0]
rolling = 0
vales = [{ points = [[0, 112, 0], [112, 112, 0]], width = 60 }]
exits = [{ to = "wilds", at = [0, 112] }]
things = [
  { kind = "person", name = "port_host", person = "host", at = [100, 100] },
  { kind = "person", name = "port_clerk", person = "clerk", at = [110, 100] },
]
)";

// An empty entry for each id that follows one of the keys.
std::string stand_ins(std::string_view table, const std::string& text,
                      std::initializer_list<const char*> keys) {
  std::set<std::string> ids;
  for (const char* key : keys) {
    const std::string opening = fmt::format("{} = \"", key);
    for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
      at += opening.size();
      ids.insert(text.substr(at, text.find('"', at) - at));
    }
  }
  return fmt::format("[{}]\n{} = {{}}\n", table, fmt::join(ids, " = {}\n"));
}

}  // namespace

std::string cave(std::string_view grid, std::string_view things, std::string_view keys) {
  return fmt::format(R"([map.cave]
setting = "dungeon"
[[map.cave.rooms]]
id = "hall"
grid = '''{}'''
things = [{{ mark = "i", kind = "spot", name = "cave_in" }}, {}]
{}
)",
                     grid, things, keys);
}

content::Library small_library(const std::string& more) {
  std::string shipped;
  for (const char* name : {"heroes", "tools", "kinds", "monsters"}) {
    const auto bytes = platform::read_file(
        support::source_folder() / fmt::format("content/quest/rules/{}.toml", name), 1 << 20);
    shipped.append(bytes.begin(), bytes.end());
  }
  const std::string plain_cave = cave("\n#######\n#.....#\n#.i@..#\n#....d#\n#######",
                                      R"({ mark = "d", kind = "door", name = "cave_exit", to = "square" })");
  content::Library library({"small",
                            {{"quest/rules/shipped.toml", shipped},
                             {"quest/rules/world.toml", std::string(small_world)},
                             {"quest/rules/cave.toml", plain_cave},
                             {"quest/models.toml", stand_ins("model", shipped, {"model", "shot"})},
                             {"quest/sound.toml", stand_ins("sound", shipped, {"sound"})}}});
  const core::Problems problems = library.add({"mod", {{"quest/rules.toml", more}}});
  if (!problems.empty()) throw core::Error(problems);
  return library;
}

void Party::put(Who who, Vec2 at, Vec2 facing) {
  Hero& hero = state.hero(who);
  hero.body = {at, floor_at(world().stage(who), at, sheer_top - 1).y, facing};
  hero.follows = false;
}

void Party::visit(const std::string& keeper, core::Seat seat) {
  const Who who = state.hero_of(seat);
  const Ref<Map> map = content().named.at(keeper).map;
  if (state.hero(who).map != map) send(world(), {}, map, flat(foot_of(keeper)) + south * 4.0F, north);
  if (is_in_a_panel(state.hero(who))) give({Verb::close}, seat);
  put_before(who, keeper);
  seat == 0 ? tick({.act = true}) : tick({}, {.act = true});
  ASSERT_EQ(give({Verb::skip}, seat), "");
}

Monster& Party::add_monster(std::string_view breed, Vec2 at) {
  const Ref<Breed> ref = content().monster.find(breed).value();
  site().monsters.push_back({.id = ++state.last_id,
                             .breed = ref,
                             .lair = content().named.at("den").thing,
                             .body = {at, 0, south},
                             .health = content().monster[ref].health,
                             .aim = at});
  return site().monsters.back();
}

}  // namespace quest
