// What the keepers make of what has happened.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

const std::string& line_for(const Remarks& remarks, Occasion occasion) {
  switch (occasion) {
    case Occasion::victory: return remarks.victory;
    case Occasion::promotion: return remarks.promotion;
    case Occasion::breach: return remarks.breach;
    case Occasion::mourning: return remarks.mourning;
    case Occasion::ruin: return remarks.ruin;
    default: return remarks.calm;
  }
}

}  // namespace

// The latest news wins, except that only another death drives out a death.
void tell(const Content& content, Townsperson& person, Occasion news) {
  if (person.news == Occasion::mourning && person.news_left > 0 && news != Occasion::mourning) return;
  person.news = news;
  person.news_left = ticks_for(content.village.news_time);
}

void tell_everyone(Turn& turn, Occasion news) {
  for (Station& station : turn.state.village.stations) {
    if (station.keeper) tell(turn.content, *station.keeper, news);
  }
}

Occasion occasion_of(const State& state, const Townsperson& person) {
  const Occasion news = person.news_left > 0 ? person.news : Occasion::calm;
  return state.village.walls_stand() || news == Occasion::mourning ? news : Occasion::ruin;
}

std::string remark_of(const Content& content, const State& state, const Townsperson& person) {
  constexpr std::string_view blank = "{name}";
  const Remarks& remarks = content.folk[person.who].remarks;
  std::string line = line_for(remarks, occasion_of(state, person));
  if (const std::size_t at = line.find(blank); at != std::string::npos && state.village.mourned) {
    line.replace(at, blank.size(), content.folk[*state.village.mourned].name);
  }
  return line.empty() ? remarks.calm : line;
}

}  // namespace siege
