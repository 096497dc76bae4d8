#include "online/screens/evening.hpp"
#include "store/transfer.hpp"

namespace evening {
namespace {

TEST(CreatingAWorld, TheLobbyMakesAWorldWhoseGuestsEachHaveAnId) {
  Evening evening;
  Playtest& host = evening.arrive("Hal");
  host.choose("Siege");
  host.choose("Company");
  host.choose("Company");
  for (const char* hero : {"Wizard", "Knight", "Marksman"}) host.choose(hero);
  host.pause();
  host.choose("Friends");
  const std::vector<std::string> ids = host.app().session()->run().character_ids;
  ASSERT_EQ(ids.size(), 3);
  EXPECT_NE(net::read_character_id(ids[1]), net::read_character_id(ids[2]));
  for (const std::string& shown : {ids[1], ids[2], std::string("Knight"), std::string("Marksman")})
    EXPECT_THAT(host.text(), HasSubstr(shown + "\n"));
  host.choose("Copy ID");
  EXPECT_THAT(ids, testing::Contains(host.driver().platform().clipboard));
}

TEST(CreatingAWorld, ASoloRunSaysHowToMakeOneForFriends) {
  Evening evening({}, {});
  evening.visit_friends();
  EXPECT_THAT(evening.host.text(), HasSubstr("This world has no place for a friend."));
  EXPECT_THAT(evening.host.layout_faults(), IsEmpty());
  EXPECT_THAT(evening.session().run().character_ids, IsEmpty());
}

TEST(CreatingAWorld, ReplacingAnIdAsksFirstAndShutsOutWhoeverHadIt) {
  Evening evening({}, {"guests=true", "players=2"});
  evening.open();
  const std::string leaked = evening.link(1);
  Playtest& guest = evening.join("Gus", 1);
  evening.visit_friends();
  evening.host.choose("Replace ID");
  evening.host.choose("Cancel");
  EXPECT_EQ(evening.link(1), leaked);

  evening.host.choose("Replace ID");
  evening.host.choose("Replace ID");
  EXPECT_TRUE(evening.comes_to_see(guest, said_for(Reason::removed)));
  guest.ask({{"link", leaked}});
  evening.connect(guest);
  EXPECT_THAT(guest.text(), HasSubstr(said_for(Reason::wrong_character)));
  guest.ask({{"link", evening.link(1)}});
  evening.connect(guest);
  EXPECT_EQ(guest.screen(), "held");
}

TEST(CreatingAWorld, AnImportedSaveGetsNewIds) {
  Evening evening;
  const std::string original = evening.character_id(1);
  evening.host.save_and_quit();
  Playtest& other = evening.arrive("Olga");
  other.ask({{"file", evening.host.folder().save("siege", 0).string()}});
  other.choose("Continue");
  const std::string renewed = other.app().session()->run().character_ids.at(1);
  EXPECT_NE(net::read_character_id(renewed), net::read_character_id(original));
}

TEST(CreatingAWorld, AnExportHoldsNoId) {
  Evening evening;
  evening.session().settle();
  store::Notices notices;
  const auto bytes = store::export_save(evening.host.folder(), evening.host.game().version(), 0, notices);
  const match::Records records = match::read_records(bytes.value(), match::FileKind::save);
  EXPECT_THAT(store::save_header(records.sound).run.character_ids, IsEmpty());
}

TEST(OpeningAWorld, NothingListensUntilItIsOpenedOrAfterItIsClosed) {
  Evening evening;
  evening.run(second);
  evening.visit_friends();
  EXPECT_FALSE(evening.network->is_listening());
  evening.host.choose("Open the world");
  EXPECT_TRUE(evening.network->is_listening());
  evening.host.choose("Copy game ID");
  EXPECT_EQ(evening.host.driver().platform().clipboard, evening.game_id());
  EXPECT_THAT(evening.host.text(), HasSubstr(evening.game_id()));
  evening.host.choose("Close the world");
  EXPECT_FALSE(evening.network->is_listening());
  EXPECT_THAT(evening.host.seating().company, IsEmpty());
}

TEST(OpeningAWorld, FriendsJoinMidRunByKeysAndByTouchAndEachMovesTheirOwnHero) {
  Evening evening;
  evening.run(second);
  evening.open();
  Playtest& desktop = evening.arrive("<b>Gus</b>");
  enter_ids(desktop, evening.game_id(), evening.character_id(1));
  evening.connect(desktop);
  EXPECT_THAT(evening.host.text(), HasSubstr("<b>Gus</b> has joined."));
  Playtest& phone = evening.arrive("'; DROP TABLE {name}", support::phone("siege"));
  enter_ids(phone, evening.game_id(), evening.character_id(2));
  evening.connect(phone);
  EXPECT_THAT(desktop.text(), HasSubstr("'; DROP TABLE {name} has joined."));
  EXPECT_THAT(evening.session().run().names,
              testing::ElementsAre("Hana", "<b>Gus</b>", "'; DROP TABLE {name}"));

  const auto east = [&](int seat) {
    return evening.host.state("/heroes/" + std::to_string(seat) + "/body/position/0").number().value();
  };
  const std::array before{east(0), east(1), east(2)};
  desktop.send(platform::ControlMoved{platform::control_named("D"), 1});
  phone.touch({{0, {150, 250}}});
  phone.touch({{0, {90, 250}}});
  evening.run(second / 2);
  EXPECT_NEAR(east(0), before[0], 0.3);
  EXPECT_GT(east(1), before[1] + 0.5);
  EXPECT_LT(east(2), before[2] - 0.5);
}

TEST(OpeningAWorld, ClosingItAsksAndThenTellsTheGuests) {
  Evening evening;
  evening.open();
  Playtest& guest = evening.join("Gus", 1);
  evening.visit_friends();
  evening.host.choose("Close the world");
  EXPECT_EQ(evening.host.screen(), "question");
  evening.host.choose("Close the world");
  EXPECT_TRUE(evening.comes_to_see(guest, said_for(Reason::closed)));
  evening.resume();
  evening.run(2);
  EXPECT_FALSE(is_present(evening.host, 1));
}

TEST(OpeningAWorld, TheHostRemovesAGuestWithAPad) {
  Evening evening({.hands = Device::pad}, {"guests=true", "players=2"});
  evening.open();
  Playtest& guest = evening.join("Gus", 1);
  evening.visit_friends();
  evening.host.choose("Remove");
  EXPECT_TRUE(evening.comes_to_see(guest, said_for(Reason::removed)));
  EXPECT_THAT(guest.text(), Not(HasSubstr("Rejoin")));
  EXPECT_TRUE(evening.comes_to_see(evening.host, "Gus was removed."));
}

TEST(OpeningAWorld, TroubleWithTheDoorIsShown) {
  struct Taken final : net::Network {
    void poll() override {}
    net::Seconds now() const override { return 0; }
    core::Bytes random_bytes(std::size_t count) override { return core::Bytes(count, 7); }
    std::unique_ptr<net::Door> open(const net::Opening& /*opening*/) override {
      throw net::Parted({Reason::cannot_listen, "the port is in use"});
    }
    std::unique_ptr<net::Link> call(const net::GameId& /*game*/, const std::string& /*hub*/) override {
      return {};
    }
    std::unique_ptr<net::Request> request(const std::string& /*url*/,
                                          std::optional<core::Bytes> /*body*/) override {
      return {};
    }
  };
  Playtest host({.network = std::make_shared<Taken>()});
  host.start_match({"guests=true", "players=2"});
  host.pause();
  host.choose("Friends");
  host.choose("Open the world");
  EXPECT_THAT(host.text(), HasSubstr(said_for(Reason::cannot_listen) + " (the port is in use)"));
  EXPECT_THAT(host.layout_faults(), IsEmpty());
}

TEST(OpeningAWorld, TheMatchCanWaitForItsGuestsAndStopAtATick) {
  Evening evening;
  evening.open();
  const core::Tick first = evening.host.tick();
  evening.host.app().orders = {.guests_awaited = 2, .last_tick = first + second};
  Playtest& guest = evening.join("Gus", 1);
  EXPECT_THAT(evening.host.text(), HasSubstr("1 of 2 have joined."));
  EXPECT_EQ(evening.host.tick(), first);
  evening.join("Pia", 2);
  EXPECT_TRUE(evening.comes_to_see(guest, said_for(Reason::finished)));
  EXPECT_EQ(guest.app().session()->standing().tick, first + second);
  EXPECT_EQ(guest.app().session()->standing().hash, evening.session().standing().hash);
}

TEST(NoServerNeeded, ALinkOpensTheJoinScreenOneTapFromPlaying) {
  Evening evening({}, {"guests=true", "players=2"});
  evening.visit_friends();
  evening.host.choose("Open the world");
  evening.host.choose("Copy link");
  const std::string link = evening.host.driver().platform().clipboard.value();
  EXPECT_EQ(link,
            "http://10.0.0.1:28316/#game=" + evening.game_id() + "&character=" + evening.character_id(1));
  evening.host.choose("QR code");
  EXPECT_THAT(evening.host.text(), HasSubstr(link));
  evening.host.choose("Back");
  evening.resume();

  Playtest& phone = evening.arrive("Pia", support::phone("siege"));
  phone.ask({{"link", link.substr(link.find('#') + 1)}});
  EXPECT_EQ(phone.focused(), "Join");
  evening.connect(phone);
  EXPECT_EQ(phone.screen(), "play");
  EXPECT_TRUE(is_present(evening.host, 1));
}

TEST(NoServerNeeded, WithoutTheBrowserBuildItSaysHowToGetIt) {
  Evening evening;
  evening.network->page.clear();
  evening.visit_friends();
  evening.host.choose("Open the world");
  EXPECT_THAT(evening.host.text(), HasSubstr("./play --web"));
  evening.host.choose("QR code");
  EXPECT_EQ(evening.host.screen(), "friends");
}

TEST(NoServerNeeded, WithoutAClipboardItSaysSo) {
  Evening evening;
  evening.host.driver().platform().clipboard.reset();
  evening.visit_friends();
  evening.host.choose("Copy ID");
  EXPECT_THAT(evening.host.text(), HasSubstr("Nothing can be copied here."));
}

}  // namespace
}  // namespace evening
