#include "online/hub/runs.hpp"

#include <fmt/format.h>

#include <csignal>
#include <fstream>

#include "match/attendance.hpp"
#include "match/recorder.hpp"
#include "match/setup.hpp"

namespace hub_tests {
namespace {

// What follows `heading` on its line in one of a process's files under /proc.
std::string fact_of(pid_t process, const std::string& file, const std::string& heading) {
  std::ifstream lines(fmt::format("/proc/{}/{}", process, file));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(heading)) return line.substr(heading.size());
  }
  return "";
}

}  // namespace

Played idle_run(core::Seed seed, const std::vector<std::string>& setup,
                const std::vector<core::Seat>& joining) {
  using siege::Siege;
  static const auto rulebook = match::Rulebook<Siege>::load(support::built_in_library());
  const siege::Setup chosen = match::parse_setup(rulebook, setup);
  match::Match<Siege> played(rulebook, chosen, seed);
  Played run;
  match::Recorder<Siege> recorder(match::sink_into(run.replay));
  recorder.begin({rulebook.stamp, seed, core::encode(chosen, rulebook.catalog), {"Recorded"}, 0}, played);
  while (!played.over()) {
    std::vector<siege::Input> inputs(played.seats());
    for (const core::Seat seat : joining)
      inputs[seat] = match::change_of_attendance<Siege>(played.state(), seat, true).value_or(siege::Input{});
    recorder.step(played, inputs);
  }
  recorder.flush(played);
  run.end = match::standing_of(played);
  return run;
}

core::Bytes reworked(const core::Bytes& replay,
                     const std::function<void(const match::Record&, core::Value&)>& change) {
  core::Bytes file = match::file_head(match::FileKind::replay);
  for (const match::Record& record : match::read_records(replay, match::FileKind::replay).sound) {
    core::Value value = record.value();
    change(record, value);
    if (!value.is_null()) match::append_record(file, record.type, record.tick, value);
  }
  return file;
}

core::Bytes with_header(const core::Bytes& replay, std::string_view pointer, const core::Value& value) {
  return reworked(replay, [&](const match::Record& record, core::Value& held) {
    if (record.type == match::RecordType::header) *held.at(pointer) = value;
  });
}

Stalled stall_a_verification(RunningHub& hub) {
  // On a busy machine one may be over before it is seen. The next is then tried.
  for (core::Seed seed = 1000;; ++seed) {
    Stalled stalled{hub.send(idle_run(seed).replay).ticket};
    support::wait_for("a verification", [&] {
      for (const pid_t child : hub.process.children()) {
        // Once it has its limits, it will also end with its parent.
        if (fact_of(child, "limits", "Max cpu time").find(" 1800 ") != std::string::npos)
          stalled.child = child;
      }
      return stalled.child != 0 || hub.process.err().find(stalled.ticket) != std::string::npos;
    });
    if (stalled.child == 0) continue;
    ::kill(stalled.child, SIGSTOP);
    std::string state;
    support::wait_for("it to stop", [&] {
      state = fact_of(stalled.child, "status", "State:\t");
      return state.empty() || state[0] == 'T' || state[0] == 'Z';
    });
    if (state.starts_with('T')) return stalled;
    hub.verdict(stalled.ticket);
  }
}

}  // namespace hub_tests
