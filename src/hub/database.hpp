// One connection to SQLite or PostgreSQL. The same statements run on both.
#pragma once

#include <memory>

#include "core/problem.hpp"
#include "core/value.hpp"

namespace hub {

// It blocks, and serves one thread at a time. Every failure is a core::Error.
class Database {
 public:
  // Whole numbers, text and bytes.
  using Parameters = std::vector<core::Value>;
  // Each cell as its text, or its bytes.
  using Row = std::vector<std::string>;
  using Rows = std::vector<Row>;

  // The few words in which the two differ. A statement names them in braces, as in {now}.
  struct Dialect {
    std::string_view now;          // in seconds since 1970, by the one clock that all hubs share
    std::string_view bytes;        // a column's type
    std::string_view serial_key;   // likewise
    std::string_view skip_locked;  // ends a SELECT of rows that no other connection may take too
    std::string_view begin_alone;  // starts a transaction, once no other that began so is open
  };

  explicit Database(const Dialect& dialect) : dialect_(dialect) {}
  virtual ~Database() = default;

  // Only a literal can be a statement, so whatever came from outside has to go in as $1, $2 and so on. A
  // change is on the disk when this returns. If the connection was lost it may run twice.
  template <std::size_t Size>
  Rows run(const char (&statement)[Size], const Parameters& parameters = {}) {
    return execute(translate(statement), parameters);
  }

 private:
  std::string translate(std::string_view statement) const;
  virtual Rows execute(const std::string& statement, const Parameters& parameters) = 0;

  Dialect dialect_;
};

// A postgresql:// URL, or else a SQLite file. Makes the tables if they are missing, and refuses those of a
// newer version.
std::unique_ptr<Database> open_database(const std::string& address);

std::unique_ptr<Database> open_sqlite(const std::string& file);
// Once it is open, it connects again whenever it has to.
std::unique_ptr<Database> open_postgres(const std::string& url);

std::int64_t whole_number_in(const std::string& cell);

}  // namespace hub
