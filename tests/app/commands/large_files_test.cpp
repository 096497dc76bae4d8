// The real games' files, at ten times their usual size and past their limits.
#include <fmt/format.h>

#include "app/commands/shell.hpp"
#include "content/toml.hpp"
#include "core/math.hpp"
#include "match/limits.hpp"
#include "store/slots.hpp"

namespace commands_test {
namespace {

using core::Value;

Ran check_file(std::string_view name, std::string_view bytes) {
  const support::TempFolder temp;
  return all_games({"check", temp.write(name, bytes)});
}

void expect_loads(const Ran& ran) {
  EXPECT_EQ(ran.status, 0) << ran.out.substr(0, 1000) << ran.err;
}

Ran check_siege_save(const std::function<void(Value&)>& change) {
  const core::Bytes old = platform::read_bytes(
      support::source_folder() / "tests/app/conformance/old/0.1.0/siege/slot-1.save", match::max_file_bytes);
  const std::vector<match::Record> records = match::read_records(old, match::FileKind::save).sound;
  Value state = records.back().value();
  change(state);
  const core::Bytes file = store::save_file(store::save_header(records), state);
  return check_file("slot.save", std::string(file.begin(), file.end()));
}

std::string stage_of(std::size_t width, std::size_t height) {
  return fmt::format("[stage.big]\ngrid = '''\n{}S{}E\n{}\n'''",
                     repeated(repeated(".", width) + "\n", height - 2), repeated("*", width - 2),
                     repeated("#", width));
}

// One ring, which the start leads into.
std::string board_of(int places) {
  std::string ring;
  for (int at = 1; at < places; ++at) {
    const core::Vec2 place =
        core::direction(core::to_float(at) * core::tau / core::to_float(places)) * 190.0F;
    ring += fmt::format("{{ id = 'p{}', at = [{:.2f}, {:.2f}], star = {} }},\n", at, place.x, place.y,
                        at % 100 == 0);
  }
  return "[board.big]\nname = 'Big'\npath = [\n"
         "{ to = 'p1', one_way = true, places = [{ at = [195, 0], kind = 'start' }] },\n"
         "{ to = 'p1', places = [\n" +
         ring + "] }]";
}

std::string tiled_map_of(std::size_t width, std::size_t height, const std::string& layers) {
  return fmt::format(R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="8" tileheight="8">
    <tileset firstgid="1"><tile id="0" type="ground"/><tile id="1" type="start"/><tile id="2" type="exit"/></tileset>
    {}</map>)",
                     width, height, layers);
}

std::string tiled_floor(std::size_t width, std::size_t height) {
  const std::string cells = "2," + repeated("0,", width - 2) + "3" + repeated(",1", width * (height - 1));
  return tiled_map_of(width, height, "<layer><data encoding='csv'>" + cells + "</data></layer>");
}

TEST(InputLimits, ASaveOfTenTimesTheUsualSizeLoads) {
  expect_loads(check_siege_save([](Value& state) {
    const std::size_t wanted = 9 * content::to_cbor(state).size();
    Value::Array& nodes = *state.at("/world/nodes")->get<Value::Array>();
    Value modded = nodes.front();
    modded.set("kind", "gem");
    nodes.resize(nodes.size() + wanted / content::to_cbor(modded).size() + 1, modded);
  }));
}

TEST(InputLimits, AReplayOfTenTimesTheUsualLengthVerifies) {
  const support::TempFolder temp;
  expect_loads(duskwheel({"sim", "fireflies", "--set", "nights=30", "--record", temp / "run"}));
  expect_loads(duskwheel({"replay", temp / "run", "--verify"}));
}

TEST(InputLimits, AModOfTenTimesAGamesEnemiesLoads) {
  const Value rules = support::built_in_library().merged("siege", content::Section::rules);
  Value copies;
  for (const auto& [id, enemy] : *rules.find("enemy")->get<Value::Object>()) {
    for (int copy = 0; copy < 10; ++copy) copies.set(id + std::to_string(copy), enemy);
  }
  const support::TempFolder mod;
  mod.write("siege/rules.toml", content::to_toml(Value::Object{{"enemy", copies}}));
  const Ran ran = all_games({"sim", "siege", "--ticks", "10", "--mod", mod.path()});
  expect_loads(ran);
  EXPECT_THAT(ran.err, testing::Not(HasSubstr("rules.toml")));
}

TEST(InputLimits, AStageOfTenTimesTheUsualSizeLoadsAndALargerOneIsRefused) {
  expect_loads(check_file("big.toml", stage_of(1000, 40)));
  expect_refusal(check_file("big.toml", stage_of(1001, 3)), 1, "1000 a side");
  expect_refusal(check_file("big.toml", stage_of(1000, 101)), 1, "100000 in all");
}

TEST(InputLimits, TheLargestBoardLoadsAndALargerOneIsRefused) {
  expect_loads(check_file("big.toml", board_of(600)));
  expect_refusal(check_file("big.toml", board_of(601)), 1, "more than 600 places");
}

TEST(InputLimits, ATiledMapOfTenTimesTheUsualSizeLoadsAndAHugeOrDeepOneIsRefused) {
  expect_loads(check_file("big.tmx", tiled_floor(1000, 40)));
  const std::string packed = "<layer><data encoding='base64' compression='zlib'>eJw=</data></layer>";
  expect_refusal(check_file("big.tmx", tiled_map_of(100'000, 100'000, packed)), 1, "is 4000000");
  const std::string groups = repeated("<group>", 100'000) + repeated("</group>", 100'000);
  expect_refusal(check_file("deep.tmx", tiled_map_of(8, 8, groups)), 1, "nested over 12 deep");
}

TEST(InputLimits, ABoardToImportThatIsHugeOrDeepIsRefused) {
  const support::TempFolder temp;
  const platform::Path file = temp.write("board.json", repeated("[", 100'000));
  expect_refusal(all_games({"import", file, "-o", temp / "mod"}), 1, "nested over 32 deep");
  std::filesystem::resize_file(file, (64U << 20U) + 1);
  expect_refusal(all_games({"import", file, "-o", temp / "mod"}), 1, "larger than 64 MB");
}

TEST(InputLimits, ASmallSaveCannotUnfoldIntoAMillionHeroes) {
  const auto crowd = [](Value& state) { state.set("heroes", Value::Array(1'000'000, Value::Object{})); };
  expect_refusal(check_siege_save(crowd), 1, "more than 128 MB of memory");
}

}  // namespace
}  // namespace commands_test
