#include "games/dash/view/feats.hpp"

namespace dash {
namespace {

bool shelf_is_cleared(const Content& content, const Progress& progress, Shelf shelf) {
  return std::ranges::all_of(stages_on(content, shelf),
                             [&](Ref<Stage> stage) { return cleared(progress, stage) != nullptr; });
}

}  // namespace

void honour(const Content& content, const Feats& feats, const State& state, const Event& event,
            ui::Requests& requests) {
  const auto award = [&](std::string_view trophy, bool earned) {
    if (earned) requests.trophies.emplace_back(trophy);
  };
  const Progress& progress = state.progress;
  const bool by_hero = event.by.side == Side::heroes && event.who.side == Side::foes;
  award("sharp_end", event.kind == EventKind::struck && by_hero && event.critical && event.edge > 0);
  award("new_form", event.kind == EventKind::transformed && event.who.side == Side::heroes);
  award("hired_help", event.kind == EventKind::recruited);
  award("full_deck", std::ssize(progress.owned) >= feats.cards);
  if (const auto* level = state.now<Level>()) award("heavy_purse", level->sides.rings >= feats.purse);

  const auto* reckoning = state.now<Reckoning>();
  if (event.kind != EventKind::level_ended || reckoning == nullptr) return;
  const Medals& medals = reckoning->medals;
  const std::optional<Rush> rush = reckoning->outing.rush;
  award("first_card", !reckoning->freed.empty());
  award("flawless", medals.clean && medals.red_rings && medals.unbeaten);
  award("last_hand", shelf_is_cleared(content, progress, Shelf::story));
  award("old_haunts", shelf_is_cleared(content, progress, Shelf::classics));
  award("long_road", rush == Rush::only_dash && reckoning->distance >= feats.far);
  award("winning_streak", rush == Rush::only_duel && reckoning->duels_won >= feats.streak);
  if (rush) requests.records.push_back({std::string(core::name_of(*rush)), progress.record(*rush)});
}

}  // namespace dash
