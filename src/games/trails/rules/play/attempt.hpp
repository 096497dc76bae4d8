// One go at a stage, through any number of lives. A ghost is one of these, fed a route.
#pragma once

#include "games/trails/rules/play/life.hpp"

namespace trails {

constexpr int count_limit = 1'000'000'000;

// Embers that are taken in quick succession.
struct Chain {
  int length = 0;
  Tick left = 0;  // until it breaks
  int longest = 0;
  int links = 0;  // of all the chains so far: each ember adds one for each before it, up to `most_links`
};
DW_FIELDS(Chain, length, left, longest, links)

struct Attempt {
  Life life;
  Life kept;       // what a death goes back to
  Tick clock = 0;  // nothing moves until the first input, and then it never stops
  int deaths = 0;
  Tick dying = 0;              // ticks since a death
  std::optional<Route> route;  // every input so far; none if it would not lead here
  core::Hash fingerprint = 0;  // of its layout
  Chain chain;
  Chain kept_chain;

  bool finished() const { return life.fate == Fate::finished; }
};
DW_FIELDS(Attempt, life, kept, clock, deaths, dying, route, fingerprint, chain, kept_chain)

Attempt begin_attempt(const Course& course);
void step(const Course& course, Attempt& attempt, Moves moves, Events& events);
// Plays a route from the start, until it or the stage ends.
Attempt follow(const Course& course, std::string_view route);

// Whether it is safe to step.
bool is_sound(const Course& course, const Attempt& attempt);
// For a stage that has changed: everything is put back, and Pip stays put if there is room, or else goes to
// the nearest checkpoint to the old one.
Attempt refitted(const Course& course, const Attempt& old);

}  // namespace trails
