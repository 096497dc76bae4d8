// People at Quest, in the real app, from any state. Whatever a test needs is found by what it does, so that
// the maps can change.
#pragma once

#include <gmock/gmock.h>

#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/quest.hpp"
#include "games/quest/view/hud/hud_look.hpp"
#include "playtest/playtest.hpp"

namespace quest {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using ui::Device;
using ui::MenuKey;

const Content& shipped();
Ref<Tool> tool_named(std::string_view id);
// The first thing that fits, out of doors by day, at the start of the story.
Address find_thing(const std::function<bool(const Thing&)>& fits);
// The first of that trade, or the first on another map than `not_in`.
Address keeper_of(Service service, std::optional<Ref<Map>> not_in = {});
const Person& person_at(Address address);
// The first room that takes solving.
std::pair<Ref<Map>, int> first_puzzle();

// A save in the making, just after the opening.
struct Save {
  explicit Save(int players = 1);

  // Puts both heroes in front of it.
  Save& before(Address thing);
  Save& in_room(Ref<Map> map, int room);
  // Freya has said all that there is to say.
  Save& at_counter(Address keeper);
  Save& carrying(Who who, std::initializer_list<std::string_view> tools);
  Save& storing(Ref<Map> tavern, std::initializer_list<std::string_view> tools);
  // Three tools each, and the rest at home.
  Save& laden();

  State state;
};

struct Screen {
  Device hands = Device::keyboard;
  bool large_type = false;
  bool one_keyboard = false;  // for two players, in place of a pad each
  bool phone = false;
  Vec2 size{1280, 720};  // unless it is a phone
};
constexpr Screen on_a_phone{.hands = Device::touch, .phone = true};

// With two players the screen is split. On a phone the first of them has the screen, and the second a pad.
class Reader : public support::Playtest {
 public:
  explicit Reader(const Save& saved, Screen screen = {});

  State now();
  HudLook look();
  const Belonging& belonging(std::string_view tool);
  std::string page(int pane = 0) { return app().ui.page_name(pane); }
  std::string text_in(int pane);
  // Holds the seat's own button for an action, and lets the match answer.
  void tap(std::string_view action, int ticks = 1, core::Seat seat = 0);
  // Chooses, and lets the match answer.
  void pick(std::string_view text);
  void turn_to(std::string_view tab);
  // Talks to whoever is in front, to the end.
  void hear_out();

 private:
  Device hands_;
  State last_;
};

}  // namespace quest
