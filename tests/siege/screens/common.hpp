#pragma once

#include <gmock/gmock.h>

#include "games/siege/package.hpp"
#include "games/siege/view/setting.hpp"
#include "match/bots.hpp"
#include "playtest/playtest.hpp"
#include "store/slots.hpp"

namespace siege {

using support::Playtest;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Played = match::Match<Siege>;
using Bots = match::Bots<Siege, Bot>;

inline const match::Rulebook<Siege>& shipped_rules() {
  static const auto rules = match::Rulebook<Siege>::load(support::built_in_library());
  return rules;
}

inline const ui::Assets& shipped_assets() {
  return support::collection().game("siege")->assets();
}

inline State state_on_screen(Playtest& player) {
  return core::decode<State>(player.state(), core::Decoder::Source::saved, shipped_rules().catalog);
}

// Puts a moment in the first slot as the player's own run.
inline void continue_from(Playtest& player, const Played& played) {
  player.start_game();
  player.relaunch([&] {
    store::SaveHeader header = store::read_slots(player.folder(), shipped_rules().stamp)[0].header;
    header.standing = match::standing_of(played);
    header.bookmark = {};
    platform::write_file(player.folder().save("siege", 0),
                         store::save_file(header, core::encode(played.state(), shipped_rules().catalog)));
  });
  player.choose("Continue");
}

// In a break, with plenty of everything and masters at every station.
inline State rich_state() {
  const Content& content = shipped_rules().content;
  State state = Siege::start(content, {}, 1);
  state.break_ticks = 3600 * core::ticks_per_second;
  state.heroes[0].items.clear();
  for (const auto item : content.item.refs()) state.heroes[0].items.push_back({item, 500});
  for (Station& station : state.village.stations) station.experience = content.rank.entries.back().experience;
  return state;
}

inline Id add_piece(State& state, Gear piece) {
  piece.id = ++state.last_id;
  state.heroes[0].gear.push_back(piece);
  return piece.id;
}

inline const Service& first_service(Work work) {
  return *std::ranges::find(shipped_rules().content.service, work, &Service::work);
}

inline void stand_at(State& state, Ref<Trade> trade) {
  state.heroes[0].body.position = station_front(shipped_rules().content.trade[trade]);
}

inline void resume(Playtest& player, const State& state) {
  continue_from(player, Played(shipped_rules(), state, 0));
  player.wait(2);
}

inline core::Vec2 selected_skill_spot(Playtest& player) {
  return std::ranges::find_if(player.app().ui.widgets(), &ui::Widget::focused)->rect.centre();
}

inline void add_layout_faults(Playtest& player, std::set<std::string>& faults) {
  for (const float scale : {app::PictureSettings::largest_scale, 1.0F}) {
    player.app().data.settings.picture.interface_scale = scale;
    player.app().frame(0);
    for (const std::string& fault : player.layout_faults()) faults.insert(fault);
  }
}

}  // namespace siege
