// The form of every binary file: a head with its kind and format version, then records. A record is a Value
// as deflated CBOR, with a checksum. docs/saves.md gives the bytes.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/decode.hpp"
#include "core/time.hpp"

namespace match {

DW_ENUM(FileKind, save, replay, profile, scores)

// Raised when an older program could no longer read what this one writes, or would lose a part of it.
constexpr std::uint32_t format_version = 1;

// The file is sound, but it is for a later version of the program. It must be left alone.
class NewerFile : public core::Error {
 public:
  using core::Error::Error;
};

enum class RecordType : std::uint8_t { header, state, inputs, rules };

// One record of a file that is in memory. It points into the file's bytes.
struct Record {
  RecordType type = RecordType::header;
  core::Tick tick = 0;
  std::span<const std::uint8_t> deflated;

  // Both throw an Error if the record does not hold what it should.
  core::Value value() const;
  template <class T>
  T as() const {
    return core::decode<T>(value(), core::Decoder::Source::saved);
  }
};

struct Records {
  std::vector<Record> sound;  // up to the first that is cut short or fails its checksum
  bool torn = false;          // something follows them
};

core::Bytes file_head(FileKind kind, std::uint32_t version = format_version);
void append_record(core::Bytes& file, RecordType type, core::Tick tick, const core::Value& value);

// What the file says it is, if it is one of ours.
std::optional<FileKind> kind_of(std::span<const std::uint8_t> file);
// Checks the checksums but inflates nothing. Throws NewerFile, or an Error if the head is not of this kind.
Records read_records(std::span<const std::uint8_t> file, FileKind kind);

}  // namespace match
