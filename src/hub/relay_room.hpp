#pragma once

#include "hub/relay_member.hpp"
#include "hub/rendezvous.hpp"

namespace hub {

// One game. What a guest sends goes to this host, and what the host sends goes to one of these guests.
class Room {
 public:
  // `on_closed` is called when the host has gone, and must destroy the room.
  Room(std::unique_ptr<Member> host, const net::relay::Register& registration, Rendezvous& rendezvous,
       std::function<void()> on_closed);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  bool has_place_for(const Member& guest, int max_guests) const;
  void admit(std::unique_ptr<Member> guest, bool punches);
  // Sends keepalives, and drops guests who are silent. Returns false if the host is.
  bool keep_alive(net::Seconds now);
  void tell_of_lost_host();

  const net::relay::Key& key() const { return key_; }
  const Member& host() const { return *host_; }

 private:
  struct Guest {
    std::unique_ptr<Member> member;
    std::optional<net::Seconds> must_speak_by;
    std::optional<Rendezvous::Meeting> meeting;
  };

  void hear_host(net::relay::Message& message);
  void hear_guest(net::relay::GuestNumber number, net::relay::Message& message);
  void drop(net::relay::GuestNumber number);

  std::unique_ptr<Member> host_;
  net::relay::Key key_;
  bool punches_;
  Rendezvous& rendezvous_;
  std::function<void()> on_closed_;
  core::Bytes salt_;
  std::map<net::relay::GuestNumber, Guest> guests_;
  net::relay::GuestNumber last_number_ = 0;
};

}  // namespace hub
