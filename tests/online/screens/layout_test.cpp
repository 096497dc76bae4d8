#include "online/screens/evening.hpp"

namespace evening {
namespace {

const std::string widest_name = "WЩWЩWЩWЩWЩWЩWЩWЩWЩWЩWЩWЩ";

struct Display {
  const char* name;
  Desk desk;
  float interface_scale = 1;
};

class OnlineLayout : public testing::TestWithParam<Display> {
 protected:
  Playtest& arrive(Evening& evening, const std::string& name) {
    return enlarge(evening.arrive(name, GetParam().desk));
  }

  Playtest& enlarge(Playtest& person) {
    person.app().data.settings.picture.interface_scale = GetParam().interface_scale;
    person.wait(1);
    return person;
  }

  void look(Playtest& person, std::string_view screen) {
    EXPECT_EQ(person.screen(), screen);
    EXPECT_THAT(person.layout_faults(), IsEmpty());
  }
};

TEST_P(OnlineLayout, OfJoining) {
  Evening evening;
  evening.open();
  Playtest& guest = arrive(evening, widest_name);
  look(guest, "title");
  guest.choose("Join a friend");
  look(guest, "join");
  guest.choose("Character ID");
  look(guest, "id_entry");
  write(guest, std::string(60, 'W'));
  guest.choose("Hub");
  look(guest, "hub_entry");
  write(guest, "https://" + std::string(150, 'w') + ".test");
  look(guest, "join");
  guest.ask({{"link", evening.link(1)}});
  for (const Reason reason : core::enum_values<Reason>) {
    guest.app().visit.refusal = {reason, "+a mod with a long name, -another"};
    guest.wait(1);
    EXPECT_THAT(guest.layout_faults(), IsEmpty());
  }
  look(guest, "join");
  evening.network->weather.cut = true;
  guest.choose("Join");
  look(guest, "connecting");
  guest.choose("Cancel");
  guest.choose("Back");
  guest.choose("Settings");
  guest.choose("Online", ui::MenuKey::previous_tab);
  look(guest, "settings");
}

TEST_P(OnlineLayout, OfPlayingTogether) {
  Evening evening(GetParam().desk);
  Playtest& host = enlarge(evening.host);
  rename(host, widest_name);
  evening.visit_friends();
  look(host, "friends");
  host.choose("Open the world");
  Playtest& guest = arrive(evening, widest_name);
  guest.ask({{"link", evening.link(1)}});
  evening.connect(guest);
  look(guest, "held");
  evening.run(7 * second);  // for the toast to leave
  look(host, "friends");
  host.choose("QR code");
  look(host, "scan");
  host.choose("Back");
  host.back();
  look(host, "pause");
  host.choose("Resume");
  evening.run(second);
  guest.pause();
  look(guest, "pause");
  guest.choose("Back to the game");
  evening.network->weather_of(0).cut = true;
  evening.run(2 * second);
  look(guest, "play");
  evening.network->time += net::longest_silence;
  evening.run(1);
  look(guest, "parted");
}

TEST_P(OnlineLayout, OfAFullWorld) {
  Evening evening(GetParam().desk);
  Playtest& host = enlarge(evening.host);
  rename(host, widest_name);
  evening.open();
  evening.join(widest_name, 1);
  Playtest& guest = enlarge(evening.join(widest_name, 2, GetParam().desk));
  evening.visit_friends();
  for (Playtest* person : {&host, &guest}) {
    for (int frame = 0; frame < 40; ++frame) person->app().frame(0.25F);  // for the toasts to leave
  }
  look(host, "friends");
  for (const char* button : {"Replace ID", "Close the world"}) {
    host.choose(button);
    look(host, "question");
    host.choose("Cancel");
  }
  guest.app().push(app::results_screen(guest.app(), guest.game(), *guest.app().session()));
  guest.wait(1);
  look(guest, "results");
}

INSTANTIATE_TEST_SUITE_P(On, OnlineLayout,
                         testing::Values(Display{"640x360", {.screen = {640, 360}}}, Display{"1280x720", {}},
                                         Display{"3440x1440", {.screen = {3440, 1440}}},
                                         Display{"Enlarged", {.hands = Device::pad}, 1.25F},
                                         Display{"APhone", support::phone("siege")}),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace evening
