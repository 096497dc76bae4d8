#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "match/replay.hpp"
#include "match/saving.hpp"

namespace match {

// The next bytes of a replay, not yet made. It holds copies of all it needs but the rulebook, so the slow
// work of encoding may be done later, on another thread.
using ReplayPiece = std::function<core::Bytes()>;
// Takes the pieces in order.
using ReplaySink = std::function<void(ReplayPiece)>;

// A sink that makes each piece at once and adds it to `file`.
ReplaySink sink_into(core::Bytes& file);

constexpr core::Tick stretch_ticks = 10 * core::ticks_per_second;
constexpr core::Tick keyframe_ticks = 180 * core::ticks_per_second;

// Writes a replay as it is played. Call `begin` for a new file, or go straight on to add to an old one.
template <Game G>
class Recorder {
 public:
  using Input = typename G::Input;

  explicit Recorder(ReplaySink sink) : sink_(std::move(sink)) {}

  void begin(const ReplayHeader& header, const Match<G>& match) {
    sink_([header] { return header_record(header); });
    keyframe(match);
  }

  // For an old file whose match now goes on under other rules.
  void change_rules(const Match<G>& match) {
    sink_([tick = match.tick(), stamp = match.rulebook().stamp] { return rules_record(tick, stamp); });
    keyframe(match);
  }

  // Steps `match`, and records that.
  void step(Match<G>& match, std::span<const Input> inputs) {
    if (inputs.size() != seats_.size()) {
      flush(match);
      seats_.resize(inputs.size());
    }
    for (std::size_t seat = 0; seat < inputs.size(); ++seat) seats_[seat].push_back(inputs[seat]);
    ++held_ticks_;
    match.step(inputs);
    if (match.tick() % stretch_ticks == 0) flush(match);
    if (match.tick() % keyframe_ticks == 0) keyframe(match);
  }

  // Hands over the inputs that are still held, so that the replay reaches `match`.
  void flush(const Match<G>& match) {
    if (held_ticks_ == 0) return;
    sink_([start = match.tick() - held_ticks_, seats = seats_, end = standing_of(match),
           catalog = &match.rulebook().catalog] {
      Stretch stretch{start, {}, end};
      for (const std::vector<Input>& inputs : seats) {
        core::Value::Array& rows = stretch.seats.emplace_back();
        for (const Input& input : inputs) rows.push_back(core::encode(input, *catalog));
      }
      return stretch_record(stretch);
    });
    for (std::vector<Input>& inputs : seats_) inputs.clear();
    held_ticks_ = 0;
  }

 private:
  void keyframe(const Match<G>& match) {
    sink_([match] { return keyframe_record(match.tick(), save_state(match)); });
  }

  ReplaySink sink_;
  std::vector<std::vector<Input>> seats_;
  core::Tick held_ticks_ = 0;
};

}  // namespace match
