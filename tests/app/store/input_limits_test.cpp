// The limits of what only the data folder holds. Those of what a command reads are in app/commands.
#include "app/store/player.hpp"
#include "content/limits.hpp"
#include "store/leaderboard.hpp"
#include "store/profile.hpp"
#include "store/settings_file.hpp"
#include "store/shelf.hpp"

namespace store_test {
namespace {

using core::Value;

void write_document(const platform::Path& path, match::FileKind kind, const Value& value) {
  core::Bytes file = match::file_head(kind);
  match::append_record(file, match::RecordType::header, 0, value);
  platform::write_file(path, file);
}

struct Bindings {
  std::map<std::string, std::vector<std::string>> keys;
};
DW_FIELDS(Bindings, keys)

Bindings load_bindings(Player& player, const std::string& text) {
  return store::load_settings<Bindings>(player.temp.write("data/settings.toml", text), player.notices);
}

std::string numbered_lines(int count, const std::string& rest) {
  std::string text;
  for (int line = 0; line < count; ++line) text.append("keys.k").append(std::to_string(line)).append(rest);
  return text;
}

TEST(InputLimits, AProfileScoresAndSettingsOfTenTimesTheUsualSizeLoad) {
  Player player;
  const auto award_many = [](store::Profile& profile) {
    for (int trophy = 0; trophy < 2000; ++trophy) profile.award(std::to_string(trophy));
  };
  store::change_profile(player.folder, award_many, player.notices);
  EXPECT_EQ(store::read_profile(player.folder, player.notices).trophies.size(), 2000);

  const Value::Array scores(std::size_t{10} * store::ranked_scores_kept, core::encode(store::Score{}));
  write_document(player.folder.scores(Example::id), match::FileKind::scores,
                 Value::Object{{"ranked", scores}});
  EXPECT_EQ(store::read_leaderboard(player.folder, Example::id, player.notices).size(), scores.size());

  EXPECT_EQ(load_bindings(player, numbered_lines(1000, " = ['Space']\n")).keys.size(), 1000);
  EXPECT_THAT(player.told(), testing::IsEmpty());
}

TEST(InputLimits, SettingsPastALimitAreToldAndLeaveTheDefaults) {
  for (const auto& [text, cause] :
       {std::pair{std::string(content::max_file_bytes + 1, '#'), "larger than 4 MB"},
        {"keys = " + std::string(100'000, '['), "nested over 32 deep"},
        {numbered_lines(10'001, " = []\n"), "more than 10000 keys"}}) {
    Player player;
    EXPECT_THAT(load_bindings(player, text).keys, testing::IsEmpty());
    ASSERT_EQ(player.notices.size(), 1);
    EXPECT_THAT(player.notices[0].arguments["cause"], testing::HasSubstr(cause));
  }
  Player player;
  load_bindings(player, numbered_lines(100, " = 1\n"));
  EXPECT_EQ(player.notices.size(), 20);
}

TEST(InputLimits, NamesInAnyFileAreCutBeforeAMenuSeesThem) {
  Player player;
  const store::Run run{.names = std::vector(100, std::string(1000, 'x'))};
  const auto are_cut = testing::AllOf(testing::SizeIs(match::max_seats), testing::Each(testing::SizeIs(24)));

  platform::write_file(player.save_path(), store::save_file({player.rules.stamp, run}, {}));
  EXPECT_THAT(player.slot().header.run.names, are_cut);

  store::add_score(player.folder, Example::id, {run}, player.notices);
  EXPECT_THAT(store::read_leaderboard(player.folder, Example::id, player.notices).at(0).run.names, are_cut);

  core::Bytes replay = match::header_record({.names = run.names});
  match::append_record(replay, match::RecordType::state, 0, {});
  platform::write_file(store::replay_path(player.folder, Example::id, 1), replay);
  EXPECT_THAT(store::read_shelf(player.folder, Example::id).at(0).header.names, are_cut);
}

struct Heavy {
  std::array<double, 1U << 13U> numbers{};
};
DW_FIELDS(Heavy, numbers)

TEST(InputLimits, EmptyTablesCannotClaimTheMemory) {
  const Value::Array tables(core::Decoder::max_claimed_bytes / sizeof(Heavy) + 1, Value::Object{});
  EXPECT_THAT([&] { core::decode<std::vector<Heavy>>(tables, core::Decoder::Source::saved); },
              testing::ThrowsMessage<core::Error>(testing::HasSubstr("more than 128 MB of memory")));
}

TEST(DamagedSave, ANumberIsNoLinkToAModel) {
  EXPECT_THAT([] { core::decode<core::ModelId>(7, core::Decoder::Source::saved); },
              testing::ThrowsMessage<core::Error>(testing::HasSubstr("expected an id in quotes")));
}

}  // namespace
}  // namespace store_test
