#include "games/trails/view/feats.hpp"

#include "games/trails/rules/progress.hpp"

namespace trails {

void honour(const Content& content, const Feats& feats, const State& state, const Event& event,
            ui::Requests& requests) {
  const auto* tally = state.now<Tally>();
  if (event.kind != EventKind::cleared || tally == nullptr) return;
  const auto award = [&](std::string_view trophy, bool earned) {
    if (earned) requests.trophies.emplace_back(trophy);
  };
  const Attempt& attempt = tally->play.attempt;
  const Stage& stage = stage_of(content, state, tally->play);
  const int embers = layout_of(content.part, stage).count(Part::ember);
  award("first_lamp", true);
  award("gilded", tally->stars.count() == 3);
  award("every_ember", embers > 0 && attempt.life.embers == embers);
  award("outrun", state.progress.ghosts && tally->before && attempt.clock < tally->before->time);
  award("stubborn", attempt.deaths >= feats.deaths);
  award("first_piece", attempt.life.piece);
  award("giant_killer", stage.boss.has_value());
  award("untouched", stage.boss && attempt.deaths == 0);

  bool all_cleared = true;
  for (const Ref<World> world : content.world.refs()) {
    const Survey found = survey(content, state.progress, world);
    award("way_out", found.cleared);
    award("whole_picture", found.puzzle_done() && found.all_pieces > 0);
    award("dressed_up", has_costume(content, state.progress, world));
    award("hundred", found.completion == 100);
    award("crowned", found.crowned());
    all_cleared = all_cleared && found.cleared;
  }
  award("morning", all_cleared);

  const Summary summary = Trails::status(state).summary;
  award("constellation", summary.stars >= feats.stars);
  requests.records.push_back({"total_score", summary.total_score});
  requests.records.push_back({"stages_cleared", summary.stages_cleared});
  requests.records.push_back({"stars", summary.stars});
  requests.records.push_back({"pieces", summary.pieces});
}

}  // namespace trails
