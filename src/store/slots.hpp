// Save files, and what a menu shows of them. Sitting plays one.
#pragma once

#include <array>
#include <tuple>

#include "match/standing.hpp"
#include "store/data_folder.hpp"
#include "store/run.hpp"
#include "store/safe_file.hpp"

namespace store {

constexpr int slots_per_game = 3;

// How much of which replay leads up to a save.
struct Bookmark {
  std::uint64_t replay = 0;
  std::uint32_t size = 0;
  std::uint64_t checksum = 0;  // of the record that ends there
};
DW_FIELDS(Bookmark, replay, size, checksum)

struct SaveHeader {
  match::Stamp stamp;
  Run run;
  match::Standing standing;
  std::int64_t saved = 0;  // in seconds since 1970
  Bookmark bookmark;
};
DW_FIELDS(SaveHeader, stamp, run, standing, saved, bookmark)

core::Bytes save_file(const SaveHeader& header, const core::Value& state);
// Throws an Error unless these are the records of a save.
SaveHeader save_header(const std::vector<match::Record>& records);
// The same, and it must be a save of this game. Throws NewerFile if its rules version is above `current`'s.
SaveHeader save_header(const std::vector<match::Record>& records, const match::Stamp& current);

// A `newer` slot can be neither resumed nor replaced. Replacing a `damaged` one sets its files aside.
DW_ENUM(SlotState, empty, saved, damaged, newer)

struct Slot {
  SlotState state = SlotState::empty;
  SaveHeader header;  // if `saved`
  Notices notices;    // why it is not, or why it is the backup
  std::filesystem::file_time_type written{};

  // The latest save is the greatest. The file's time settles which of two in one second is the later.
  auto recency() const { return std::tuple(state == SlotState::saved, header.saved, written); }
};
using Slots = std::array<Slot, slots_per_game>;

// The slots of the game whose rulebook has this stamp. Reads only the headers, and changes nothing.
Slots read_slots(const DataFolder& folder, const match::Stamp& current);

}  // namespace store
