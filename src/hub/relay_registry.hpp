#pragma once

#include "hub/directory.hpp"
#include "net/native/loop.hpp"
#include "net/relay_protocol.hpp"
#include "platform/worker.hpp"

namespace hub {

// The directory, without the waiting. Calls are made in order, and answered on the loop's thread, but not
// once this is gone. Destroying it waits for those under way.
class Registry {
 public:
  struct Whereabouts {
    bool known = false;              // false if the database has failed
    std::optional<std::string> hub;  // if another one holds the game
  };

  Registry(net::native::Loop& loop, Directory& directory, std::string own_url);

  // Gets the code that was asked for if it can, or else a new one. Nothing if the database has failed.
  void claim(const net::relay::Register& asking, std::function<void(std::optional<std::uint32_t>)> done);
  void find(std::uint32_t code, std::function<void(const Whereabouts&)> done);
  void renew(std::vector<std::uint32_t> codes);
  void release(std::uint32_t code);

  // So many calls are waiting that no more should be made for a newcomer.
  bool is_swamped() const;

 private:
  // `done` follows, whether or not the database fails.
  void ask(std::function<void()> work, std::function<void()> done = {});

  Directory& directory_;
  std::string own_url_;
  net::native::Loop::Poster post_;
  std::shared_ptr<int> waiting_ = std::make_shared<int>(0);
  platform::Worker worker_;
};

}  // namespace hub
