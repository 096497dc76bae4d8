#include "match/replay.hpp"

#include <algorithm>

#include "match/columns.hpp"
#include "match/recorder.hpp"

namespace match {
namespace {

// A Stretch as it is stored.
struct StoredStretch {
  core::Tick start = 0;
  std::vector<core::Value> seats;  // as columns
  Standing end;
};
DW_FIELDS(StoredStretch, start, seats, end)

core::Bytes one_record(RecordType type, core::Tick tick, const core::Value& value) {
  core::Bytes bytes;
  append_record(bytes, type, tick, value);
  return bytes;
}

}  // namespace

core::Bytes header_record(const ReplayHeader& header) {
  core::Bytes bytes = file_head(FileKind::replay);
  append_record(bytes, RecordType::header, 0, core::encode(header));
  return bytes;
}

core::Bytes keyframe_record(core::Tick tick, const core::Value& state) {
  return one_record(RecordType::state, tick, state);
}

core::Bytes stretch_record(const Stretch& stretch) {
  StoredStretch stored{stretch.start, {}, stretch.end};
  for (const core::Value::Array& rows : stretch.seats) stored.seats.push_back(to_columns(rows));
  return one_record(RecordType::inputs, stretch.end.tick, core::encode(stored));
}

core::Bytes rules_record(core::Tick tick, const Stamp& stamp) {
  return one_record(RecordType::rules, tick, core::encode(stamp));
}

ReplaySink sink_into(core::Bytes& file) {
  return [&file](const ReplayPiece& piece) {
    const core::Bytes bytes = piece();
    file.insert(file.end(), bytes.begin(), bytes.end());
  };
}

Replay::Replay(core::Bytes file) : file_(std::make_shared<const core::Bytes>(std::move(file))) {
  const Records records = read_records(*file_, FileKind::replay);
  const std::vector<Record>& all = records.sound;
  if (all.size() < 2 || all[0].type != RecordType::header || all[1].type != RecordType::state) {
    throw core::Error("damaged before its first tick");
  }
  header_ = all[0].as<ReplayHeader>();
  keyframes_.push_back(all[1]);
  torn_ = records.torn;
  for (const Record& record : std::span(all).subspan(2)) {
    const core::Tick gap = record.tick - last_tick();
    const bool inputs = record.type == RecordType::inputs;
    if (inputs ? gap < 1 || gap > max_stretch_ticks : gap != 0)
      throw core::Error("its records are out of order");
    if (inputs) stretches_.push_back(record);
    if (record.type == RecordType::state) keyframes_.push_back(record);
    if (record.type == RecordType::rules) rules_changed_ = true;
  }
}

Standing Replay::last_standing() const {
  return stretches_.empty() ? Standing{.tick = first_tick()} : stretches_.back().as<StoredStretch>().end;
}

const Record& Replay::keyframe_for(core::Tick tick) const {
  const auto after = std::ranges::upper_bound(keyframes_, tick, {}, &Record::tick);
  return after == keyframes_.begin() ? *after : *std::prev(after);
}

Stretch Replay::stretch_after(core::Tick tick) const {
  const auto record = std::ranges::upper_bound(stretches_, tick, {}, &Record::tick);
  const core::Tick start = record == stretches_.begin() ? first_tick() : std::prev(record)->tick;
  const auto stored = record->as<StoredStretch>();
  if (stored.start != start || stored.end.tick != record->tick || std::ssize(stored.seats) > max_seats) {
    throw core::Error("its inputs are malformed");
  }
  Stretch stretch{start, {}, stored.end};
  for (const core::Value& columns : stored.seats)
    stretch.seats.push_back(from_columns(columns, record->tick - start));
  return stretch;
}

}  // namespace match
