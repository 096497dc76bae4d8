// Runs of Siege to send to a hub, honest and otherwise.
#pragma once

#include <gmock/gmock.h>

#include "games/siege/rules/siege.hpp"
#include "match/replay.hpp"
#include "servers/servers.hpp"

namespace hub_tests {

using match::Objection;
using net::RunState;
using support::fetch;
using support::RunningHub;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct Played {
  core::Bytes replay;
  match::Standing end;
};

// The heroes stand still until the run is lost. The guests in `joining` come at once, and the others never.
Played idle_run(core::Seed seed, const std::vector<std::string>& setup = {},
                const std::vector<core::Seat>& joining = {});

// The same file, with sound checksums over what `change` has made of each record. It may set one to null, to
// leave it out.
core::Bytes reworked(const core::Bytes& replay,
                     const std::function<void(const match::Record&, core::Value&)>& change);
// With another value at that JSON pointer into its header.
core::Bytes with_header(const core::Bytes& replay, std::string_view pointer, const core::Value& value);

// A run that the hub has acknowledged, and whose verification has been stopped half way.
struct Stalled {
  std::string ticket;
  pid_t child = 0;
};
Stalled stall_a_verification(RunningHub& hub);

}  // namespace hub_tests
