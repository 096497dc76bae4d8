// Carries a save from one data folder to another, as a single file.
#pragma once

#include "store/slots.hpp"

namespace store {

// What a save file holds.
struct Parcel {
  SaveHeader header;
  core::Value state;
};

// "duskwheel-siege-1.save"
std::string export_name(std::string_view game, int slot);
// The slot's save, or failing that its backup. Nothing, with the reason in `notices`, if it has neither.
std::optional<core::Bytes> export_save(const DataFolder& folder, const match::Stamp& current, int slot,
                                       Notices& notices);

// Reads a file from anywhere. `try_out` throws unless the save's game can play it. Nothing, with the cause in
// `notices`, if it cannot be used.
std::optional<Parcel> read_parcel(const platform::Path& path, const SafeFile::Reader& try_out,
                                  Notices& notices);

enum class IfTaken : std::uint8_t { refuse, replace };

// Makes it the slot's save, as an unranked run of its own. Returns false, with the reason in `notices`, if
// the slot is as it was.
bool import_save(const DataFolder& folder, const match::Stamp& current, int slot, const Parcel& parcel,
                 IfTaken if_taken, Notices& notices);

}  // namespace store
