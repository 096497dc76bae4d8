#include "hub/relay_registry.hpp"

#include <bit>
#include <cstdio>

#include "core/pack.hpp"
#include "net/native/secrets.hpp"

namespace hub {
namespace {

constexpr int tries_for_a_code = 8;
constexpr int most_waiting_calls = 1024;

std::uint32_t random_code() {
  const auto bytes = net::relay::random_array<std::array<std::uint8_t, 4>>(net::native::secure_random(4));
  return std::bit_cast<std::uint32_t>(bytes) >> (32 - net::hub_code_bits);
}

std::string key_text(const net::relay::Key& key) {
  const auto [first, second] = std::bit_cast<std::array<core::Hash, 2>>(key);
  return core::to_hex(first) + core::to_hex(second);
}

}  // namespace

Registry::Registry(net::native::Loop& loop, Directory& directory, std::string own_url)
    : directory_(directory), own_url_(std::move(own_url)), post_(loop.poster()) {}

void Registry::claim(const net::relay::Register& asking,
                     std::function<void(std::optional<std::uint32_t>)> done) {
  const auto claimed = std::make_shared<std::optional<std::uint32_t>>();
  const auto work = [this, asking, claimed] {
    for (int tries = 0; tries < tries_for_a_code && !*claimed; ++tries) {
      const std::uint32_t code = tries == 0 && asking.code ? *asking.code : random_code();
      if (directory_.claim(code, key_text(asking.key), own_url_)) *claimed = code;
    }
  };
  ask(work, [claimed, done = std::move(done)] { done(*claimed); });
}

void Registry::find(std::uint32_t code, std::function<void(const Whereabouts&)> done) {
  const auto found = std::make_shared<Whereabouts>();
  const auto work = [this, code, found] {
    const std::optional<std::string> holder = directory_.find(code);
    *found = {true, holder == own_url_ ? std::nullopt : holder};
  };
  ask(work, [found, done = std::move(done)] { done(*found); });
}

void Registry::renew(std::vector<std::uint32_t> codes) {
  ask([this, codes = std::move(codes)] { directory_.renew(codes, own_url_); });
}

void Registry::release(std::uint32_t code) {
  ask([this, code] { directory_.release(code, own_url_); });
}

bool Registry::is_swamped() const {
  return *waiting_ >= most_waiting_calls;
}

void Registry::ask(std::function<void()> work, std::function<void()> done) {
  ++*waiting_;
  worker_.post([this, work = std::move(work), done = std::move(done), weak = std::weak_ptr(waiting_)] {
    try {
      work();
    } catch (const std::exception& error) {
      std::fprintf(stderr, "The directory of games failed: %s\n", error.what());
    }
    post_([done, weak] {
      const std::shared_ptr<int> waiting = weak.lock();
      if (!waiting) return;
      --*waiting;
      if (done) done();
    });
  });
}

}  // namespace hub
