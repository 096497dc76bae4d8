#include "match/proof.hpp"

#include <fmt/format.h>

#include <utility>

namespace match {

std::optional<Proof> objection_on_sight(const Replay& replay, const Stamp& rules) {
  const Stamp& played = replay.header().stamp;
  if (played.rules_version != rules.rules_version) {
    return Proof{Objection::other_rules, fmt::format("it was played under rules version {}, and these are {}",
                                                     played.rules_version, rules.rules_version)};
  }
  if (played != rules) return Proof{Objection::unranked, "it was played with other content, such as a mod"};
  if (!replay.played_under(rules)) return Proof{Objection::other_rules, "the rules changed while it went on"};
  if (replay.torn()) return Proof{Objection::tampered, "it is damaged or cut short"};
  if (replay.first_tick() != 0) return Proof{Objection::tampered, "it does not start at the first tick"};
  if (replay.last_tick() > max_proven_ticks) return Proof{Objection::too_long, "it lasts over four hours"};
  return std::nullopt;
}

core::Bytes without_later_keyframes(std::span<const std::uint8_t> file) {
  core::Bytes kept;
  const std::uint8_t* from = file.data();
  bool started = false;
  for (const Record& record : read_records(file, FileKind::replay).sound) {
    // Each record ends in its checksum, and the next follows at once.
    const std::uint8_t* to = record.deflated.data() + record.deflated.size() + sizeof(core::Hash);
    if (record.type != RecordType::state || !std::exchange(started, true)) kept.insert(kept.end(), from, to);
    from = to;
  }
  return kept;
}

}  // namespace match
