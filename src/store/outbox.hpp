// The runs that are on their way to a shared leaderboard. Each stays until a hub has listed or refused it.
#pragma once

#include <vector>

#include "store/data_folder.hpp"
#include "store/notice.hpp"

namespace store {

struct OutboundRun {
  std::uint64_t run = 0;           // which also names its replay
  std::uint64_t ticket = 0;        // what the hub will know it by, so that sending it twice does no harm
  std::vector<std::string> names;  // by seat
};

std::vector<OutboundRun> read_outbox(const DataFolder& folder, std::string_view game, Notices& notices);
// Both wait for the disk.
void add_to_outbox(const DataFolder& folder, std::string_view game, const OutboundRun& outbound,
                   Notices& notices);
void remove_from_outbox(const DataFolder& folder, std::string_view game, std::uint64_t run, Notices& notices);

}  // namespace store
