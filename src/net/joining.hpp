#pragma once

#include <functional>
#include <map>

#include "match/rollback.hpp"
#include "match/saving.hpp"
#include "net/inputs.hpp"
#include "net/pacer.hpp"

namespace net {

// A guest's copy of a match of any game. Each frame: `receive`; for each tick that its pace gives, `correct`
// and `step`; then `Guest::send`. Whatever the host does wrong ends in `Guest::parting`.
template <match::Game G>
class Joining {
 public:
  using Input = typename G::Input;
  using Match = match::Match<G>;

  // The guest must have its first state, and outlive this. Throws an Error if that state cannot be played.
  Joining(const match::Rulebook<G>& rulebook, Guest& guest)
      : guest_(guest),
        seat_(guest.welcome().value().seat),
        rollback_(restored(rulebook, guest.take_mail().state.value()), seat_),
        first_frame_(confirmed().tick()),
        first_own_(confirmed().tick()) {}

  // Calls `on_confirmed` after each tick whose true inputs have come. Returns the speed for the guest's
  // clock.
  float receive(const std::function<void(const Match&)>& on_confirmed = {}) {
    guest_.receive();
    try {
      read(guest_.take_mail(), on_confirmed);
    } catch (const core::Error&) {
      guest_.leave({Reason::malformed});
    }
    if (confirmed().over()) return 0;
    const Pace pace = pace_of(guest_);
    for (core::Tick tick = 0; tick < pace.leap; ++tick) push(G::held(last_own_));
    return pace.speed;
  }

  bool needs_correcting() const { return rollback_.stale(); }

  // Brings `predicted` into line with what has been confirmed.
  void correct() {
    const Seconds start = guest_.network().now();
    const int ticks = rollback_.correct();
    delay_.measure(guest_.network().now() - start, ticks);
  }

  // Sends this seat's next input and, unless there is an input delay, plays it at once.
  void step(const Input& own) {
    push(own);
    delay_.update(guest_.stream().pushed() - confirmed().tick());
    const core::Tick goal = guest_.stream().pushed() - delay_.ticks();
    const core::Tick furthest = confirmed().tick() + 2 * delay_.affordable();
    for (; !own_.empty() && first_own_ < confirmed().tick() - kept_ticks; ++first_own_) own_.pop_front();
    for (core::Tick next = confirmed().tick() + rollback_.lead(); next < std::min(goal, furthest); ++next)
      rollback_.advance(next >= first_own_ ? own_[next - first_own_] : Input{});
  }

  typename Match::Events take_events() { return rollback_.take_events(); }
  const Match& confirmed() const { return rollback_.confirmed(); }
  const Match& predicted() const { return rollback_.predicted(); }
  core::Seat seat() const { return seat_; }
  core::Tick input_delay() const { return delay_.ticks(); }

 private:
  // A state takes a while to arrive, and the ticks since it was made are then played again.
  static constexpr core::Tick kept_ticks = 20 * core::ticks_per_second;

  Match restored(const match::Rulebook<G>& rulebook, const Guest::State& state) const {
    Match match = match::restore(rulebook, state.snapshot);
    if (match.tick() != state.tick || seat_ >= match.seats())
      throw core::Error("the state is of another match");
    return match;
  }

  void push(const Input& own) {
    last_own_ = own_.emplace_back(own);
    guest_.push(core::packed(own));
  }

  void read(const Guest::Mail& mail, const std::function<void(const Match&)>& on_confirmed) {
    for (const Frame& frame : mail.frames) {
      if (std::ssize(frame) != confirmed().seats())
        throw core::Error("a frame has the wrong number of seats");
      std::vector<Input> inputs;
      for (const core::Bytes& bytes : frame) inputs.push_back(read_input(confirmed().rulebook(), bytes));
      frames_.push_back(std::move(inputs));
    }
    for (const Report& report : mail.reports) expected_[report.tick] = report.hash;
    if (mail.state) resync(restored(confirmed().rulebook(), *mail.state));

    compare();
    while (confirmed().tick() < first_frame_ + std::ssize(frames_) && !confirmed().over()) {
      rollback_.confirm(frames_[confirmed().tick() - first_frame_]);
      if (confirmed().tick() > witnessed_ && on_confirmed) on_confirmed(confirmed());
      witnessed_ = std::max(witnessed_, confirmed().tick());
      compare();
    }
    for (; std::ssize(frames_) > kept_ticks; ++first_frame_) frames_.pop_front();
  }

  void resync(const Match& true_match) {
    if (true_match.seats() != confirmed().seats()) throw core::Error("the state is of another match");
    if (true_match.tick() < first_frame_) return guest_.ask_for_state(confirmed().tick());
    rollback_.replace(true_match);
    hashes_.clear();
  }

  // A report may come before its tick, or after it.
  void compare() {
    const core::Tick tick = confirmed().tick();
    if (tick % check_ticks == 0 && !hashes_.contains(tick)) hashes_[tick] = confirmed().hash();
    for (auto report = expected_.begin(); report != expected_.end() && report->first <= tick;) {
      const auto own = hashes_.find(report->first);
      if (own != hashes_.end() && own->second != report->second) guest_.ask_for_state(report->first);
      report = expected_.erase(report);
    }
    hashes_.erase(hashes_.begin(), hashes_.lower_bound(tick - kept_ticks));
    expected_.erase(expected_.upper_bound(tick + kept_ticks), expected_.end());
  }

  Guest& guest_;
  core::Seat seat_;
  match::Rollback<G> rollback_;
  InputDelay delay_;

  std::deque<std::vector<Input>> frames_;
  core::Tick first_frame_;
  core::Tick witnessed_ = 0;
  std::deque<Input> own_;
  core::Tick first_own_;
  Input last_own_{};
  std::map<core::Tick, core::Hash> hashes_;
  std::map<core::Tick, core::Hash> expected_;
};

}  // namespace net
