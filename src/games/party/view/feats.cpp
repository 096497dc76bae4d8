#include "games/party/view/feats.hpp"

namespace party {
namespace {

constexpr int fortune = 100;

struct Judge {
  const Content& content;
  const State& state;
  std::vector<std::string> earned;

  void award(const char* trophy, Seat seat, bool deserved = true) {
    if (deserved && seat != nobody && state.players[seat].person) earned.emplace_back(trophy);
  }

  void operator()(const Transfer& transfer) {
    award("first_star", transfer.to, transfer.cause == Cause::star && transfer.goods == Goods::stars);
    award("light_fingers", transfer.to, transfer.cause == Cause::ghost && transfer.goods == Goods::stars);
    award("on_the_dot", transfer.to, transfer.cause == Cause::clock_stop);
    award("first_post", transfer.to, transfer.cause == Cause::delivery);
  }

  void operator()(const Notice& notice) { award("long_day", state.go.seat, notice.news == News::solstice); }

  void operator()(const Payout& /*payout*/) {
    const Round& round = state.contest->round;
    const Seat lone = round.member(0);
    award("against_the_odds", lone,
          content.minigame[state.contest->game].group() == Group::one_against_three && wins(round, lone));
  }

  void operator()(const Ceremony& /*ceremony*/) {
    const auto experts = std::ranges::count_if(state.players, [](const Player& player) {
      return !player.person && player.level == core::BotLevel::expert;
    });
    award("toast_of_the_town", state.winner);
    award("master_of_hours", state.winner, experts == seat_count - 1);
  }

  void operator()(const auto& /*other*/) {}
};

}  // namespace

std::vector<std::string> feats_of(const Content& content, const State& state, const Event& event) {
  Judge judge{content, state, {}};
  if (event.kind == EventKind::moment && !state.agenda.empty()) std::visit(judge, state.agenda.front());
  if (event.kind == EventKind::coins)
    judge.award("deep_pockets", event.seat, state.players[event.seat].coins >= fortune);
  return judge.earned;
}

}  // namespace party
