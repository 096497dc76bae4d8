// Follows the steps of a solution, by watching the state for each to be done.
#pragma once

#include <memory>

#include "games/quest/bot/packing.hpp"

namespace quest {

// What hands `tool` to `who`, unless it is with them already or with nobody.
std::optional<Order> hand_over(const State& state, Ref<Tool> tool, Who who, const Tools& kept = {});

class Script {
 public:
  // `steps` must outlive this. Marks are those of `room`.
  Script(const std::vector<Step>& steps, Ref<Map> map, int room) : steps_(&steps), map_(map), room_(room) {}

  // Once for each tick in which the world moves or a hero talks.
  Order follow(const Content& content, const State& state);
  // Its steps are all done and have had time to take effect, or one has taken too long.
  bool is_spent() const { return patience_ <= 0; }
  int position() const { return static_cast<int>(next_); }
  // What puts each tool with whoever first uses it.
  std::optional<Order> share_out(const Content& content, const State& state) const;

 private:
  struct Target {
    Ref<Map> map;
    int thing = nothing;
  };
  struct Bout {
    int phase = 0;
    std::shared_ptr<Script> script;
  };

  Target find(const Content& content, const State& state, const Step& step, const std::string& name) const;
  Who choose_hero(const Content& content, const State& state, const Step& step, Target target) const;
  bool is_done(const Stage& stage, const State& state, const Step& step, const Order& order);
  bool is_pushed_further(const Content& content, const State& state, const Order& order) const;
  std::optional<Order> take_hold_again(const Content& content, const State& state, Who acting) const;
  Order fight_boss(const Content& content, const State& state, const Monster& boss, Order order);
  void advance(const Content& content, const Order& order);

  const std::vector<Step>* steps_;
  Ref<Map> map_;
  int room_;
  std::size_t next_ = 0;
  Tick patience_ = 1;
  std::optional<Who> who_;      // of this step, once it has begun
  std::optional<bool> was_on_;  // its lever
  bool has_begun_ = false;      // its talk
  std::optional<Who> last_;
  std::array<bool, 2> has_acted_{};
  std::array<std::optional<Order>, 2> holds_;  // by hero: what keeps a switch on
  std::optional<Bout> bout_;
};

}  // namespace quest
