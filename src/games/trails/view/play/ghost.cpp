#include "games/trails/view/play/ghost.hpp"

namespace trails {

std::optional<Ghost> Ghost::of(const Course& course, const Record& record) {
  Ghost ghost(course, unrolled(record.ghost).value_or(std::vector<Moves>{}));
  for (Tick clock = 1; clock <= ghost.time(); ++clock) {
    for (const Event& event : ghost.keep_pace(clock)) {
      if (event.kind == EventKind::lit) ghost.lamps_.emplace(event.subject, clock);
    }
  }
  if (!ghost.attempt_.finished() || ghost.attempt_.clock != record.time || ghost.time() != record.time)
    return std::nullopt;
  ghost.begin();
  return ghost;
}

Ghost::Ghost(const Course& course, std::vector<Moves> moves) : course_(course), moves_(std::move(moves)) {
  begin();
}

std::optional<Tick> Ghost::time_at(core::Id lamp) const {
  const auto found = lamps_.find(lamp);
  return found == lamps_.end() ? std::nullopt : std::optional(found->second);
}

void Ghost::begin() {
  attempt_ = begin_attempt(course_);
  attempt_.route.reset();
  before_ = attempt_.life;
  played_ = 0;
}

Events Ghost::keep_pace(Tick clock) {
  constexpr Tick remembered = 8;
  if (clock < played_) begin();
  Events events;
  for (const Tick goal = std::min(clock, time()); played_ < goal; ++played_) {
    if (played_ + 1 == goal) before_ = attempt_.life;
    step(course_, attempt_, moves_[played_], events);
    if (goal - played_ > remembered) events.clear();
  }
  if (clock > time()) before_ = attempt_.life;
  return events;
}

}  // namespace trails
