#include "app/commands/shell.hpp"
#include "content/limits.hpp"
#include "core/pack.hpp"
#include "match/columns.hpp"
#include "match/deflate.hpp"
#include "match/limits.hpp"
#include "match/records.hpp"

namespace commands_test {
namespace {

std::string repeated(std::string_view part, std::size_t times) {
  std::string text;
  for (; times > 0; --times) text += part;
  return text;
}

// Runs `check` on a profile whose one record has a good checksum and holds these bytes.
Ran check_record(const core::Bytes& deflated) {
  core::Bytes record = core::packed(match::RecordType::header);
  core::pack(core::Tick{0}, record);
  core::pack(deflated, record);
  core::pack(core::hash_bytes(record), record);
  core::Bytes file = match::file_head(match::FileKind::profile);
  file.insert(file.end(), record.begin(), record.end());
  const support::TempFolder temp;
  return duskwheel({"check", temp.write("file", std::string(file.begin(), file.end()))});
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
