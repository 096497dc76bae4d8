// The real stage and the real rules, with any line-up and any move.
#pragma once

#include "dash/screens/table.hpp"
#include "games/dash/view/view_look.hpp"

namespace dash {

// An app whose screen has a certain size, and the shipped look.
class Theatre {
 public:
  explicit Theatre(Vec2 size = {1280, 720}) : table_(ui::Device::keyboard, size) {
    table_.wait(1);
    const ui::Assets& assets = table_.game().assets();
    core::Problems problems;
    look = assets.read<ViewLook>(assets.look.view, problems);
    look.shows = assets.read<Shows>(assets.look.scene, problems);
    if (!problems.empty()) throw core::Error(problems);
  }

  app::App& app() { return table_.app(); }
  Setting setting() {
    return {content, table_.game().assets(), look.emblems, app().stage_for(table_.game())};
  }

  Level line_up(const std::vector<Ref<Unit>>& grid, const std::vector<Ref<Enemy>>& foes) const {
    Level level{.sides = muster(content, grid, {})};
    face(content, level.sides, foes, 100);
    level.section = start_duel(content, level.sides, 1);
    return level;
  }
  Ref<Unit> unit(std::string_view id) const { return content.unit.find(id).value(); }
  Ref<Enemy> enemy(std::string_view id) const { return content.enemy.find(id).value(); }

  const Content& content = rulebook().content;
  ViewLook look;

 private:
  Table table_;
};

// Begins with `actor` starting on an ability, whatever it would cost.
class Rehearsal {
 public:
  Rehearsal(Theatre& theatre, const Level& line_up, Who actor, Ref<Ability> ability)
      : level(acting(theatre.content, line_up, actor, ability)),
        stage(theatre.setting(), theatre.look.zones, theatre.look.duel, theatre.look.shows, level),
        theatre_(theatre) {}

  Duel& duel() { return std::get<Duel>(level.section); }

  // One frame that holds so many ticks.
  void play(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      Events events;
      step_duel(theatre_.content, duel(), level.sides, {}, events);
      for (const Event& event : events) stage.witness(level, event);
    }
    stage.advance(level, 0, core::to_float(ticks) / 60);
    gfx::Canvas& canvas = theatre_.app().canvas;
    canvas.begin(canvas.pixels(), canvas.scale());
    stage.draw_overlay(level);
    stage.draw(level, scene);
  }

  Level level;
  DuelStage stage;
  gfx::Scene scene;

 private:
  static Level acting(const Content& content, Level level, Who actor, Ref<Ability> which) {
    const Ability& ability = content.ability[which];
    Duel& duel = std::get<Duel>(level.section);
    duel.beat = Beat::acting;
    duel.length = core::to_ticks(ability.seconds);
    duel.actor = duel.turn = actor;
    duel.next = DuelPhase::turn_end;
    duel.action = {which};
    const Side side = ability.aim == Aim::foe ? other(actor.side) : actor.side;
    if (ability.aim != Aim::nobody) duel.action.target = Who{side, level.sides[side].size() > 1 ? 1 : 0};
    if (ability.aim == Aim::fallen_ally) level.sides[*duel.action.target].hp = 0;
    return level;
  }

  Theatre& theatre_;
};

}  // namespace dash
