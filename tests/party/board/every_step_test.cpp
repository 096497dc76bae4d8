// Holds `ways_on` to the rules at every place of the built-in boards. The expectations are worked out from
// the plan's lists and the gears' geometry, and never from the board's links.
#include "party/board/charts.hpp"

namespace party::board_test {
namespace {

class Oracle {
 public:
  Oracle(const Chart& chart, Hour hour) : chart_(chart), hour_(hour) {
    Place place = 0;
    for (const PathPlan& path : chart.plan.path) {
      Place last = path.from.empty() ? nowhere : chart[path.from];
      if (path.night_turn) turn_ = {last, place};
      for (std::size_t nth = 0; nth < path.places.size(); ++nth, last = place++) {
        one_way_.push_back(path.one_way);
        if (!path.gear.empty()) {
          links_.emplace_back(place, round_the_gear(place));
        } else if (last != nowhere) {
          links_.emplace_back(last, place);
        }
      }
      if (path.gear.empty() && !path.to.empty()) links_.emplace_back(last, chart[path.to]);
    }
  }

  std::vector<Walker> expected(Walker walker) const {
    if (walker.gait == Gait::carried) return {carried_from(walker.place)};
    std::vector<Walker> ways;
    for (const Place to : walker.gait == Gait::forward ? ahead(walker.place) : behind(walker.place)) {
      ways.push_back({to, walker.gait});
    }
    if (walker.gait == Gait::forward) return ways;
    if (ways.empty() || (ways.size() == 1 && is_gate(ways[0].place)))
      ways.push_back(carried_from(walker.place));
    if (hour_ == Hour::day && walker.place == turn_.first) ways.push_back({turn_.second, Gait::carried});
    return ways;
  }

 private:
  bool is_gate(Place place) const { return chart_.board[place].kind == Kind::gate; }

  // The nearest place of the same gear on the side to which it turns.
  Place round_the_gear(Place from) const {
    const Board& board = chart_.board;
    const Gear& gear = board.gears[board[from].gear];
    const float sense = gear.clockwise == (hour_ == Hour::day) ? 1 : -1;
    const Vec2 tangent = core::unit(core::perpendicular(board[from].at - gear.centre)) * sense;
    for (Place to = 0; to < board.size(); ++to) {
      if (board[to].gear == board[from].gear &&
          core::within(board[to].at, board[from].at + tangent * 2.6F, 2))
        return to;
    }
    return nowhere;
  }

  std::vector<Place> ahead(Place place) const {
    std::vector<Place> places;
    for (const auto& link : links_) {
      if (link.first == place && (link != turn_ || hour_ == Hour::night)) places.push_back(link.second);
    }
    return places;
  }

  std::vector<Place> behind(Place place) const {
    std::vector<Place> places;
    for (const auto& [from, to] : links_) {
      if (to == place && !one_way_[from] && !one_way_[to]) places.push_back(from);
    }
    return places;
  }

  Walker carried_from(Place place) const {
    const Place to = ahead(place).front();
    const bool turns = !one_way_[place] && (ahead(to).size() > 1 || behind(to).size() > 1);
    return {to, turns ? Gait::backward : Gait::carried};
  }

  const Chart& chart_;
  Hour hour_;
  std::vector<std::pair<Place, Place>> links_;
  std::pair<Place, Place> turn_;
  std::vector<bool> one_way_;
};

TEST(Boards, EveryStepIsAsTheRulesSay) {
  for (const char* id : {"clockwork_square", "tidewheel_harbour"}) {
    const Chart chart = built_in(id);
    for (const Hour hour : hours) {
      const Oracle oracle(chart, hour);
      for (Place place = 0; place < chart.board.size(); ++place) {
        for (const Gait gait : core::enum_values<Gait>) {
          EXPECT_THAT(ways_on(chart.board, hour, {place, gait}),
                      testing::UnorderedElementsAreArray(oracle.expected({place, gait})))
              << id << ", place " << place << ", " << core::name_of(hour) << ", " << core::name_of(gait);
        }
      }
    }
  }
}

Names choices_on(const Chart& chart, Hour hour, Gait gait) {
  Names names;
  for (Place place = 0; place < chart.board.size(); ++place) {
    // The place just behind a gate has no id, and only asks whether to use a key.
    if (!chart.ids[place].empty() && ways_on(chart.board, hour, {place, gait}).size() > 1)
      names.push_back(chart.ids[place]);
  }
  return names;
}

TEST(Boards, TheSquareAsksAtThesePlaces) {
  const Chart square = built_in("clockwork_square");
  Names junctions{"twelve",      "four",      "eight",        "west_north",   "west_dial",
                  "east_market", "east_dial", "harbour_quay", "harbour_dial", "harbour_gate"};
  Names merges{"two",        "six",         "ten",          "west_in",    "east_in",
               "harbour_in", "tower_steps", "market_cross", "quay_cross", "harbour_lane"};
  EXPECT_THAT(choices_on(square, Hour::day, Gait::forward), testing::UnorderedElementsAreArray(junctions));
  EXPECT_THAT(choices_on(square, Hour::night, Gait::backward), testing::UnorderedElementsAreArray(merges));
  junctions.emplace_back("west_ghost");
  merges.emplace_back("west_ghost");
  EXPECT_THAT(choices_on(square, Hour::night, Gait::forward), testing::UnorderedElementsAreArray(junctions));
  EXPECT_THAT(choices_on(square, Hour::day, Gait::backward), testing::UnorderedElementsAreArray(merges));
}

}  // namespace
}  // namespace party::board_test
