// A person at Trails, in the real app, from any state.
#pragma once

#include <gmock/gmock.h>

#include "app/screens/screens.hpp"
#include "games/trails/rules/progress.hpp"
#include "games/trails/rules/trails.hpp"
#include "match/rulebook.hpp"
#include "playtest/playtest.hpp"
#include "store/slots.hpp"

namespace trails {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using ui::Device;
using ui::MenuKey;

inline const match::Rulebook<Trails>& shipped() {
  static const auto rules = match::Rulebook<Trails>::load(support::built_in_library());
  return rules;
}

inline Ref<Stage> stage_named(std::string_view id) {
  const std::vector<std::string>& ids = shipped().content.stage.ids;
  if (std::ranges::count(ids, id) == 0) throw core::Error("no such stage: " + std::string(id));
  return core::Table<Stage>::ref(static_cast<int>(std::ranges::find(ids, id) - ids.begin()));
}

constexpr Ref<World> the_forest{0};
constexpr Ref<World> the_tower{1};

// A save in the making, with Pip on the map.
struct Career {
  Career() { state.activity = Map{}; }

  Career& clear(std::string_view id, Record record = {.score = 1000, .time = 600}) {
    record.stage = stage_named(id);
    std::erase_if(state.progress.records, [&](const Record& old) { return old.stage == record.stage; });
    state.progress.records.push_back(record);
    state.standings = standings_of(shipped().content, state.progress);
    return *this;
  }
  // With every star and piece, if `perfectly`.
  Career& clear(Ref<World> world, bool perfectly) {
    const Content& content = shipped().content;
    for (const Ref<Stage> tile : tiles_of(content, world)) {
      const bool starred = perfectly && !content.stage[tile].boss;
      clear(content.stage.id(tile), {.score = perfectly ? 9000 : 1000,
                                     .time = 4000,
                                     .stars = {starred, starred, starred},
                                     .gilded = starred,
                                     .piece = perfectly && hides_piece(content, tile)});
    }
    return *this;
  }
  Career& on(std::string_view id) {
    state.tile = stage_named(id);
    return *this;
  }

  State state = Trails::start(shipped().content, {.career = true}, 1);
};

inline Career inside(std::string_view stage, Career career = {}) {
  begin_play(shipped().content, career.on(stage).state, stage_named(stage));
  return career;
}

inline Career master() {
  return Career().clear(the_forest, true).clear(the_tower, true).clear("bramble_crown");
}

class Traveller : public support::Playtest {
 public:
  explicit Traveller(Device hands = Device::keyboard, Vec2 size = {1280, 720})
      : Playtest({.hands = hands, .screen = size, .game = "trails"}), hands_(hands) {}

  // Continues from that state, as from the person's own save.
  explicit Traveller(const Career& saved, Device hands = Device::keyboard, Vec2 size = {1280, 720},
                     std::string_view settings = "")
      : Traveller(hands, size) {
    app::start_run(app(), game(), {game().setup_from({"career=true"}), 1, app().player_name()}, 0);
    relaunch([&] {
      store::SaveHeader header = store::read_slots(folder(), shipped().stamp)[0].header;
      header.bookmark = {};
      platform::write_file(folder().save("trails", 0),
                           store::save_file(header, core::encode(saved.state, shipped().catalog)));
    });
    if (!settings.empty()) relaunch_with_settings(settings);
    choose("Continue");
    wait(40);
  }

  State now() { return core::decode<State>(state(), core::Decoder::Source::saved, shipped().catalog); }
  std::string tile() { return shipped().content.stage.id(now().tile); }
  std::string stage_in_play() {
    const State seen = now();
    const Play* play = seen.play();
    return play != nullptr && play->stage ? shipped().content.stage.id(*play->stage) : "";
  }

  void click_on(std::string_view name) {
    const auto& widgets = app().ui.widgets();
    const auto found = std::ranges::find_if(
        widgets, [&](const ui::Widget& widget) { return widget.interactive && widget.text == name; });
    if (found == widgets.end()) throw core::Error("no tile in sight is called " + std::string(name));
    click(found->rect.centre());
  }

  void open_satchel(std::string_view tab = "Puzzle") {
    if (hands_ == Device::mouse || hands_ == Device::touch) {
      choose("Satchel", MenuKey::accept);
    } else {
      hold(hands_ == Device::pad ? "pad:b" : "Tab");
    }
    wait(2);
    for (const std::string_view each : {"Puzzle", "Worlds", "Wardrobe", "Completion"}) {
      if (each != "Puzzle") choose(each, MenuKey::next_tab);
      wait(2);
      if (each == tab) return;
    }
  }

 private:
  Device hands_;
};

}  // namespace trails
