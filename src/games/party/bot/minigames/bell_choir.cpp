#include "games/party/bot/minigames/contestant.hpp"

namespace party {
namespace {

// Remembers each bell as it rings, less surely in a long tune, and gives back what it remembers.
class BellChoirBot final : public ContestantOf<BellChoir> {
  Input play(const BellChoir& /*rules*/, const BellChoirPlay& play, const Round& round, Wits& wits) override {
    if (play.stage == ChoirStage::listening) listen(play, round, wits);
    const int given = play.ringers[wits.seat].given;
    if (play.stage != ChoirStage::answering || given >= play.length || --pause_ > 0) return {};
    const float pace = wits.by_skill(0.56F, 0.26F) * (round.night() ? 1.2F : 1);
    pause_ = core::to_ticks(pace * wits.random.range(0.7F, 1.3F));
    Input input;
    input.set_move(stick_of(memory_[round.night() ? play.length - 1 - given : given]));
    return input;
  }

  void listen(const BellChoirPlay& play, const Round& round, Wits& wits) {
    if (play.rung == heard_) return;
    heard_ = play.rung;
    if (heard_ == 0) return;
    const float strain = core::to_float(play.length) * (round.night() ? 0.24F : 0.17F);
    const bool forgets = wits.random.chance(wits.knack.slip * strain);
    memory_[heard_ - 1] = forgets ? static_cast<Flick>(wits.random.below(4)) : play.tune[heard_ - 1];
    pause_ = wits.reaction();
  }

  ChoirTune memory_{};
  int heard_ = 0;
  Tick pause_ = 0;
};

}  // namespace

std::unique_ptr<Contestant> contestant_for(const BellChoir& /*rules*/) {
  return std::make_unique<BellChoirBot>();
}

}  // namespace party
