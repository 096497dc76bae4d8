#include "games/trails/rules/stage/parts.hpp"

namespace trails {
namespace {

constexpr double longest_round = 30;  // seconds
constexpr double longest_reach = 40;

void check_path(const std::vector<Vec2>& path, core::Check& that) {
  constexpr float furthest = 200;
  const auto is_near = [](Vec2 corner) {
    return std::abs(corner.x) <= furthest && std::abs(corner.y) <= furthest;
  };
  that.holds(path, path.size() <= 32, "has at most 32 corners");
  that.holds(path, std::ranges::all_of(path, is_near), "must stay within 200 cells");
}

void within_if_given(const std::optional<float>& field, double low, double high, core::Check& that) {
  if (!field) return;
  core::Check inner;
  inner.within(*field, low, high);
  for (const core::Check::Fault& fault : inner.faults()) that.holds(field, false, fault.cause);
}

}  // namespace

void check(const Habits& habits, core::Check& that) {
  that.all_within(habits.size, 0.1, 8);
  check_path(habits.path, that);
  that.within(habits.radius, 0, 20);
  that.within(habits.swing, 0, 120);
  that.within(habits.speed, 0, 30);
  that.within(habits.reach, 0, longest_reach);
  that.within(habits.active, 0, 1);
  for (const float* time : {&habits.seconds, &habits.warning, &habits.rest})
    that.within(*time, 0, longest_round);
}

void check(const Entry& entry, core::Check& that) {
  const bool one_letter = entry.mark.size() == 1 && entry.mark[0] > ' ' && entry.mark[0] <= '~';
  that.holds(entry.mark, entry.at ? entry.mark.empty() : one_letter,
             "needs either a mark, which is one ASCII character, or an `at`");
  that.holds(entry.part, entry.part != Part::seed, "a seed comes only from a spitter");
  that.holds(entry.part, entry.part != Part::tube || entry.path.size() == 1,
             "a tube needs a path of one corner: where it leads");
  that.holds(entry.text, entry.part != Part::sign || !entry.text.empty(), "a sign needs a text");
  that.holds(entry.text, entry.text.size() <= 400, "is at most 400 bytes");
  const bool runs_level = entry.part == Part::belt || entry.part == Part::beetle ||
                          entry.part == Part::burr || entry.part == Part::boar;
  that.holds(entry.way, !runs_level || !entry.way || is_level(*entry.way), "must be left or right");
  that.within(entry.width, 1, 40);
  check_path(entry.path, that);
  within_if_given(entry.radius, 0, 20, that);
  within_if_given(entry.swing, 0, 120, that);
  within_if_given(entry.seconds, 0.5, longest_round, that);
  that.within(entry.phase, 0, 1);
  within_if_given(entry.speed, 1, 30, that);
  within_if_given(entry.reach, 0, longest_reach, that);
  within_if_given(entry.active, 0.1, 1, that);
  that.within(entry.scale, 0.5, 6);
  that.all_within(entry.phases, 1, most_phases);
}

const std::vector<Entry>& usual_legend() {
  static const std::vector<Entry> legend = [] {
    using enum Part;
    constexpr auto marks = std::to_array<std::pair<char, Part>>(
        {{'.', air},        {' ', air},        {'#', ground},    {'%', block},      {'=', ledge},
         {'_', slick},      {'^', spikes},     {'x', bramble},   {'~', bog},        {'?', veil},
         {'1', tick_block}, {'2', tock_block}, {'3', sun_block}, {'4', moon_block}, {'5', bell_block},
         {'c', crumble},    {'D', door},       {'S', start},     {'E', exit},       {'C', checkpoint},
         {'*', ember},      {'O', orb},        {'P', piece},     {'k', key},        {'!', spring},
         {'w', wisp},       {'B', bell},       {'-', platform},  {'u', wind},       {'G', gear},
         {'L', pendulum},   {'T', piston},     {'V', vent},      {'b', beetle},     {'q', burr},
         {'m', moth},       {'h', hopper},     {'s', spider},    {'R', boar},       {'F', spitter}});
    std::vector<Entry> all{{.mark = "<", .part = belt, .way = Way::left},
                           {.mark = ">", .part = belt, .way = Way::right}};
    for (const auto& [mark, part] : marks) all.push_back({.mark = std::string(1, mark), .part = part});
    return all;
  }();
  return legend;
}

}  // namespace trails
