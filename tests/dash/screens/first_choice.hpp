#pragma once

#include "dash/journey/played.hpp"

namespace dash {

// Tansy is to act, against a soldier of paper and a brute, with rings to spend.
inline State first_choice(std::initializer_list<std::string_view> grid = {"tansy", "pell", "skye"},
                          std::initializer_list<std::string_view> foes = {"pip_soldier", "club_brute"},
                          int rings = 14) {
  Played game;
  game.clear_story(0);
  game.state.progress.owned = game.cards(grid);
  game.command({.verb = Verb::save_team, .grids = {game.cards(grid)}});
  game.command({.verb = Verb::set_out, .outing = {.rush = Rush::only_duel}});
  std::vector<Ref<Enemy>> enemies;
  enemies.reserve(foes.size());
  for (const std::string_view id : foes) enemies.push_back(game.content.enemy.find(id).value());
  Level& level = game.level();
  face(game.content, level.sides, enemies, 300);
  level.sides.rings = rings;
  level.section = start_duel(game.content, level.sides, 1);
  while (level.duel()->beat != Beat::choosing) game.step();
  return game.state;
}

}  // namespace dash
