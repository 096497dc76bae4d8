#include "content/json.hpp"
#include "core/text.hpp"
#include "online/screens/evening.hpp"

namespace evening {
namespace {

TEST(TwoIds, EachReasonHasAPlainTextOfItsOwn) {
  std::set<std::string> texts;
  for (const Reason reason : core::enum_values<Reason>) {
    const std::string text = said_for(reason);
    EXPECT_THAT(text,
                testing::AllOf(Not(HasSubstr("parting.")), Not(HasSubstr("{")), testing::EndsWith(".")));
    EXPECT_TRUE(texts.insert(text).second) << text;
  }
}

TEST(TwoIds, ADifferenceIsNamed) {
  EXPECT_THAT(said_for(Reason::other_mods, "+frost, +a, b, -giants"),
              testing::EndsWith("Add what the host has: frost, a, b. Take out what the host lacks: giants."));
  EXPECT_THAT(said_for(Reason::other_mods, "-giants"), Not(HasSubstr("Add")));
  EXPECT_THAT(said_for(Reason::other_version, "9.9\x1B"),
              HasSubstr("version 9.9 of Duskwheel, and you have " + support::collection().version));
}

TEST(TwoIds, OtherModsAreRefusedOnBothScreens) {
  const auto modded =
      app::Collection::load({.library = support::built_in_library()}, support::build_folder());
  modded->mods = {"giants"};
  Evening evening;
  evening.open();
  Playtest& guest = evening.join("Gus", 1, {.games = modded.get()});
  EXPECT_THAT(guest.text(), HasSubstr("Take out what the host lacks: giants."));
  EXPECT_TRUE(evening.comes_to_see(evening.host, "Gus could not join"));
}

TEST(TwoIds, MistakesAreNamedBeforeConnecting) {
  Evening evening;
  evening.open();
  const std::string game = evening.game_id();
  const std::string character = evening.character_id(1);
  Playtest& guest = evening.arrive("Gus");
  for (const auto& [first, then, expected] :
       {std::tuple(game.substr(1), character, said_for(Reason::game_id_mistyped)),
        std::tuple(game, character + "7", said_for(Reason::character_id_mistyped)),
        std::tuple(std::string(), character + "7", said_for(Reason::character_id_mistyped)),
        std::tuple(character, game, said_for(Reason::ids_swapped)),
        std::tuple(game, std::string(), std::string("Enter the character ID"))}) {
    guest.relaunch();
    enter_ids(guest, first, then);
    guest.choose("Join");
    EXPECT_EQ(guest.screen(), "join");
    EXPECT_THAT(guest.text(), HasSubstr(expected));
  }
  EXPECT_THROW(evening.network->weather_of(0), std::out_of_range);
}

TEST(TwoIds, CaseSpacesAndDashesDoNotMatter) {
  Evening evening;
  evening.open();
  std::string game = core::lower_case(evening.game_id());
  std::string character = evening.character_id(1);
  std::ranges::replace(game, '-', ' ');
  std::erase(character, '-');
  Playtest& guest = evening.arrive("Gus");
  enter_ids(guest, game, character + "\n");
  evening.connect(guest);
  EXPECT_EQ(guest.screen(), "play");
}

TEST(TwoIds, APadSpellsThemFromTheGrid) {
  Evening evening;
  evening.open();
  Playtest& guest = evening.arrive("Gus", {.hands = Device::pad});
  guest.choose("Join a friend");
  for (const auto& [field, id] :
       {std::pair("Game ID", evening.game_id()), std::pair("Character ID", evening.character_id(2))}) {
    guest.choose(field);
    for (const char letter : id) guest.choose(std::string(1, letter));
    guest.press(ui::MenuKey::pause);
  }
  evening.connect(guest);
  EXPECT_TRUE(is_present(evening.host, 2));
}

TEST(TwoIds, APastedLinkFillsInBoth) {
  Evening evening;
  evening.open();
  Playtest& desktop = evening.arrive("Gus");
  desktop.choose("Join a friend");
  desktop.ask({{"text", evening.link(1)}});
  Playtest& phone = evening.arrive("Pia", support::phone("siege"));
  phone.choose("Join a friend");
  phone.choose("Game ID");
  phone.ask({{"edit", evening.link(2)}});
  for (Playtest* guest : {&desktop, &phone}) {
    evening.connect(*guest);
    EXPECT_EQ(guest->screen(), "play");
  }
}

TEST(TwoIds, WrongReusedAndUnreachableEachGetTheirOwnMessage) {
  Evening evening;
  evening.open();
  evening.join("Gus", 1);
  const auto id = std::get<net::DirectId>(net::read_game_id(evening.game_id()));
  const net::DirectId other_world{id.address, id.port, static_cast<std::uint16_t>(id.world_key ^ 1U)};
  Playtest& guest = evening.arrive("Pia");
  for (const auto& [game, character, reason] : std::vector<std::tuple<net::GameId, std::string, Reason>>{
           {id, net::to_text(net::CharacterId{}), Reason::wrong_character},
           {id, evening.character_id(1), Reason::character_taken},
           {other_world, evening.character_id(2), Reason::wrong_game},
           {net::DirectId{{10, 0, 0, 9}, id.port}, evening.character_id(2), Reason::unreachable},
           {net::HubId{5}, evening.character_id(2), Reason::needs_hub}}) {
    guest.ask({{"link", net::to_link("", {net::to_text(game), character})}});
    evening.connect(guest);
    EXPECT_EQ(guest.screen(), "join");
    EXPECT_THAT(guest.text(), HasSubstr(said_for(reason)));
  }
}

TEST(TwoIds, ConnectingShowsProgressAndCanBeCancelled) {
  Evening evening;
  evening.open();
  evening.network->weather.cut = true;
  Playtest& guest = evening.arrive("Gus");
  guest.ask({{"link", evening.link(1)}});
  guest.choose("Join");
  evening.run(second);
  EXPECT_THAT(guest.text(), HasSubstr("Showing your IDs"));
  guest.choose("Cancel");
  EXPECT_EQ(guest.screen(), "join");
  evening.network->weather.cut = false;
  evening.connect(guest);
  EXPECT_EQ(guest.screen(), "play");
}

bool holds_id(std::string_view bytes, const std::string& id) {
  const net::CharacterId raw = net::read_character_id(id);
  return bytes.find(id) != bytes.npos || bytes.find(std::string(raw.begin(), raw.end())) != bytes.npos;
}

// The names of those that hold it, either as they are or in one of their records.
std::set<std::string> files_with_id(Playtest& person, const std::string& id) {
  std::set<std::string> found;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(person.folder().root())) {
    if (!entry.is_regular_file()) continue;
    const core::Bytes bytes = platform::read_bytes(entry.path(), 64U << 20U);
    std::string all(bytes.begin(), bytes.end());
    if (const auto kind = match::kind_of(bytes)) {
      for (const match::Record& record : match::read_records(bytes, *kind).sound)
        all += content::to_json(record.value());
    }
    if (holds_id(all, id)) found.insert(entry.path().filename().string());
  }
  return found;
}

TEST(TwoIds, ACharacterIdIsOnlyEverInTheHostsSave) {
  Evening evening;
  std::string heard;
  evening.network->overhear = [&](int /*call*/, auto packet) { heard.append(packet.begin(), packet.end()); };
  evening.open();
  Playtest& guest = evening.join("Gus", 1);
  evening.join("Pia", 2);
  const std::array ids{evening.character_id(1), evening.character_id(2)};
  guest.relaunch();
  evening.host.save_and_quit();
  EXPECT_THAT(files_with_id(evening.host, ids[0]), testing::Contains("slot-1.save"));

  evening.host.choose("Continue");
  evening.host.lose();
  evening.host.relaunch();
  EXPECT_TRUE(platform::is_there(evening.host.folder().scores("siege")));
  EXPECT_THAT(heard, HasSubstr("Gus"));
  for (const std::string& id : ids) {
    EXPECT_FALSE(holds_id(heard, id));
    EXPECT_THAT(files_with_id(evening.host, id), IsEmpty());
    EXPECT_THAT(files_with_id(guest, id), IsEmpty());
  }
  evening.network->overhear = nullptr;
}

TEST(NoServerNeeded, ALinkAsksForANameIfThereIsNone) {
  Evening evening;
  evening.open();
  Playtest& phone = evening.arrive("", support::phone("siege"));
  phone.ask({{"link", evening.link(1)}});
  phone.choose("Join");
  ASSERT_EQ(phone.screen(), "name_entry");
  write(phone, "Zoë");
  EXPECT_TRUE(evening.comes_to_see(evening.host, "Zoë has joined."));
}

TEST(NoServerNeeded, ALinkWaitsForAMatchInProgress) {
  Evening evening;
  evening.open();
  Playtest& guest = evening.arrive("Gus");
  guest.start_match();
  guest.ask({{"link", evening.link(1)}});
  EXPECT_EQ(guest.screen(), "play");
  EXPECT_THAT(guest.text(), HasSubstr("The invitation will open"));
  guest.pause();
  guest.choose("Quit");
  EXPECT_THAT(guest.text(), HasSubstr(evening.character_id(1)));
}

TEST(NoServerNeeded, ALinksHubIsForThatVisitOnly) {
  Evening evening;
  evening.host.pause();
  evening.host.choose("Settings");
  evening.host.choose("Online", ui::MenuKey::previous_tab);
  evening.host.choose("Hub");
  write(evening.host, "https://hub.test");
  evening.resume();
  evening.open();
  EXPECT_THAT(evening.link(1), testing::EndsWith("&hub=https://hub.test"));
  Playtest& guest = evening.join("Gus", 1);
  EXPECT_EQ(guest.screen(), "play");
  guest.app().data.store_settings();
  guest.relaunch();
  EXPECT_EQ(app::hub_for_visit(guest.app()), "");
  evening.host.relaunch();
  EXPECT_EQ(evening.host.app().data.settings.online.hub, "https://hub.test");
}

}  // namespace
}  // namespace evening
