#include "games/dash/rules/content/stages.hpp"

namespace dash {
namespace {

void check_grid(core::Check& that, const std::vector<Ref<Unit>>& units) {
  const auto once = [&](Ref<Unit> unit) { return std::ranges::count(units, unit) == 1; };
  that.holds(units, !units.empty() && std::ssize(units) <= grid_size && std::ranges::all_of(units, once),
             "needs one to three units, all different");
}

}  // namespace

void check(const Speaker& speaker, core::Check& that) {
  that.at_most(speaker.models, 3);
  that.within(speaker.voice, 0.25, 4);
}

void check(const Line& line, core::Check& that) {
  constexpr std::size_t longest = 400;
  that.holds(line.says, !line.says.empty() && line.says.size() <= longest,
             "needs from 1 to 400 bytes of text");
  that.holds(line.enter, line.enter.size() <= 4, "takes at most four");
}

void check(const Stage& stage, core::Check& that) {
  that.not_empty(stage.name);
  that.at_most(stage.enemies, most_foes);
  that.holds(stage.enemies, stage.has_track() || !stage.enemies.empty(), "a stage with no track needs some");
  that.within(stage.might, 10, most_might);
  that.within(stage.head_start, 0, 1000);
  that.holds(stage.head_start, stage.head_start == 0 || (stage.has_track() && !stage.enemies.empty()),
             "a chase needs a track and enemies");
  that.holds(stage.after, !stage.after || stage.shelf != Shelf::story,
             "the story's stages open in their order");
  that.at_most(stage.frees, grid_size);
  that.within(stage.purse, 0, 1000);
  that.within(stage.prize, 0, 100'000);
}

void check(const CampRules& rules, core::Check& that) {
  check_grid(that, rules.first_units);
  check_grid(that, rules.usual_grid);
}

void check(const RushRules& rules, core::Check& that) {
  that.not_empty(rules.zones);
  that.within(rules.purse, 0, 1000);
  that.within(rules.first_might, 10, 1000);
  that.within(rules.might_step, 0, 100);
  that.within(rules.lap_might, 0, 1000);
  that.within(rules.escorts, 0, most_foes - 1);
  that.within(rules.duels_to_escort, 1, 1000);
  that.within(rules.leg_length, 100, 5000);
  that.within(rules.leg_pace, 0, 100);
  that.within(rules.legs_to_harden, 1, 1000);
  that.within(rules.legs_in_zone, 1, 1000);
}

}  // namespace dash
