#include "match/event_ledger.hpp"

#include <cstdlib>

namespace match {

bool EventLedger::admit(core::Tick tick, int kind, core::Id subject) {
  std::vector<Entry>& alike = entries_[{kind, subject}];
  // Taking the earliest keeps a rapid series, such as a burst of shots, paired off in order.
  Entry* repeated = nullptr;
  for (Entry& entry : alike) {
    const bool near = entry.undone && std::abs(entry.tick - tick) <= slack;
    if (near && (repeated == nullptr || entry.tick < repeated->tick)) repeated = &entry;
  }
  if (repeated == nullptr) {
    alike.push_back({tick, false});
    return true;
  }
  *repeated = {tick, false};
  return false;
}

void EventLedger::undo_after(core::Tick tick) {
  for (auto& [key, alike] : entries_) {
    for (Entry& entry : alike) entry.undone = entry.undone || entry.tick > tick;
  }
}

void EventLedger::confirm(core::Tick tick) {
  const auto settled = [&](const Entry& entry) { return entry.tick + (entry.undone ? slack : 0) <= tick; };
  for (auto& [key, alike] : entries_) std::erase_if(alike, settled);
  std::erase_if(entries_, [](const auto& alike) { return alike.second.empty(); });
}

}  // namespace match
