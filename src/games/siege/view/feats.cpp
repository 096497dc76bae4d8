#include "games/siege/view/feats.hpp"

namespace siege {

void Feats::witness(const State& state, const Event& event) {
  const Content& content = setting_.content;
  const auto award = [&](const char* trophy, bool earned = true) {
    if (earned && setting_.hero(state).present) setting_.stage.requests.trophies.emplace_back(trophy);
  };
  const bool own = event.seat == setting_.seat;
  switch (event.kind) {
    case EventKind::wave_start:
      unhurt_ = setting_.hero(state).in_play();
      fell_ = !setting_.hero(state).alive();
      break;
    case EventKind::hero_falls: fell_ = fell_ || own; break;
    case EventKind::wound: unhurt_ = unhurt_ && !own; break;
    case EventKind::wave_end:
      award("first_dawn", !fell_);
      award("untouched", unhurt_);
      break;
    case EventKind::round_end:
      award("good_shepherd", event.amount >= 3 && state.village.deaths == 0);
      award("long_watch", event.amount >= 6);
      break;
    case EventKind::kill:
      award("giant_slayer", content.enemy.entries[event.index].boss);
      award("thousand", state.kills >= 1000);
      break;
    case EventKind::promoted:
      award("master", core::round_to_int(event.amount) == content.rank.size() - 1);
      break;
    case EventKind::equip:
      award("matching_set", std::ranges::any_of(content.armour_set.refs(), [&](Ref<ArmourSet> set) {
              return pieces_worn(content, setting_.hero(state), set) == 3;
            }));
      break;
    case EventKind::evade: award("close_shave", own); break;
    case EventKind::walls_raised: award("mason", event.index > 0); break;
    default: break;
  }
}

}  // namespace siege
