#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace hub {

// Which hub holds each open game, for all hubs that share one database. A hub is named by the URL at which
// the others reach it. The calls block, come from one thread at a time, and throw core::Error if the database
// fails.
class Directory {
 public:
  // An entry that is neither claimed nor renewed for this long is as good as gone.
  static constexpr int lease_seconds = 60;

  virtual ~Directory() = default;

  // Succeeds if the code is free, or is held under the same `key`: that is its host, come back to any hub.
  virtual bool claim(std::uint32_t code, const std::string& key, const std::string& hub) = 0;
  // These two leave alone a code that another hub holds.
  virtual void renew(std::span<const std::uint32_t> codes, const std::string& hub) = 0;
  virtual void release(std::uint32_t code, const std::string& hub) = 0;
  virtual std::optional<std::string> find(std::uint32_t code) = 0;
};

}  // namespace hub
