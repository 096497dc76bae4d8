#include "store/keeper.hpp"

#include "store/leaderboard.hpp"
#include "store/profile.hpp"
#include "store/shelf.hpp"

namespace store {
namespace {

// The profile's own notices are left to whoever shows the profile.
std::uint64_t owner_of(const DataFolder& folder) {
  Notices unshown;
  const std::uint64_t id = read_profile(folder, unshown).id;
  return id != 0 ? id : change_profile(folder, [](Profile& /*profile*/) {}, unshown).id;
}

// Every record ends in its checksum.
std::uint64_t last_checksum(std::span<const std::uint8_t> bytes) {
  std::uint64_t checksum = 0;
  bytes = bytes.last(std::min(bytes.size(), sizeof checksum));
  core::unpack(bytes, checksum);
  return checksum;
}

bool leads_to(const platform::Path& path, const Bookmark& bookmark) {
  core::Bytes bytes = platform::read_bytes(path, match::max_file_bytes);
  if (bytes.size() < bookmark.size) return false;
  bytes.resize(bookmark.size);
  return last_checksum(bytes) == bookmark.checksum && !match::Replay(std::move(bytes)).torn();
}

}  // namespace

std::unique_ptr<Keeper> Keeper::start(Place place, match::Stamp stamp, Run run, Notices& notices) {
  auto keeper = std::make_unique<Keeper>(std::move(place), std::move(stamp));
  if (keeper->place_.slot && !(keeper->lock_slot(notices) && keeper->clear_slot(notices))) return nullptr;
  run.id = keeper->bookmark_.replay = unique_id();
  run.owner = owner_of(keeper->place_.folder);
  run.marks.modded = keeper->place_.modded;
  tidy_names(run.names);
  keeper->run_ = std::move(run);
  return keeper;
}

std::unique_ptr<Keeper> Keeper::resume(Place place, match::Stamp stamp, const StateLoader& load,
                                       Notices& notices) {
  auto keeper = std::make_unique<Keeper>(std::move(place), std::move(stamp));
  if (!keeper->lock_slot(notices)) return nullptr;
  SaveHeader header;
  const auto read = [&](const std::vector<match::Record>& records) {
    header = save_header(records, keeper->stamp_);
    load(header, records.back().value());
  };
  const SafeFile::Found found = keeper->slot_file().read(read, notices);
  if (found == SafeFile::Found::nothing) notices.push_back(keeper->about_slot("store.slot_empty"));
  if (found != SafeFile::Found::file && found != SafeFile::Found::backup) return nullptr;

  Run& run = keeper->run_ = header.run;
  if (keeper->place_.modded) run.marks.modded = true;
  if (run.owner != owner_of(keeper->place_.folder)) run.marks.imported = true;
  keeper->continues_replay_ = !keeper->place_.campaign && keeper->reopen_replay(header.bookmark);
  keeper->bookmark_ = keeper->continues_replay_ ? header.bookmark : Bookmark{.replay = unique_id()};
  return keeper;
}

void Keeper::set_name(core::Seat seat, std::string_view name) {
  if (std::ssize(run_.names) <= seat) run_.names.resize(seat + 1);
  run_.names[seat] = tidy_name(name);
}

void Keeper::set_character_id(core::Seat seat, std::string id) {
  if (std::ssize(run_.character_ids) <= seat) run_.character_ids.resize(seat + 1);
  run_.character_ids[seat] = std::move(id);
}

SafeFile Keeper::slot_file() const {
  return {place_.folder.save(stamp_.game, place_.slot.value()), match::FileKind::save};
}

Notice Keeper::about_slot(std::string key) const {
  return {std::move(key), {{"slot", std::to_string(place_.slot.value() + 1)}}};
}

// Where not even the lock can be made, play goes on, and each save says that it failed.
bool Keeper::lock_slot(Notices& notices) {
  Notices unshown;
  try_writing({}, unshown, [&] { insist_on_lock(); });
  if (slot_is_taken_) notices.push_back(about_slot("store.slot_in_use"));
  return !slot_is_taken_;
}

void Keeper::insist_on_lock() {
  if (slot_lock_) return;
  slot_lock_ = platform::LockedFile::try_for(slot_file().lock_path());
  slot_is_taken_ = !slot_lock_;
  if (slot_is_taken_) throw core::Error("another copy of the program is playing this slot");
}

// The old run stays until the first save makes it the backup.
bool Keeper::clear_slot(Notices& notices) const {
  const Slot slot = read_slots(place_.folder, stamp_).at(place_.slot.value());
  if (slot.state == SlotState::newer) notices.insert(notices.end(), slot.notices.begin(), slot.notices.end());
  if (slot.state == SlotState::damaged) {
    try_writing(slot_file().path(), notices, [&] { slot_file().set_all_aside(notices); });
  }
  return slot.state != SlotState::newer;
}

bool Keeper::reopen_replay(const Bookmark& bookmark) {
  const platform::Path path = replay_path(place_.folder, stamp_.game, bookmark.replay);
  try {
    if (leads_to(path, bookmark)) replay_ = platform::LockedFile::try_for(path);
    if (replay_) replay_->write_from(bookmark.size, {});
  } catch (const core::Error&) {
    replay_.reset();
  }
  return replay_.has_value();
}

match::ReplayHeader Keeper::replay_header() const {
  return {stamp_, run_.seed, run_.setup, run_.names, time_now()};
}

platform::Path Keeper::replay_file() const {
  return replay_path(place_.folder, stamp_.game, bookmark_.replay);
}

void Keeper::post(std::function<void(Notices&)> job) {
  worker_.post([this, job = std::move(job)] {
    Notices notices;
    job(notices);
    const std::scoped_lock lock(notices_mutex_);
    notices_.insert(notices_.end(), notices.begin(), notices.end());
  });
}

Notices Keeper::take_notices() {
  const std::scoped_lock lock(notices_mutex_);
  return std::exchange(notices_, {});
}

void Keeper::record(match::ReplayPiece piece) {
  post([this, piece = std::move(piece)](Notices& notices) {
    // A spell of failures is told once.
    Notices repeats;
    replay_failing_ =
        !try_writing(replay_file(), replay_failing_ ? repeats : notices, [&] { write_replay(piece()); });
  });
}

void Keeper::write_replay(const core::Bytes& piece) {
  const bool first = bookmark_.size == 0;
  unwritten_.insert(unwritten_.end(), piece.begin(), piece.end());
  bookmark_.size += static_cast<std::uint32_t>(piece.size());
  bookmark_.checksum = last_checksum(piece);
  if (!replay_) replay_ = platform::LockedFile::wait_for(replay_file());
  replay_->write_from(bookmark_.size - unwritten_.size(), unwritten_);
  unwritten_.clear();
  if (!first) return;
  // Room is made for a new replay before it can be read, so it does not count itself.
  Notices unshown;
  try_writing({}, unshown, [&] { tidy_shelf(place_.folder, stamp_.game, replays_kept - 1); });
}

void Keeper::save(match::Standing standing, StateMaker state) {
  if (!place_.slot) return;
  post([this, header = SaveHeader{stamp_, run_, std::move(standing), time_now()},
        state = std::move(state)](Notices& notices) { write_save(header, state, notices); });
}

void Keeper::write_save(SaveHeader header, const StateMaker& state, Notices& notices) {
  header.bookmark = bookmark_;
  try_writing(slot_file().path(), notices, [&] {
    insist_on_lock();
    slot_file().write(save_file(header, state()), notices);
  });
}

void Keeper::conclude(match::Standing standing, StateMaker state) {
  post([this, header = SaveHeader{stamp_, run_, std::move(standing), time_now()},
        state = std::move(state)](Notices& notices) {
    // Saved first, so that whatever stops the next two steps, resuming the slot repeats them.
    if (place_.slot) write_save(header, state, notices);
    Score score{header.run, header.standing.score, header.standing.summary, header.saved};
    score.run.character_ids.clear();
    std::erase(score.run.names, "");
    if ((place_.scored && !add_score(place_.folder, stamp_.game, score, notices)) || !slot_lock_) return;
    try_writing(slot_file().path(), notices, [&] { slot_file().remove(); });
    slot_lock_.reset();
  });
}

}  // namespace store
