#include "games/trails/bot/fumbler.hpp"

namespace trails {
namespace {

constexpr int most_failures = 8;

}  // namespace

bool Fumbler::is_lost() const {
  return failures_ >= most_failures;
}

// The first change cannot be early, since it has only just been thought of.
void Fumbler::adopt(Trail::Plan plan) {
  meant_ = std::move(plan);
  made_ = meant_.moves;
  done_ = 0;
  const int length = static_cast<int>(made_.size());
  for (int at = 0; at < length; ++at) {
    const Moves before = at == 0 ? last_ : meant_.moves[at - 1];
    if (before == meant_.moves[at]) continue;
    const int actual = std::clamp(at + random_.between(-clumsiness_.error, clumsiness_.error), 0, length);
    std::fill(made_.begin() + std::min(at, actual), made_.begin() + std::max(at, actual),
              actual < at ? meant_.moves[at] : before);
  }
}

void Fumbler::think(const Life& life) {
  const std::span<const Moves> left = std::span(meant_.moves).subspan(done_);
  const bool on_course = !left.empty() && trail_.leads_to(meant_.goal, life, left);
  // The next plan is made before this one ends, so that Pip does not arrive with no time to act.
  if (on_course && std::ssize(left) > std::ptrdiff_t{2} * clumsiness_.glance) return;
  if (auto plan = trail_.plan(life, on_course || !life.pip.grounded ? 0 : failures_)) {
    failures_ = 0;
    adopt(std::move(*plan));
  } else if (!on_course && life.pip.grounded) {
    ++failures_;
    adopt({});
  }
}

Moves Fumbler::play(const Attempt& attempt) {
  if (attempt.life.fate != Fate::alive) {
    adopt({});
    next_glance_ = 0;
    failures_ = std::min(failures_, 2);
    return last_ = {};
  }
  if (--next_glance_ <= 0 || (done_ == made_.size() && done_ > 0)) {
    if (done_ == made_.size()) adopt({});
    think(attempt.life);
    next_glance_ = clumsiness_.glance;
  }
  last_ = done_ < made_.size() ? made_[done_++] : Moves{};
  // Nothing moves until something is pressed.
  if (attempt.clock == 0 && last_ == Moves{}) return {Steer::down};
  return last_;
}

}  // namespace trails
