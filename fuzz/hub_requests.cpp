// A hub's routes and its judging of runs. An input is lines of text, an empty line and a body:
//
//   POST
//   /runs
//   name1=Wren
//
// A body that is a CBOR list of [type, tick, value] is first made into a replay with sound checksums, which
// mutations would otherwise never get past.
#include "app/commands/command_line.hpp"
#include "content/json.hpp"
#include "fuzzer.hpp"
#include "hub/referee.hpp"
#include "hub/routes.hpp"
#include "match/limits.hpp"

namespace {

using core::Value;

constexpr auto saved = core::Decoder::Source::saved;

const content::Library& library() {
  static const content::Library loaded = fuzz::example_library();
  return loaded;
}

Value unsealed(const core::Bytes& replay) {
  Value::Array records;
  for (const match::Record& record : match::read_records(replay, match::FileKind::replay).sound)
    records.emplace_back(Value::Array{static_cast<int>(record.type), record.tick, record.value()});
  return records;
}

std::string sealed(std::string_view body) {
  try {
    const Value parsed = content::parse_cbor(core::Bytes(body.begin(), body.end()));
    core::Bytes file = match::file_head(match::FileKind::replay);
    for (const auto& [type, tick, value] : core::decode<std::vector<std::array<Value, 3>>>(parsed, saved)) {
      match::append_record(file, static_cast<match::RecordType>(core::decode<std::uint8_t>(type, saved)),
                           core::decode<core::Tick>(tick, saved), value);
    }
    return {file.begin(), file.end()};
  } catch (const core::Error&) {
    return std::string(body);
  }
}

hub::Routes::Request request_from(std::string_view text) {
  const auto take_line = [&] {
    std::string line(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
  };
  hub::Routes::Request request{.method = take_line(), .path = take_line(), .client = "127.0.0.1"};
  for (std::string line = take_line(); !line.empty(); line = take_line())
    request.query[line.substr(0, line.find('='))] = line.substr(line.find('=') + 1);
  request.body = sealed(text);
  return request;
}

// Here the database never fails, so an error of the hub's own is a fault.
void insist_on_answer(hub::Routes& routes, const hub::Routes::Request& request) {
  const hub::Routes::Response response = routes.answer(request, 0);
  if (response.status >= 500) std::abort();
  if (response.type.starts_with("text/html") && response.body.find("<script") != std::string::npos)
    std::abort();
  if (response.type == "application/json") content::parse_json(response.body);
}

}  // namespace

std::vector<core::Bytes> fuzz::seeds() {
  core::Bytes replay;
  commands::built_in_games().front().simulator(
      library(), {})({.seed = 1, .most_ticks = match::max_tick, .replay = &replay});
  const auto input = [](std::string_view head, core::Bytes body = {}) {
    body.insert(body.begin(), head.begin(), head.end());
    return body;
  };
  return {input("GET\n/\ngame=fireflies\n\n"),
          input("GET\n/board.json\nplayers=2\n\n"),
          input("GET\n/health\n\n"),
          input("GET\n/runs/0123456789abcdef\n\n"),
          input("OPTIONS\n/runs\n\n"),
          input("POST\n/runs\nticket=0123456789abcdef\n\n", replay),
          input("POST\n/runs\nname1=<script>\nname2='; --\n\n", content::to_cbor(unsealed(replay)))};
}

void fuzz::try_input(std::span<const std::uint8_t> input) {
  static hub::Referee referee(commands::built_in_games(), library());
  // Both connections share one database in memory, which ends with them.
  const std::string address = "file:hub?mode=memory&cache=shared";
  hub::Ledger ledger(hub::open_database(address));
  hub::Routes routes(hub::Ledger(hub::open_database(address)), library(), {"fireflies"}, {}, [] {});

  insist_on_answer(routes, request_from({reinterpret_cast<const char*>(input.data()), input.size()}));
  const std::optional<hub::Claim> claim = ledger.claim(1);
  if (!claim) return;
  ledger.settle(*claim, referee.judge(claim->run.replay));
  for (const std::string& path : {"/runs/" + claim->run.ticket, std::string("/board.json"), std::string("/")})
    insist_on_answer(routes, {.method = "GET", .path = path});
}
