#include "store/outbox.hpp"

#include "store/document.hpp"

namespace store {

DW_FIELDS(OutboundRun, run, ticket, names)

namespace {

struct Outbox {
  std::vector<OutboundRun> runs;
};
DW_FIELDS(Outbox, runs)

platform::Path outbox_path(const DataFolder& folder, std::string_view game) {
  return folder.root() / game / "outbox.dat";
}

void replace_run(const platform::Path& path, std::uint64_t run, const OutboundRun* next, Notices& notices) {
  const auto replace = [&](Outbox& stored) {
    std::erase_if(stored.runs, [&](const OutboundRun& outbound) { return outbound.run == run; });
    if (next != nullptr) stored.runs.push_back(*next);
  };
  Outbox outbox;
  change_document<Outbox>(path, match::FileKind::scores, outbox, replace, notices);
}

}  // namespace

std::vector<OutboundRun> read_outbox(const DataFolder& folder, std::string_view game, Notices& notices) {
  return read_document<Outbox>(outbox_path(folder, game), match::FileKind::scores, notices).runs;
}

void add_to_outbox(const DataFolder& folder, std::string_view game, const OutboundRun& outbound,
                   Notices& notices) {
  replace_run(outbox_path(folder, game), outbound.run, &outbound, notices);
}

void remove_from_outbox(const DataFolder& folder, std::string_view game, std::uint64_t run,
                        Notices& notices) {
  replace_run(outbox_path(folder, game), run, nullptr, notices);
}

}  // namespace store
