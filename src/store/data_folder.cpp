#include "store/data_folder.hpp"

#include <fmt/format.h>

#include <chrono>
#include <random>

namespace store {
namespace {

struct ScratchFolder {
  const platform::Path path = platform::make_temporary_folder();

  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
};

}  // namespace

DataFolder::DataFolder(platform::Path root)
    : root_(std::make_shared<const platform::Path>(std::move(root))) {}

DataFolder DataFolder::usual() {
  return DataFolder(platform::user_data_folder() / "duskwheel");
}

DataFolder DataFolder::scratch() {
  const auto scratch = std::make_shared<ScratchFolder>();
  DataFolder folder(scratch->path);
  folder.root_ = {scratch, &scratch->path};
  return folder;
}

platform::Path DataFolder::save(std::string_view game, int slot) const {
  return root() / game / fmt::format("slot-{}.save", slot + 1);
}

std::int64_t time_now() {
  const auto elapsed = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<std::chrono::seconds>(elapsed).count();
}

std::uint64_t unique_id() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(1)(device);
}

}  // namespace store
