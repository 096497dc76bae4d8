// Whom content means, and what it reads off them.
#pragma once

#include "games/dash/rules/team/sides.hpp"

namespace dash {

// Some of those on stage, in the order in which they act. It never allocates.
class Group {
 public:
  Group() = default;
  explicit Group(Who only) { add(only); }

  void add(Who who) { members_[size_++] = who; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Who operator[](int index) const { return members_[index]; }
  const Who* begin() const { return members_.data(); }
  const Who* end() const { return members_.data() + size_; }

  Group where(const auto& keep) const {
    Group kept;
    for (const Who who : *this) {
      if (keep(who)) kept.add(who);
    }
    return kept;
  }

 private:
  std::array<Who, grid_size + most_foes> members_{};
  int size_ = 0;
};

Group everyone(const Sides& sides);
Group standing(const Sides& sides, Side side);
Group fallen(const Sides& sides, Side side);
// The one with the least share of its HP, or nobody out of nobody.
Group weakest(const Content& content, const Sides& sides, const Group& group);

// From where an ability or a trait sees things. With no target, `Whom::target` is the owner.
struct Standpoint {
  Who owner;
  std::optional<Who> target;
};

// For `random_foe`, all who may be picked.
Group meant(const Content& content, const Sides& sides, Whom whom, const Standpoint& from);
int reading(const Content& content, const Sides& sides, const Gauge& gauge, const Standpoint& from);
bool hold(const Content& content, const Sides& sides, const Conditions& conditions, const Standpoint& from);

}  // namespace dash
