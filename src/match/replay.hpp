// A replay file, as far as it can be read without knowing its game. Recorder writes one, and Playback plays
// it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "match/records.hpp"
#include "match/standing.hpp"

namespace match {

struct ReplayHeader {
  Stamp stamp;
  core::Seed seed = 0;
  core::Value setup;  // the game's Setup, by field name
  std::vector<std::string> names;
  std::int64_t started = 0;  // in seconds since 1970
};
DW_FIELDS(ReplayHeader, stamp, seed, setup, names, started)

// A few seconds of play: each seat's inputs by field name, and where they led.
struct Stretch {
  core::Tick start = 0;
  std::vector<core::Value::Array> seats;
  Standing end;
};

core::Bytes header_record(const ReplayHeader& header);  // with the file's head before it
core::Bytes keyframe_record(core::Tick tick, const core::Value& state);
core::Bytes stretch_record(const Stretch& stretch);
// Says that play goes on from `tick` under other rules.
core::Bytes rules_record(core::Tick tick, const Stamp& stamp);

// Cheap to copy.
class Replay {
 public:
  // Throws NewerFile, or an Error if not even the header and the starting state are sound.
  explicit Replay(core::Bytes file);

  const ReplayHeader& header() const { return header_; }
  // Whether all of it was played under these rules.
  bool played_under(const Stamp& stamp) const { return !rules_changed_ && header_.stamp == stamp; }
  // The file ends in a damaged or half-written record. All before that plays as usual.
  bool torn() const { return torn_; }
  core::Tick first_tick() const { return keyframes_.front().tick; }
  core::Tick last_tick() const { return stretches_.empty() ? first_tick() : stretches_.back().tick; }
  // How the match stood at the last tick. With no inputs recorded, only the tick is known.
  Standing last_standing() const;

  // The last keyframe at or before `tick`, or the first of all.
  const Record& keyframe_for(core::Tick tick) const;
  // The stretch with the inputs that follow `tick`, which must be before the last. Throws an Error if
  // malformed.
  Stretch stretch_after(core::Tick tick) const;

 private:
  std::shared_ptr<const core::Bytes> file_;
  ReplayHeader header_;
  std::vector<Record> keyframes_;
  std::vector<Record> stretches_;  // each with the tick at which it ends
  bool rules_changed_ = false;
  bool torn_ = false;
};

}  // namespace match
