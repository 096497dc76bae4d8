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

inline void add_layout_faults(Playtest& player, std::set<std::string>& faults) {
  for (const float scale : {app::PictureSettings::largest_scale, 1.0F}) {
    player.app().data.settings.picture.interface_scale = scale;
    player.app().frame(0);
    for (const std::string& fault : player.layout_faults()) faults.insert(fault);
  }
}

}  // namespace siege
