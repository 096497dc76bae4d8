#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "core/text.hpp"
#include "table.hpp"

namespace netcode {
namespace {

std::optional<Reason> refusal_of(const auto& read, const std::string& text) {
  try {
    read(text);
    return std::nullopt;
  } catch (const net::Parted& parted) {
    return parted.parting.reason;
  }
}

// Every text that is one slip of the fingers away.
std::vector<std::string> slips_of(std::string text) {
  std::erase(text, '-');
  std::vector<std::string> slips;
  for (std::size_t at = 0; at < text.size(); ++at) {
    for (const char letter : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ"))
      slips.emplace_back(text).at(at) = letter;
    slips.emplace_back(text).erase(at, 1);
    if (at > 0) {
      std::string& swapped = slips.emplace_back(text);
      std::swap(swapped[at - 1], swapped[at]);
    }
  }
  std::erase(slips, text);
  return slips;
}

RC_GTEST_PROP(TwoIds, EveryIdReadsBackAndNoSlipPasses, (const net::CharacterId& id, std::uint32_t number)) {
  const net::GameId direct = net::DirectId{{id[0], id[1], id[2], id[3]},
                                           static_cast<std::uint16_t>(number),
                                           static_cast<std::uint16_t>(number >> 20U)};
  for (const net::GameId& game : {direct, net::GameId(net::HubId{number >> 2U})}) {
    RC_ASSERT(net::read_game_id(to_text(game)) == game);
    for (const std::string& slip : slips_of(to_text(game)))
      RC_ASSERT(refusal_of(net::read_game_id, slip).has_value());
  }
  RC_ASSERT(net::read_character_id(net::to_text(id)) == id);
  for (const std::string& slip : slips_of(net::to_text(id)))
    RC_ASSERT(refusal_of(net::read_character_id, slip).has_value());
}

TEST(TwoIds, CaseSpacesDashesAndLookalikesMakeNoDifference) {
  std::string typed = " ";
  for (const char letter : core::lower_case(net::to_text(the_id)))
    typed += letter == '-' ? " \u2013 " : letter == '0' ? "o" : letter == '1' ? "l" : std::string(1, letter);
  EXPECT_THAT(typed, testing::ContainsRegex("o.*l|l.*o"));
  EXPECT_EQ(net::read_character_id(typed + "\n"), the_id);
}

TEST(TwoIds, EachMistakeHasItsOwnReason) {
  EXPECT_EQ(refusal_of(net::read_game_id, "hello"), Reason::game_id_mistyped);
  EXPECT_EQ(refusal_of(net::read_character_id, ""), Reason::character_id_mistyped);
  EXPECT_EQ(refusal_of(net::read_game_id, net::to_text(the_id)), Reason::ids_swapped);
  EXPECT_EQ(refusal_of(net::read_character_id, to_text(net::HubId{5})), Reason::ids_swapped);
}

TEST(TwoIds, EveryOneOfEightyBitsCounts) {
  for (int bit = 0; bit < 80; ++bit) {
    net::CharacterId other = the_id;
    other.at(bit / 8) ^= static_cast<std::uint8_t>(1U << (bit % 8));
    EXPECT_FALSE(net::same_secret(the_id, other));
  }
  EXPECT_TRUE(net::same_secret(the_id, the_id));
}

TEST(TwoIds, BothMustBeRight) {
  Table table;
  const net::Call right = table.call;
  table.call.character[9] ^= 1U;
  EXPECT_EQ(table.join().reason(), Reason::wrong_character);
  table.call = right;
  ++std::get<net::DirectId>(table.call.game).world_key;
  EXPECT_EQ(table.join().reason(), Reason::wrong_game);
  table.call = right;
  EXPECT_EQ(table.join().joining.value().seat(), 1);
}

TEST(TwoIds, OneCharacterAdmitsOneGuest) {
  Table table;
  const Caller& first = table.join();
  EXPECT_EQ(table.join().reason(), Reason::character_taken);
  table.run(second);
  EXPECT_EQ(first.reason(), std::nullopt);
}

TEST(TwoIds, WrongGuessesAreLimitedForEachAddress) {
  Table table;
  table.call.character = {};
  for (int guess = 0; guess < 5; ++guess) EXPECT_EQ(table.join().reason(), Reason::wrong_character);
  table.call.character = the_id;
  EXPECT_EQ(table.join().reason(), Reason::too_many_guesses);
  table.network.origin = "10.0.0.3";
  table.call.character = {};
  EXPECT_EQ(table.join().reason(), Reason::wrong_character);

  table.run(11 * second);
  table.network.origin = "10.0.0.2";
  table.call.character = the_id;
  EXPECT_EQ(table.join().reason(), std::nullopt);
}

TEST(TwoIds, NoPacketToAGuestHoldsOne) {
  Table table;
  int packets = 0;
  table.network.overhear = [&](int /*call*/, std::span<const std::uint8_t> packet) {
    ++packets;
    EXPECT_TRUE(std::ranges::search(packet, the_id).empty());
  };
  table.join();
  table.run(2 * second);
  EXPECT_GT(packets, 50);
}

TEST(CreatingAWorld, AReplacedIdRemovesItsGuestAndOpensNothing) {
  Table table;
  const Caller& old = table.join();
  table.host().replace_id(1, {9});
  table.run(2);
  EXPECT_EQ(old.reason(), Reason::removed);
  EXPECT_EQ(table.join().reason(), Reason::wrong_character);
  table.call.character = {9};
  EXPECT_EQ(table.join().reason(), std::nullopt);
}

TEST(NoServerNeeded, TheIdsTravelInALinksFragment) {
  const std::string link =
      net::to_link("http://10.0.0.1:1/", {"AB-CD", "EF", "https://hub.example/a&b=#c d"});
  EXPECT_EQ(link.substr(0, link.find('#')), "http://10.0.0.1:1/");
  const auto [game, character, hub] = net::read_link(link);
  EXPECT_EQ(game, "AB-CD");
  EXPECT_EQ(character, "EF");
  EXPECT_EQ(hub, "https://hub.example/a&b=#c d");
  EXPECT_EQ(net::read_link("#game=%4").game, "%4");
}

TEST(CrossPlay, AnotherVersionOrOtherModsAreNamed) {
  Table table;
  table.call.version = "1.1";
  const net::Parting version = table.join().guest->parting().value();
  EXPECT_EQ(version.reason, Reason::other_version);
  EXPECT_EQ(version.detail, "1.0");

  table.call.version = "1.0";
  Caller& modded = table.knock();
  modded.terms.mods = {"giants"};
  table.run(10);
  EXPECT_EQ(modded.reason(), Reason::other_mods);
  EXPECT_EQ(modded.guest->parting().value().detail, "-giants");
  EXPECT_EQ(table.last_parting(), Reason::other_mods);

  Caller& edited = table.knock();
  ++edited.terms.stamp.content_hash;
  table.run(10);
  EXPECT_EQ(edited.reason(), Reason::other_rules);
}

}  // namespace
}  // namespace netcode
