#include "hub/relay_room.hpp"

#include "net/native/secrets.hpp"

namespace hub {
namespace {

// A guest knocks as soon as it has given up punching.
constexpr net::Seconds time_to_speak = 12;

}  // namespace

Room::Room(std::unique_ptr<Member> host, const net::relay::Register& registration, Rendezvous& rendezvous,
           std::function<void()> on_closed)
    : host_(std::move(host)),
      key_(registration.key),
      punches_(registration.punches),
      rendezvous_(rendezvous),
      on_closed_(std::move(on_closed)),
      salt_(net::native::secure_random(16)) {
  host_->listen(Member::Role::host,
                {[this](net::relay::Message& message) { hear_host(message); }, on_closed_});
}

// Those from one address cannot take every place.
bool Room::has_place_for(const Member& guest, int max_guests) const {
  const auto alike = std::ranges::count(guests_, guest.origin(),
                                        [](const auto& entry) { return entry.second.member->origin(); });
  return std::ssize(guests_) < max_guests && alike < std::max(2, max_guests / 2);
}

void Room::admit(std::unique_ptr<Member> guest, bool punches) {
  const net::relay::GuestNumber number = ++last_number_;
  Guest& place = guests_[number];
  Member& member = *(place.member = std::move(guest));
  place.must_speak_by = net::native::Loop::now() + time_to_speak;
  member.listen(Member::Role::guest,
                {[this, number](net::relay::Message& message) { hear_guest(number, message); },
                 [this, number] { drop(number); }});

  net::relay::Arrived arrived{number, net::relay::random_array<net::relay::Secret>(
                                          net::native::keyed_digest(salt_, member.origin()))};
  net::relay::Admitted admitted;
  if (punches && punches_) {
    place.meeting.emplace(
        rendezvous_, [this](const net::relay::Introduction& introduction) { host_->send(introduction); },
        [&member](const net::relay::Introduction& introduction) { member.send(introduction); });
    arrived.mirror = place.meeting->for_host();
    admitted.mirror = place.meeting->for_guest();
  }
  host_->send(arrived);
  member.send(admitted);
}

void Room::hear_host(net::relay::Message& message) {
  if (const auto* carried = std::get_if<net::relay::Carried>(&message)) {
    const auto guest = guests_.find(carried->guest);
    if (guest != guests_.end()) guest->second.member->send(message);
  } else if (const auto* gone = std::get_if<net::relay::Gone>(&message)) {
    if (const auto guest = guests_.extract(gone->guest))
      guest.mapped().member->refuse(net::Reason::host_lost);
  } else if (!std::holds_alternative<net::relay::Keepalive>(message)) {
    host_->refuse(net::Reason::malformed);
    std::exchange(on_closed_, {})();
  }
}

void Room::hear_guest(net::relay::GuestNumber number, net::relay::Message& message) {
  Guest& guest = guests_.at(number);
  if (auto* carried = std::get_if<net::relay::Carried>(&message)) {
    guest.must_speak_by.reset();
    carried->guest = number;
    host_->send(message);
  } else if (!std::holds_alternative<net::relay::Keepalive>(message)) {
    guest.member->refuse(net::Reason::malformed);
    drop(number);
  }
}

void Room::drop(net::relay::GuestNumber number) {
  guests_.erase(number);
  host_->send(net::relay::Gone{number});
}

bool Room::keep_alive(net::Seconds now) {
  for (auto next = guests_.begin(); next != guests_.end();) {
    auto& [number, guest] = *next++;
    const bool silent = guest.member->is_silent(now) || now > guest.must_speak_by.value_or(now);
    silent ? drop(number) : guest.member->send(net::relay::Keepalive{});
  }
  host_->send(net::relay::Keepalive{});
  return !host_->is_silent(now);
}

void Room::tell_of_lost_host() {
  for (const auto& [number, guest] : guests_) guest.member->refuse(net::Reason::host_lost);
}

}  // namespace hub
