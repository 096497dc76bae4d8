#include "match/columns.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "content/json.hpp"
#include "core/encode.hpp"
#include "match/deflate.hpp"
#include "support/example.hpp"
#include "support/random_fields.hpp"

namespace {

using core::Value;

Value::Array through_a_file(const Value::Array& rows) {
  const core::Bytes file = match::deflate(content::to_cbor(match::to_columns(rows)));
  return match::from_columns(content::parse_cbor(match::inflate(file)), static_cast<int>(rows.size()));
}

RC_GTEST_PROP(Columns, AnyWholeNumbersComeBack,
              (const std::vector<std::int64_t>& numbers, std::uint8_t repeats)) {
  Value::Array rows;
  for (const std::int64_t number : numbers) rows.resize(rows.size() + 1 + repeats % 4, number);
  RC_ASSERT((through_a_file(rows) == rows));
}

RC_GTEST_PROP(Columns, AnyInputsComeBack, (core::Seed seed)) {
  core::Random random = core::Random::from(seed);
  Value::Array rows;
  fireflies::Input input;
  for (int left = random.below(200); left > 0; --left) {
    if (random.chance(0.4F)) support::randomise(input, random, {});
    rows.push_back(core::encode(input));
  }
  RC_ASSERT((through_a_file(rows) == rows));
}

TEST(Columns, AHeldControlCostsAFewBytesHoweverLongItIsHeld) {
  const Value::Array rows(3600, core::encode(fireflies::Input{.stick = {1234, -5}}));
  EXPECT_LT(content::to_cbor(match::to_columns(rows)).size(), 100);
}

TEST(Columns, TheWrongNumberOfRowsIsRefused) {
  for (const Value& cell : {Value(3), Value("text")}) {
    const Value columns = match::to_columns(Value::Array(10, cell));
    EXPECT_THROW(match::from_columns(columns, 9), core::Error);
    EXPECT_THROW(match::from_columns(columns, 11), core::Error);
  }
}

}  // namespace
