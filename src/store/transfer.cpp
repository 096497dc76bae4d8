#include "store/transfer.hpp"

#include <fmt/format.h>

#include "match/limits.hpp"

namespace store {
namespace {

Notice slot_notice(std::string key, int slot) {
  return {std::move(key), {{"slot", std::to_string(slot + 1)}}};
}

// The first line, without the path that it may start with.
std::string cause_in(const core::Error& error, const platform::Path& path) {
  std::string_view cause = error.what();
  const std::string prefix = path.string() + ": ";
  if (cause.starts_with(prefix)) cause.remove_prefix(prefix.size());
  return std::string(cause.substr(0, cause.find('\n')));
}

}  // namespace

std::string export_name(std::string_view game, int slot) {
  return fmt::format("duskwheel-{}-{}.save", game, slot + 1);
}

std::optional<core::Bytes> export_save(const DataFolder& folder, const match::Stamp& current, int slot,
                                       Notices& notices) {
  std::optional<core::Bytes> bytes;
  const auto copy = [&](const std::vector<match::Record>& records) {
    SaveHeader header = save_header(records, current);
    // They would let whoever gets the file into this world.
    header.run.character_ids.clear();
    bytes = save_file(header, records.back().value());
  };
  const SafeFile file(folder.save(current.game, slot), match::FileKind::save);
  if (file.peek(copy, notices) == SafeFile::Found::nothing)
    notices.push_back(slot_notice("store.slot_empty", slot));
  return bytes;
}

std::optional<Parcel> read_parcel(const platform::Path& path, const SafeFile::Reader& try_out,
                                  Notices& notices) {
  const auto refuse = [&](std::string key, const std::string& cause = {}) {
    notices.push_back({std::move(key), {{"file", path.filename().string()}, {"cause", cause}}});
    return std::nullopt;
  };
  try {
    const core::Bytes bytes = platform::read_bytes(path, match::max_file_bytes);
    const std::optional<match::FileKind> kind = match::kind_of(bytes);
    if (bytes.empty()) return refuse("transfer.empty");
    if (kind == match::FileKind::replay) return refuse("transfer.replay");
    if (kind != match::FileKind::save) return refuse("transfer.foreign");
    const match::Records records = match::read_records(bytes, match::FileKind::save);
    if (records.torn) return refuse("transfer.torn");
    SaveHeader header = save_header(records.sound);
    try_out(records.sound);
    return Parcel{std::move(header), records.sound.back().value()};
  } catch (const match::NewerFile&) {
    return refuse("transfer.newer");
  } catch (const core::Error& error) {
    return refuse("transfer.unusable", cause_in(error, path));
  }
}

bool import_save(const DataFolder& folder, const match::Stamp& current, int slot, const Parcel& parcel,
                 IfTaken if_taken, Notices& notices) {
  // The run that was exported may be in this folder too, and must keep its score and its replay.
  SaveHeader header = parcel.header;
  header.run.id = unique_id();
  header.run.marks.imported = true;
  header.run.character_ids.clear();
  header.bookmark = {};
  header.saved = time_now();

  const SafeFile file(folder.save(current.game, slot), match::FileKind::save);
  bool written = false;
  try_writing(file.path(), notices, [&] {
    const std::optional<platform::LockedFile> lock = platform::LockedFile::try_for(file.lock_path());
    const Slot old = read_slots(folder, current).at(slot);
    if (!lock || (old.state != SlotState::empty && if_taken == IfTaken::refuse)) {
      notices.push_back(slot_notice("store.slot_in_use", slot));
    } else if (old.state == SlotState::newer) {
      notices.insert(notices.end(), old.notices.begin(), old.notices.end());
    } else {
      if (old.state == SlotState::damaged) file.set_all_aside(notices);
      file.write(save_file(header, parcel.state), notices);
      written = true;
    }
  });
  return written;
}

}  // namespace store
