#include "core/find.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace {

struct Crate {
  int id = 0;
  bool open = false;
};

TEST(Find, GivesTheFirstMatchOrNull) {
  std::vector<Crate> crates{{4, false}, {7, true}, {7, true}};
  EXPECT_EQ(core::find_by(crates, 7, &Crate::id), &crates[1]);
  EXPECT_EQ(core::find_by(crates, 5, &Crate::id), nullptr);
  EXPECT_EQ(core::find_where(crates, &Crate::open), &crates[1]);
  EXPECT_EQ(core::find_where(crates, [](const Crate& crate) { return crate.id > 7; }), nullptr);
}

}  // namespace
