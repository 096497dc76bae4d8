#include "hub/ledger.hpp"

#include "content/json.hpp"
#include "store/profile.hpp"

namespace hub {
namespace {

constexpr int refusals_kept_seconds = 30 * 24 * 60 * 60;

std::string names_to_cell(const std::vector<std::string>& names) {
  return content::to_json(core::encode(names));
}

std::vector<std::string> names_in(const std::string& cell) {
  return core::decode<std::vector<std::string>>(content::parse_json(cell), core::Decoder::Source::saved);
}

int int_in(const std::string& cell) {
  return static_cast<int>(whole_number_in(cell));
}

// A name counts only for a seat that somebody played.
std::vector<std::string> names_to_list(const Submission& run, const match::Proof& proof) {
  const std::vector<std::string>& given = run.names.empty() ? proof.names : run.names;
  std::vector<std::string> names;
  for (const core::Seat seat : proof.taken) {
    if (seat < std::ssize(given)) names.push_back(store::tidy_name(given[seat]));
  }
  std::erase(names, "");
  return names;
}

}  // namespace

Ledger::Backlog Ledger::backlog(const std::string& sender) {
  const Database::Row counts = database_->run(
      "SELECT count(*), count(CASE WHEN sender = $1 THEN 1 END) FROM runs WHERE state = 'pending'",
      {sender})[0];
  return {whole_number_in(counts[0]), whole_number_in(counts[1])};
}

void Ledger::enqueue(Submission run) {
  Database::Parameters parameters{run.ticket, run.sender, names_to_cell(run.names)};
  parameters.emplace_back(std::move(run.replay));
  database_->run(R"(
      INSERT INTO runs (ticket, sender, names, replay, received) VALUES ($1, $2, $3, $4, {now})
      ON CONFLICT (ticket) DO NOTHING)",
                 parameters);
}

std::optional<net::Receipt> Ledger::receipt(const std::string& ticket) {
  constexpr auto saved = core::Decoder::Source::saved;
  const Database::Rows runs =
      database_->run("SELECT state, cause, detail FROM runs WHERE ticket = $1", {ticket});
  if (runs.empty()) return std::nullopt;
  net::Receipt receipt{ticket, core::decode<net::RunState>(runs[0][0], saved), {}, runs[0][2]};
  if (receipt.state == net::RunState::refused)
    receipt.cause = core::decode<match::Objection>(runs[0][1], saved);
  if (receipt.state != net::RunState::listed) return receipt;
  const Database::Rows scores = database_->run(R"(
      SELECT players, score, (
        SELECT count(*) FROM scores other WHERE other.game = own.game AND other.players = own.players
        AND (other.score > own.score OR (other.score = own.score AND other.id <= own.id)))
      FROM scores own WHERE ticket = $1)",
                                               {ticket});
  for (const Database::Row& row : scores) {
    receipt.players = int_in(row[0]);
    receipt.score = whole_number_in(row[1]);
    receipt.place = whole_number_in(row[2]);
  }
  return receipt;
}

net::Ranking Ledger::ranking(const std::string& game, int players) {
  const Database::Rows rows = database_->run(R"(
      SELECT names, score, summary, ticks, rules_version, listed FROM scores
      WHERE game = $1 AND players = $2 ORDER BY score DESC, id LIMIT $3)",
                                             {game, players, net::places_shown});
  net::Ranking ranking{players, {}};
  for (const Database::Row& row : rows) {
    ranking.runs.push_back({names_in(row[0]), whole_number_in(row[1]), content::parse_json(row[2]),
                            int_in(row[3]), int_in(row[4]), whole_number_in(row[5])});
  }
  return ranking;
}

std::optional<Claim> Ledger::claim(int seconds) {
  const Database::Rows rows = database_->run(R"(
      UPDATE runs SET attempts = attempts + 1, claimed_until = {now} + $1
      WHERE id = (
        SELECT id FROM runs WHERE state = 'pending' AND claimed_until < {now} ORDER BY id LIMIT 1 {skip_locked})
      RETURNING ticket, sender, names, replay, attempts)",
                                             {seconds});
  if (rows.empty()) return std::nullopt;
  const Database::Row& row = rows[0];
  return Claim{{row[0], row[1], names_in(row[2]), {row[3].begin(), row[3].end()}}, int_in(row[4])};
}

bool Ledger::extend(const Claim& claim, int seconds) {
  const Database::Rows held = database_->run(R"(
      UPDATE runs SET claimed_until = CASE WHEN $1 > 0 THEN {now} + $1 ELSE 0 END
      WHERE ticket = $2 AND attempts = $3 AND state = 'pending'
      RETURNING id)",
                                             {seconds, claim.run.ticket, claim.attempt});
  return !held.empty();
}

net::Receipt Ledger::settle(const Claim& claim, match::Proof proof) {
  if (!proof.objection && !list(claim.run, proof))
    proof = {match::Objection::repeated, "it is listed already"};
  const net::RunState state = proof.objection ? net::RunState::refused : net::RunState::listed;
  const std::string_view cause = proof.objection ? core::name_of(*proof.objection) : "";
  database_->run(R"(
      UPDATE runs SET state = $1, cause = $2, detail = $3, sender = '', replay = NULL
      WHERE ticket = $4 AND state = 'pending')",
                 {core::name_of(state), cause, proof.detail, claim.run.ticket});
  database_->run("DELETE FROM runs WHERE state = 'refused' AND received < {now} - $1",
                 {refusals_kept_seconds});
  return {claim.run.ticket, state, proof.objection, proof.detail};
}

// Returns whether the board has it under this ticket, from now or from an attempt that was cut short.
bool Ledger::list(const Submission& run, const match::Proof& proof) {
  database_->run(R"(
      INSERT INTO scores (ticket, fingerprint, game, players, score, names, summary, ticks, rules_version, listed)
      VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, {now})
      ON CONFLICT DO NOTHING)",
                 {run.ticket, core::to_hex(proof.fingerprint), proof.stamp.game, proof.players,
                  proof.end.score, names_to_cell(names_to_list(run, proof)),
                  content::to_json(proof.end.summary), proof.end.tick, proof.stamp.rules_version});
  return !database_->run("SELECT id FROM scores WHERE ticket = $1", {run.ticket}).empty();
}

}  // namespace hub
