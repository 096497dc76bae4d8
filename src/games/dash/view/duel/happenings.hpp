#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// The rules land all of a move's hits in one tick. This lets them be seen one after another, each with what
// it caused, and all within the move's beat.
class Happenings {
 public:
  void add(const Content& content, const Event& event);
  // Those whose time has come, in the order in which they happened.
  std::vector<Event> take_due(float seconds);
  bool awaits(EventKind kind, Who who) const;
  // Whether anything has yet to be seen happening to it.
  bool awaits(Who who) const;

 private:
  struct Waiting {
    Event event;
    float seconds = 0;
  };

  std::vector<Waiting> waiting_;
  std::vector<Who> volley_;  // those who are hit together, last of all
};

}  // namespace dash
