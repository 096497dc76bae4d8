// Friends, each with a copy of the real app, on one network in memory.
#pragma once

#include <gmock/gmock.h>

#include <deque>

#include "app/hosting.hpp"
#include "app/parting_text.hpp"
#include "app/screens/online.hpp"
#include "fake_network/fake_network.hpp"
#include "playtest/playtest.hpp"

namespace evening {

using net::Reason;
using support::Desk;
using support::Playtest;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using ui::Device;

constexpr int second = core::ticks_per_second;

inline std::string said_for(Reason reason, const std::string& detail = {}) {
  return app::parting_text(support::collection(), {reason, detail});
}

inline void rename(Playtest& person, const std::string& name) {
  person.app().data.change_profile([name](store::Profile& profile) { profile.name = name; });
}

// On a screen for entering text.
inline void write(Playtest& person, const std::string& text) {
  person.ask({{person.app().ui.by_touch() ? "edit" : "text", text}});
  person.choose("Done");
}

inline void enter_ids(Playtest& person, const std::string& game, const std::string& character) {
  person.choose("Join a friend");
  person.choose("Game ID");
  write(person, game);
  person.choose("Character ID");
  write(person, character);
}

inline bool is_present(Playtest& person, int seat) {
  return person.state("/heroes/" + std::to_string(seat) + "/present") == core::Value(true);
}

struct Evening {
  std::shared_ptr<support::FakeNetwork> network = std::make_shared<support::FakeNetwork>();
  std::deque<Playtest> people;
  Playtest& host;

  // The host has just begun a world for three, in the first slot.
  explicit Evening(Desk desk = {}, const std::vector<std::string>& settings = {"guests=true", "players=3"})
      : host(arrive("Hana", std::move(desk))) {
    app::start_run(host.app(), host.game(), {host.game().setup_from(settings), 1, "Hana"}, 0);
    host.app().frame(0);
  }

  Playtest& arrive(const std::string& name, Desk desk = {}) {
    desk.network = network;
    Playtest& person = people.emplace_back(std::move(desk));
    rename(person, name);
    return person;
  }

  app::Session& session() { return *host.app().session(); }
  std::string game_id() { return app::game_id_of(session()); }
  std::string character_id(int seat) { return session().run().character_ids.at(seat); }
  std::string link(int seat) { return app::link_to(host.app(), session(), seat); }

  void visit_friends() {
    host.pause();
    host.choose("Friends");
  }

  void resume() {
    host.back();
    host.choose("Resume");
  }

  void open() {
    visit_friends();
    host.choose("Open the world");
    resume();
  }

  void run(int frames) {
    for (; frames > 0; --frames) {
      network->time += 1.0 / second;
      for (Playtest& person : people) person.app().frame(core::tick_seconds);
    }
  }

  bool run_until(const std::function<bool()>& done, int seconds = 20) {
    for (int frame = 0; frame < seconds * second && !done(); ++frame) run(1);
    return done();
  }

  bool comes_to_see(Playtest& person, const std::string& text) {
    return run_until([&] { return person.text().find(text) != std::string::npos; });
  }

  // Until the call has been refused, or everyone knows of the newcomer.
  void connect(Playtest& guest, std::string_view button = "Join") {
    guest.choose(button);
    run_until([&] { return guest.screen() != "connecting"; });
    if (guest.screen() != "join") run(second / 2);
  }

  Playtest& join(const std::string& name, int seat, Desk desk = {}) {
    Playtest& guest = arrive(name, std::move(desk));
    guest.ask({{"link", link(seat)}});
    connect(guest);
    return guest;
  }
};

}  // namespace evening
