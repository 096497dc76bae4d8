#include "reader.hpp"

#include "app/screens/screens.hpp"
#include "games/quest/rules/travel.hpp"
#include "games/quest/view/match_view.hpp"
#include "match/rulebook.hpp"
#include "store/slots.hpp"

namespace quest {
namespace {

const match::Rulebook<Quest>& rulebook() {
  static const auto rules = match::Rulebook<Quest>::load(support::built_in_library());
  return rules;
}

}  // namespace

const Content& shipped() {
  return rulebook().content;
}

Ref<Tool> tool_named(std::string_view id) {
  return shipped().tool.find(id).value();
}

Address find_thing(const std::function<bool(const Thing&)>& fits) {
  std::vector<Ref<Map>> maps = shipped().map.refs();
  maps.insert(maps.begin(), shipped().story.home);
  for (const Ref<Map> map : maps) {
    const std::vector<Placed>& things = shipped().layout(map).things;
    for (int thing = 0; thing < std::ssize(things) && !shipped().map[map].is_indoors(); ++thing) {
      if (Flags{}.meet(things[thing].thing.when) && fits(things[thing].thing)) return {map, thing};
    }
  }
  throw core::Error("nothing in the world fits");
}

Address keeper_of(Service service, std::optional<Ref<Map>> not_in) {
  return find_thing([&](const Thing& thing) {
    const auto is_it = [&](const Thing& other) { return other.person == thing.person; };
    return thing.person && shipped().person[*thing.person].service == service &&
           (!not_in || std::ranges::none_of(shipped().map[*not_in].things, is_it));
  });
}

const Person& person_at(Address address) {
  return shipped().person[shipped().layout(address.map).things[address.thing].thing.person.value()];
}

std::pair<Ref<Map>, int> first_puzzle() {
  for (const Ref<Map> map : shipped().map.refs()) {
    const std::vector<Room>& rooms = shipped().map[map].rooms;
    const auto room =
        std::ranges::find_if(rooms, [](const Room& one) { return !one.solved.empty() && !one.hint.empty(); });
    if (room != rooms.end()) return {map, static_cast<int>(room - rooms.begin())};
  }
  throw core::Error("no room has a puzzle");
}

Save::Save(int players) : state(Quest::start(shipped(), {.players = players, .career = true}, 1)) {
  state.cinematics.clear();
}

Save& Save::before(Address thing) {
  const Placed& placed = shipped().layout(thing.map).things[thing.thing];
  Events unheard;
  send({shipped(), state, unheard}, {}, thing.map, placed.at + placed.facing * 1.2F, -placed.facing);
  return *this;
}

Save& Save::in_room(Ref<Map> map, int room) {
  const Chamber& chamber = shipped().layout(map).rooms[room];
  for (int earlier = 0; earlier < room; ++earlier) state.flags.set(shipped().map[map].rooms[earlier].id);
  Events unheard;
  send({shipped(), state, unheard}, {}, map, chamber.entrance,
       core::unit((chamber.low + chamber.high) / 2.0F - chamber.entrance, {0, 1}));
  return *this;
}

Save& Save::at_counter(Address keeper) {
  before(keeper).state.hero(Who::freya).task = {.doing = Doing::at_counter, .thing = keeper.thing};
  return *this;
}

Save& Save::carrying(Who who, std::initializer_list<std::string_view> tools) {
  Events unheard;
  for (const std::string_view tool : tools) gain_tool({shipped(), state, unheard}, tool_named(tool), who);
  return *this;
}

Save& Save::storing(Ref<Map> tavern, std::initializer_list<std::string_view> tools) {
  Events unheard;
  for (const std::string_view tool : tools)
    gain_tool({shipped(), state, unheard}, tool_named(tool), Who::freya, tavern);
  return *this;
}

Save& Save::laden() {
  return carrying(Who::freya, {"lantern", "bow", "sickle"})
      .carrying(Who::benjamin, {"spade", "bombs", "mallet"})
      .storing(shipped().story.home, {"bellows", "frost_rod", "flute", "spear", "rod"});
}

Reader::Reader(const Save& saved, Screen screen)
    : Playtest(screen.phone ? support::phone("quest")
                            : support::Desk{.hands = screen.hands, .screen = screen.size, .game = "quest"}),
      hands_(screen.hands) {
  app::start_run(app(), game(), {game().setup_from({"career=true"}), 1, app().player_name()}, 0);
  relaunch([&] {
    store::SaveHeader header = store::read_slots(folder(), rulebook().stamp)[0].header;
    header.bookmark = {};
    platform::write_file(folder().save("quest", 0),
                         store::save_file(header, core::encode(saved.state, rulebook().catalog)));
  });
  relaunch_with_settings(std::string("[picture]\nsplit_screen = true\n") +
                         (screen.large_type ? "interface_scale = 1.25\n" : ""));
  if (saved.state.players == 2 && screen.phone) {
    plug(0);
  } else if (saved.state.players == 2 && !screen.one_keyboard) {
    plug(0);
    plug(1);
    as(support::pad(0));
    hands_ = Device::pad;
  }
  choose("Continue");
  wait(2);
  if (saved.state.players == 2 && screen.one_keyboard)
    sit_down({support::whole_keyboard, support::second_half});
  if (saved.state.players == 2 && screen.phone) {
    seating().sit(0, support::whole_keyboard);
    sit_down({support::pad(0)});
    touch({{0, {200, 200}}});
    touch({});
  }
  if (hands_ == Device::pad && saved.state.players == 2) sit_down({support::pad(0), support::pad(1)});
  wait(30);
}

State Reader::now() {
  return core::decode<State>(state(), core::Decoder::Source::saved, rulebook().catalog);
}

HudLook Reader::look() {
  core::Problems problems;
  return game().assets().read<ViewLook>(game().assets().look.view, problems).hud;
}

const Belonging& Reader::belonging(std::string_view tool) {
  last_ = now();
  const Belonging* owned = belonging_of(last_, tool_named(tool));
  if (owned == nullptr) throw core::Error("the party does not own " + std::string(tool));
  return *owned;
}

std::string Reader::text_in(int pane) {
  std::string all;
  for (const ui::Widget& widget : app().ui.widgets()) {
    if (widget.pane == pane && !widget.interactive) all += widget.text + "\n";
  }
  return all;
}

void Reader::tap(std::string_view action, int ticks, core::Seat seat) {
  if (hands_ == Device::touch) {
    touch({{0, zone_of(action)}}, ticks);
    touch({});
  } else {
    const ui::Source source = hands_ == Device::pad ? support::pad(seat) : support::whole_keyboard;
    hold(support::name_on(source, seating().bindings.bound(action, source).front()), ticks);
  }
  wait(3);
}

void Reader::pick(std::string_view text) {
  choose(text);
  wait(3);
}

void Reader::turn_to(std::string_view tab) {
  choose(tab, MenuKey::next_tab);
  wait(3);
}

void Reader::hear_out() {
  tap("act");
  for (int presses = 0; presses < 40 && page() == "talk"; ++presses) tap("jump");
  wait(30);
}

}  // namespace quest
