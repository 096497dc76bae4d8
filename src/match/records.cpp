#include "match/records.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/json.hpp"
#include "core/pack.hpp"
#include "match/deflate.hpp"
#include "match/limits.hpp"

namespace match {
namespace {

using ByteSpan = std::span<const std::uint8_t>;

constexpr std::array<std::string_view, 4> magics{"DUSKSAVE", "DUSKPLAY", "DUSKPROF", "DUSKSCOR"};
constexpr std::size_t magic_size = 8;
constexpr std::size_t checksum_size = sizeof(core::Hash);
constexpr std::size_t head_size = magic_size + sizeof format_version + checksum_size;
constexpr std::size_t frame_size = 9;  // a record's type, tick and size

template <class T>
T number_at(ByteSpan bytes, std::size_t at) {
  T number{};
  bytes = bytes.subspan(at);
  core::unpack(bytes, number);
  return number;
}

// Appends the checksum of the bytes from `start` on.
void seal(core::Bytes& file, std::size_t start) {
  core::pack(core::hash_bytes(ByteSpan(file).subspan(start)), file);
}

bool is_sealed(ByteSpan bytes) {
  const std::size_t body = bytes.size() - checksum_size;
  return number_at<core::Hash>(bytes, body) == core::hash_bytes(bytes.first(body));
}

void check_head(ByteSpan file, FileKind kind) {
  if (file.empty()) throw core::Error("the file is empty");
  if (kind_of(file) != kind) throw core::Error(fmt::format("not a Duskwheel {} file", core::name_of(kind)));
  if (file.size() < head_size || !is_sealed(file.first(head_size))) throw core::Error("its head is damaged");
  const auto version = number_at<std::uint32_t>(file, magic_size);
  if (version > format_version) {
    throw NewerFile(
        fmt::format("written by a newer version of Duskwheel (format {}; this one reads up to {})", version,
                    format_version));
  }
}

// Takes one record from the front of `rest`, if it is whole and sound.
std::optional<Record> take_record(ByteSpan& rest) {
  if (rest.size() < frame_size + checksum_size) return std::nullopt;
  const auto size = number_at<std::uint32_t>(rest, 5);
  if (size > rest.size() - frame_size - checksum_size) return std::nullopt;
  const ByteSpan whole = rest.first(frame_size + size + checksum_size);
  const auto tick = number_at<core::Tick>(whole, 1);
  if (!is_sealed(whole) || tick < 0 || tick > max_tick) return std::nullopt;
  rest = rest.subspan(whole.size());
  return Record{static_cast<RecordType>(whole[0]), tick, whole.subspan(frame_size, size)};
}

}  // namespace

core::Value Record::value() const {
  return content::parse_cbor(inflate(deflated));
}

core::Bytes file_head(FileKind kind, std::uint32_t version) {
  const std::string_view magic = magics[static_cast<std::size_t>(kind)];
  core::Bytes head(magic.begin(), magic.end());
  core::pack(version, head);
  seal(head, 0);
  return head;
}

void append_record(core::Bytes& file, RecordType type, core::Tick tick, const core::Value& value) {
  const core::Bytes deflated = deflate(content::to_cbor(value));
  const std::size_t start = file.size();
  core::pack(type, file);
  core::pack(tick, file);
  core::pack(deflated, file);
  seal(file, start);
}

std::optional<FileKind> kind_of(ByteSpan file) {
  const std::string_view start(reinterpret_cast<const char*>(file.data()), std::min(file.size(), magic_size));
  const auto* const found = std::ranges::find(magics, start);
  if (found == magics.end()) return std::nullopt;
  return static_cast<FileKind>(found - magics.begin());
}

Records read_records(ByteSpan file, FileKind kind) {
  check_head(file, kind);
  Records records;
  ByteSpan rest = file.subspan(head_size);
  while (const auto record = take_record(rest)) {
    if (records.sound.size() == max_records)
      throw core::Error(fmt::format("more than {} records", max_records));
    records.sound.push_back(*record);
  }
  records.torn = !rest.empty();
  return records;
}

}  // namespace match
