#include <libpq-fe.h>

#include <array>
#include <chrono>

#include "core/text.hpp"
#include "hub/database.hpp"

namespace hub {
namespace {

constexpr Database::Dialect postgres_dialect{.now = "CAST(floor(extract(epoch FROM now())) AS BIGINT)",
                                             .bytes = "BYTEA",
                                             .serial_key = "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
                                             .skip_locked = "FOR UPDATE SKIP LOCKED",
                                             .begin_alone = "BEGIN; SELECT pg_advisory_xact_lock(28317)"};

class Postgres final : public Database {
 public:
  explicit Postgres(std::string url) : Database(postgres_dialect), url_(std::move(url)) {
    // libpq's own complaint would repeat the URL, with its password.
    PQconninfoOption* parsed = PQconninfoParse(url_.c_str(), nullptr);
    if (parsed == nullptr) throw core::Error("the PostgreSQL URL is malformed");
    PQconninfoFree(parsed);
    connect();
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Result = std::unique_ptr<PGresult, void (*)(PGresult*)>;

  Rows execute(const std::string& statement, const Parameters& parameters) override {
    if (!connected()) connect();
    const bool stands_alone = PQtransactionStatus(connection_.get()) == PQTRANS_IDLE;
    Result result = send(statement, parameters);
    // That the server has restarted shows only when the old connection is used.
    if (!connected() && stands_alone) {
      connect();
      result = send(statement, parameters);
    }
    return rows_of(result);
  }

  bool connected() const { return PQstatus(connection_.get()) == CONNECTION_OK; }

  void connect() {
    // So that a queue of requests does not wait for a dead server once each.
    if (Clock::now() < next_try_) throw core::Error(why_not_);
    // The URL comes last, and overrides the rest.
    const std::array<const char*, 7> keys{"connect_timeout", "tcp_user_timeout",          "keepalives_idle",
                                          "client_encoding", "fallback_application_name", "dbname"};
    const std::array<const char*, 7> values{"5", "10000", "10", "UTF8", "duskwheel-hub", url_.c_str()};
    connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
    if (!connected()) {
      next_try_ = Clock::now() + std::chrono::seconds(1);
      throw core::Error(why_not_ = complaint());
    }
    PQsetNoticeProcessor(connection_.get(), [](void* /*unused*/, const char* /*notice*/) {}, nullptr);
    rows_of(send("SET statement_timeout = '20s'; SET synchronous_commit = on", {}));
  }

  Result send(const std::string& statement, const Parameters& parameters) {
    if (parameters.empty()) return {PQexec(connection_.get(), statement.c_str()), PQclear};
    std::vector<std::string> texts(parameters.size());
    std::vector<const char*> values;
    std::vector<int> sizes;
    std::vector<int> binary;
    for (std::size_t at = 0; at < parameters.size(); ++at) {
      const auto* bytes = parameters[at].get<core::Bytes>();
      if (const auto* text = parameters[at].get<std::string>()) texts[at] = *text;
      if (const auto* number = parameters[at].get<std::int64_t>()) texts[at] = std::to_string(*number);
      values.push_back(bytes != nullptr ? reinterpret_cast<const char*>(bytes->data()) : texts[at].c_str());
      sizes.push_back(bytes != nullptr ? static_cast<int>(bytes->size()) : 0);
      binary.push_back(int{bytes != nullptr});
    }
    return {PQexecParams(connection_.get(), statement.c_str(), static_cast<int>(values.size()), nullptr,
                         values.data(), sizes.data(), binary.data(), 0),
            PQclear};
  }

  Rows rows_of(const Result& result) const {
    const ExecStatusType status = PQresultStatus(result.get());
    if (status != PGRES_TUPLES_OK && status != PGRES_COMMAND_OK) throw core::Error(complaint());
    Rows rows(PQntuples(result.get()));
    for (int row = 0; row < std::ssize(rows); ++row) {
      for (int column = 0; column < PQnfields(result.get()); ++column)
        rows[row].push_back(cell_of(result.get(), row, column));
    }
    return rows;
  }

  static std::string cell_of(const PGresult* result, int row, int column) {
    constexpr Oid bytea = 17;
    const char* text = PQgetvalue(result, row, column);
    if (PQftype(result, column) != bytea) return text;
    std::size_t size = 0;
    const std::unique_ptr<unsigned char, void (*)(void*)> bytes(
        PQunescapeBytea(reinterpret_cast<const unsigned char*>(text), &size), PQfreemem);
    if (!bytes) throw std::bad_alloc();
    return {reinterpret_cast<const char*>(bytes.get()), size};
  }

  std::string complaint() const {
    const std::string_view message = PQerrorMessage(connection_.get());
    return "PostgreSQL: " + std::string(core::trimmed(message.substr(0, message.find('\n'))));
  }

  std::string url_;
  std::unique_ptr<PGconn, void (*)(PGconn*)> connection_{nullptr, PQfinish};
  Clock::time_point next_try_;
  std::string why_not_;
};

}  // namespace

std::unique_ptr<Database> open_postgres(const std::string& url) {
  return std::make_unique<Postgres>(url);
}

}  // namespace hub
