// The best run through a stage, played again beside the present one.
#pragma once

#include "games/trails/rules/state.hpp"

namespace trails {

class Ghost {
 public:
  // Nothing unless the record's route still reaches the exit in the record's time. What `course` refers to
  // must outlive the ghost.
  static std::optional<Ghost> of(const Course& course, const Record& record);

  // Runs on, or starts again, until its clock reads `clock` or it is home. Returns what happened in the last
  // few ticks.
  Events keep_pace(Tick clock);

  const Attempt& attempt() const { return attempt_; }
  // A tick earlier.
  const Life& before() const { return before_; }
  Tick time() const { return static_cast<Tick>(moves_.size()); }
  // When it first lit that lamp, if it did.
  std::optional<Tick> time_at(core::Id lamp) const;

 private:
  Ghost(const Course& course, std::vector<Moves> moves);
  void begin();

  Course course_;
  std::vector<Moves> moves_;
  std::map<core::Id, Tick> lamps_;  // by the subject of their events
  Attempt attempt_;
  Life before_;
  Tick played_ = 0;
};

}  // namespace trails
