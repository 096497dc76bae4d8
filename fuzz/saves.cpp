// Each game's saved state; and the save, profile, score and outbox files, behind their checksums.
#include <fmt/format.h>

#include <fstream>

#include "content/json.hpp"
#include "match/deflate.hpp"
#include "store/keeper.hpp"
#include "store/leaderboard.hpp"
#include "store/outbox.hpp"
#include "store/profile.hpp"
#include "store/shelf.hpp"
#include "store/transfer.hpp"
#include "support/scenes.hpp"
#include "support/subjects.hpp"

namespace {

using core::Value;
using fuzz::Specimen;
using match::FileKind;

constexpr const char* old_folder = DUSKWHEEL_SOURCE "/tests/app/conformance/old/0.1.0/";

// Its records' values.
Value::Array old_file(const std::string& name, FileKind kind) {
  const core::Bytes bytes = platform::read_bytes(old_folder + name, match::max_file_bytes);
  Value::Array values;
  for (const match::Record& record : match::read_records(bytes, kind).sound) values.push_back(record.value());
  return values;
}

// A data folder that holds this one file, of one record for each payload.
store::DataFolder folder_with(const std::string& name, FileKind kind,
                              const std::vector<core::Bytes>& payloads) {
  core::Bytes file = match::file_head(kind);
  for (const core::Bytes& payload : payloads) {
    core::Bytes record =
        core::packed(&payload == &payloads.front() ? match::RecordType::header : match::RecordType::state);
    core::pack(core::Tick{0}, record);
    core::pack(payload, record);
    core::pack(core::hash_bytes(record), record);
    file.insert(file.end(), record.begin(), record.end());
  }
  store::DataFolder folder = store::DataFolder::scratch();
  std::filesystem::create_directories(folder.replays("trails"));
  std::ofstream(folder.root() / name, std::ios::binary) << std::string(file.begin(), file.end());
  return folder;
}

core::Bytes payload_of(const Value& value) {
  return match::deflate(content::to_cbor(value));
}

core::Bytes bytes_in(const Specimen& specimen) {
  const auto* bytes = specimen.tree.get<core::Bytes>();
  return bytes != nullptr ? *bytes : core::Bytes{};
}

void use_profile(const core::Bytes& payload) {
  store::Notices notices;
  store::Profile profile =
      store::read_profile(folder_with("profile.dat", FileKind::profile, {payload}), notices);
  profile.award("siege.first_boss");
  profile.raise_record("siege.round", 3);
}

void use_scores(const Specimen& specimen) {
  store::Notices notices;
  const auto folder = folder_with("trails/scores.dat", FileKind::scores, {payload_of(specimen.tree)});
  for (const store::Score& score : store::read_leaderboard(folder, "trails", notices))
    store::rename_score(folder, "trails", score.run.id, "Zoë", notices);
  store::add_score(folder, "trails", {.score = 3}, notices);
}

void use_outbox(const Specimen& specimen) {
  store::Notices notices;
  const auto folder = folder_with("trails/outbox.dat", FileKind::scores, {payload_of(specimen.tree)});
  for (const store::OutboundRun& each : store::read_outbox(folder, "trails", notices))
    store::remove_from_outbox(folder, "trails", each.run, notices);
}

Value sound_outbox() {
  store::Notices notices;
  const auto folder = store::DataFolder::scratch();
  store::add_to_outbox(folder, "trails", {1, 2, {"Zoë"}}, notices);
  const core::Bytes bytes = platform::read_bytes(folder.root() / "trails/outbox.dat", match::max_file_bytes);
  return match::read_records(bytes, FileKind::scores).sound.front().value();
}

// The slot is listed, resumed beside its replay, and carried to another slot.
void use_header(const Specimen& specimen) {
  static const Value::Array sound = old_file("trails/slot-1.save", FileKind::save);
  static const auto stamp = core::decode<store::SaveHeader>(sound[0], core::Decoder::Source::saved).stamp;
  const auto folder =
      folder_with("trails/slot-1.save", FileKind::save, {payload_of(specimen.tree), payload_of(sound[1])});
  std::filesystem::copy(std::string(old_folder) + "trails/replays", folder.replays("trails"));
  store::Notices notices;
  store::read_slots(folder, stamp);
  store::read_shelf(folder, "trails");
  if (const auto parcel = store::read_parcel(folder.save("trails", 0), [](const auto&) {}, notices))
    store::import_save(folder, stamp, 1, *parcel, store::IfTaken::refuse, notices);
  if (const auto keeper =
          store::Keeper::resume({folder, 0}, stamp, [](const auto&, const auto&) {}, notices)) {
    keeper->set_name(1, "Zoë");
    keeper->set_character_id(2, "id");
    keeper->replay_header();
  }
}

}  // namespace

std::vector<fuzz::Subject> fuzz::subjects() {
  const auto profile = [] { return old_file("profile.dat", FileKind::profile)[0]; };
  std::vector<Subject> all{
      {"profile", profile, [](const Specimen& each) { use_profile(payload_of(each.tree)); }},
      {"profile/cbor", [=] { return content::to_cbor(profile()); },
       [](const Specimen& each) { use_profile(match::deflate(bytes_in(each))); }},
      {"profile/zlib", [=] { return payload_of(profile()); },
       [](const Specimen& each) { use_profile(bytes_in(each)); }},
      {"scores", [] { return old_file("siege/scores.dat", FileKind::scores)[0]; }, use_scores},
      {"outbox", sound_outbox, use_outbox},
      {"header", [] { return old_file("trails/slot-1.save", FileKind::save)[0]; }, use_header}};
  for (const Staged& staged : staged_games()) {
    const auto game = staged.game;
    // A state from other rules is salvaged before it is validated, and adapted after.
    all.push_back({staged.id + "/old",
                   [id = staged.id] { return old_file(id + "/slot-1.save", FileKind::save)[1]; },
                   [game](const Specimen& each) { game().resume(each.tree, {}); }});
    for (const Scene& scene : staged.scenes) {
      all.push_back({fmt::format("{}/{}", staged.id, fmt::join(scene.setup, " ")),
                     [game, scene] { return game().play(scene).state; },
                     [game](const Specimen& each) {
                       game().resume(each.tree, each.edits.size() % 3 == 2 ? match::Stamp{} : game().stamp());
                     }});
    }
  }
  return all;
}
