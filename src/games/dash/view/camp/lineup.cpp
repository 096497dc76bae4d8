#include "games/dash/view/camp/lineup.hpp"

namespace dash {

std::optional<Card> card_in(const Grids& grids, Berth berth) {
  const std::vector<Card>& grid = berth.support ? grids.support : grids.main;
  return berth.index < std::ssize(grid) ? std::optional(grid[berth.index]) : std::nullopt;
}

std::optional<Berth> berth_of(const Grids& grids, Card card) {
  for (const bool support : {false, true}) {
    for (int index = 0; index < grid_size; ++index) {
      if (card_in(grids, {support, index}) == card) return Berth{support, index};
    }
  }
  return std::nullopt;
}

Grids with_card(const Grids& grids, Berth berth, std::optional<Card> card) {
  Grids changed;
  for (const bool support : {false, true}) {
    for (int index = 0; index < grid_size; ++index) {
      std::optional<Card> held = card_in(grids, {support, index});
      if (card && held == card) held = card_in(grids, berth);
      if (support == berth.support && index == berth.index) held = card;
      if (held) (support ? changed.support : changed.main).push_back(*held);
    }
  }
  return changed;
}

std::string berth_name(const Setting& setting, Berth berth) {
  return setting.tr(berth.support ? "grids.support_berth" : "grids.main_berth",
                    {{"number", berth.index + 1}});
}

bool change_team(Campsite& site, Berth berth, std::optional<Card> card) {
  const Progress& progress = site.progress();
  const Grids team = with_card(progress.grids(), berth, card);
  if (!site.ask({.verb = Verb::save_team, .team = progress.team, .grids = team})) return false;
  site.tutor.learn("camp_team");
  if (berth.support) site.tutor.learn("camp_support");
  return true;
}

}  // namespace dash
