#include "hub/stored_directory.hpp"

#include <fmt/format.h>

namespace hub {

bool StoredDirectory::claim(std::uint32_t code, const std::string& key, const std::string& hub) {
  // A key may hold any bytes, and a column of text may not.
  std::string spelt;
  for (const char byte : key) spelt += fmt::format("{:02x}", static_cast<std::uint8_t>(byte));
  database_->run("DELETE FROM games WHERE held_until < {now}");
  const Database::Rows taken = database_->run(R"(
      INSERT INTO games (code, host_key, hub, held_until) VALUES ($1, $2, $3, {now} + $4)
      ON CONFLICT (code) DO UPDATE SET hub = excluded.hub, held_until = excluded.held_until
      WHERE games.host_key = excluded.host_key
      RETURNING code)",
                                              {std::int64_t{code}, spelt, hub, lease_seconds});
  return !taken.empty();
}

void StoredDirectory::renew(std::span<const std::uint32_t> codes, const std::string& hub) {
  // As one list, because a statement for each would wait for the disk as often.
  std::string list = ",";
  for (const std::uint32_t code : codes) list += fmt::format("{},", code);
  database_->run(R"(
      UPDATE games SET held_until = {now} + $1
      WHERE hub = $2 AND $3 LIKE '%,' || CAST(code AS TEXT) || ',%')",
                 {lease_seconds, hub, list});
}

void StoredDirectory::release(std::uint32_t code, const std::string& hub) {
  database_->run("DELETE FROM games WHERE code = $1 AND hub = $2", {std::int64_t{code}, hub});
}

std::optional<std::string> StoredDirectory::find(std::uint32_t code) {
  const Database::Rows found =
      database_->run("SELECT hub FROM games WHERE code = $1 AND held_until >= {now}", {std::int64_t{code}});
  if (found.empty()) return std::nullopt;
  return found[0][0];
}

}  // namespace hub
