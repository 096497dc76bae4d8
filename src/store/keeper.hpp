// The half of a Sitting that deals with files, and needs no knowledge of the game.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "match/recorder.hpp"
#include "platform/worker.hpp"
#include "store/slots.hpp"

namespace store {

// Where a sitting keeps its files.
struct Place {
  DataFolder folder;
  std::optional<int> slot;  // with none, the replay and the score are kept but nothing is saved
  bool modded = false;      // whether any mod is installed
  bool scored = true;       // whether the game has a leaderboard
  bool campaign = false;    // whether a slot never ends, so that each sitting has a replay of its own
};

class Keeper {
 public:
  // Makes the saved state by field name. It is called on another thread.
  using StateMaker = std::function<core::Value()>;
  // Loads a saved state, or throws an Error.
  using StateLoader = std::function<void(const SaveHeader&, const core::Value&)>;

  // Both lock the slot, and return null with the reason in `notices` if it cannot be used.
  static std::unique_ptr<Keeper> start(Place place, match::Stamp stamp, Run run, Notices& notices);
  static std::unique_ptr<Keeper> resume(Place place, match::Stamp stamp, const StateLoader& load,
                                        Notices& notices);

  Keeper(Place place, match::Stamp stamp) : place_(std::move(place)), stamp_(std::move(stamp)) {}

  const Run& run() const { return run_; }
  bool has_slot() const { return place_.slot.has_value(); }
  void set_name(core::Seat seat, std::string_view name);
  void set_character_id(core::Seat seat, std::string id);
  void mark_bot_played() { run_.marks.bot = true; }

  // Whether the slot's old replay was found, and cut back to the save. If not, a new one needs its header.
  bool continues_replay() const { return continues_replay_; }
  match::ReplayHeader replay_header() const;
  platform::Path replay_file() const;

  // These return at once, and take effect in order.
  void record(match::ReplayPiece piece);
  void save(match::Standing standing, StateMaker state);
  // Lists the score, then empties the slot and frees it. If the score cannot be stored, the ended run stays.
  void conclude(match::Standing standing, StateMaker state);

  bool idle() const { return worker_.idle(); }
  void wait() { worker_.wait(); }
  Notices take_notices();

 private:
  bool lock_slot(Notices& notices);
  SafeFile slot_file() const;
  Notice about_slot(std::string key) const;
  void insist_on_lock();
  bool clear_slot(Notices& notices) const;
  bool reopen_replay(const Bookmark& bookmark);
  void post(std::function<void(Notices&)> job);
  void write_replay(const core::Bytes& piece);
  void write_save(SaveHeader header, const StateMaker& state, Notices& notices);

  const Place place_;
  const match::Stamp stamp_;
  Run run_;
  bool continues_replay_ = false;

  // Once play has begun, only the worker changes these.
  std::optional<platform::LockedFile> slot_lock_;
  bool slot_is_taken_ = false;
  Bookmark bookmark_;
  std::optional<platform::LockedFile> replay_;
  core::Bytes unwritten_;  // the end of the replay, while the disk refuses it
  bool replay_failing_ = false;

  std::mutex notices_mutex_;
  Notices notices_;
  platform::Worker worker_;  // last, so that it finishes while the rest still exists
};

}  // namespace store
