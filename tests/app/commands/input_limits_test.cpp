#include "app/commands/shell.hpp"
#include "content/limits.hpp"
#include "core/pack.hpp"
#include "match/columns.hpp"
#include "match/deflate.hpp"
#include "match/limits.hpp"
#include "match/replay.hpp"

namespace commands_test {
namespace {

Ran check_bytes(const core::Bytes& file) {
  const support::TempFolder temp;
  return duskwheel({"check", temp.write("file", std::string(file.begin(), file.end()))});
}

// Runs `check` on a profile whose one record has a good checksum and holds these bytes.
Ran check_record(const core::Bytes& deflated) {
  core::Bytes record = core::packed(match::RecordType::header);
  core::pack(core::Tick{0}, record);
  core::pack(deflated, record);
  core::pack(core::hash_bytes(record), record);
  core::Bytes file = match::file_head(match::FileKind::profile);
  file.insert(file.end(), record.begin(), record.end());
  return check_bytes(file);
}

Ran check_cbor(const std::string& cbor) {
  return check_record(match::deflate(core::Bytes(cbor.begin(), cbor.end())));
}

TEST(InputLimits, TheTwoInputsThatTripTheTomlParserAreOrdinaryMistakes) {
  expect_refusal(check_mod("a=[1,}"), 1, "rules.toml:1: ");
  expect_refusal(check_mod("é = 1"), 1, "rules.toml:1: ");
}

TEST(InputLimits, DeepTomlIsRefused) {
  for (const std::string& text : {"a = " + repeated("[", 100'000), "a = " + repeated("{a=", 100'000),
                                  repeated("a.", 100'000) + "a = 1", "[" + repeated("a.", 100'000) + "a]"}) {
    expect_refusal(check_mod(text), 1, "rules.toml:1: nested over 32 deep");
  }
}

TEST(InputLimits, AHugeFileOrTableOrFolderIsRefused) {
  expect_refusal(check_mod(repeated("#", content::max_file_bytes + 1)), 1, "larger than 4 MB");
  std::string crowded;
  for (std::size_t at = 0; at <= content::max_table_keys; ++at)
    crowded += "charm.c" + std::to_string(at) + ".price = 1\n";
  expect_refusal(check_mod(crowded), 1, "more than 10000 keys");
  const support::TempFolder mod;
  for (std::size_t at = 0; at <= content::max_folder_files; ++at) mod.write(std::to_string(at), "");
  expect_refusal(duskwheel({"check", mod.path()}), 1, "more than 2000 files");
}

TEST(InputLimits, AFolderOfTooMuchTextIsRefused) {
  const support::TempFolder mod;
  for (std::size_t at = 0; at <= content::max_folder_bytes / content::max_file_bytes; ++at)
    std::filesystem::resize_file(mod.write(std::to_string(at) + ".toml", ""), content::max_file_bytes);
  expect_refusal(duskwheel({"check", mod.path()}), 1, "or 32 MB");
}

TEST(InputLimits, NoMoreThanAThousandMistakesAreListed) {
  std::string slips = "[night]\n";
  for (int at = 0; at < 2000; ++at) slips += "slip" + std::to_string(at) + " = 1\n";
  expect_refusal(check_mod(slips), 1, "1000 errors");
}

TEST(InputLimits, TooManyRecordsOrTicksOrSeatsAreRefused) {
  const support::TempFolder temp;
  duskwheel({"sim", "fireflies", "--ticks", "1", "--record", temp / "run"});
  const core::Bytes sound = platform::read_bytes(temp / "run", match::max_file_bytes);
  const auto with = [&](const core::Bytes& record, std::size_t times = 1) {
    core::Bytes file = sound;
    for (; times > 0; --times) file.insert(file.end(), record.begin(), record.end());
    return check_bytes(file);
  };
  const auto stretch = [](core::Tick ticks, std::size_t seats) {
    return match::stretch_record({1, std::vector(seats, core::Value::Array(1)), {.tick = 1 + ticks}});
  };
  expect_refusal(with(match::keyframe_record(1, {}), match::max_records), 1, "more than 200000 records");
  expect_refusal(with(stretch(match::max_stretch_ticks + 1, 1)), 1, "out of order");
  expect_refusal(with(stretch(1, match::max_seats + 1)), 1, "inputs are malformed");
  EXPECT_THAT(with(match::keyframe_record(match::max_tick + 1, {})).out, HasSubstr("damaged or cut short"));
}

TEST(InputLimits, DeepOrDenseCborIsRefused) {
  EXPECT_EQ(check_cbor("\xA0").status, 0);
  expect_refusal(check_cbor(repeated("\x81", 200'000)), 1, "nested over 32 deep");
  expect_refusal(check_cbor(repeated("\x7F", 200'000)), 1, "unstated length");
  expect_refusal(check_cbor("\x9F" + repeated("\x01", content::max_values + 1)), 1,
                 "more than 4000000 values");
  EXPECT_EQ(check_cbor(repeated("\xC6", 200'000)).status, 1);
  EXPECT_EQ(check_cbor("\x5B\x7F\xFF\xFF\xFF\xFF\xFF\xFF\xFF").status, 1);
}

TEST(InputLimits, ARecordCannotInflatePastItsLimitOrItsStatedSize) {
  core::Bytes deflated = match::deflate(core::Bytes(1000, 1));
  deflated[1] = 0;
  expect_refusal(check_record(deflated), 1, "cannot be inflated");
  deflated[3] = 0x7F;
  expect_refusal(check_record(deflated), 1, "larger than 64 MB");
}

TEST(InputLimits, AHugeSaveOrReplayIsRefusedUnread) {
  const support::TempFolder temp;
  std::filesystem::resize_file(temp.write("huge", "DUSKPLAY"), match::max_file_bytes + 1);
  expect_refusal(duskwheel({"replay", temp / "huge", "--verify"}), 1, "larger than 256 MB");
  expect_refusal(duskwheel({"check", temp / "huge"}), 1, "larger than 256 MB");
}

TEST(InputLimits, AShortRunOfInputsCannotUnfoldIntoAHugeOne) {
  using core::Value;
  const Value columns = Value::Object{{"runs", Value::Array{3600, std::string(1'000'000, 'x')}}};
  EXPECT_THAT([&] { match::from_columns(columns, 3600); },
              testing::ThrowsMessage<core::Error>(HasSubstr("too large")));
}

}  // namespace
}  // namespace commands_test
