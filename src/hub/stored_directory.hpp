#pragma once

#include "hub/database.hpp"
#include "hub/directory.hpp"

namespace hub {

class StoredDirectory final : public Directory {
 public:
  explicit StoredDirectory(std::unique_ptr<Database> database) : database_(std::move(database)) {}

  bool claim(std::uint32_t code, const std::string& key, const std::string& hub) override;
  void renew(std::span<const std::uint32_t> codes, const std::string& hub) override;
  void release(std::uint32_t code, const std::string& hub) override;
  std::optional<std::string> find(std::uint32_t code) override;

 private:
  std::unique_ptr<Database> database_;
};

}  // namespace hub
