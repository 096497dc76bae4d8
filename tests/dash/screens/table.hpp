// A person at Dash & Duel, in the real app, from any state.
#pragma once

#include "app/screens/screens.hpp"
#include "dash/journey/played.hpp"
#include "playtest/playtest.hpp"
#include "store/slots.hpp"

namespace dash {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Table : public support::Playtest {
 public:
  explicit Table(ui::Device hands = ui::Device::keyboard, Vec2 size = {1280, 720})
      : Playtest({.hands = hands, .screen = size, .game = "dash"}) {}

  // Continues from that state, as from the person's own save.
  explicit Table(const State& saved, ui::Device hands = ui::Device::keyboard, Vec2 size = {1280, 720})
      : Table(hands, size) {
    resume(saved);
  }

  void resume(const State& saved) {
    app::start_run(app(), game(), {game().setup_from({"mode=career"}), 1, app().player_name()}, 0);
    relaunch([&] {
      store::SaveHeader header = store::read_slots(folder(), rulebook().stamp)[0].header;
      header.bookmark = {};
      platform::write_file(folder().save("dash", 0),
                           store::save_file(header, core::encode(saved, rulebook().catalog)));
    });
    choose("Continue");
    wait(2);
  }

  State now() { return core::decode<State>(state(), core::Decoder::Source::saved, rulebook().catalog); }
  bool shows(std::string_view words) { return text().find(words) != std::string::npos; }

  // For up to two minutes.
  void wait_for_page(std::string_view page, bool by_bot = false) {
    for (int ticks = 0; ticks < 7200 && screen() != page; ticks += 4) by_bot ? let_a_bot_play(4) : wait(4);
    if (screen() != page) throw core::Error("never came to " + std::string(page) + ":\n" + text());
    wait(30);
  }
};

}  // namespace dash
