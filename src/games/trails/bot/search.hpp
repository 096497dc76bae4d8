// A breadth-first search over the real `step`, six ticks at a time. It keeps a life only if none like it has
// been seen, which needs no notion of where the goal is, and so is not fooled by a roundabout stage.
#pragma once

#include <functional>

#include "games/trails/rules/play/life.hpp"

namespace trails {

constexpr Tick hold_ticks = 6;

// How alike two lives must be to count as one.
struct Grain {
  Point place;
  Point speed;
  Tick revisit;  // where things move, after this long a place in the air is new again
  int patience;  // and goes on being so for this many of their rounds
};
constexpr Grain coarse_grain{{1000, 1000}, {140, 220}, 18, 1};
constexpr Grain medium_grain{{600, 600}, {100, 140}, 12, 1};
constexpr Grain fine_grain{{350, 400}, {70, 100}, 6, 2};

// A bit for each key, door, orb and piece taken, and then the phases won.
using Feats = std::uint32_t;

// What a search needs to know of a layout, whatever its start.
class Chart {
 public:
  explicit Chart(const Layout& layout);

  Feats feats(const Life& life) const;
  // The longest round of all that moves nearby, or 0.
  Tick round_at(Point point) const { return rounds_[layout_->district_of(point)]; }
  bool minds_the_moon() const { return minds_the_moon_; }
  // In the order of their bits.
  const std::vector<ThingId>& landmarks() const { return landmarks_; }

 private:
  const Layout* layout_;
  std::vector<ThingId> landmarks_;
  std::vector<Tick> rounds_;  // by district
  bool minds_the_moon_ = false;
};

// A rank for a search's guide. In an arena nearly everywhere is new on every tick, so only the best lives can
// go on: those that have won more phases, then those that stand waiting, then those nearest the boss's head.
int rank_in_a_fight(const Boss& boss, const Life& life);

class Search {
 public:
  struct Node {
    Life life;
    int trace = -1;
    int rank = 0;
  };

  struct Guide {
    // Lower is better, and nothing drops the life.
    std::function<std::optional<int>(const Life&)> rank;
    int beam = 0;              // how many of the best go on; all if 0
    bool sure_footed = false;  // never lands with Pip's middle over an edge
  };

  Search(const Course& course, const Chart& chart, const Life& start, const Grain& grain, Guide guide);

  // Looks six ticks further. Returns whether any life is left.
  bool advance();
  // The lives that the last `advance` reached, finished ones among them.
  std::span<const Node> frontier() const { return {frontier_.data(), frontier_size_}; }
  // One for each tick.
  std::vector<Moves> moves_to(const Node& node) const;
  int lives_kept() const { return static_cast<int>(traces_.size()); }

 private:
  struct Trace {
    int parent;
    Moves moves;
  };
  struct Candidate {
    Trace trace;
    std::uint64_t key;
    bool goes_on;  // it has moved, though not out of its parent's likeness
  };
  struct Sighting {
    std::uint64_t key = 0;
    Tick first = 0;
    Tick last = 0;
    int holder = 0;  // in the frontier of `last`
  };

  std::uint64_t key_of(const Life& life) const;
  bool play(Life& life, Moves moves);
  void expand(const Node& parent);
  void admit(Node& node, const Candidate& candidate);
  bool is_new(const Sighting& seen, const Life& life, bool goes_on) const;
  Sighting& sighting(std::uint64_t key);

  Course course_;
  const Chart& chart_;
  Grain grain_;
  Guide guide_;
  Tick time_ = 0;
  Events events_;
  std::vector<Trace> traces_;
  std::vector<Sighting> sightings_;  // a hash table, with 0 for a free place
  std::size_t sighted_ = 0;
  // Nodes are written over and never destroyed, so that their lists keep their memory.
  std::vector<Node> frontier_;
  std::size_t frontier_size_ = 0;
  std::vector<Node> parents_;
  std::vector<Node> children_;
  std::vector<Candidate> candidates_;
};

}  // namespace trails
