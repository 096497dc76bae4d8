// How long each moment is shown.
#include "games/party/rules/mechanics.hpp"

namespace party {
namespace {

constexpr float shortest_stride = 0.1F;
constexpr float longest_stride = 2;

float stride_seconds(const MatchPace& pace, const Board& board, const Stride& stride) {
  const float walking = pace.metre * core::distance(board[stride.from].at, board[stride.to].at);
  const float seconds = std::clamp(walking, shortest_stride, longest_stride);
  return board[stride.to].alley ? std::max(seconds, pace.alley) : seconds;
}

// A price is paid quickly, so that the time goes to what it buys.
bool is_payment(const Transfer& transfer) {
  constexpr std::array purchases{Cause::star, Cause::shop, Cause::ghost};
  return transfer.to == nobody && std::ranges::count(purchases, transfer.cause) > 0;
}

}  // namespace

bool waits(const Moment& moment) {
  if (const auto* hand = std::get_if<ClockStop>(&moment)) return hand->spin != Spin::stopped;
  if (const auto* dice = std::get_if<RollOff>(&moment)) {
    return std::ranges::any_of(all_seats,
                               [&](Seat seat) { return dice->rolling[seat] && dice->faces[seat] == 0; });
  }
  return std::holds_alternative<Question>(moment) || std::holds_alternative<Playing>(moment) ||
         std::holds_alternative<Ceremony>(moment);
}

Tick length_of(const Content& content, const State& state, const Moment& moment) {
  const MatchPace& pace = content.pace;
  const core::Overloaded seconds{
      [&](const RollOff& /*roll_off*/) { return pace.roll_off; },
      [&](const Notice& notice) { return number_for(pace.notice, notice.news); },
      [&](const Roll& /*roll*/) { return pace.roll; },
      [&](const Stride& stride) { return stride_seconds(pace, state.board, stride); },
      [&](const ItemUse& /*use*/) { return pace.item_use; },
      [&](const Transfer& transfer) {
        return is_payment(transfer) ? pace.payment : number_for(pace.transfer, transfer.cause);
      },
      [&](const Journey& journey) { return number_for(pace.journey, journey.means); },
      [&](const BaronsWheel& /*wheel*/) { return pace.baron; },
      [&](const Chance& /*chance*/) { return pace.chance; },
      [&](const ClockStop& /*hand*/) { return pace.hand; },
      [&](const Payout& /*payout*/) { return pace.payout; },
      [&](const Bonus& /*bonus*/) { return pace.bonus; },
      [](const auto& /*untimed*/) { return 0.0F; }};
  return core::to_ticks(std::visit(seconds, moment));
}

}  // namespace party
