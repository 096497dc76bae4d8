#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "match/replay.hpp"
#include "match/saving.hpp"

namespace match {

// Plays a replay by simulating it again. Under changed rules it plays what it can, and snaps to each
// keyframe.
template <Game G>
class Playback {
 public:
  using Input = typename G::Input;

  // Throws an Error if the replay is of another game, or these rules cannot load its starting state.
  Playback(const Rulebook<G>& rulebook, Replay replay)
      : replay_(of_this_game(std::move(replay))),
        match_(load(rulebook, replay_.keyframe_for(replay_.first_tick()))),
        end_(replay_.last_tick()),
        target_(match_.tick()) {}

  const Replay& replay() const { return replay_; }
  const Match<G>& match() const { return match_; }
  bool finished() const { return match_.tick() >= end_; }
  // What is shown may not be what was played.
  bool approximate() const { return fault_ || !same_rules(match_.rulebook()); }
  // The first thing that went wrong although the rules are the same, such as a hash that differs.
  const std::optional<std::string>& fault() const { return fault_; }

  // Plays one tick, unless it has finished.
  void step() {
    if (finished() || !fetch_inputs()) return;
    match_.step(inputs_);
    if (match_.tick() != stretch_.end.tick) return;
    if (!approximate() && match_.hash() != stretch_.end.hash) {
      fault_ = "the hash differs from the recorded one at tick " + std::to_string(match_.tick());
    }
    const Record& keyframe = replay_.keyframe_for(match_.tick());
    if (approximate() && keyframe.tick == match_.tick()) jump_to(keyframe);
  }

  // Jumps to the keyframe before `tick`, if that is nearer. Call `catch_up` each frame while `seeking`.
  void seek(core::Tick tick) {
    target_ = std::clamp(tick, replay_.first_tick(), end_);
    const Record* keyframe = &replay_.keyframe_for(target_);
    const auto helps = [&] { return target_ < match_.tick() || keyframe->tick > match_.tick(); };
    while (helps() && !jump_to(*keyframe) && keyframe->tick > replay_.first_tick()) {
      keyframe = &replay_.keyframe_for(keyframe->tick - 1);
    }
  }
  bool seeking() const { return match_.tick() < std::min(target_, end_); }
  void catch_up(int most_ticks) {
    for (; most_ticks > 0 && seeking(); --most_ticks) step();
  }

 private:
  static Replay of_this_game(Replay replay) {
    const std::string& game = replay.header().stamp.game;
    if (game != G::id) throw core::Error("this is a replay of " + game);
    return replay;
  }

  bool same_rules(const Rulebook<G>& rulebook) const { return replay_.played_under(rulebook.stamp); }

  Match<G> load(const Rulebook<G>& rulebook, const Record& keyframe) const {
    const Stamp written = same_rules(rulebook) ? rulebook.stamp : Stamp{};
    return load_state(rulebook, keyframe.value(), keyframe.tick, written).match;
  }

  // A keyframe that these rules refuse is passed over.
  bool jump_to(const Record& keyframe) {
    try {
      match_ = load(match_.rulebook(), keyframe);
      return true;
    } catch (const core::Error& error) {
      if (!approximate()) fault_ = error.what();
      return false;
    }
  }

  // Malformed inputs end the replay where they start.
  bool fetch_inputs() {
    const core::Tick tick = match_.tick();
    try {
      if (tick < stretch_.start || tick >= stretch_.end.tick) stretch_ = replay_.stretch_after(tick);
    } catch (const core::Error& error) {
      fault_ = fault_.value_or(error.what());
      end_ = tick;
      return false;
    }
    inputs_.assign(match_.seats(), Input{});
    for (std::size_t seat = 0; seat < std::min(inputs_.size(), stretch_.seats.size()); ++seat) {
      core::Decoder decoder(match_.rulebook().catalog, core::Decoder::Source::saved);
      decoder.read(stretch_.seats[seat][tick - stretch_.start], inputs_[seat]);
      // A command that these rules no longer know must not turn into another.
      const bool understood = decoder.problems.empty() && decoder.dormant.empty();
      if (!understood && approximate()) inputs_[seat].command.reset();
    }
    return true;
  }

  Replay replay_;
  Match<G> match_;
  core::Tick end_;
  core::Tick target_;
  Stretch stretch_;
  std::vector<Input> inputs_;
  std::optional<std::string> fault_;
};

}  // namespace match
