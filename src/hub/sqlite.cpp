#include <fmt/format.h>
#include <sqlite3.h>

#include <filesystem>

#include "hub/database.hpp"

namespace hub {
namespace {

// It has one writer at a time, so no row is ever found locked.
constexpr Database::Dialect sqlite_dialect{.now = "CAST(strftime('%s', 'now') AS BIGINT)",
                                           .bytes = "BLOB",
                                           .serial_key = "INTEGER PRIMARY KEY AUTOINCREMENT",
                                           .skip_locked = "",
                                           .begin_alone = "BEGIN IMMEDIATE"};

class Sqlite final : public Database {
 public:
  explicit Sqlite(std::string file) : Database(sqlite_dialect), file_(std::move(file)) {
    constexpr int patience_ms = 10'000;
    std::error_code shown_by_opening;
    std::filesystem::create_directories(std::filesystem::path(file_).parent_path(), shown_by_opening);
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(file_.c_str(), &opened,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI, nullptr);
    connection_.reset(opened);
    insist(status == SQLITE_OK);
    sqlite3_busy_timeout(opened, patience_ms);
    const char* durably = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
    insist(sqlite3_exec(opened, durably, nullptr, nullptr, nullptr) == SQLITE_OK);
  }

 private:
  Rows execute(const std::string& statement, const Parameters& parameters) override {
    sqlite3_stmt* prepared = nullptr;
    insist(sqlite3_prepare_v2(connection_.get(), statement.c_str(), -1, &prepared, nullptr) == SQLITE_OK);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(prepared, sqlite3_finalize);
    for (std::size_t at = 0; at < parameters.size(); ++at) {
      const int index = sqlite3_bind_parameter_index(prepared, fmt::format("${}", at + 1).c_str());
      insist(bind(prepared, index, parameters[at]) == SQLITE_OK);
    }
    Rows rows;
    int status = SQLITE_OK;
    while ((status = sqlite3_step(prepared)) == SQLITE_ROW) {
      Row& row = rows.emplace_back();
      for (int column = 0; column < sqlite3_column_count(prepared); ++column) {
        const auto* cell = static_cast<const char*>(sqlite3_column_blob(prepared, column));
        row.emplace_back(cell != nullptr ? cell : "", sqlite3_column_bytes(prepared, column));
      }
    }
    insist(status == SQLITE_DONE);
    return rows;
  }

  static int bind(sqlite3_stmt* prepared, int index, const core::Value& value) {
    if (const auto* text = value.get<std::string>())
      return sqlite3_bind_text64(prepared, index, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
    if (const auto* bytes = value.get<core::Bytes>())
      return sqlite3_bind_blob64(prepared, index, bytes->data(), bytes->size(), SQLITE_STATIC);
    return sqlite3_bind_int64(prepared, index, std::get<std::int64_t>(value.data));
  }

  void insist(bool worked) const {
    if (!worked) throw core::Error(file_ + ": " + sqlite3_errmsg(connection_.get()));
  }

  std::string file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_{nullptr, sqlite3_close};
};

}  // namespace

std::unique_ptr<Database> open_sqlite(const std::string& file) {
  return std::make_unique<Sqlite>(file);
}

}  // namespace hub
