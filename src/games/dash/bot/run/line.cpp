#include "games/dash/bot/run/line.hpp"

namespace dash {
namespace {

using running::Cell;
using running::Footing;
using running::Survey;

// All in rings.
constexpr float red_ring_worth = 30;
constexpr float dash_pad_worth = 1.5F;
constexpr float crash_cost = 500;
constexpr float move_cost = 0.2F;
constexpr float delay_cost = 0.002F;  // for each row by which a lane change is put off

using Riches = std::vector<std::array<float, lane_count>>;

float worth_of(const Thing& thing) {
  // A ring above a jump's reach is counted at the spring that leads to it.
  constexpr float jumped_reach = 3;
  constexpr float spring_worth = 5;
  switch (thing.part) {
    case Part::ring: return thing.height < jumped_reach ? 1.0F : 0.0F;
    case Part::red_ring: return red_ring_worth;
    case Part::spring: return spring_worth;
    case Part::dash_pad: return dash_pad_worth;
    case Part::obstacle: break;
  }
  return 0;
}

Riches riches_of(const Track& track, const Survey& survey) {
  Riches riches(survey.rows());
  for (const Thing& thing : track.things) {
    const int row = survey.row_of(thing.at);
    if (row >= survey.rows()) break;
    if (row >= 0 && !thing.spent) riches[row][thing.lane + 1] += worth_of(thing);
  }
  return riches;
}

struct Choice {
  float worth = 0;  // of the rest of the line
  Footing next;
};

Choice choose(const Survey& survey, const Riches& riches, const running::ByFooting<Choice>& later,
              Footing from) {
  const Cell cell = survey.at(from.row, from.lane);
  const std::optional<Footing> straight = survey.cross(from, from.lane);
  Choice best{.next = straight.value_or(Footing{from.row + 1, from.lane, 0})};
  best.worth = later[best.next].worth + riches[from.row][from.lane + 1];
  // A jump with too little room may yet come off, and a wall never does.
  if (!straight) best.worth -= cell == Cell::wall ? 2 * crash_cost : crash_cost;
  if (cell != Cell::clear && cell != Cell::onward) best.worth -= 1.5F * move_cost;
  for (const int lane : {from.lane - 1, from.lane + 1}) {
    const std::optional<Footing> aside = std::abs(lane) <= 1 ? survey.cross(from, lane) : std::nullopt;
    if (!aside) continue;
    const float worth = later[*aside].worth - move_cost - delay_cost * core::to_float(from.row);
    if (worth > best.worth) best = {worth, *aside};
  }
  return best;
}

}  // namespace

std::vector<int> best_line(const Track& track, const Survey& survey, Footing start, bool gathers) {
  const Riches riches = gathers ? riches_of(track, survey) : Riches(survey.rows());
  running::ByFooting<Choice> choices(survey.rows());
  for (int row = survey.rows() - 1; row >= 0; --row) {
    for (int lane = -1; lane <= 1; ++lane) {
      for (int rest = 0; rest <= running::rested; ++rest)
        choices[{row, lane, rest}] = choose(survey, riches, choices, {row, lane, rest});
    }
  }
  std::vector<int> line;
  for (Footing footing = start; footing.row < survey.rows();) {
    footing = choices[footing].next;
    line.resize(footing.row, footing.lane);
  }
  return line;
}

}  // namespace dash
