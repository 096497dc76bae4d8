#include "store/slots.hpp"

#include <fmt/format.h>

#include "store/profile.hpp"

namespace store {

core::Bytes save_file(const SaveHeader& header, const core::Value& state) {
  core::Bytes bytes = match::file_head(match::FileKind::save);
  match::append_record(bytes, match::RecordType::header, header.standing.tick, core::encode(header));
  match::append_record(bytes, match::RecordType::state, header.standing.tick, state);
  return bytes;
}

SaveHeader save_header(const std::vector<match::Record>& records) {
  if (records.size() < 2 || records.back().type != match::RecordType::state)
    throw core::Error("it is cut short");
  auto header = records.front().as<SaveHeader>();
  tidy_names(header.run.names);
  return header;
}

SaveHeader save_header(const std::vector<match::Record>& records, const match::Stamp& current) {
  SaveHeader header = save_header(records);
  if (header.stamp.game != current.game) throw core::Error("it is a save of " + header.stamp.game);
  if (header.stamp.rules_version > current.rules_version) {
    throw match::NewerFile(fmt::format("written by a newer version of Duskwheel (rules {}; this one has {})",
                                       header.stamp.rules_version, current.rules_version));
  }
  return header;
}

Slots read_slots(const DataFolder& folder, const match::Stamp& current) {
  Slots slots;
  for (int index = 0; index < slots_per_game; ++index) {
    Slot& slot = slots[index];
    const SafeFile file(folder.save(current.game, index), match::FileKind::save);
    std::error_code only_a_backup;
    slot.written = std::filesystem::last_write_time(file.path(), only_a_backup);
    switch (
        file.peek([&](const auto& records) { slot.header = save_header(records, current); }, slot.notices)) {
      case SafeFile::Found::nothing: slot.state = SlotState::empty; break;
      case SafeFile::Found::file:
      case SafeFile::Found::backup: slot.state = SlotState::saved; break;
      case SafeFile::Found::damaged: slot.state = SlotState::damaged; break;
      case SafeFile::Found::newer: slot.state = SlotState::newer; break;
    }
  }
  return slots;
}

}  // namespace store
