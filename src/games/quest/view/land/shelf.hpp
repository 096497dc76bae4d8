// Keeps what has been built for as long as it goes on being asked for.
#pragma once

#include <map>

namespace quest::land {

template <class Key, class Value>
class Shelf {
 public:
  // Whether it is there. If so, it stays a while longer.
  bool renew(const Key& key) {
    const auto found = entries_.find(key);
    if (found != entries_.end()) found->second.idle = 0;
    return found != entries_.end();
  }

  const Value& get(const Key& key, const auto& build) {
    if (!renew(key)) {
      entries_.emplace(key, Entry{build()});
      ++built_;
    }
    return entries_.at(key).value;
  }

  // Once a frame.
  void age() {
    for (auto& [key, entry] : entries_) ++entry.idle;
    std::erase_if(entries_, [](const auto& entry) { return entry.second.idle > patience; });
  }

  int size() const { return static_cast<int>(entries_.size()); }
  int built() const { return built_; }

 private:
  static constexpr int patience = 120;  // frames

  struct Entry {
    Value value;
    int idle = 0;
  };

  std::map<Key, Entry> entries_;
  int built_ = 0;
};

}  // namespace quest::land
