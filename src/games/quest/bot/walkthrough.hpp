// Decides what the party does next, from the journal and the state as they are now.
#pragma once

#include "games/quest/bot/script.hpp"

namespace quest {

class Walkthrough {
 public:
  // A `thorough` party also does the side quests that lie on its way.
  explicit Walkthrough(bool thorough) : thorough_(thorough) {}

  // Once a tick.
  const Order& decide(const Content& content, const State& state);
  // Goes wherever that quest leads before anything else.
  void insist_on(Ref<Errand> errand) { focus_ = errand; }

  // What it is working at.
  struct Aim {
    const Goal* goal = nullptr;
    int room = nothing;
    bool operator==(const Aim&) const = default;
  };
  Aim aim() const { return aim_; }
  int step() const { return script_ ? script_->position() : nothing; }
  int failures() const { return static_cast<int>(failed_.size()); }
  const Tools& needed() const { return needed_; }

 private:
  int failures_at(const Aim& aim) const { return static_cast<int>(std::ranges::count(failed_, aim)); }
  bool is_on_the_way(const Content& content, const State& state, const Errand& errand) const;
  const Errand& choose_errand(const Content& content, const State& state) const;
  int choose_room(const Content& content, const State& state, const Goal& goal) const;
  void think(const Content& content, const State& state);
  std::optional<Order> prepare(const Content& content, const State& state, const Errand& errand) const;
  Order pursue(const Content& content, const State& state);
  Order give_up(const State& state, Who who);

  bool thorough_;
  std::optional<Ref<Errand>> focus_;
  Aim aim_;
  Tools needed_;
  std::optional<Order> errand_;
  std::optional<Script> script_;
  bool has_mustered_ = false;
  std::vector<Aim> failed_;
  Order order_;
  Tick age_ = 0;  // of the order's duty, on this map
  Ref<Map> map_;
  Tick until_thinking_ = 0;
};

}  // namespace quest
