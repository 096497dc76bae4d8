// A player's prospects on the board. It plays out their next few moves over every roll, each at the hour at
// which it will be made, takes the best way at each junction, and adds up what they would gain in coins.
#pragma once

#include "games/party/bot/appraiser.hpp"

namespace party {

class Outlook {
 public:
  Outlook(const Appraiser& appraiser, const Clock& clock);

  // Of stepping that way, with `steps` left before the step.
  float of_way(Walker way, int steps);
  // Of the next move, from there with that many dice of that many faces.
  float of_roll(Walker from, int dice, int faces);
  // Of the moves that follow, for someone who has ended this one.
  float of_resting();

 private:
  // A point in the moves being played out.
  struct Point {
    int move = 0;  // from 0, for the one in hand
    Walker walker;
    int steps = 0;
    bool has_key = false;
    bool has_star = false;  // it was bought on the way
  };

  // What holds throughout one move.
  struct Move {
    Hour hour = Hour::day;
    int coins = 0;
    float weight = 1;  // 0 if the match is over by then
    float theft = 0;
  };

  Point start(Walker walker, int steps) const;
  float leave(const Point& point);
  float arrive(const Point& point);
  float gain_on_arrival(Point point);
  float land(Point point);
  float rest(Point point);
  float glimpse(const Point& point) const;
  float passing_gain(const Point& point) const;
  float landing_gain(Kind kind) const;
  std::size_t index_of(Walker walker) const;

  Appraiser appraiser_;
  const Content& content_;
  const Board& board_;
  std::vector<Move> moves_;                               // and one more, which is only glimpsed
  std::vector<int> to_star_;                              // at that last move's hour
  std::array<std::vector<std::vector<Walker>>, 2> ways_;  // by hour and walker, once they are needed
  std::vector<std::vector<std::optional<float>>> known_;  // `arrive`, by all but the steps and then by those
  int depth_ = 0;
};

}  // namespace party
