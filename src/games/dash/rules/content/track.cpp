#include "games/dash/rules/content/track.hpp"

namespace dash {

void check(const Obstacle& obstacle, core::Check& that) {
  const bool shot = obstacle.motion == Motion::aimed;
  const std::string& letter = obstacle.letter;
  const bool lettered = letter.size() == 1 && letter[0] >= 'a' && letter[0] <= 'z' && letter != "o";
  that.not_empty(obstacle.name);
  that.holds(letter, shot ? letter.empty() : lettered,
             shot ? "a shot has no letter" : "needs one small letter from a to z, but not o");
  that.within(obstacle.length, 0.3, shot ? 3 : longest_obstacle);
  that.within(obstacle.height, 0, 2.6F);
  that.holds(obstacle.height, obstacle.pass != Pass::jump || obstacle.height <= 0.9F,
             "is too high to jump: the most is 0.9");
  that.holds(obstacle.height, obstacle.pass == Pass::jump || obstacle.height >= 2.2F,
             "is low enough to jump: the least is 2.2, unless `pass` is \"jump\"");
  that.holds(obstacle.wide, !obstacle.wide || (shot && obstacle.pass != Pass::none),
             "is only for a shot that can be jumped or slid under");
  that.holds(obstacle.hole, !obstacle.hole || (obstacle.deadly && obstacle.flat()),
             "a hole is deadly, and has a height of 0");
  that.within(obstacle.drag, 0.5, 5);
}

void check(const Pattern& pattern, core::Check& that) {
  that.within(pattern.difficulty, 0, hardest_difficulty);
  that.within(pattern.charge, 0, 10'000);
}

void check(const Zone& zone, core::Check& that) {
  that.not_empty(zone.name);
}

void check(const Course& course, core::Check& that) {
  const auto once = [&](Type type) { return std::ranges::count(course.needs, type) == 1; };
  that.at_most(course.patterns, 100);
  that.within(course.length, 0, 10'000);
  that.within(course.difficulty, 1, hardest_difficulty);
  that.holds(course.needs, std::ranges::all_of(course.needs, once), "names a type twice");
  that.within(course.pace, 50, fastest_pace);
  that.within(course.red_rings, 0, 9);
}

// The limits on speed are what lets rules/run/ways.hpp judge a pattern by its rows alone.
void check(const RunRules& rules, core::Check& that) {
  that.within(rules.slowest, 8, 30);
  that.within(rules.fastest, rules.slowest, 30);
  that.within(rules.fastest_boost, rules.fastest, 60);
  that.within(rules.swap_seconds, 0.25, 3);
  that.within(rules.toll, 1, 1000);
  that.within(rules.boost_rings, 1, 1000);
  that.within(rules.close_seconds, 0, 1);
  that.within(rules.close_charge, 0, 1000);
  that.within(rules.smash_rings, 0, 100);
  that.within(rules.ram, 0, 90);
  that.within(rules.stumble_seconds, 0.2F, 2);
  that.within(rules.stumble_speed, 30, 100);
  that.within(rules.burst_seconds, 0, 5);
  that.within(rules.burst_speed, 100, 200);
  that.within(rules.widest_gap, 20, 2000);
  that.within(rules.route_chance, 0, 100);
  that.within(rules.need_chance, 0, 100);
  for (const int* metres :
       {&rules.zone_metres, &rules.harder_metres, &rules.fastest_metres, &rules.red_ring_metres})
    that.within(*metres, 100, 100'000);
}

}  // namespace dash
