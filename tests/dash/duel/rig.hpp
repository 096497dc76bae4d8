// Duels between small cards that a test writes for itself.
#pragma once

#include <gmock/gmock.h>

#include "games/dash/rules/duel/duel.hpp"

namespace dash {

// Each part is TOML. Left alone, a card has 100 HP, 20 ATK and no chance of anything.
struct Sketch {
  std::string stats;
  std::string move;     // the keys of its one ability
  std::string passive;  // the keys of its own passive
  std::string sign = "rock";
  std::string form;               // further keys of its first form
  std::vector<std::string> more;  // the keys of each further form
  bool boss = false;
};

inline const Sketch idler{.move = "aim = 'nobody'"};

struct Bout {
  std::vector<Sketch> heroes{Sketch{}};
  std::vector<Sketch> foes{idler};
  std::string support;                   // the keys of one support card's passive
  std::string rules = "rings_shed = 0";  // or else every hit would heal
  std::string tables;
  int rings = 0;
  int red_rings = 0;
  bool fleeing = false;
  core::Seed seed = 1;
};

constexpr Who hero(int slot = 0) {
  return {Side::heroes, slot};
}
constexpr Who foe(int slot = 0) {
  return {Side::foes, slot};
}

// Every mistake in a bout's cards, a line each.
std::string mistakes_in(const Bout& bout);
const Content& shipped();

class Rig {
 public:
  // Plays on to the first choice.
  explicit Rig(const Bout& bout);

  // Each plays on to the next choice, or to the end.
  void order(const Order& order);
  void attack(int target = 0) { order({.ability = content.duel.attack, .target = target}); }
  void guard() { order({.ability = content.duel.guard}); }
  void move(int target = 0) { order(move_order(target)); }
  void pass() { order(use("pass")); }
  void exchange() { order({.kind = OrderKind::exchange}); }
  void transform() { order({.kind = OrderKind::transform}); }
  // Against the same foes, as after a chase.
  void start_again();

  Order use(std::string_view id, int target = 0) const;
  Order move_order(int target = 0) const;
  // The reason; empty if there is none.
  std::string_view refusal(const Order& order) const;
  int hp(Who who) const { return sides[who].hp; }
  float stat(Who who, Stat which) const { return dash::stat(content, sides, who, which); }
  int stacks(Who who, std::string_view status) const;
  std::vector<Event> seen(EventKind kind) const;
  int count(EventKind kind) const { return static_cast<int>(seen(kind).size()); }
  // To whom each event of a kind happened.
  std::vector<Who> whose(EventKind kind) const;

  Content content;
  Sides sides;
  Duel duel;
  Events events;

 private:
  void play_on();
};

}  // namespace dash
