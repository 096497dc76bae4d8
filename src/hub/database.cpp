#include "hub/database.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

namespace hub {
namespace {

void make_first_tables(Database& database) {
  // All that has been sent. `sender` and `replay` are emptied once it is listed or refused.
  database.run(R"(
      CREATE TABLE runs (
        id {serial_key}, ticket TEXT NOT NULL UNIQUE, received BIGINT NOT NULL,
        sender TEXT NOT NULL, names TEXT NOT NULL, replay {bytes},
        state TEXT NOT NULL DEFAULT 'pending', cause TEXT NOT NULL DEFAULT '', detail TEXT NOT NULL DEFAULT '',
        attempts BIGINT NOT NULL DEFAULT 0, claimed_until BIGINT NOT NULL DEFAULT 0))");
  database.run("CREATE INDEX runs_by_state ON runs (state, id)");
  database.run(R"(
      CREATE TABLE scores (
        id {serial_key}, ticket TEXT NOT NULL UNIQUE, fingerprint TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL, players BIGINT NOT NULL, score BIGINT NOT NULL, names TEXT NOT NULL,
        summary TEXT NOT NULL, ticks BIGINT NOT NULL, rules_version BIGINT NOT NULL, listed BIGINT NOT NULL))");
  database.run("CREATE INDEX scores_by_rank ON scores (game, players, score DESC, id)");
  database.run(R"(
      CREATE TABLE games (
        code BIGINT PRIMARY KEY, host_key TEXT NOT NULL, hub TEXT NOT NULL, held_until BIGINT NOT NULL))");
}

// Each leads from one version of the schema to the next. A change is a new step at the end.
constexpr std::array schema_steps{make_first_tables};

// If this throws, closing the connection undoes it.
void bring_up_to_date(Database& database) {
  database.run("{begin_alone}");
  database.run("CREATE TABLE IF NOT EXISTS schema_version (version BIGINT NOT NULL)");
  const Database::Rows stored = database.run("SELECT version FROM schema_version");
  const std::int64_t version = stored.empty() ? 0 : whole_number_in(stored[0][0]);
  if (version < 0 || version > std::ssize(schema_steps)) {
    throw core::Error(fmt::format("the database is from a newer hub (schema {}; this one knows up to {})",
                                  version, schema_steps.size()));
  }
  for (std::int64_t step = version; step < std::ssize(schema_steps); ++step) {
    schema_steps[step](database);
    database.run("DELETE FROM schema_version");
    database.run("INSERT INTO schema_version VALUES ($1)", {step + 1});
  }
  database.run("COMMIT");
}

}  // namespace

std::string Database::translate(std::string_view statement) const {
  return fmt::format(fmt::runtime(statement), fmt::arg("now", dialect_.now),
                     fmt::arg("bytes", dialect_.bytes), fmt::arg("serial_key", dialect_.serial_key),
                     fmt::arg("skip_locked", dialect_.skip_locked),
                     fmt::arg("begin_alone", dialect_.begin_alone));
}

std::unique_ptr<Database> open_database(const std::string& address) {
  const bool postgres = address.starts_with("postgresql://") || address.starts_with("postgres://");
  if (!postgres && address.find("://") != std::string::npos)
    throw core::Error("the database's address is neither a file nor a postgresql:// URL");
  auto database = postgres ? open_postgres(address) : open_sqlite(address);
  bring_up_to_date(*database);
  return database;
}

std::int64_t whole_number_in(const std::string& cell) {
  std::int64_t number = 0;
  if (std::from_chars(cell.data(), cell.data() + cell.size(), number).ec != std::errc{})
    throw core::Error("the database holds something else where a number belongs");
  return number;
}

}  // namespace hub
