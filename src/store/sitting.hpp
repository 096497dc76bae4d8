#pragma once

#include <memory>
#include <string>
#include <vector>

#include "store/keeper.hpp"

namespace store {

constexpr core::Tick autosave_ticks = 30 * core::ticks_per_second;

// One stay in a run, from starting or resuming it until quitting or its end. It records the replay, saves in
// the background, and when the run ends lists its score and empties its slot. Destroying it saves.
template <match::Game G>
class Sitting {
 public:
  using Rulebook = match::Rulebook<G>;

  // Begins a run, replacing what the slot holds: ask the player first. Returns null, with the reason in
  // `notices`, if another copy of the program is playing the slot or its save is from a newer version.
  static std::unique_ptr<Sitting> start(const Rulebook& rulebook, Place place, const typename G::Setup& setup,
                                        core::Seed seed, const std::vector<std::string>& names,
                                        Notices& notices) {
    Run run{.seed = seed, .setup = core::encode(setup, rulebook.catalog), .names = names};
    run.marks.special = !G::ranked(setup);
    auto keeper = Keeper::start(std::move(place), rulebook.stamp, std::move(run), notices);
    if (!keeper) return nullptr;
    auto sitting =
        std::make_unique<Sitting>(std::move(keeper), match::Loaded<G>{{rulebook, setup, seed}, {}});
    sitting->save();
    return sitting;
  }

  // Continues the slot's run. Returns null if it cannot; `notices` may grow in either case.
  static std::unique_ptr<Sitting> resume(const Rulebook& rulebook, Place place, Notices& notices) {
    std::optional<match::Loaded<G>> loaded;
    bool rules_changed = false;
    const auto load = [&](const SaveHeader& header, const core::Value& state) {
      loaded = match::load_state(rulebook, state, header.standing.tick, header.stamp);
      rules_changed = header.stamp != rulebook.stamp;
    };
    auto keeper = Keeper::resume(std::move(place), rulebook.stamp, load, notices);
    if (!keeper) return nullptr;
    if (!loaded->dormant.empty()) {
      notices.push_back({"store.dormant", {{"count", std::to_string(loaded->dormant.size())}}});
    }
    return std::make_unique<Sitting>(std::move(keeper), std::move(*loaded), rules_changed);
  }

  // Use `start` or `resume`.
  Sitting(std::unique_ptr<Keeper> keeper, match::Loaded<G> loaded, bool rules_changed = false)
      : keeper_(std::move(keeper)),
        match_(std::move(loaded.match)),
        dormant_(std::move(loaded.dormant)),
        recorder_([this](match::ReplayPiece piece) { keeper_->record(std::move(piece)); }) {
    if (!keeper_->continues_replay()) {
      recorder_.begin(keeper_->replay_header(), match_);
    } else if (rules_changed) {
      recorder_.change_rules(match_);
    }
    if (match_.over()) conclude();
  }
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;
  // To learn whether the last save worked, call `save`, `wait` and `take_notices` first.
  ~Sitting() { save(); }  // NOLINT(bugprone-exception-escape): only running out of memory throws.

  // One tick, with one input per seat. After the run's end the match still steps, but nothing is kept.
  void step(std::span<const typename G::Input> inputs) {
    if (ended_) return match_.step(inputs);
    recorder_.step(match_, inputs);
    if (match_.over()) {
      conclude();
    } else if (match_.tick() % autosave_ticks == 0) {
      save();
    }
  }

  // For a natural break. It costs this thread a copy and a hash of the state.
  void save() {
    if (ended_) return;
    recorder_.flush(match_);
    keeper_->save(match::standing_of(match_), state_maker());
  }

  // Call before a bot's input is stepped for a human seat. Such a run earns no rank, trophy or record.
  void mark_bot_played() { keeper_->mark_bot_played(); }
  // Both are kept from the next save on.
  void set_name(core::Seat seat, std::string_view name) { keeper_->set_name(seat, name); }
  void set_character_id(core::Seat seat, std::string id) { keeper_->set_character_id(seat, std::move(id)); }

  const match::Match<G>& match() const { return match_; }
  // Its `id` finds it on the leaderboard.
  const Run& run() const { return keeper_->run(); }
  bool has_slot() const { return keeper_->has_slot(); }
  bool ended() const { return ended_; }
  platform::Path replay_file() const { return keeper_->replay_file(); }

  // Whether all that was asked for is on the disk, or has failed. Read the leaderboard only then.
  bool idle() const { return keeper_->idle(); }
  void wait() { keeper_->wait(); }
  // What went wrong in the background since the last call.
  Notices take_notices() { return keeper_->take_notices(); }

 private:
  Keeper::StateMaker state_maker() const {
    return [copy = match_, dormant = dormant_] { return match::save_state(copy, dormant); };
  }

  void conclude() {
    ended_ = true;
    recorder_.flush(match_);
    keeper_->conclude(match::standing_of(match_), state_maker());
  }

  std::unique_ptr<Keeper> keeper_;
  match::Match<G> match_;
  std::vector<core::Dormant> dormant_;
  match::Recorder<G> recorder_;
  bool ended_ = false;
};

}  // namespace store
