#include <gmock/gmock.h>

#include "content/json.hpp"
#include "content/library.hpp"
#include "content/toml.hpp"
#include "core/audit.hpp"
#include "core/decode.hpp"
#include "core/encode.hpp"
#include "core/pack.hpp"
#include "core/random.hpp"

namespace {

using Source = core::Decoder::Source;
using testing::HasSubstr;

struct Fruit {
  static constexpr std::string_view table = "fruit";
};

struct Basket {
  static constexpr bool can_lie_dormant = true;
  core::Ref<Fruit> fruit;
  int count = 1;
};
DW_FIELDS(Basket, fruit, count)

void check(const Basket& basket, core::Check& that) {
  that.within(basket.count, 1, 9);
}

struct Resting {};
DW_NO_FIELDS(Resting)

struct Walking {
  core::Vec2 goal{};
};
DW_FIELDS(Walking, goal)

DW_ENUM(Mood, calm, cross)

struct Grocer {
  std::string class_;
  Mood mood = Mood::calm;
  core::Ref<Fruit> favourite;
  std::vector<Basket> baskets;
  std::variant<Resting, Walking> activity;
  std::optional<float> height;
  core::Random random;
  int cache = 0;
};
DW_FIELDS(Grocer, class_, mood, favourite, baskets, activity, height, random)

core::Catalog fruits(std::vector<std::string> ids) {
  core::Catalog catalog;
  catalog.set("fruit", std::move(ids));
  return catalog;
}

Grocer grocer() {
  return {"Zoë", Mood::cross, {2}, {{{2}, 4}, {{1}, 5}}, Walking{{0.1F, -3}}, 1.7F, {~0ULL}, 7};
}

TEST(Fields, SurviveCborByNameWhenTheContentIsReordered) {
  const core::Bytes file = content::to_cbor(core::encode(grocer(), fruits({"fig", "plum", "pear"})));
  const auto loaded =
      core::decode<Grocer>(content::parse_cbor(file), Source::saved, fruits({"pear", "plum"}));
  Grocer expected = grocer();
  expected.favourite = expected.baskets[0].fruit = {0};
  EXPECT_EQ(core::hash_of(loaded), core::hash_of(expected));
  EXPECT_EQ(loaded.cache, 0);
}

TEST(Fields, ThingsWithoutContentLieDormantAndWake) {
  const core::Catalog all = fruits({"fig", "plum", "pear"});
  const core::Catalog fewer = fruits({"fig", "plum"});
  core::Decoder decoder(fewer, Source::saved);
  Grocer without;
  decoder.read(core::encode(grocer(), all), without);
  ASSERT_TRUE(decoder.problems.empty());
  EXPECT_EQ(without.baskets.size(), 1);
  EXPECT_EQ(without.favourite.index, 0);

  core::Value saved = core::encode(without, fewer);
  core::wake(saved, decoder.dormant);
  const auto woken = core::decode<Grocer>(saved, Source::saved, all);
  EXPECT_EQ(woken.favourite.index, 2);
  ASSERT_EQ(woken.baskets.size(), 2);
  EXPECT_EQ(woken.baskets[1].count, 4);
}

TEST(Fields, EveryMistakeIsListedWithItsLine) {
  core::Problems problems;
  const auto value = content::parse_toml(
      "shop.toml", "mod = 1\nmood = 'CROSS'\nfavourite = 'plim'\nbaskets = [{ fruit = 'fig', count = 12.0 }]",
      problems);
  const core::Catalog catalog = fruits({"fig", "plum"});
  core::Decoder decoder(catalog, Source::authored);
  Grocer read;
  decoder.read(value.value(), read);
  EXPECT_EQ(read.mood, Mood::cross);
  const std::string report = core::to_string(decoder.problems);
  EXPECT_THAT(report, HasSubstr("shop.toml:1: unknown key 'mod'; did you mean 'mood'?"));
  EXPECT_THAT(report, HasSubstr("shop.toml:3: favourite: there is no fruit 'plim'; did you mean 'plum'?"));
  EXPECT_THAT(report, HasSubstr("shop.toml:4: baskets[0].count: 12 is out of range (1 to 9)"));
}

TEST(Fields, UnpackRestoresPackedBytesAndRefusesEveryShorterRun) {
  const core::Bytes bytes = core::packed(grocer());
  std::span<const std::uint8_t> in = bytes;
  Grocer copy;
  core::unpack(in, copy);
  EXPECT_EQ(core::packed(copy), bytes);
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    in = std::span(bytes).first(size);
    EXPECT_THROW(core::unpack(in, copy), core::Error);
  }
}

TEST(Fields, AReferenceCountsItsOwnSectionsTableAndNotANamesake) {
  content::Library library;
  library.add(
      {"mod", {{"common/look.toml", "[fruit.painted]"}, {"shop/rules.toml", "[fruit.fig]\n[fruit.plum]"}}});
  EXPECT_THAT(library.catalog("shop", content::Section::rules).ids("fruit"),
              testing::ElementsAre("fig", "plum"));
  EXPECT_THAT(library.catalog("shop", content::Section::look).ids("fruit"), testing::ElementsAre("painted"));
}

TEST(Fields, AuditFindsLooseReferencesAndBrokenLimits) {
  Grocer broken = grocer();
  broken.baskets[1].count = 0;
  core::Problems problems;
  core::audit(broken, "grocer", fruits({"fig", "plum"}), problems);
  EXPECT_EQ(
      core::to_string(problems),
      "favourite: refers to no fruit\nfruit: refers to no fruit\nbaskets.count: 0 is out of range (1 to 9)");
}

}  // namespace
