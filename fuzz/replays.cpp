// Each game's replays, as a list of records that are sealed after they have been edited.
#include <fmt/format.h>

#include "match/records.hpp"
#include "support/scenes.hpp"
#include "support/subjects.hpp"

namespace {

using core::Value;

struct Unsealed {
  std::uint8_t type = 0;
  core::Tick tick = 0;
  Value value;
};
DW_FIELDS(Unsealed, type, tick, value)

Value unsealed(const core::Bytes& replay) {
  Value::Array records;
  for (const match::Record& record : match::read_records(replay, match::FileKind::replay).sound) {
    records.emplace_back(Value::Object{
        {"type", static_cast<int>(record.type)}, {"tick", record.tick}, {"value", record.value()}});
  }
  return records;
}

core::Bytes sealed(const Value& records) {
  core::Bytes file = match::file_head(match::FileKind::replay);
  for (const Unsealed& record : core::decode<std::vector<Unsealed>>(records, core::Decoder::Source::saved))
    match::append_record(file, static_cast<match::RecordType>(record.type), record.tick, record.value);
  return file;
}

}  // namespace

std::vector<fuzz::Subject> fuzz::subjects() {
  // The states are the matter of `saves`.
  constexpr std::size_t scenes_each = 3;
  std::vector<Subject> all;
  for (const Staged& staged : staged_games()) {
    for (const Scene& scene : staged.scenes | std::views::take(scenes_each)) {
      all.push_back({fmt::format("{}/{}", staged.id, fmt::join(scene.setup, " ")),
                     [game = staged.game, scene] { return unsealed(game().play(scene).replay); },
                     [game = staged.game](const Specimen& each) { game().watch(sealed(each.tree)); }});
    }
  }
  return all;
}
